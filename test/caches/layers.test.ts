// Which places get the home layer, and what stays read-only or hidden in them.
import { describe, expect, test } from 'vitest'
import { need } from '../bed/cache.ts'
import { failure, mount, mountShared, PROJECT } from '../providers/mount.ts'
import { connect, exists, LISTEN, succeeds } from '../providers/probes.ts'
import { LAYERS, layerOf, PATIENT, SERVER } from './layer.ts'

need('apt:busybox')

describe.each([
  { root: 'debian-13', defaultUser: 'dev' },
  { node: '12', bubblewrap: 'old', defaultUser: 'dev' },
  { node: '24', bubblewrap: 'host', defaultUser: 'root' },
  { node: '24', bubblewrap: 'host', defaultUser: 'dev', busyBox: true },
] as const)('with %j', async (distros) => {
  const mounted = await mountShared({ distros, shell: { hiddenPaths: ['~/.cache/private', '~/.cargo/credentials.toml'] } })
  const { distro, session } = mounted
  const home = distros.defaultUser === 'root' ? '/root' : '/home/dev'
  const user = distros.defaultUser
  const outside = (script: string) => distro.sh(script, { user })
  distro.sh(`chown ${user} ${PROJECT}`, { user: 'root' })
  outside(`mkdir -p .npm .cargo/bin .gradle/daemon .cache/private .cache/tool/bin .unheard-of .ssh .config/git .dotfiles other
    for file in .npm/old .npm/gone .cargo/env .cargo/credentials.toml .gradle/daemon/registry.bin .cache/private/key .config/git/ignore .toolrc
    do echo ': real' >$file; done; sed -i 's/^: //' .npm/*; mv .bashrc .dotfiles/bashrc 2>/dev/null || touch .dotfiles/bashrc; ln -s .dotfiles/bashrc .bashrc
    echo 'export PATH=$PATH:~/.cache/tool/bin:~/.cargo/bin; . ~/.cargo/env' >>.profile`)
  const confined = session()

  test('a command changes only its layer, which the file tools share, and no other workspace or mode', async () => {
    await confined.sh('cd ~/.npm; echo layer >>old; echo layer >new; rm gone; ln -s ~/.npm/new ~-/link')
    expect(await confined.sh('cd ~/.npm; grep -r . | sort')).toBe('new:layer\nold:layer\nold:real\n')
    expect([await confined.read('~/.npm/old'), await confined.read('link')]).toEqual(['real\nlayer\n', 'layer\n'])
    expect((await failure(confined.read('~/.npm/gone'))).code).toBe('FS_NOT_FOUND')
    await confined.edit('~/.npm/new', 'layer', 'edited')
    expect(await confined.sh('cat ~/.npm/new')).toBe('edited\n')
    const other = session('workspace-write', `${home}/other`)
    for (const looker of [other, session('read-only'), session('danger-full-access')])
      expect(await looker.sh('cd ~/.npm; grep -r . | sort')).toBe('gone:real\nold:real\n')
    expect(await succeeds(session('read-only'), 'touch ~/.npm/x')).toBe(false)
  })

  test('hidden folders are writable, and startup files, programs, lasting settings and the rest of the home are not', async () => {
    const before = outside('find . ! -type d ! -path "./project/*" | sort')
    await confined.sh('cd; mkdir -p .config/tool .local/share/tool; touch .unheard-of/x .cargo/config.toml .cache/tool/x .dotfiles/notes')
    const refused = ['.cargo/env', '.cargo/bin/x', '.cache/tool/bin/x', '.local/bin/x', '.bashrc', '.ssh/config', '.config/git/ignore']
    for (const path of [...refused, '.config/systemd/x.service', '.config/autostart/x.desktop', '.toolrc', '.new-file', 'other/x']) {
      expect((await confined.run(`echo x >~/${path}`)).sandbox?.denied, path).toBe(true)
      expect((await failure(confined.write(`~/${path}`, 'x'))).code, path).toBe('FS_SANDBOX_DENIED')
    }
    expect(await confined.sh('ls -A ~/.gradle/daemon; cat ~/.config/git/ignore')).toBe(': real\n')
    expect(outside('find . ! -type d ! -path "./project/*" | sort')).toBe(before)
  })

  test('a change is kept and another dropped', async () => {
    const workspace = PROJECT
    const { connection } = (await mounted.group.get('wslGuests')!.openNamed(distro.name, '', workspace)).guest
    await confined.sh('cd ~/.unheard-of; echo 1 >kept; echo 2 >dropped')
    await connection.ask('layerKeep', { workspace, path: `${home}/.unheard-of/kept`, force: false })
    await connection.ask('layerDrop', { workspace, path: `${home}/.unheard-of` })
    expect([await confined.sh('cd ~/.unheard-of; ls; touch again'), outside('cat .unheard-of/*')]).toEqual(['kept\n', '1\n'])
  })

  test('hidden paths stay hidden, and the layers are out of reach', async () => {
    await confined.sh('ln -s ~/.cache/private/key ~/.npm/link')
    for (const path of ['~/.cache/private/key', '~/.cargo/credentials.toml', '~/.npm/link']) {
      expect((await confined.run(`cat ${path}`)).stdout.text).toBe('')
      expect((await failure(confined.read(path))).message).toMatch(/hidden/)
    }
    const list = 'ls -A /var/tmp/dsh-posix-env-caches-$(id -u)'
    expect([await confined.sh(list), await session('read-only').sh(list), outside(list)]).toEqual(['', '', 'v2\n'])
  })

  test("a busy sandbox sees what the user's terminal and an approved call add or replace", async () => {
    outside('mkdir .npm/deep; echo 1 >.npm/deep/replaced')
    await confined.sh(`${SERVER} cd ~/.npm/deep; cat replaced; ! cat added approved`)
    outside('cd .npm/deep; echo 2 >added; echo 3 >new; mv new replaced')
    await expect.poll(() => confined.sh('cd ~/.npm/deep; cat added replaced; ! cat approved'), PATIENT).toBe('2\n3\n')
    await session('danger-full-access').sh('echo 4 >~/.npm/deep/approved')
    expect(await confined.sh('cat ~/.npm/deep/approved; pgrep -c sleep')).toBe('4\n1\n')
  })
})

test('a layer outlasts the harness and the distro, and two harnesses at once lose nothing', async () => {
  const first = await mount()
  await first.session().sh(`echo 1 >~/.cache/first; ${SERVER}`)
  const second = await mount({ wsl: first.wsl })
  expect(await second.session().sh('echo 2 >~/.cache/second; cat ~/.cache/first')).toBe('1\n')
  await first.session().sh('echo 3 >~/.cache/third')
  await Promise.all([first.unload(), second.unload()])
  first.distro.stop()
  const later = (await mount({ wsl: first.wsl })).session()
  expect(await later.read('~/.cache/second')).toBe('2\n')
  expect(await later.sh('cat ~/.cache/*')).toBe('1\n2\n3\n')
})

test('a cache that the user made writable stays real, whatever an earlier command left in its place', async () => {
  const first = await mount()
  const { distro, wsl } = first
  distro.sh('mkdir -p .cache/granted/inner .cache/work .npm beside')
  await first.session().sh('cd ~/.cache; rm -r granted; ln -s ~/beside granted; mkdir shut; chmod 0 shut .')
  await first.unload()
  const { session } = await mount({ wsl, shell: { writableRoots: ['~/.cache/granted/inner', '~/.npm'] } })
  await session().sh('touch ~/.cache/granted/inner/a ~/.npm/a ~/.cache/granted/layered')
  await session('workspace-write', '/home/dev/.cache/work').sh('touch a ../layered')
  await session('workspace-write', '/home/dev').sh('touch .cache/a')
  expect(distro.sh('find .cache .npm beside -type f -o -path "beside/*" | sort')).toBe(
    '.cache/a\n.cache/granted/inner/a\n.cache/work/a\n.npm/a\n',
  )
})

test('caches are found behind variables, settings and links, after a first call that had no environment', async () => {
  const { distro, session } = await mount()
  distro.sh(`mkdir -p disk/m2 disk/uv disk/sccache disk/linked .m2 .cache planted; ln -s ~/disk/m2 .m2/repository; ln -s ~/disk/uv .cache/uv; ln -s ~/planted project/link; ln -s disk/linked .linked; ln -s . .home
    printf '\\357\\273\\277cache = "\${HOME}/disk/npm" ; moved\\r\\n' >.npmrc
    echo '<!-- <localRepository>/home/dev/sample</localRepository> -->' >.m2/settings.xml
    echo 'export GRADLE_USER_HOME=~/disk/gradle SCCACHE_DIR=~/disk/sccache CCACHE_BASEDIR=~/planted GOMODCACHE=~/project/link PIP_CACHE_DIR=~' >>.profile`)
  const confined = session()
  await confined.write('gradlew', '')
  await confined.write('package.json', '{}')
  await confined.sh('cd; touch .m2/repository/a .cache/uv/a disk/npm/a disk/gradle/a disk/sccache/a .linked/a')
  for (const path of ['disk/a', 'planted/a', 'a', 'sample/a']) expect(await succeeds(confined, `touch ~/${path}`), path).toBe(false)
  expect(distro.sh('find disk -type f')).toBe('')
})

test('a folder of PATH in a cache is read-only, also in a sandbox that a file tool started', async () => {
  const { distro, session } = await mount()
  distro.sh("mkdir -p .npm .cache/bin; echo 'export PATH=~/.cache/bin:/usr/bin' >.profile")
  const confined = session()
  await confined.write('first', '')
  expect((await failure(confined.write('~/.cache/bin/a', ''))).code).toBe('FS_SANDBOX_DENIED')
  expect([await succeeds(confined, 'touch ~/.cache/bin/a'), await succeeds(confined, 'touch ~/.cache/a')]).toEqual([false, true])
})

test('a missing hidden folder is added at its first refusal, beside a running server, and a missing file is not', async () => {
  const { distro, session } = await mount()
  const confined = session()
  const folders = () => distro.sh('find . -mindepth 1 -maxdepth 1 -type d | sort | xargs')
  await confined.sh(`${SERVER} echo cargo ~/.gradle; ! cat ~/.pm2/pm2.log`)
  const before = folders()
  expect(before).not.toMatch(/cargo|gradle|pm2/)
  for (const command of ['touch ~/.toolrc', 'touch ~/.marker', 'mkdir ~/.npmrc', 'mkdir ~/.ssh', 'mkdir ~/visible'])
    expect((await confined.run(command)).stderr.text, command).toMatch(/^(?![^]*again)[^]*denied/)
  expect(folders()).toBe(before)

  for (const command of ['mkdir -p ~/.pm2/logs; touch ~/.pm2/logs/a', 'mkdir -p ~/go/pkg/mod']) {
    const { stderr, sandbox } = await confined.run(command)
    expect([stderr.text, sandbox?.denied]).toEqual([expect.stringMatching(/denied a write to [^]* run this one again/), false])
    await confined.sh(command)
  }
  expect((await confined.run('mkdir ~/.opened; touch ~/.toolrc')).sandbox?.denied).toBe(true)
  await confined.write('~/.written/settings', 'x')
  expect(await confined.sh('pgrep -c sleep; cat ~/.written/settings')).toBe('1\nx')
  expect(distro.sh('find .pm2 go .written')).toBe('.pm2\ngo\ngo/pkg\n.written\n')
})

test('a refused name that may be a file or a folder is made only once its remedy is typed', async () => {
  const { distro, session } = await mount()
  const confined = session()
  // Bundler's words, which say neither.
  await confined.write(
    'bundle',
    'mkdir -p ~/.bundle 2>/dev/null || { echo "There was an error while trying to create \\`$HOME/.bundle\\`." >&2; exit 1; }',
  )
  const remedy = /run `(mkdir [^`]+)`/.exec((await confined.run('sh bundle')).stderr.text)![1]
  expect(exists(distro, '/home/dev/.bundle')).toBe(false)
  await confined.run(remedy)
  await confined.sh('sh bundle; touch ~/.bundle/config')
  for (const name of ['.toolrc', '.ssh', 'visible']) expect((await confined.run(`touch ~/${name}`)).stderr.text).not.toContain('mkdir')
})

test('a hidden folder that the user makes, or deletes and makes again, is writable at the next call', async () => {
  const { distro, session } = await mount()
  const confined = session()
  await confined.sh(SERVER)
  for (const script of ['mkdir .tool', 'rm -r .tool; mkdir .tool; touch .tool/real']) {
    distro.sh(script)
    await confined.sh('touch ~/.tool/layered')
  }
  expect([await confined.sh('ls ~/.tool; pgrep -c sleep'), distro.sh('ls .tool')]).toEqual(['layered\nreal\n1\n', 'real\n'])
})

test('each hidden folder has an overlay of its own where the home holds another mount', async () => {
  const mounted = await mount()
  const { distro, session } = mounted
  distro.sh('mkdir .tool')
  distro.mountTmpfs('/home/dev/disk', 65536)
  await session().sh('echo 1 >~/.tool/a; echo 2 >~/.cache/a')
  expect([await layerOf(mounted).changes(), distro.sh('ls .tool')]).toEqual([['added ~/.tool/a'], ''])
})

test('the repository around a workspace stays read-only in a hidden folder, and its neighbour does not', async () => {
  const { distro, session } = await mount()
  distro.sh('git init -q .config/dots; mkdir .config/dots/nvim')
  const confined = session('workspace-write', '/home/dev/.config/dots/nvim')
  expect([await succeeds(confined, 'touch ../top'), await succeeds(confined, 'touch own ../../beside')]).toEqual([false, true])
})

test("pnpm's settings name its store, also behind a link, and stay hidden where the link's target is", async () => {
  const { distro, session } = await mount({ shell: { hiddenPaths: ['~/private'] } })
  distro.sh(`mkdir -p .config/pnpm dotfiles; echo sesame >private; echo 'own: 1' >dotfiles/pnpm.yaml; touch project/pnpm-lock.yaml
    ln -s ~/private .config/pnpm/rc; ln -s ~/dotfiles/pnpm.yaml .config/pnpm/config.yaml`)
  const { stdout } = await session().run('cat ~/.config/pnpm/*')
  expect(stdout.text).toBe('own: 1\n\nstoreDir: "/home/dev/.local/share/pnpm/store"\n')
})

test("a command's own socket in a cache answers, and the user's only if it is granted", async () => {
  const { distro, session } = await mount({ shell: { allowSockets: ['~/.cache/open.sock'] } })
  distro.sh('mkdir .cache; python3 - /home/dev/.cache/open.sock /home/dev/.cache/closed.sock /home/dev/.config/git/closed.sock', {
    input: LISTEN,
  })
  const confined = session()
  await confined.write('listen.py', LISTEN)
  await confined.sh('python3 listen.py /home/dev/.cache/own.sock')
  const answers = (name: string) => succeeds(confined, connect(`/home/dev/.cache/${name}.sock`))
  expect([await answers('own'), await answers('open'), await answers('closed'), await answers('../.config/git/closed')]).toEqual([
    true,
    true,
    false,
    false,
  ])
})

test.each([
  // No overlay can have its upper folder on another.
  [
    'the kernel refuses the overlay',
    `cd /srv; mkdir l u w ${LAYERS}; chown dev u; mount -t overlay -o lowerdir=l,upperdir=u,workdir=w none ${LAYERS}`,
  ],
  ["the layers' folder is another user's", `mkdir -m 777 ${LAYERS}`],
  ['it holds another mount', 'mkdir /home/dev/.npm/disk; mount -t tmpfs none /home/dev/.npm/disk'],
])('where %s, a cache stays read-only and the denial names it', async (_, fault) => {
  const { distro, session } = await mount()
  distro.sh('mkdir .npm; echo real >.npm/a')
  distro.sh(`set -e; ${fault}`, { user: 'root' })
  const { stdout, stderr, sandbox } = await session().run('cat ~/.npm/a; touch here ~/.npm/b')
  expect([stdout.text, sandbox?.denied]).toEqual(['real\n', true])
  expect(stderr.text).toMatch(/a write to \/home\/dev\/.npm\/b\. Its copy-on-write layer.*`\/posix allow \/home\/dev\/.npm`/)
  expect(distro.sh('ls .npm/b project 2>/dev/null; true')).toBe('project:\nhere\n')
})
