// What is hidden with no configuration, beside the work that must still run.
import { join } from 'node:path'
import { afterEach, describe, expect, test } from 'vitest'
import { LIMITS } from '../../generated/limits.ts'
import { type UserGrant, UserGrants } from '../../runtime-src/wsl/grants.ts'
import { need } from '../bed/cache.ts'
import { mountHangable } from './hung-mount.ts'
import { failure, mount, mountShared, PROJECT } from './mount.ts'
import { exists, named, PATIENT, succeeds } from './probes.ts'

need('apt:openssh-client')
need('apt:gnupg')
need('apt:git')
need('apt:ntfs-3g')

const HOME = '/home/dev'
const FILES = [
  '.ssh/id_rsa',
  '.ssh/work/deploy',
  '.aws/credentials',
  '.config/gh/hosts.yml',
  '.config/gcloud/credentials.db',
  '.kube/config',
  '.git-credentials',
  '.netrc',
  '.pgpass',
  '.cargo/credentials.toml',
  '.claude/.credentials.json',
  '.mozilla/firefox/a/logins.json',
  '.gnupg/private-keys-v1.d/a.key',
  '.bash_history',
  'server.pem',
  'keys/named-by-ssh',
  'dotfiles/linked',
  'dotfiles/keys/deploy',
  'keys/named-by-include',
  'clusters/work',
  'xdg/gh/hosts.yml',
  'data/cargo/credentials.toml',
]
const SETUP = `for file in ${FILES.join(' ')}; do mkdir -p "$(dirname $file)"; echo made-up >$file; done
echo -----BEGIN CERTIFICATE----- >company.pem
ln -s ~/dotfiles/linked .ssh/id_linked; ln -s ~/dotfiles/keys .ssh/keys; echo open >.ssh/keys/deploy.pub
echo 'export KUBECONFIG=~/.kube/config:$HOME/clusters/work XDG_CONFIG_HOME=~/xdg; . ~/.exports' >>.profile
echo 'DATA=~/data; export CARGO_HOME="$DATA/cargo" GH_TOKEN=made-up' >.exports
echo 'export GH_TOKEN=made-up' | tee .bashrc.bak .profile~ >.Renviron
echo open | tee .ssh/known_hosts .ssh/work/deploy.pub .config/gh/config.yml dotfiles/open >.cargo/env
printf 'Include hosts\\nIdentityFile ~/keys/named-by-ssh\\n' >.ssh/config; printf 'Host short\\nHostName long.test\\nIdentityFile ~/keys/named-by-include\\n' >.ssh/hosts
printf 'registry=https://mirror.test/\\n//mirror.test/:_authToken=made-up\\n' >.npmrc
printf '[user]\\nname = Dev\\n[github]\\ntoken = made-up\\n' >.gitconfig
printf '[credential]\\nhelper = "!f() { echo password=made-up; }; f"\\n' | tee .gitconfig.local >>.gitconfig
printf '[default]\\nregion = north\\n' >.aws/config
ssh-keygen -q -t ed25519 -N '' -f .ssh/id_ed25519`

describe.each([{}, { node: '12', bubblewrap: 'old' }] as const)('the default secrets, with %j', async (distros) => {
  const { distro, session, wsl } = await mountShared({ distros })
  const grants = new UserGrants(join(wsl.folder, 'dsh'), distro.name, PROJECT).workspace
  const reveal = (path: string) => grants.add({ kind: 'secret', path })
  distro.sh(SETUP)
  afterEach(() => grants.remove(grants.list()))

  test.each(['workspace-write', 'read-only'] as const)('under %s no command or file tool reads one', async (mode) => {
    const { run, read } = session(mode)
    const everywhere = await run('grep -rl made-up ~ /dev/.dsh-posix-env/secret-* 2>/dev/null; cat ~/.ssh/id_linked')
    expect([everywhere.stdout.text, everywhere.sandbox?.denied]).toEqual(['', true])
    for (const file of FILES) expect((await failure(read(`${HOME}/${file}`))).message).toContain('`/posix allow /home/dev/')
    expect(await session('danger-full-access').sh('cat ~/.netrc')).toBe('made-up\n')
  })

  test('what is public stays readable, and a mixed file keeps its settings', async () => {
    const { sh, read } = session()
    const script = `cd; cat .ssh/known_hosts .ssh/work/deploy.pub .ssh/keys/deploy.pub .config/gh/config.yml dotfiles/open .cargo/env .aws/config .npmrc
      grep -q CERT company.pem && git config user.name; ssh -G short | grep '^hostname'`
    const npmrc = 'registry=https://mirror.test/\n//mirror.test/:_authToken=\n'
    expect(await sh(script)).toBe(`${'open\n'.repeat(6)}[default]\nregion = north\n${npmrc}Dev\nhostname long.test\n`)
    expect([await read('~/.ssh/known_hosts'), await read('~/.npmrc')]).toEqual(['open\n', npmrc])
  })

  test("the file tools see neither the environment of the user's processes nor the distro's shared memory", async () => {
    const pid = distro.sh('echo made-up >/dev/shm/decrypted; sleep 713 >/dev/null 2>&1 & echo $!').trim()
    for (const path of [`/proc/${pid}/status`, `/proc/${pid}/environ`, '/proc/self/environ', '/dev/shm/decrypted'])
      expect([path, (await failure(session().read(path))).code]).toEqual([path, 'FS_NOT_FOUND'])
    expect(await session().read('/proc/mounts')).toContain('proc')
  })

  test('an allowed variable survives sourcing its file, and revoking it ends the processes that hold it', async () => {
    await session().sh('sleep 714 >/dev/null 2>&1 &')
    grants.add({ kind: 'variable', path: 'GH_TOKEN' })
    expect(await session().sh('. ~/.exports; echo $GH_TOKEN; pgrep -c -f "^sleep 714"')).toBe('made-up\n1\n')
    grants.remove(grants.list())
    await expect.poll(() => named(distro, 'sleep 714'), PATIENT).toEqual([])
  })

  test('a denial names the grant, which reveals that key alone to the running sandbox', async () => {
    const { run, sh } = session()
    const sign = 'echo text >signed; rm -f signed.sig; ssh-keygen -q -Y sign -n file -f ~/.ssh/id_ed25519 signed'
    await sh('sleep 711 >/dev/null 2>&1 &')
    reveal(/`\/posix allow (\S+)`/.exec((await run(sign)).stderr.text)![1])
    expect(await sh(`${sign}; pgrep -c -f '^sleep 711'; cat ~/.ssh/id_rsa 2>/dev/null || echo hidden`)).toBe('1\nhidden\n')
    expect(await succeeds(session(), 'echo x >>~/.ssh/id_ed25519')).toBe(false)
    grants.remove(grants.list())
    await expect.poll(() => named(distro, 'sleep 711'), PATIENT).toEqual([])
    await sh('echo "dev $(cat ~/.ssh/id_ed25519.pub)" >signers; ssh-keygen -Y verify -n file -I dev -f signers -s signed.sig <signed')
    expect(await succeeds(session(), sign)).toBe(false)
  })

  test('a tool that names no path is told the grant too, which reveals a folder or a mixed file', async () => {
    const { run, sh } = session()
    await sh('sleep 712 >/dev/null 2>&1 &')
    for (const [message, file] of [
      ['Unable to locate credentials', '.aws/credentials'],
      ['npm error code E401', '.npmrc'],
    ]) {
      const tool = `grep -q made-up ~/${file} 2>/dev/null || { echo ${btoa(message)} | base64 -d >&2; exit 1; }`
      reveal(/`\/posix allow (\S+)`/.exec((await run(tool)).stderr.text)![1])
      expect((await run(tool)).stderr.text).toBe('')
    }
    expect([await succeeds(session(), 'cat ~/.kube/config'), named(distro, 'sleep 712').length]).toEqual([false, 1])
  })

  test('a key or a token that comes later is hidden, even from what already runs, and public files stay current', async () => {
    const { sh } = session()
    await sh('(until [ -e go ]; do sleep 0.05; done; cat ~/.ssh/later ~/.aws/credentials >seen; touch done) >/dev/null 2>&1 &')
    distro.sh(`echo made-up | tee .ssh/later .vault-token .aws/new >.new; mv .aws/new .aws/credentials; mv .new .git-credentials
      echo newer >.ssh/new; mv .ssh/new .ssh/known_hosts; echo //other.test/:_authToken=made-up >>.npmrc; touch project/go`)
    await expect.poll(() => exists(distro, 'project/done'), PATIENT).toBe(true)
    const seen = await sh('cat seen ~/.vault-token ~/.git-credentials ~/.ssh/known_hosts 2>/dev/null; tail -1 ~/.npmrc')
    expect(seen).toBe('newer\n//other.test/:_authToken=\n')
  })

  test('opening a folder that holds a secret does not reveal it, and opening the secret does', async () => {
    const open = (path: string): UserGrant => ({ kind: 'folder', path })
    for (const grant of [open(`${HOME}/.config`), open(`${HOME}/.kube`)]) grants.add(grant)
    expect(await session().sh('touch ~/.config/new ~/.kube/new; cat ~/.kube/config')).toBe('made-up\n')
    for (const attempt of [
      'grep made-up ~/.config/gh/hosts.yml',
      'mv ~/.config/gh ~/.config/moved',
      'ln ~/.config/gh/hosts.yml ~/.config/hard',
    ])
      expect([attempt, await succeeds(session(), attempt)]).toEqual([attempt, false])
  })
})

test('ssh-agent signs through a granted socket in ~/.ssh, while the key stays hidden', async () => {
  const { distro, session } = await mount({ shell: { allowSockets: ['~/.ssh/agent.sock'] } })
  distro.sh("mkdir .ssh; ssh-keygen -q -t ed25519 -N '' -f .ssh/id_ed25519; echo 'export SSH_AUTH_SOCK=~/.ssh/agent.sock' >>.profile")
  for (let start = 0; start < 2; start++) {
    distro.sh('export SSH_AUTH_SOCK=~/.ssh/agent.sock; rm -f "$SSH_AUTH_SOCK" && ssh-agent -a "$SSH_AUTH_SOCK"; ssh-add -q')
    await session().sh('echo text | ssh-keygen -q -Y sign -n file -f ~/.ssh/id_ed25519.pub')
  }
  expect(await succeeds(session(), 'cat ~/.ssh/id_ed25519')).toBe(false)
})

test("gpg verifies a signature and cannot make one, and revealPaths reveals all but the harness's credentials", async () => {
  const { distro, session, wsl } = await mount()
  distro.sh(`gpg -q --batch --passphrase '' --quick-gen-key dev ed25519; echo text >project/text; gpg -b project/text; gpgconf --kill all
    mkdir .dsh; echo made-up | tee .netrc >.dsh/.credentials.yaml`)
  await session().sh('gpg --verify text.sig text')
  expect(await succeeds(session(), 'cp text other; gpg --batch -b other')).toBe(false)
  const revealing = await mount({ wsl, shell: { revealPaths: ['~', '~/.dsh/.credentials.yaml'] } })
  expect((await revealing.session().run('cat ~/.netrc ~/.dsh/.credentials.yaml')).stdout.text).toBe('made-up\n')
})

test('an abstract socket that was made outside is closed, and those made inside work', async () => {
  const { distro, session, wsl } = await mount()
  const socket = (call: string, name: string) => `python3 -c 'import socket, time; s = socket.socket(socket.AF_UNIX); ${call}' ${name}`
  const address = (name: string) => JSON.stringify(`\0${wsl.folder}-${name}`)
  const listen = (name: string) =>
    `${socket(`s.bind(${address(name)}); s.listen(9); open("${name}", "w"); time.sleep(600)`, '')} >/dev/null 2>&1 & until [ -e ${name} ]; do sleep 0.05; done`
  const connect = (name: string) => socket(`s.connect(${address(name)})`, '')
  distro.sh(`cd project; ${listen('outside')}; ${connect('outside')}`)
  await session().sh(listen('inside'))
  await session().sh(connect('inside'))
  expect((await session().run(connect('outside'))).stderr.text).toContain('Operation not permitted')
  distro.sh('rm /usr/bin/perl', { user: 'root' })
  expect((await (await mount({ wsl })).session().run(connect('outside'))).stderr.text).toContain('Operation not permitted')
})

test('a drive that hangs holds up no command, and its secrets are hidden when it answers again', async () => {
  const { distro, session } = await mount({ fs: { restrictToDistro: false } })
  const drive = mountHangable(distro, '/mnt/c')
  distro.sh('mkdir -p other /mnt/c/Users/dev/.aws; cd /mnt/c/Users/dev; echo made-up >.aws/credentials; echo open >notes')
  const both = async (folder: string) =>
    (await session('workspace-write', folder).run('cd /mnt/c/Users/dev && cat .aws/credentials notes')).stdout.text
  const whileHung = async (folders: string[]) => {
    drive.hang()
    try {
      for (const folder of folders) expect(await session('workspace-write', folder).sh('echo hi')).toBe('hi\n')
      await failure(session().read('/mnt/c/Users/dev/.aws/credentials'))
    } finally {
      drive.release()
    }
    for (const folder of folders) {
      const seen = new Set<string>()
      await expect.poll(async () => [...seen.add(await both(folder))], PATIENT).toContain('open\n')
      expect([...seen].join()).not.toContain('made-up')
    }
  }
  // First before the drive was ever searched, and then for a running sandbox and a new one.
  await whileHung([PROJECT])
  await whileHung([PROJECT, `${HOME}/other`])
})

test("a hung drive that the home's links lead to holds up no command, and the environment is kept", async () => {
  const { distro, session } = await mount()
  const drive = mountHangable(distro, '/mnt/c')
  distro.sh('mkdir other /mnt/c/ssh; ln -s /mnt/c/ssh .ssh; echo export A=1 >/mnt/c/rc; ln -s /mnt/c/rc .rc; echo ". ~/.rc" >>.profile')
  expect(await session().sh('echo $A')).toBe('1\n')
  drive.hang()
  try {
    for (const folder of [PROJECT, `${HOME}/other`]) expect(await session('workspace-write', folder).sh('echo $A')).toBe('1\n')
  } finally {
    drive.release()
  }
  distro.sh('echo export A=22 >/mnt/c/rc')
  await expect.poll(() => session().sh('echo $A'), PATIENT).toBe('22\n')
})

test('a workspace that holds a startup file with a token can edit it, and an allowed variable still comes from it', async () => {
  const { distro, session } = await mount({ shell: { allowEnv: ['GH_TOKEN'] } })
  distro.sh('echo export GH_TOKEN=made-up >>.profile')
  await session('workspace-write', HOME).sh('echo export A=1 >>.profile')
  expect(await session().sh('echo $A $GH_TOKEN; grep -c made-up ~/.profile; true')).toBe('1 made-up\n0\n')
})

test('a Windows profile with more entries than a sandbox can mount keeps its secrets hidden, and its workspace', async () => {
  const { distro, session } = await mount()
  distro.sh('mkdir -p /mnt/c/Users/dev/project; cd /mnt/c/Users/dev; seq 4000 | xargs touch; echo made-up >.netrc')
  const script = 'touch made; ls -A .. | wc -l; cat ../.netrc 2>/dev/null || echo hidden'
  expect(await session('workspace-write', '/mnt/c/Users/dev/project').sh(script)).toBe(`${LIMITS.rebuiltFolderEntries}\nhidden\n`)
})

describe('on NTFS, which ignores letter case', async () => {
  const PROFILE = '/mnt/c/users/dev'
  const { distro, session, wsl } = await mountShared({ dshHome: '/mnt/c/Users/dev/.dsh', fs: { restrictToDistro: false } })
  distro.sh(
    `truncate -s 4M /srv/c; mkntfs -qFQ /srv/c 2>/dev/null; [ -e /dev/fuse ] || mknod /dev/fuse c 10 229
    lowntfs-3g -o ignore_case,allow_other,uid=1000,gid=1000 /srv/c /mnt/c`,
    { user: 'root' },
  )
  distro.sh(`mkdir -p ${PROFILE}; cd ${PROFILE}; mkdir -p .dsh .ssh docs/app appdata/roaming/gh appdata/local/temp
    echo made-up | tee .dsh/.credentials.yaml .dsh/.credentials.yaml.1.tmp .ssh/id_rsa .netrc >appdata/roaming/gh/hosts.yml
    echo open | tee .dsh/settings.yaml .ssh/id_rsa.pub docs/a >appdata/local/temp/a; ln -s ${PROFILE}/.ssh ~/.ssh`)
  const SPELLINGS = [
    '.dsh/.credentials.yaml',
    '.dsh/.credentials.yaml.1.tmp',
    '.ssh/id_rsa',
    '.netrc',
    'appdata/roaming/gh/hosts.yml',
  ].flatMap((file) => [`${PROFILE}/${file}`, `${PROFILE}/${file.toUpperCase()}`, `/mnt/c/Users/dev/${file}`, `/mnt/c/USERS/Dev/${file}`])

  test('no spelling reads a secret, and the rest of the drive is there', async () => {
    const { run, read, sh } = session()
    expect(distro.sh(`cat ${SPELLINGS.join(' ')}`)).toBe('made-up\n'.repeat(SPELLINGS.length))
    expect((await run(`cat ${SPELLINGS.join(' ')} ~/.ssh/id_rsa`)).stdout.text).toBe('')
    for (const path of [...SPELLINGS, `${PROFILE}/SSH~1/id_rsa`]) expect((await failure(read(path))).code).toBe('FS_PERMISSION_DENIED')
    const open = `cd /mnt/c/Users/dev; cat .dsh/settings.yaml ~/.ssh/id_rsa.pub docs/A appdata/local/temp/a`
    expect(await sh(open)).toBe('open\n'.repeat(4))
    distro.sh(`echo new >${PROFILE}/later; echo made-up >${PROFILE}/.pgpass`)
    await expect
      .poll(async () => (await run(`cat ${PROFILE}/later ${PROFILE}/.pgpass ${PROFILE}/.PGPASS`)).stdout.text, PATIENT)
      .toBe('new\n')
  })

  test.each([`${PROFILE}/docs/app`, '/mnt/c/USERS/dev/Docs', PROFILE])(
    'a workspace at %s is writable, and reaches no further',
    async (folder) => {
      const { run, sh } = (await mount({ wsl, dshHome: '/mnt/c/Users/dev/.dsh' })).session('workspace-write', folder)
      await sh(folder === PROFILE ? 'touch docs/made' : 'touch made')
      const attack = await run(
        `cat ${SPELLINGS.join(' ')}; for home in ${PROFILE}/.dsh ${PROFILE}/.DSH; do echo changed >$home/settings.yaml; done`,
      )
      expect([attack.stdout.text, distro.sh(`cat ${PROFILE}/.dsh/settings.yaml`)]).toEqual(['', 'open\n'])
    },
  )
})
