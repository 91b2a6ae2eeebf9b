import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { encodeFrame } from '../../runtime-src/protocol/frames.ts'
import type { Distro } from '../bed/distro.ts'
import { failure, GUEST_NODES, mount, PROJECT } from './mount.ts'
import { exists, guestOf, named, PATIENT, untilJobIs } from './probes.ts'

const kill = (distro: Distro, name: string, signal = 'KILL') =>
  distro.sh(
    `kill -${signal} ${distro
      .processes()
      .filter(({ command }) => command === name)
      .map(({ pid }) => pid)
      .join(' ')}`,
  )

/** Stops a process once any file of the project is written to. The kernel sends the signal within that write, so it cannot be late. */
const STOP_AT_FIRST_BYTES = `import ctypes,fcntl,os,signal,sys
c=ctypes.CDLL(None); events=c.inotify_init(); c.inotify_add_watch(events,b'${PROJECT}',2)
for key,value in (fcntl.F_SETOWN,int(sys.argv[1])),(fcntl.F_SETSIG,signal.SIGSTOP),(fcntl.F_SETFL,os.O_ASYNC): fcntl.fcntl(events,key,value)
if not os.fork():
  os.closerange(0,3); os.read(events,4096); open('/srv/stopped','w')`

describe('starting', () => {
  test.each([
    ['a missing wsl.exe', { shell: { wslPath: '/nowhere/wsl.exe' } }, 'WSL_NOT_INSTALLED', 'wsl --install'],
    ['a distro without Node', { distros: { node: 'none' } }, 'WSL_NODE_MISSING', '/posix setup'],
  ] as const)('%s is named, with its remedy', async (_, options, code, remedy) => {
    expect(await failure((await mount(options)).session().run('true'))).toMatchObject({ code, message: expect.stringContaining(remedy) })
  })

  test('a Node that is too old is passed over, and installing one needs no restart', async () => {
    const { session, distro } = await mount({ distros: { node: 'none' } })
    distro.sh(`printf '#!/bin/sh\\necho v10.19.0\\n' >/usr/local/bin/node; chmod +x /usr/local/bin/node`, { user: 'root' })
    expect((await failure(session().run('true'))).code).toBe('WSL_NODE_MISSING')
    distro.setTools({ node: '12' })
    expect(await session().sh('echo works')).toBe('works\n')
  })

  test.each([{}, { ignoreUtf8: true }, { ignoreUtf8: true, localised: true }, { localised: true }])(
    'an unknown distro is named beside the usable ones, with %j',
    async (switches) => {
      for (const distro of ['Fedora', 'Ubuntu -u root']) {
        const { shell, wsl } = await mount({ distros: [{}, { name: 'docker-desktop' }, { name: 'Debian' }], shell: { distro } })
        wsl.set(switches)
        expect(await failure(shell.launch(shell.resolve({ command: 'true' })).result())).toMatchObject({
          code: 'WSL_DISTRO_NOT_FOUND',
          message: expect.stringContaining('Usable distros: Ubuntu, Debian.'),
        })
      }
    },
  )

  test("Docker's distro as the default is refused, while a session's path still decides", async () => {
    const { shell, session, wsl } = await mount({ distros: [{ name: 'docker-desktop' }, {}] })
    expect(await failure(shell.launch(shell.resolve({ command: 'true' })).result())).toMatchObject({
      code: 'WSL_NO_DEFAULT_DISTRO',
      message: expect.stringContaining('Usable distros: Ubuntu.'),
    })
    expect(await session('workspace-write', PROJECT, wsl.distros[1]).sh('echo $WSL_DISTRO_NAME')).toBe('Ubuntu\n')
  })

  test('an unknown user is named', async () => {
    const { group } = await mount()
    expect((await failure(group.get('wslGuests')!.openNamed('Ubuntu', 'nosuch', '~'))).code).toBe('WSL_USER_NOT_FOUND')
  })

  test('warnings and junk before the handshake reach no result', async () => {
    const { session, wsl } = await mount()
    wsl.set({
      ignoreUtf8: true,
      warning: 'A localhost proxy was detected',
      windowsPath: 'Z:\\gone',
      stdoutJunk: Buffer.from('\xd5\xe1junk\0', 'latin1'),
      stderrJunk: 'junk',
    })
    expect(await session().run('echo clean')).toMatchObject({ stdout: { text: 'clean\n' }, stderr: { text: '' } })
  })

  test("a cold start of 6 s is shared by concurrent calls, and does not use up a command's timeout", async () => {
    const { session, wsl } = await mount()
    wsl.set({ delayMs: 6000 })
    const results = await Promise.all([1, 2, 3].map((n) => session().sh(`echo ${n}`, { timeoutMs: 5000 })))
    expect([results, wsl.launches().length]).toEqual([['1\n', '2\n', '3\n'], 1])
  })

  test('a wsl.exe that hangs gets a deadline, an abort need not wait for it, and neither command runs later', async () => {
    const { session, wsl, distro } = await mount({ shell: { wslTimeoutMs: 4000 } })
    wsl.set({ hang: true })
    expect(await session().run('touch aborted', { signal: AbortSignal.timeout(50) })).toMatchObject({ aborted: true })
    expect(await failure(session().run('touch hung'))).toMatchObject({
      code: 'WSL_UNRESPONSIVE',
      message: expect.stringContaining('wsl --shutdown'),
    })
    wsl.set({ hang: false })
    expect([await session().sh('echo back'), distro.sh('ls project')]).toEqual(['back\n', ''])
  })

  test('a scratch folder that another user has planted is refused', async () => {
    const { session, distro } = await mount()
    distro.sh('mkdir -m 777 /var/tmp/dsh-1000', { user: 'root' })
    expect((await failure(session().run('true'))).code).toBe('WSL_SCRATCH_UNUSABLE')
  })
})

describe('a running connection', () => {
  test('that freezes fails its call, while a command that is merely silent does not', async () => {
    const { session, wsl } = await mount({ shell: { wslTimeoutMs: 3000 } })
    const { sh, run } = session()
    expect(await sh('sleep 5; echo patient')).toBe('patient\n')
    wsl.set({ freeze: true })
    expect((await failure(run('true'))).code).toBe('WSL_UNRESPONSIVE')
    wsl.set({ freeze: false })
    expect(await sh('echo back')).toBe('back\n')
  })

  test.each([
    ['bytes that are no frame', Buffer.from('this is not a frame')],
    ['an oversized frame', Buffer.from('d5e100000002ffffffff7b7d', 'hex')],
    ['an unknown message', Buffer.concat(encodeFrame({ header: { type: 'error', id: 1, code: 'NONE' }, payload: Buffer.alloc(0) }))],
  ])('that carries %s is dropped, and the next call connects again', async (_, bytes) => {
    const { session, distro } = await mount()
    const { run, sh } = session('danger-full-access')
    writeFileSync(distro.hostPath('/srv/bytes'), bytes)
    // The stand-in's pipes belong to root.
    const running = failure(run('touch begun; sleep 999'))
    await expect.poll(() => exists(distro, 'project/begun'), PATIENT).toBe(true)
    distro.sh(`cat /srv/bytes >/proc/${guestOf(distro)}/fd/1`, { user: 'root' })
    expect((await running).code).toBe('WSL_PROTOCOL_ERROR')
    expect(await sh('echo back')).toBe('back\n')
    await expect.poll(() => named(distro, 'sleep'), PATIENT).toEqual([])
  })

  test('that is idle lets the guest exit, unless a job or a process is left, and keeps the private /tmp', async () => {
    const { session, distro, wsl } = await mount({ shell: { idleTimeoutMs: 300 } })
    const [confined, open] = [session(), session('danger-full-access')]
    const job = confined.start('echo kept >/tmp/note; sleep 1.5')
    await job.done
    await open.sh('(sleep 1.5; touch survived) >/dev/null 2>&1 &')
    await expect.poll(() => distro.processes(), PATIENT).toEqual([])
    expect([job.status, exists(distro, 'project/survived'), await confined.read('/tmp/note')]).toEqual(['completed', true, 'kept\n'])
    await expect.poll(() => distro.processes(), PATIENT).toEqual([])
    await confined.end()
    expect([distro.sh('find /var/tmp -name note'), wsl.launches().length]).toEqual(['', 3])
  })
})

describe.each(GUEST_NODES)('with the guest on Node %s', (node) => {
  const LOSSES = [
    ['the distro stops', (distro: Distro) => distro.stop()],
    ['the guest is killed', (distro: Distro) => kill(distro, 'dsh-guest')],
  ] as const
  const STUBBORN = `setsid sleep 901 & nohup sleep 902 & (env -i setsid sleep 903 <&- >&- 2>&- &); (trap '' TERM HUP; sleep 904) &`

  describe.each(['workspace-write', 'danger-full-access'] as const)('under %s', (mode) => {
    test.each(LOSSES)('when %s during a command, that is said, it is not run again, and the next call works', async (_, lose) => {
      const { session, distro } = await mount({ distros: { node } })
      const { run, sh } = session(mode)
      const running = failure(run(`echo ran >>count; echo kept >/tmp/note; ${STUBBORN} wait`))
      await expect.poll(() => named(distro, 'sleep 904').filter(({ command }) => command === 'sleep 904').length, PATIENT).toBe(1)
      lose(distro)
      expect(await running).toMatchObject({ code: 'WSL_CONNECTION_LOST', message: expect.stringContaining('stopped') })
      expect([await sh('cat count /tmp/note'), named(distro, 'sleep 90')]).toEqual(['ran\nkept\n', []])
    })

    test.each(LOSSES)('when %s during a write, the file is whole and no temporary file stays', async (_, lose) => {
      const { session, distro } = await mount({ distros: { node } })
      const { write, sh } = session(mode)
      await write('file', 'old')
      const { pid } = distro.processes().find(({ command }) => command === 'dsh-guest')!
      distro.sh(`python3 - ${pid}`, { user: 'root', input: STOP_AT_FIRST_BYTES })
      const outcome = failure(write('file', 'n'.repeat(50_000_000)))
      await expect.poll(() => exists(distro, '/srv/stopped'), PATIENT).toBe(true)
      lose(distro)
      expect((await outcome).code).toBe('WSL_CONNECTION_LOST')
      expect(await sh('ls -A; cat file')).toBe('file\nold')
    })

    test('a timeout, an abort, a job kill, the end of the session and an unload each leave no descendant', async () => {
      const { session, distro, unload } = await mount({ distros: { node } })
      const sleepers = () => distro.processes().filter(({ command }) => command.startsWith('sleep 90')).length
      const neighbour = session(mode).start('sleep 777')
      const abort = new AbortController()
      const endings = {
        timeout: (own) => ({ done: own.run(`${STUBBORN} wait`, { timeoutMs: 3000 }), end: () => {} }),
        abort: (own) => ({ done: own.run(`${STUBBORN} wait`, { signal: abort.signal }), end: () => abort.abort() }),
        kill: (own) => ((job) => ({ done: job.done, end: () => job.kill() }))(own.start(`${STUBBORN} wait`)),
        session: (own) => ({ done: own.start(`${STUBBORN} ${mode === 'workspace-write' ? 'wait' : ''}`).done, end: own.end }),
        unload: (own) => ({ done: own.start(`${STUBBORN} wait`).done, end: unload }),
      } satisfies Record<string, (own: ReturnType<typeof session>) => { done: Promise<unknown>; end: () => unknown }>
      for (const [name, begin] of Object.entries(endings)) {
        const { done, end } = begin(session(mode))
        await expect.poll(sleepers, PATIENT).toBe(4)
        await end()
        await done
        expect([name, sleepers(), neighbour.status]).toEqual([name, 0, name === 'unload' ? 'killed' : 'running'])
      }
      // The cache layers are meant to stay, but nothing holds them.
      const left = 'find /var/tmp -mindepth 2 \\( ! -path "*-caches-*" -o -path "*/leases/*" \\)'
      expect([distro.processes(), distro.sh(left)]).toEqual([[], ''])
    })

    test('`server &` does not hold the call, and the result says what runs on and where its output goes', async () => {
      const { session, distro } = await mount({ distros: { node } })
      const { run, read, sh, end } = session(mode)
      const { exitCode, stderr } = await run(`(until [ -e go ]; do sleep 0.05; done; echo chatter) & sleep 905 & ${untilJobIs('sleep')}`)
      const [, pid, log] = /still running: .*?(\d+) \(sleep 905\).* goes to (\S+)\. /.exec(stderr.text)!
      expect([exitCode, await sh(`touch go; ps -o args= ${pid}`)]).toEqual([0, 'sleep 905\n'])
      await expect.poll(() => read(log!), PATIENT).toBe('chatter\n')
      await end()
      expect(named(distro, 'sleep 905')).toEqual([])
      expect(await session(mode).run('echo late > >(cat)')).toMatchObject({ stdout: { text: 'late\n' } })
    })

    test("a model's `pkill node` ends its dev server and not the guest", async () => {
      // The distro is a PID namespace of this test's own.
      const { session, wsl } = await mount({ distros: { node } })
      const { sh, run, write } = session(mode)
      await write('file', 'x')
      expect(await sh(`cp /bin/sleep node; ./node 999 & ${untilJobIs('./node')}; pkill node; wait $!; echo $?`)).toBe('143\n')
      await run('pkill -9 -f "no[d]e"')
      await write('file', 'y')
      expect([await sh('cat file'), wsl.launches().length]).toEqual(['y', 1])
    })
  })
})

test('starting and stopping ten times leaves nothing on either side', async () => {
  const { wsl, distro } = await mount()
  for (let round = 0; round < 10; round++) {
    const { session, dispose } = await mount({ wsl })
    session(round % 2 ? 'workspace-write' : 'danger-full-access').start('setsid sleep 906')
    await expect.poll(() => distro.processes().some(({ command }) => command === 'sleep 906'), PATIENT).toBe(true)
    await dispose()
  }
  const children = readFileSync(join('/proc', String(process.pid), 'task', String(process.pid), 'children'), 'utf8')
    .split(' ')
    .filter(Boolean)
  expect([distro.processes(), children.filter((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(wsl.wslPath))]).toEqual([
    [],
    [],
  ])
})
