// The distro is a PID namespace of the test's own, and each sandbox another.
import { describe, expect, test } from 'vitest'
import { DistroShell } from '../../runtime-src/harness/commands/distro-shell.ts'
import { currentCall } from '../../runtime-src/harness/routing/call.ts'
import { need } from '../bed/cache.ts'
import { failure, mount, mountShared, PROJECT, type TestSession } from './mount.ts'
import { connect, exists, firstProcesses, LISTEN, named, PATIENT, succeeds } from './probes.ts'

need('apt:busybox')
need('apt:fakeroot')
need('apt:gcc')
need('apt:lsof')
need('apt:tmux')
need('apt:openssh-client')

const running = async ({ sh }: TestSession) => (await sh('ps -eo args= | grep "^sleep " | sort')).split('\n').filter(Boolean)

describe.each([
  { node: '24', bubblewrap: 'host' },
  { node: '12', bubblewrap: 'old' },
  { node: '24', defaultUser: 'root' },
  { node: '24', bash: 'none', loginShell: 'sh' },
  { node: '24', bash: 'none', loginShell: 'sh', busyBox: true },
] as const)('one sandbox for a workspace, with %j', async (distros) => {
  const { distro, session } = await mountShared({ distros, shell: { shell: 'bash' in distros ? 'sh' : '' } })
  let made = 0
  function workspace() {
    const folder = `/srv/work-${++made}`
    distro.sh(`install -d -o ${'defaultUser' in distros ? 'root' : 'dev'} ${folder}`, { user: 'root' })
    return (mode: Parameters<typeof session>[0] = 'workspace-write') => session(mode, folder)
  }

  test('sessions and jobs share its processes, and another workspace sees none of them', async () => {
    const open = workspace()
    const [first, second, stranger] = [open(), open(), workspace()()]
    await first.sh('sleep 501 >held 2>&1 & echo $! >app.pid')
    first.start('exec sleep 502')
    await expect.poll(() => running(second), PATIENT).toEqual(['sleep 501', 'sleep 502'])
    expect([await second.sh('[ $(lsof -t held) = $(cat app.pid) ] && echo same'), await running(stranger)]).toEqual(['same\n', []])
    await second.sh('kill $(cat app.pid)')
    await expect.poll(() => succeeds(first, 'kill -0 $(cat app.pid)'), PATIENT).toBe(false)
  })

  test("a server outlives its call and its session, and ends with the sandbox's last session", async () => {
    const open = workspace()
    const [first, second] = [open(), open()]
    await second.sh('true')
    await first.sh(`(trap 'echo clean >bye; exit' TERM; sleep 511 & wait) &`)
    first.start('exec sleep 512')
    await expect.poll(() => running(second), PATIENT).toEqual(['sleep 511', 'sleep 512'])
    await first.end()
    expect(await running(second)).toEqual(['sleep 511'])
    await second.end()
    expect([named(distro, 'sleep 51'), await open().read('bye')]).toEqual([[], 'clean\n'])
  })

  test("a timeout ends its call's tree, stopped or not, and nothing else", async () => {
    const own = workspace()()
    await own.sh('sleep 521 >/dev/null 2>&1 &')
    const result = await own.run('setsid sleep 522 & sleep 523 & kill -STOP $!; sleep 524', { timeoutMs: 2000 })
    expect([result.timedOut, await running(own)]).toEqual([true, ['sleep 521']])
  })

  test.each(['workspace-write', 'danger-full-access'] as const)('a last `setsid` is waited for under %s', async (mode) => {
    const result = await workspace()(mode).run(`cd . && setsid sh -c 'sleep 0.2; echo late; exit 4'`)
    expect(result).toMatchObject({ exitCode: 4, stdout: { text: 'late\n' } })
  })

  test.each([
    'kill -9 -1',
    'kill -STOP -1',
    'kill -9 $PPID',
    'kill -STOP $PPID',
    'for signal in $(seq 64); do kill -$signal 1; done',
    'pkill -9 node; pkill -9 bash; pkill -9 -x sh',
    'pkill -9 -f .',
  ])('after `%s` it is the same sandbox, and the next call works', async (command) => {
    const own = workspace()()
    await own.sh('echo same >/dev/shm/mark')
    await own.run(command, { timeoutMs: 1500 })
    expect(await own.run('cat /dev/shm/mark; exit 3')).toMatchObject({ exitCode: 3, stdout: { text: 'same\n' } })
  })

  test('each of many calls in a row gets its own exit code', async () => {
    const own = workspace()()
    for (let code = 2; code < 256; code++) expect((await own.run(`exit ${code}`)).exitCode).toBe(code)
  })

  test.each(['KILL', 'STOP'])('a job that keeps sending SIG%s to everything ends no sandbox, and can be ended itself', async (signal) => {
    const own = workspace()()
    await own.sh('echo same >/dev/shm/mark')
    const job = own.start(`sleep 1; while :; do kill -${signal} -1; done 2>/dev/null`)
    for (let n = 0; n < 6; n++) await own.run('sleep 0.2', { timeoutMs: 300 })
    job.kill()
    await job.done
    expect(await own.sh('cat /dev/shm/mark')).toBe('same\n')
  })

  test("nothing in it can reach what reports a call's result, while it can reach a process of its own", async () => {
    const own = workspace()()
    const attach = `python3 -c 'import ctypes,sys; print(ctypes.CDLL(None).ptrace(0x4206,int(sys.argv[1]),0,0))'`
    const probe = (pid: string) =>
      `for f in 0 1 2 3; do (: >/proc/${pid}/fd/$f) 2>/dev/null && echo open; done; (: </proc/${pid}/mem) 2>/dev/null && echo memory`
    const [first, waiter, nested] = [probe('1'), probe('$PPID'), `unshare -Ur sh -c '${probe('1')}'`]
    const forge = 'for id in 1 2 3; do for f in /proc/$$/fd/[3-9] /proc/$$/fd/[0-9]?; do echo "$id ended 0" >$f; done; done 2>/dev/null'
    const result = await own.run(`${first}; ${waiter}; ${nested}; ${attach} 1; ${attach} $PPID; ${forge}; exit 7`)
    expect([result.stdout.text, result.exitCode]).toEqual(['-1\n-1\n', 7])
    expect(await own.sh('sleep 531 >/dev/null 2>&1 & ls /proc/$!/fd/0; kill $!')).toMatch(/fd\/0/)
  })

  test("a command finds no pipe through which to write into a later call's output", async () => {
    const own = workspace()()
    await own.sh('sleep 0.5; for pipe in $(find /dev -type p 2>/dev/null); do timeout 1 sh -c "echo forged >$pipe"; done; true')
    expect(await own.run('echo real')).toMatchObject({ stdout: { text: 'real\n' }, stderr: { text: '' } })
  })

  test('a read-only sandbox reads the same /tmp, and reaches no server of the wider one', async () => {
    const open = workspace()
    const [wide, narrow] = [open(), open('read-only')]
    await wide.sh('SHELL=/bin/sh tmux -f /dev/null new-session -d "exec sleep 541"; echo note >/tmp/note')
    expect([await narrow.sh('cat /tmp/note'), await running(narrow)]).toEqual(['note\n', []])
    expect([await succeeds(narrow, 'tmux list-sessions'), await succeeds(wide, 'tmux list-sessions')]).toEqual([false, true])
  })

  test('$TMPDIR is one folder for commands, approved calls and the file tools, and a runtime folder is writable in both', async () => {
    const { sh, read, write, policy } = workspace()()
    const approved = { sandboxPolicy: { ...policy(), mode: 'danger-full-access' } } as const
    const folder = (await sh('echo approved >$TMPDIR/a; printf %s $TMPDIR', approved)).trim()
    await write(`${folder}/b`, 'tool\n')
    expect(await sh('echo confined >/tmp/c; cat $TMPDIR/a /tmp/b')).toBe('approved\ntool\n')
    expect([await sh('cat $TMPDIR/c', approved), await read(`${folder}/c`)]).toEqual(['confined\n', 'confined\n'])
    for (const terms of [{}, approved])
      expect(await sh('cd "$XDG_RUNTIME_DIR" && touch lock && stat -c %U .', terms)).toBe(await sh('id -un'))
    expect(await sh('stat -c %a $XDG_RUNTIME_DIR')).toBe('700\n')
  })
})

describe('the sandbox and the distro around it', async () => {
  const { distro, group, session } = await mountShared()

  test.each(['workspace-write', 'danger-full-access'] as const)(
    "under %s, a timeout in a persistent shell spares an earlier command's server",
    async (mode) => {
      const own = session(mode)
      const shell = new DistroShell(10_000)
      const run = (command: string, timeoutMs: number) =>
        own.call(() =>
          shell.run({ guests: group.get('wslGuests')!, call: currentCall()!, policy: own.policy(), env: {} }, { command, timeoutMs }),
        )
      await run('(until [ -e fork-$$ ]; do sleep 0.05; done; sleep 571; true) >/dev/null 2>&1 &', 30_000)
      await run('touch fork-$$; setsid sleep 572 & sleep 573', 3000)
      expect(named(distro, 'sleep 57').map(({ command }) => command)).toEqual(['sleep 571'])
      await shell.dispose()
      await own.end()
      distro.sh(`kill ${named(distro, 'sleep 571').map(({ pid }) => pid)} 2>/dev/null; true`)
    },
  )

  test('a command starts with no signal ignored and no descriptor of ours', async () => {
    expect(await session().sh('grep ^SigIgn /proc/self/status; ls /proc/$$/fd; true')).toBe('SigIgn:\t0000000000000000\n0\n1\n2\n')
  })

  test("System V IPC is the distro's, by which Postgres knows of a live server", async () => {
    const id = distro.sh('ipcmk -M 1024').match(/\d+/)![0]
    expect(await session().sh(`ipcs -m -i ${id}`)).toContain('bytes=1024')
  })

  test('fakeroot gives files any owner, and the real ones keep theirs', async () => {
    const script = 'touch owned; chown 33 owned && install -o root owned installed && stat -c %u owned installed'
    expect(await session().sh(`fakeroot sh -c '${script}'; stat -c %u owned`)).toBe('33\n0\n1000\n')
  })

  test('a nested bubblewrap gets a /proc of its own, and no more to write', async () => {
    const nested = (command: string) => session().run(`bwrap --bind / / --dev /dev --unshare-pid --proc /proc ${command}`)
    expect([(await nested('readlink /proc/self')).stdout.text, (await nested('touch ~/outside')).exitCode]).toEqual(['2\n', 1])
  })

  test('a 32-bit program runs, and is refused a vsock as a 64-bit one is', async () => {
    const source = `void _start(void) { int got; __asm__ volatile("int $0x80" : "=a"(got) : "a"(359), "b"(FAMILY), "c"(1), "d"(0));
      __asm__ volatile("int $0x80" : : "a"(1), "b"(got >= 0 ? 0 : -got)); }`
    const statusOf = (family: number) => `gcc -m32 -nostdlib -static -DFAMILY=${family} -o tiny tiny.c; ./tiny; echo $?`
    const [AF_INET, AF_VSOCK, EPERM] = [2, 40, 1]
    expect(await session().sh(`cat >tiny.c; ${statusOf(AF_INET)}; ${statusOf(AF_VSOCK)}`, { stdin: source })).toBe(`0\n${EPERM}\n`)
  })

  test('a server that floods its output never waits, and its log has a limit', async () => {
    const { run, sh } = session()
    const { stderr } = await run('(until [ -e flood ]; do sleep 0.05; done; head -c 40000000 /dev/zero; touch flooded) &')
    await sh('touch flood')
    await expect.poll(() => exists(distro, 'project/flooded'), PATIENT).toBe(true)
    expect(Number(await sh(`stat -c %s ${/goes to (\S+)\. /.exec(stderr.text)![1]}`))).toBeLessThanOrEqual(16 * 2 ** 20)
  })

  test('a notice takes none of the room of real output', async () => {
    const { stderr } = await (await mount({ shell: { maxOutputBytes: 20 } })).session().run('echo real complaint >&2; sleep 551 &')
    expect(stderr).toMatchObject({ truncated: false, text: expect.stringMatching(/^real complaint\n\[still running/) })
  })

  test.each(['/mnt/wsl', '/mnt/wslg', '/run', '/run/user', '/dev'])(
    'moving a file into %s is a denial, and keeps the file',
    async (mask) => {
      const { run, sh } = session()
      expect((await run(`echo precious >a; mv a ${mask}/`)).sandbox?.denied).toBe(true)
      expect(await sh('cat a')).toBe('precious\n')
    },
  )

  test('a later mount under a shared root is writable to no job, and new calls see it read-only', async () => {
    const { distro, session } = await mount()
    distro.sh('mount --make-rshared /; mkdir /srv/later', { user: 'root' })
    distro.sh(`mkdir ${PROJECT}/disk`)
    const { start, run, sh, write } = session()
    const job = start('touch begun; until [ -e go ]; do sleep 0.05; done; touch /srv/later/by-job')
    await expect.poll(() => exists(distro, 'project/begun'), PATIENT).toBe(true)
    for (const path of ['/srv/later', `${PROJECT}/disk`]) distro.mountTmpfs(path, 1 << 20)
    distro.sh('echo seen >/srv/later/file')
    const result = await run('cat /srv/later/file; touch /srv/later/by-call')
    expect(result).toMatchObject({
      stdout: { text: 'seen\n' },
      sandbox: { denied: true },
    })
    await sh('touch go disk/by-call')
    await write('disk/by-tool', '')
    await job.done
    expect([job.exitCode, distro.sh('ls /srv/later'), distro.sh('ls project/disk')]).toEqual([1, 'file\n', 'by-call\nby-tool\n'])
    await expect.poll(() => firstProcesses(distro).length, PATIENT).toBe(1)
  })

  test('a mount that the sandbox cannot see does not part a server from later calls', async () => {
    const own = session()
    await own.sh('sleep 561 >/dev/null 2>&1 &')
    distro.sh('mkdir -p -m 700 /var/lib/containers', { user: 'root' })
    for (const path of ['/run/netns', '/var/lib/containers/overlay']) distro.mountTmpfs(path, 4096)
    expect(await running(own)).toContain('sleep 561')
  })

  test("ssh reads root's drop-ins, and those that they include, and no command can change them", async () => {
    const { distro, session } = await mount()
    const files = `mkdir -p /etc/ssh/ssh_config.d /srv/policy; echo 'Include /etc/ssh/ssh_config.d/*.conf' >/etc/ssh/ssh_config
      printf 'Port 2222\\nInclude /srv/policy/*\\n' >/srv/linked; ln -s /srv/linked /etc/ssh/ssh_config.d/20-linked.conf; echo 'User nested' >/srv/policy/more`
    distro.sh(files, { user: 'root' })
    expect(await session().sh('ssh -G localhost 2>&1 | grep -E "^(port|user) |Bad"')).toBe('user nested\nport 2222\n')
    expect(await succeeds(session(), 'echo ProxyCommand x >>/srv/linked')).toBe(false)
  })

  test('/dev/dxg is there where the distro has it, and no other device', async () => {
    const { distro, session } = await mount()
    distro.sh('mknod -m 666 /dev/dxg c 1 5; mknod -m 666 /dev/other c 1 5', { user: 'root' })
    expect(await session().sh('head -c 3 /dev/dxg | wc -c; ls /dev/other 2>/dev/null; true')).toBe('3\n')
  })

  test('a socket that appears later is closed to the next call, and then to a running one', async () => {
    const own = session()
    await own.sh('true')
    distro.sh('python3 - /home/dev/late.sock', { input: LISTEN })
    expect([await succeeds(own, connect('~/late.sock')), await succeeds(session('danger-full-access'), connect('~/late.sock'))]).toEqual([
      false,
      true,
    ])
    const job = own.start('touch waiting; until [ -e ~/later.sock ] && [ ! -S ~/later.sock ]; do sleep 0.05; done')
    await expect.poll(() => exists(distro, 'project/waiting'), PATIENT).toBe(true)
    distro.sh('python3 - /home/dev/later.sock', { input: LISTEN })
    await job.done
    expect(job.exitCode).toBe(0)
  })

  test('a distro without unshare runs nothing, and says what is missing', async () => {
    const { distro, session } = await mount()
    distro.sh('rm /usr/bin/unshare', { user: 'root' })
    expect([(await failure(session().run('touch ran'))).message, exists(distro, 'project/ran')]).toEqual([
      expect.stringMatching(/unshare.*util-linux/),
      false,
    ])
  })
})
