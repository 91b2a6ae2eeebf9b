// What one session does costs another neither its output, nor its files, nor its turn.
import { describe, expect, test } from 'vitest'
import { failure, GUEST_NODES, mount, mountShared, PROJECT } from './mount.ts'
import { exists, guestOf, named, PATIENT } from './probes.ts'

const MODES = ['workspace-write', 'danger-full-access'] as const
const python = (code: string) => `python3 -c 'import fcntl,os,socket; ${code}'`

describe.each(GUEST_NODES)('with the guest on Node %s', async (node) => {
  const { distro, session } = await mountShared({ distros: { node } })

  test.each(MODES)('under %s, output reaches the result although the guest stood still past the exit', async (mode) => {
    const { run, read } = session(mode)
    // The server keeps the pipe open, and the pipe is made to hold all the output.
    const print = `${python('fcntl.fcntl(1,1031,1<<20)')}; seq 100000`
    const running = run(`touch begun; until [ -e go ]; do sleep 0.02; done; sleep 801 & ${print}; rm begun go`)
    await expect.poll(() => exists(distro, 'project/begun'), PATIENT).toBe(true)
    const guest = guestOf(distro)
    distro.sh(`kill -STOP ${guest}; touch project/go; while [ -e project/go ]; do sleep 0.02; done; sleep 0.3; kill -CONT ${guest}`)
    const { stdout } = await running
    expect(await read(stdout.spillPath!)).toBe(Array.from({ length: 100_000 }, (_, n) => `${n + 1}\n`).join(''))
  })

  test.each(MODES)('under %s, a command that splices from or to a silent socket holds up no other call, and can be ended', async (mode) => {
    const own = session(mode)
    const pair = 'a,b=socket.socketpair(); open("splicing","w")'
    const jobs = [
      own.start(python(`${pair}; os.write(1,b"x"*30000); b.send(b"hi"); [os.sendfile(1,a.fileno(),None,65536) for _ in range(9)]`)),
      own.start(python(`${pair}; [os.splice(0,a.fileno(),65536) for _ in range(999)]`), { stdin: 'x'.repeat(8_000_000) }),
    ]
    await expect.poll(() => exists(distro, 'project/splicing'), PATIENT).toBe(true)
    expect(await session().sh('sleep 0.5; rm splicing; echo unhindered')).toBe('unhindered\n')
    expect(jobs.map((job) => job.kill())).toEqual([true, true])
    await Promise.all(jobs.map(({ done }) => done))
    expect(named(distro, 'socketpair')).toEqual([])
  })

  test('a helper that is about to exit is not named as still running, and a server is', async () => {
    const { stderr } = await session().run('setsid sh -c "while kill -0 $$; do sleep 0.01; done" >/dev/null 2>&1 & exec true')
    expect(stderr.text).toBe('')
    expect((await session().run('sleep 802 >/dev/null 2>&1 &')).stderr.text).toMatch(/still running: \d+ \(sleep 802\)/)
  })

  test('$TMPDIR has at most 24 characters', async () => {
    expect(await session().sh('printf %s "$TMPDIR"')).toMatch(/^\/.{1,23}$/)
  })
})

test('aborted calls that ignore SIGTERM all end, among many processes', async () => {
  const { distro, session } = await mount()
  const { run } = session()
  await run('for n in $(seq 300); do sleep 810 & done >/dev/null 2>&1')
  const abort = new AbortController()
  const calls = Array.from({ length: 20 }, (_, n) => run(`trap '' TERM; touch ${n}; exec sleep 811`, { signal: abort.signal }))
  await expect.poll(() => distro.sh('ls project | wc -l'), PATIENT).toBe('20\n')
  abort.abort()
  expect(new Set((await Promise.all(calls)).map(({ signal }) => signal))).toEqual(new Set(['SIGKILL']))
  expect([named(distro, 'sleep 811').length, named(distro, 'sleep 810').length]).toEqual([0, 300])
})

test.each([1, -1])("a stubborn call is ended while the guest's date jumps by %d hours at each look", async (hours) => {
  const { distro, session } = await mount()
  const jump = `let shift = 0; const now = Date.now; Date.now = () => now() + (shift += ${hours} * 36e5)`
  const wrap = `real=$(readlink /usr/bin/node); rm /usr/bin/node; printf '#!/bin/sh\\nexec %s -r /srv/jump.cjs "$@"\\n' $real >/usr/bin/node`
  distro.sh(`cat >/srv/jump.cjs; ${wrap}; chmod +x /usr/bin/node`, { user: 'root', input: jump })
  const job = session('danger-full-access').start(`trap '' TERM; setsid sleep 812 & touch begun; wait`)
  await expect.poll(() => exists(distro, 'project/begun'), PATIENT).toBe(true)
  job.kill()
  await job.done
  expect([job.signal, named(distro, 'sleep 812')]).toEqual(['SIGKILL', []])
})

test("a session that ends during another's first call on that workspace fails no call", async () => {
  const { session } = await mount()
  for (let delayMs = 0; delayMs < 16; delayMs += 2) {
    const [leaving, arriving] = [session(), session()]
    await leaving.sh('true')
    const first = arriving.run('echo ran >/tmp/note && cat /tmp/note')
    await new Promise((resolve) => setTimeout(resolve, delayMs))
    await leaving.end()
    expect(await first).toMatchObject({ exitCode: 0, stdout: { text: 'ran\n' }, stderr: { text: '' } })
    await arriving.end()
  }
})

test.each(['before', 'after'])('a guest that was given up, and wakes %s its successor has started, removes no file', async (when) => {
  const { distro, session } = await mount({ shell: { wslTimeoutMs: 2000 } })
  const { run, sh } = session()
  await sh('echo kept >/tmp/note')
  const old = guestOf(distro)
  const wake = async () => {
    distro.sh(`kill -CONT ${old} 2>/dev/null; true`)
    await expect.poll(() => distro.processes().map(({ pid }) => pid), PATIENT).not.toContain(old)
  }
  distro.sh(`kill -STOP ${old}`)
  expect((await failure(run('true'))).code).toBe('WSL_UNRESPONSIVE')
  if (when === 'after') await sh('true')
  await wake()
  expect(await sh('cat /tmp/note')).toBe('kept\n')
})

test('a guest that is hung up on, with no word from the harness, removes no file', async () => {
  const { distro, session, unload } = await mount()
  await session().sh('echo kept >/tmp/note')
  const old = guestOf(distro)
  distro.sh(`kill -HUP ${old}`)
  await expect.poll(() => distro.processes().map(({ pid }) => pid), PATIENT).not.toContain(old)
  await expect.poll(() => session().sh('cat /tmp/note'), PATIENT).toBe('kept\n')
  await unload()
  expect(distro.sh('find /var/tmp -name note')).toBe('')
})

test('saved output leaves half of a small disk free: the oldest gives way, and what cannot fit is not offered', async () => {
  const { distro, session } = await mount()
  distro.mountTmpfs('/var/tmp', 16 << 20)
  distro.sh(`mkdir ${PROJECT}-2`)
  const { run, sh } = session()
  const paths = []
  for (let call = 0; call < 9; call++) paths.push((await run('head -c 3000000 /dev/zero')).stdout.spillPath)
  expect(await sh(`stat -c %s ${paths.at(-1)}; ! test -e ${paths[0]}`)).toBe('3000000\n')
  expect((await run('head -c 30000000 /dev/zero')).stdout).not.toHaveProperty('spillPath')
  await session('workspace-write', `${PROJECT}-2`).sh('head -c 7000000 /dev/zero >/tmp/file')
})
