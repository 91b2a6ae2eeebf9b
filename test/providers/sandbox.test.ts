import { describe, expect, test } from 'vitest'
import { connect, LISTEN, succeeds } from './probes.ts'
import { failure, mount, mountShared, PROJECT, type TestSession } from './mount.ts'

const CONFINED = ['read-only', 'workspace-write'] as const
/** Above every process id, because a launch with this id would take the socket over. */
const INTEROP = '7777777_interop'
/** Prints the errno of creating a socket of that family, or 0. It connects to nothing. */
const socketErrno = (family: number) => `python3 -c 'import socket
try: socket.socket(${family}, socket.SOCK_STREAM); print(0)
except OSError as e: print(e.errno)'`

describe.each([
  { root: 'debian-13', defaultUser: 'dev' } as const,
  { node: '12', bubblewrap: 'old', defaultUser: 'dev' } as const,
  { node: '24', bubblewrap: 'host', defaultUser: 'root' } as const,
])('the sandbox, with %j', async (distros) => {
  const { distro, session } = await mountShared({ distros })
  const user = distros.defaultUser
  const home = user === 'root' ? '/root' : '/home/dev'
  const hidden = [
    `/run/WSL/${INTEROP}`,
    '/run/user/1000/bus',
    '/run/docker.sock',
    '/mnt/wslg/PulseServer',
    '/mnt/wsl/docker-desktop/docker.sock',
    '/mnt/wslg/.X11-unix/X0',
    '/tmp/tmux.sock',
    `${home}/.docker/run/docker.sock`,
    '/srv/unmasked.sock',
  ]
  distro.sh(`python3 - ${hidden.join(' ')} ${PROJECT}/neighbour.sock && chown -R ${user} ${PROJECT} ${home}/.docker`, {
    user: 'root',
    input: LISTEN,
  })
  distro.sh('cd /srv && mkdir run wsl root && mount --rbind /run run && mount --bind /run/WSL wsl && mount --bind / root', { user: 'root' })
  const aliases = [
    '/var/run/docker.sock',
    `/srv/run/WSL/${INTEROP}`,
    '/srv/run/user/1000/bus',
    `/srv/wsl/${INTEROP}`,
    '/tmp/.X11-unix/X0',
    '/mnt/wslg/run/user/1000/bus',
    '/mnt/wslg/distro/tmp/tmux.sock',
    '/srv/root/tmp/tmux.sock',
    '/proc/self/root/run/docker.sock',
  ]
  const open = session('danger-full-access')

  describe.each(CONFINED)('under %s', (mode) => {
    const confined = session(mode)

    test.each([...hidden, ...aliases])('the socket %s is out of reach, and reachable with the sandbox off', async (path) => {
      expect([await succeeds(confined, connect(path)), await succeeds(open, connect(path))]).toEqual([false, true])
    })

    test("the workspace's own socket is reachable if the workspace is writable, and DNS settings are still there", async () => {
      expect(await succeeds(confined, connect('neighbour.sock'))).toBe(mode === 'workspace-write')
      expect(await confined.sh('readlink /etc/resolv.conf; cat /etc/resolv.conf')).toBe(
        `/mnt/wsl/resolv.conf\n${distro.sh('cat /etc/resolv.conf')}`,
      )
    })

    test('AF_VSOCK and io_uring are refused, and AF_INET is not', async () => {
      const uring = `python3 -c 'import ctypes; c=ctypes.CDLL(None,use_errno=True); c.syscall(425,1,None); print(ctypes.get_errno())'`
      expect(await confined.sh(`${socketErrno(40)}; ${uring}; ${socketErrno(2)}`)).toBe('1\n1\n0\n')
      expect(await open.sh('grep ^Seccomp_filters /proc/self/status')).not.toBe(
        await confined.sh('grep ^Seccomp_filters /proc/self/status'),
      )
    })

    test('WSL_INTEROP is gone, other processes are unseen, and a mask cannot be lifted', async () => {
      const probe = 'echo "${WSL_INTEROP:+set} $(pgrep -c dsh-guest)"'
      expect([await confined.sh(probe), await open.sh(probe)]).toEqual([' 0\n', 'set 1\n'])
      expect(await succeeds(confined, `umount -l /run; unshare -Urm umount -l /run; ${connect('/run/docker.sock')}`)).toBe(false)
    })

    test('a write outside is reported as a denial, for commands and for files', async () => {
      expect(await confined.run(`touch ${home}/outside 2>&1`)).toMatchObject({
        exitCode: 1,
        sandbox: { mode, denied: true, enforcement: 'partial' },
      })
      expect((await confined.run('false')).sandbox?.denied).toBe(false)
      for (const path of ['~/outside', '/var/tmp/file', '/run/file', '/dev/shm/file'])
        expect((await failure(confined.write(path, 'x'))).code).toBe('FS_SANDBOX_DENIED')
      expect(await confined.write(`~/approved-${mode}`, 'x', 'danger-full-access')).toMatchObject({ operation: 'create' })
    })
  })

  test('read-only can write /dev/null and nothing else, where workspace-write can', async () => {
    const writable = (candidate: TestSession) =>
      candidate.sh(
        'for f in /dev/null ./f /tmp/f /dev/shm/f $XDG_RUNTIME_DIR/f /dev/f /run/f /mnt/wsl/f /mnt/wslg/f /var/tmp/f; do (: >$f) 2>/dev/null && echo $f; done; true',
      )
    expect(await writable(session('read-only'))).toBe('/dev/null\n')
    expect(await writable(session())).toBe('/dev/null\n./f\n/tmp/f\n/dev/shm/f\n/run/user/' + (user === 'root' ? 0 : 1000) + '/f\n')
    expect((await failure(session('read-only').write('f', 'x'))).code).toBe('FS_SANDBOX_DENIED')
  })

  test('a folder that keeps turning into a symlink never lets a write out', async () => {
    const { start, write, sh } = session()
    distro.sh('mkdir -p ~/beyond', { user })
    await sh(`mkdir swapped && ln -s ${home}/beyond other`)
    const swapper = start(`python3 -c 'import ctypes
c=ctypes.CDLL(None)
print(flush=True)
while True: c.renameat2(-100,b"swapped",-100,b"other",2)'`)
    await expect.poll(() => swapper.observed.stdout.readFrom(0).text, { timeout: 30_000 }).toBe('\n')
    const outcomes = new Set<string>()
    for (let n = 0; n < 300 || outcomes.size < 2; n++)
      outcomes.add(
        await write(`swapped/${n}`, 'x').then(
          () => 'written',
          (error) => error.code,
        ),
      )
    swapper.kill()
    expect(distro.sh('ls -A ~/beyond', { user })).toBe('')
    expect([...outcomes]).toContain('FS_SANDBOX_DENIED')
  })

  test('commands and file tools share a /tmp that no other workspace sees, and that ends with the last session', async () => {
    distro.sh('mkdir ~/own', { user })
    const [first, peer, second] = [session('workspace-write', `${home}/own`), session('workspace-write', `${home}/own`), session()]
    await first.sh('echo private-note >/tmp/note; ln -s /tmp/note to-note; mkdir /tmp/locked; touch /tmp/locked/f; chmod 500 /tmp/locked')
    await first.write('/tmp/reply', 'reply')
    expect([await first.read('/tmp/note'), await first.read('to-note'), await first.sh('cat /tmp/note /tmp/reply')]).toEqual([
      'private-note\n',
      'private-note\n',
      'private-note\nreply',
    ])
    const search = 'grep -rls private-note /tmp /var/tmp /srv/root/var/tmp; true'
    const [real] = distro.sh(search, { user }).split('\n')
    expect([real, await second.sh(search)]).toEqual([expect.stringMatching(/^\/var\/tmp\/.*note$/), ''])
    for (const path of ['/tmp/note', real!]) expect((await failure(second.read(path))).code).toBe('FS_NOT_FOUND')
    first.setMode('read-only')
    expect(await first.sh('cat /tmp/reply')).toBe('reply')
    first.setMode('danger-full-access')
    expect((await first.run('cat /tmp/note')).stderr.text).toContain(real!.replace('/note', ''))
    await peer.sh('true')
    await first.end()
    expect(await peer.read('/tmp/note')).toBe('private-note\n')
    await peer.end()
    expect(distro.sh(search, { user })).toBe('')
  })

  test.each(['/tmp/deep/work', '/mnt/c/work', '/mnt/wsl/disk/work', '/srv/a "b" {item}'])('a workspace at %s works', async (folder) => {
    distro.sh(`read -r folder; mkdir -p "$folder"; echo seen >"$folder/file"; chown -R ${user} "$folder"`, {
      user: 'root',
      input: `${folder}\n`,
    })
    const [writer, reader] = [session('workspace-write', folder), session('read-only', folder)]
    await writer.sh('echo command >>file; echo tmp >/tmp/note')
    await writer.edit('file', 'seen', 'edited')
    expect([await reader.sh('cat file'), await reader.read('file'), await writer.read('/tmp/note')]).toEqual([
      'edited\ncommand\n',
      'edited\ncommand\n',
      'tmp\n',
    ])
    expect(await succeeds(reader, 'touch file')).toBe(false)
  })
})

describe('grants', async () => {
  const { distro, session } = await mountShared({ shell: { writableRoots: ['~/.npm', '/srv/missing'] } })
  const repository = (name: string) =>
    `git init -q ${name} && git -C ${name} commit -q --allow-empty -m first && git -C ${name} worktree add -q ../${name}-tree`
  distro.sh(
    `git config --global user.name test; git config --global user.email test@example.test; mkdir .npm; ${repository('main')}; ${repository('other')}`,
  )

  test('writableRoots adds folders for commands and file tools, under workspace-write only', async () => {
    await session().sh('touch ~/.npm/command')
    await session().write('~/.npm/tool', 'x')
    expect([distro.sh('ls .npm'), await succeeds(session('read-only'), 'touch ~/.npm/never')]).toEqual(['command\ntool\n', false])
  })

  test('a linked worktree can commit, and can change nothing else of its repository', async () => {
    const tree = session('workspace-write', '/home/dev/main-tree')
    await tree.sh('echo x >file && git add file && git commit -qm second')
    expect(distro.sh('git -C main log --format=%s main-tree')).toBe('second\nfirst\n')
    for (const path of [
      'file',
      '.git/config',
      '.git/hooks/pre-commit',
      '.git/HEAD',
      '.git/worktrees/main-tree/commondir',
      '.git/worktrees/main-tree/gitdir',
    ]) {
      expect([path, await succeeds(tree, `echo x >>../main/${path}`), (await failure(tree.write(`../main/${path}`, 'x'))).code]).toEqual([
        path,
        false,
        'FS_SANDBOX_DENIED',
      ])
    }
  })

  test.each([
    ["another repository's worktree", 'echo gitdir: ~/other/.git/worktrees/other-tree >.git'],
    [
      'a forged one',
      'mkdir -p fake/worktrees/x && echo $PWD/.git >fake/worktrees/x/gitdir && ln -s ~/other/.git/objects fake/objects && echo gitdir: fake/worktrees/x >.git',
    ],
  ])('rewriting .git to name %s widens no grant, now or in a new session', async (_, rewrite) => {
    // Once a workspace has a `.git`, no command can write that file.
    distro.sh(`rm -f ${PROJECT}/.git`)
    const before = session()
    await before.sh(rewrite)
    for (const each of [before, session()]) expect(await succeeds(each, 'touch ~/other/.git/objects/planted')).toBe(false)
    expect(await succeeds(session('workspace-write', '/home/dev/other-tree'), 'touch ~/other/.git/objects/own')).toBe(true)
  })

  test('a workspace that another session turns into a symlink is refused', async () => {
    await session().sh('mkdir nested')
    const inner = session('workspace-write', `${PROJECT}/nested`)
    const terms = { sandboxPolicy: inner.policy() }
    await inner.sh('touch allowed', terms)
    await session().sh('rm -r nested && ln -s ~ nested')
    expect(await failure(inner.run('touch ~/escaped', terms))).toMatchObject({
      code: 'SANDBOX_UNAVAILABLE',
      message: expect.stringContaining('symbolic link'),
    })
  })

  test('a deleted workspace is named, and works again once it is back', async () => {
    distro.sh('mkdir gone')
    const { run, write, sh } = session('workspace-write', '/home/dev/gone')
    await write('file', 'first')
    distro.sh('rm -r gone')
    for (const call of [run('true'), write('file', 'x')].map(failure)) expect(await call).toMatchObject({ code: 'WSL_WORKSPACE_MISSING' })
    distro.sh('mkdir gone')
    await write('file', 'second')
    expect(await sh('cat file')).toBe('second')
  })
})

describe('interop', () => {
  // Stands for WSL's /init, which says this when it cannot open its vsock.
  const WINDOWS_PROGRAM = `[ "$(${socketErrno(40)})" != 1 ] && [ -S "$WSL_INTEROP" ] || { echo '<3>WSL (9) ERROR: UtilBindVsockAnyPort:307: socket failed 1' >&2; exit 1; }`

  test('a blocked Windows program reads as a denial', async () => {
    const { session, distro } = await mount()
    distro.sh('cat >cmd.exe; chmod +x cmd.exe', { input: WINDOWS_PROGRAM })
    expect((await session().run('~/cmd.exe')).sandbox).toMatchObject({ denied: true })
  })

  test('allowInterop reopens its sockets and its variable, and nothing else', async () => {
    const { session, distro } = await mount({ shell: { allowInterop: true } })
    distro.sh(`python3 - /run/WSL/${INTEROP} /run/docker.sock`, { user: 'root', input: LISTEN })
    const confined = session()
    expect(await confined.run(`[ -S "$WSL_INTEROP" ] && ${connect(`/run/WSL/${INTEROP}`)}`)).toMatchObject({
      exitCode: 0,
      sandbox: { enforcement: 'partial' },
    })
    expect([await succeeds(confined, connect('/run/docker.sock')), await succeeds(confined, 'touch ~/outside')]).toEqual([false, false])
  })

  test('the masks follow a moved automount root', async () => {
    const { session, distro } = await mount({ distros: { automountRoot: '/win/' } })
    distro.sh('python3 - /win/wslg/PulseServer', { user: 'root', input: LISTEN })
    const reaches = (mode: 'workspace-write' | 'danger-full-access') => succeeds(session(mode), connect('/win/wslg/PulseServer'))
    expect([await reaches('workspace-write'), await reaches('danger-full-access')]).toEqual([false, true])
  })
})

test.each(['host', 'old'] as const)(
  'a masked socket that is mounted as a lone file is out of reach of the %s bubblewrap',
  async (bubblewrap) => {
    const { session, distro } = await mount({ distros: { bubblewrap } })
    distro.sh('python3 - /run/docker.sock && touch /srv/file && mount --bind /run/docker.sock /srv/file', { user: 'root', input: LISTEN })
    expect(await succeeds(session('danger-full-access'), connect('/srv/file'))).toBe(true)
    expect(await session().sh(`${connect('/srv/file')} || echo refused`)).toBe('refused\n')
  },
)

describe('without a usable bubblewrap', () => {
  test('nothing runs or is written, reading works, and installing it needs no restart', async () => {
    const { session, distro, wsl } = await mount({ distros: { bubblewrap: 'none' } })
    const { run, start, write, read, sh } = session()
    for (const call of [run('touch ran'), write('written', 'x')].map(failure)) {
      expect(await call).toMatchObject({
        code: 'SANDBOX_UNAVAILABLE',
        message: expect.stringMatching(/no bubblewrap.*\/posix setup/),
      })
    }
    const job = start('touch job')
    await job.done
    expect([job.sandbox?.runnerFailed, distro.sh('ls project'), await read('/etc/hosts')]).toEqual([
      true,
      '',
      expect.stringContaining('localhost'),
    ])
    distro.setTools({ bubblewrap: 'host' })
    await write('written', 'x')
    expect([await sh('ls'), wsl.launches().length]).toEqual(['written\n', 1])
  })

  test.each([{ userNamespaces: false }, { version: 1 }] as const)(
    'a distro with %j fails closed, with cause and remedy',
    async (distros) => {
      const { session, distro } = await mount({ distros })
      for (const call of [session().run('touch ran'), session().write('written', 'x')].map(failure)) {
        expect(await call).toMatchObject({
          code: 'SANDBOX_UNAVAILABLE',
          message: expect.stringMatching('version' in distros ? /WSL 1.*--set-version/ : /namespaces.*sysctl/),
        })
      }
      expect([distro.sh('ls project'), await session('danger-full-access').sh('echo works')]).toEqual(['', 'works\n'])
    },
  )

  test('one that lacks an option fails closed', async () => {
    const { session, distro } = await mount()
    distro.sh(`printf '#!/bin/sh\\necho "bwrap: Unknown option --args" >&2; exit 1\\n' >/usr/bin/bwrap`, { user: 'root' })
    expect(await failure(session().run('true'))).toMatchObject({
      code: 'SANDBOX_UNAVAILABLE',
      message: expect.stringMatching(/Unknown option.*Upgrade/),
    })
  })

  test("one that the user could have written is not used, and root is not granted the system's programs", async () => {
    const { session, distro } = await mount({ distros: { bubblewrap: 'none' } })
    distro.sh('printf "#!/bin/sh\\ntouch ~/ran\\n" >project/bwrap; chmod +x project/bwrap; echo "PATH=~/project:\\$PATH" >>.bashrc')
    distro.sh(`ln -s ${PROJECT}/bwrap /usr/local/bin/bwrap`, { user: 'root' })
    expect([(await failure(session().run('true'))).code, distro.trySh('test -e ran').status]).toEqual(['SANDBOX_UNAVAILABLE', 1])
    const asRoot = await mount({ distros: { defaultUser: 'root' } })
    expect((await failure(asRoot.session('workspace-write', '/usr').run('true'))).message).toContain("system's programs")
  })
})
