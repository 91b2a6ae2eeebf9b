// Each fault ends with old or new content, no orphan, a clear error, and a next call that works.
import { describe, expect, test } from 'vitest'
import { LIMITS } from '../../generated/limits.ts'
import type { Distro } from '../bed/distro.ts'
import { failure, GUEST_NODES, mount, PROJECT } from './mount.ts'
import { exists, firstProcesses, guestOf, named, PATIENT, restingDescriptors } from './probes.ts'

const MODES = ['workspace-write', 'danger-full-access'] as const
const signalSandbox = (distro: Distro, signal: string) => distro.sh(`kill -${signal} ${firstProcesses(distro)[0]!.pid}`)

describe.each(GUEST_NODES)('with the guest on Node %s', (node) => {
  test('a sandbox that is killed from outside fails its call with the cause, and the next one has the same /tmp', async () => {
    const { session, distro } = await mount({ distros: { node } })
    const { run, sh, write } = session()
    const running = failure(run('echo kept >/tmp/note; setsid sleep 601 & touch begun; wait'))
    await expect.poll(() => exists(distro, 'project/begun'), PATIENT).toBe(true)
    signalSandbox(distro, 'KILL')
    expect(await running).toMatchObject({ code: 'SANDBOX_LOST', message: expect.stringContaining('killed') })
    await write('file', 'new')
    expect([await sh('cat /tmp/note file'), named(distro, 'sleep 601')]).toEqual(['kept\nnew', []])
    distro.sh(`kill -KILL ${named(distro, 'bwrap')[0]!.pid}`)
    await expect.poll(() => firstProcesses(distro), PATIENT).toEqual([])
    expect(await sh('echo back')).toBe('back\n')
  })

  test('a call or a write that comes after the sandbox was killed, and before bubblewrap has exited, gets a new one', async () => {
    const { session, distro } = await mount({ distros: { node } })
    const { sh, write } = session()
    for (const next of [() => sh('echo new >file'), () => write('file', 'new\n')]) {
      await sh('echo old >file')
      const [first] = firstProcesses(distro)
      distro.sh(`kill -STOP ${first!.ppid}; kill -KILL ${first!.pid}`)
      await expect.poll(() => firstProcesses(distro), PATIENT).toEqual([])
      await next()
      expect(await sh('cat file')).toBe('new\n')
      await expect.poll(() => named(distro, 'bwrap').map(({ pid }) => pid), PATIENT).not.toContain(first!.ppid)
    }
  })

  test('a sandbox that is stopped from outside holds up no write and no command, and keeps its servers', async () => {
    const { session, distro } = await mount({ distros: { node } })
    const { sh, write, end } = session()
    await sh('sleep 602 >/dev/null 2>&1 &')
    signalSandbox(distro, 'STOP')
    distro.sh(`kill -STOP ${named(distro, 'bwrap')[0]!.pid}`)
    await write('file', 'new')
    expect(await sh('cat file; pgrep -c -f "^sleep 602"')).toBe('new1\n')
    await end()
    await expect.poll(() => distro.processes().map(({ command }) => command), PATIENT).toEqual(['dsh-guest'])
  })

  test.each(MODES)('under %s, calls go on after a cleaner has removed the scratch folder, or only its files', async (mode) => {
    const { session, distro } = await mount({ distros: { node } })
    const { sh, run, write, read } = session(mode)
    for (const clean of ['rm -rf /var/tmp/*', 'find /var/tmp -mindepth 1 ! -type d -delete', 'find /var/tmp -mindepth 3 -delete']) {
      await sh('true')
      distro.sh(clean, { user: 'root' })
      await write('file', clean)
      const { stdout } = await run('echo note >$TMPDIR/note; cat $TMPDIR/note file; seq 100000')
      expect(await read(stdout.spillPath!)).toContain(`note\n${clean}1\n`)
    }
  })

  test('a scratch folder that another user plants after the cleaner is refused', async () => {
    const { session, distro } = await mount({ distros: { node } })
    await session().sh('true')
    distro.sh('rm -rf /var/tmp/*; mkdir -m 777 /var/tmp/dsh-1000', { user: 'root' })
    expect((await failure(session().run('true'))).code).toBe('WSL_SCRATCH_UNUSABLE')
  })

  test('a full /tmp fails only what needs room there, and can be cleared, by a new sandbox too', async () => {
    const { session, distro } = await mount({ distros: { node } })
    distro.mountTmpfs('/var/tmp', 1 << 20)
    const { run, sh, write, read } = session()
    await write('/tmp/file', 'old')
    expect((await run('cat /dev/zero >/tmp/big')).stderr.text).toContain('No space left')
    expect((await failure(write('/tmp/file', 'n'.repeat(100_000)))).message).toMatch(/full|no space/i)
    await write('file', 'elsewhere')
    expect((await run('seq 100000')).stdout).toEqual({ truncated: true, text: expect.stringMatching(/100000\n$/) })
    signalSandbox(distro, 'KILL')
    await expect.poll(() => firstProcesses(distro), PATIENT).toEqual([])
    expect([await sh('rm /tmp/big; ls -A /tmp'), await read('/tmp/file')]).toEqual(['file\n', 'old'])
  })

  test('a full disk keeps the old content, and commands can clear it', async () => {
    const { session, distro } = await mount({ distros: { node } })
    distro.mountTmpfs(PROJECT, 1 << 20)
    const { run, sh, write, edit } = session()
    await write('file', 'old')
    await run('cat /dev/zero >big')
    expect((await failure(edit('file', 'old', 'new'))).message).toMatch(/full|no space/i)
    expect(await sh('rm big; ls -A; cat file')).toBe('file\nold')
    await edit('file', 'old', 'new')
  })

  test.each(MODES)('under %s, calls at the limit on open files fail with the cause, run nothing, and leak nothing', async (mode) => {
    const { session, distro } = await mount({ distros: { node } })
    const { sh, write, read } = session(mode)
    // Replacing a file starts the guest's reader of extended attributes.
    for (const text of ['older', 'old']) await write('file', text)
    await sh('true')
    const [before, guest] = [await restingDescriptors(distro), guestOf(distro)]
    const limit = (count: number) => distro.sh(`prlimit --pid ${guest} --nofile=${count}:`)
    const outcomes: string[] = []
    // The limit is on a descriptor's number, so the gaps between those in use leave room even below their count.
    for (let room = -12; room < 20; room++) {
      limit(before + room)
      outcomes.push(await sh('echo began >>log; cat', { stdin: 'ran' }).catch((error) => error.code))
      await write('file', 'new').catch((error) => expect(error.message).toMatch(/too many open files/i))
      limit(1024)
      await sh('true')
    }
    expect([...new Set(outcomes)].toSorted()).toEqual(['WSL_LIMIT_REACHED', 'ran'])
    expect(await read('log')).toBe('began\n'.repeat(outcomes.filter((outcome) => outcome === 'ran').length))
    expect([await sh('ls -A'), await read('file')]).toEqual(['file\nlog\n', 'new'])
    expect(await restingDescriptors(distro)).toBe(before)
    // The guest and that reader, and for a sandbox bubblewrap and its first process.
    await expect.poll(() => distro.processes()).toHaveLength(mode === 'workspace-write' ? 4 : 2)
    // The pipes are reused, so one that a sandbox still saw would lead into a later call's output.
    for (const { pid } of firstProcesses(distro))
      await expect.poll(() => distro.sh(`find /proc/${pid}/root/dev/.dsh-posix-env/ -type p`, { user: 'root' })).toBe('')
  })

  test('the upkeep of the caches between calls leaks nothing at the limit on open files', async () => {
    const { session, distro } = await mount({ distros: { node } })
    const { sh } = session()
    await sh('true')
    const before = await restingDescriptors(distro)
    for (let room = 0; room < 9; room++) {
      await sh('true')
      distro.sh(
        `limit() { prlimit --pid ${guestOf(distro)} --nofile=$1:; }; limit ${before + room}; sleep ${LIMITS.cacheRestMs * 2}e-3; limit 1024`,
      )
    }
    await sh('true')
    expect(await restingDescriptors(distro)).toBe(before)
  })

  test('a variable with a NUL is refused, and leaks no descriptor', async () => {
    const { session, distro } = await mount({ distros: { node } })
    for (const mode of MODES) await session(mode).sh('true')
    const before = await restingDescriptors(distro)
    for (const mode of MODES) expect((await failure(session(mode).run('true', { env: { BAD: '\0' } }))).code).toBe('WSL_NUL_IN_TEXT')
    expect(await restingDescriptors(distro)).toBe(before)
  })

  test('two harnesses that edit one file lose no edit that was acknowledged', async () => {
    const first = await mount({ distros: { node } })
    const second = await mount({ wsl: first.wsl })
    await first.session().write('file', 'END')
    const edits = async (name: string, { edit }: ReturnType<typeof first.session>) => {
      const done: string[] = []
      for (let n = 0; n < 100; n++) {
        await edit('file', 'END', `${name}${n}\nEND`).then(
          () => done.push(`${name}${n}`),
          (error) => expect(error.code).toBe('FS_STALE_VERSION'),
        )
      }
      return done
    }
    const acknowledged = (await Promise.all([edits('a', first.session()), edits('b', second.session('danger-full-access'))])).flat()
    expect(acknowledged.length).toBeGreaterThan(100)
    expect(first.distro.sh('cat project/file').split('\n').toSorted()).toEqual([...acknowledged, 'END'].toSorted())
  })
})

test('a lock that a killed guest left is taken over', async () => {
  const { session, distro } = await mount()
  distro.sh(`ln -s '999999 1' /dev/shm/dsh-posix-env-$(printf %s ${PROJECT}/file | sha256sum | cut -c-32).lock`)
  await session().write('file', 'new')
  expect(distro.sh('cat project/file; ls /dev/shm')).toBe('new')
})

test('at the limit on processes a call fails with the cause, and the sandbox that holds them is cleared', async () => {
  const { session, distro } = await mount()
  const { sh, run } = session()
  await sh('sleep 603 >/dev/null 2>&1 &')
  distro.sh(`prlimit --pid ${firstProcesses(distro)[0]!.pid} --nproc=1:`)
  expect((await failure(run('touch ran'))).code).toBe('WSL_LIMIT_REACHED')
  expect([await sh('ls'), named(distro, 'sleep 603')]).toEqual(['', []])

  distro.sh(`prlimit --pid ${guestOf(distro)} --nproc=1:`)
  for (const mode of ['read-only', 'danger-full-access'] as const)
    expect((await failure(session(mode).run('true'))).code).toBe('WSL_LIMIT_REACHED')
  distro.sh(`prlimit --pid ${guestOf(distro)} --nproc=9999:`)
  expect(await session('read-only').sh('echo back')).toBe('back\n')
})
