import { readFileSync, readlinkSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { LIMITS } from '../../generated/limits.ts'
import { failure, GUEST_NODES, mount, mountShared, PROJECT } from './mount.ts'

describe.each(GUEST_NODES)('commands, with the guest on Node %s', async (node) => {
  const { distro, wsl, session } = await mountShared({ distros: { node }, shell: { maxOutputBytes: 2000, forwardEnv: ['FORWARDED'] } })

  describe.each(['workspace-write', 'danger-full-access'] as const)('under %s', (mode) => {
    const { run, sh, start, read } = session(mode)

    test('the streams stay apart, and the exit code is the true one', async () => {
      const result = await run('echo out; echo err >&2; exit 67')
      expect(result).toMatchObject({ exitCode: 67, signal: null, timedOut: false, aborted: false, sandbox: { mode, denied: false } })
      expect([result.stdout, result.stderr]).toEqual([
        { text: 'out\n', truncated: false },
        { text: 'err\n', truncated: false },
      ])
    })

    test('death by a signal is told from the same number as an exit code', async () => {
      expect(await run('kill -TERM $$')).toMatchObject({ exitCode: null, signal: 'SIGTERM', stderr: { text: '' } })
      expect(await run('kill -KILL $$')).toMatchObject({ exitCode: null, signal: 'SIGKILL' })
      expect(await run('exit 143')).toMatchObject({ exitCode: 143, signal: null })
    })

    test('the usual `kill 0` clean-up ends nothing but the command', async () => {
      expect(await run(`trap '' TERM; kill 0; echo alive; exit 3`)).toMatchObject({ exitCode: 3, stdout: { text: 'alive\n' } })
    })

    test('/dev/stdout and /dev/stderr can be opened', async () => {
      const { stdout, stderr } = await run('echo a | tee /dev/stderr; echo b >/dev/stdout')
      expect([stdout.text, stderr.text]).toEqual(['a\nb\n', 'a\n'])
    })

    test('a command arrives unexpanded, whatever its size', async () => {
      expect(await sh(`printf %s '$x "q" \\\\ {item} 好'`)).toBe('$x "q" \\\\ {item} 好')
      expect(await sh(`x='${'é'.repeat(500_000)}'; printf %s "$x" | wc -c`)).toBe('1000000\n')
    })

    test('stdin is empty unless it is given, and giving it does not make bash read .bashrc', async () => {
      expect(await sh('read -r answer; echo "$? <$answer>"')).toBe('1 <>\n')
      expect(await sh('wc -c; echo "${HISTCONTROL-unset}"', { stdin: 'x'.repeat(3_000_000) })).toBe('3000000\nunset\n')
      expect(await sh('true', { stdin: 'x'.repeat(3_000_000) })).toBe('')
    })

    test('stdin is a pipe that can be opened again, also after its end', async () => {
      expect(await sh('[ -p /dev/stdin ] && sleep 0.2 && cat /dev/stdin /dev/stdin', { stdin: 'once' })).toBe('once')
    })

    test('a workdir may have any spelling', async () => {
      distro.sh(`mkdir -p 'project/a b/c\\d' other`)
      const spellings = {
        'a b': `${PROJECT}/a b`,
        'a b/c\\d': `${PROJECT}/a b/c\\d`,
        '..': '/home/dev',
        '~': '/home/dev',
        '~/other': '/home/dev/other',
        '/usr': '/usr',
        [distro.hostPath('/srv')]: '/srv',
        'C:\\': '/mnt/c',
      }
      for (const [workdir, folder] of Object.entries(spellings)) expect(await sh('pwd', { workdir })).toBe(`${folder}\n`)
    })

    test('a missing workdir runs nothing', async () => {
      expect(await failure(run(`touch ${PROJECT}/ran`, { workdir: 'missing' }))).toMatchObject({ code: 'WSL_WORKDIR_MISSING' })
      expect(distro.trySh('test -e project/ran').status).toBe(1)
    })

    test('variables cross only when they are given or named in forwardEnv', async () => {
      vi.stubEnv('FORWARDED', 'a "b"\n$c').stubEnv('SECRET', 'hunter2').stubEnv('WSLENV', 'SECRET')
      const dshEnv = { DSH_WSL_DISTRO: 'ubuntu', DSH_HOME: 'C:\\Users\\me\\.dsh', DSH_GIVEN: 'managed' }
      const text = await sh('echo "$FORWARDED|${SECRET-}|$GIVEN|$DSH_GIVEN|$DSH_HOME|$DSH_WSL_DISTRO $DSH_WSL_HOME $DSH_WSL_SHELL|$TERM"', {
        env: { GIVEN: 'yes', DSH_GIVEN: 'no' },
        dshEnv,
      })
      expect(text).toBe('a "b"\n$c||yes|managed|/mnt/c/Users/me/.dsh|Ubuntu /home/dev /bin/bash|dumb\n')
    })

    test('a timeout lets the command clean up, and keeps what it printed', async () => {
      const result = await run(`trap 'echo cleaned; exit 0' TERM; echo begun; sleep 999 & wait`, { timeoutMs: 1500 })
      expect(result).toMatchObject({ timedOut: true, aborted: false, timeoutMs: 1500, stdout: { text: 'begun\ncleaned\n' } })
    })

    test('a command that ignores SIGTERM is killed', async () => {
      expect(await run(`trap '' TERM; sleep 999`, { timeoutMs: 1000 })).toMatchObject({ timedOut: true, signal: 'SIGKILL' })
    })

    test('an abort ends a command, and one that came first keeps it from running', async () => {
      expect(await run('sleep 999', { signal: AbortSignal.timeout(300) })).toMatchObject({ aborted: true, timedOut: false, exitCode: null })
      expect(await run('touch aborted', { signal: AbortSignal.abort() })).toMatchObject({ aborted: true })
      expect(await sh('ls aborted 2>/dev/null || echo absent')).toBe('absent\n')
    })

    test('long output keeps its tail, and both bash and the file tools open the spill file', async () => {
      const { stdout, stderr } = await run('seq 100000; yes 好 | head -c 9001 >&2')
      expect(stdout.truncated && stdout.text.endsWith('99999\n100000\n') && stdout.text.length).toBe(2000)
      expect(stderr.text.slice(0, -1)).not.toContain('\uFFFD')
      expect(await sh(`seq 100000 | cmp - ${stdout.spillPath} && wc -c <${stderr.spillPath}`)).toBe('9001\n')
      expect((await read(stdout.spillPath!)).startsWith('1\n2\n')).toBe(true)
    })

    test('a background job shows its output as it comes, once, in whole characters', async () => {
      const job = start(`printf 'one \\xe5'; until [ -e go-${mode} ]; do sleep 0.05; done; printf '\\xa5\\xbd'; echo two >&2`)
      let seen = ''
      await expect.poll(() => (seen += job.readOutput().delta), { timeout: 20_000 }).toBe('one ')
      expect(job.status).toBe('running')
      distro.sh(`touch project/go-${mode}`)
      await job.done
      expect(job).toMatchObject({ status: 'completed', exitCode: 0 })
      expect([job.readOutput().delta, job.readOutput().delta, job.kill()]).toEqual(['好\n[stderr]\ntwo\n', '', false])
    })

    test('a job that outruns its reader says so, and names the spill file', async () => {
      const job = start('seq 50000')
      await job.done
      expect(job.readOutput()).toMatchObject({ lossy: true, stdoutSpillPath: expect.stringMatching(/stdout\.log$/) })
    })

    test('a job that cannot start settles as killed, with the reason', async () => {
      const job = start('echo \0')
      await job.done
      expect([job.status, job.readOutput().delta]).toEqual(['killed', expect.stringContaining('NUL')])
    })
  })

  test('an oversized command is refused', async () => {
    expect(await failure(session().run('#'.repeat(LIMITS.distroCommandBytes + 1)))).toMatchObject({ code: 'WSL_COMMAND_TOO_LARGE' })
  })

  test('all of that took one wsl.exe, started with --exec in an absolute folder', () => {
    expect(wsl.launches().map((args) => args.slice(0, 6))).toEqual([['-d', 'Ubuntu', '--cd', '/', '--exec', '/bin/sh']])
  })
})

describe('the keys of wsl-shell', () => {
  test('timeoutMs is the default, and maxTimeoutMs the cap', async () => {
    const { shell, wsl } = await mount({ shell: { timeoutMs: 5, maxTimeoutMs: 50 } })
    expect([shell.resolve({ command: '' }).timeoutMs, shell.resolve({ command: '', timeoutMs: 999 }).timeoutMs]).toEqual([5, 50])
    expect(() => shell.resolve({ command: '', timeoutMs: 0 })).toThrow('timeoutMs')
    expect(wsl.launches()).toEqual([])
  })

  test('distro and cwd serve a caller whose paths name none, and a path that names one wins', async () => {
    const { shell, wsl } = await mount({ distros: [{}, { name: 'Debian' }], shell: { distro: 'Debian', cwd: '/srv', sandbox: false } })
    const where = async (workdir?: string) =>
      (await shell.launch(shell.resolve({ command: 'echo $WSL_DISTRO_NAME $PWD', workdir })).result()).stdout.text
    expect([await where(), await where(wsl.distro.hostPath('/etc'))]).toEqual(['Debian /srv\n', 'Ubuntu /etc\n'])
  })

  test('with neither, commands run in the home folder of the default distro', async () => {
    const { shell } = await mount({ distros: [{ name: 'Debian' }, {}], shell: { sandbox: false } })
    expect((await shell.launch(shell.resolve({ command: 'echo $WSL_DISTRO_NAME $PWD' })).result()).stdout.text).toBe('Debian /home/dev\n')
  })

  test('sandbox: false runs unconfined without bubblewrap, and reports no mode', async () => {
    const { shell, session } = await mount({ distros: { bubblewrap: 'none' }, shell: { sandbox: false } })
    const result = await session('read-only').run('touch ~/outside')
    expect([shell.sandboxMode, result.sandbox, result.exitCode]).toEqual([undefined, undefined, 0])
  })

  test('hostCwd is where wsl.exe starts', async () => {
    const { session, wsl } = await mount({ shell: { hostCwd: '/usr/share' } })
    await session().sh('true')
    const children = readFileSync(`/proc/${process.pid}/task/${process.pid}/children`, 'utf8').trim().split(' ')
    const ours = children.find((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').startsWith(wsl.wslPath))
    expect(readlinkSync(`/proc/${ours}/cwd`)).toBe('/usr/share')
  })

  test('a distro without bash says so, and works once shell pins sh', async () => {
    const { session, wsl } = await mount({ distros: { bash: 'none', loginShell: 'sh' } })
    expect(await failure(session().run('true'))).toMatchObject({ code: 'WSL_SHELL_MISSING', message: expect.stringContaining('/bin/sh') })
    expect(await (await mount({ wsl, shell: { shell: 'sh' } })).session().sh('echo $0 ${BASH_VERSION-no bash}')).toBe('sh no bash\n')
  })

  test('a session cannot run a command in another distro', async () => {
    const { session, wsl } = await mount({ distros: [{}, { name: 'Debian' }] })
    expect(await failure(session().run('true', { workdir: wsl.distros[1]!.hostPath('/srv') }))).toMatchObject({
      code: 'WSL_PATH_UNREACHABLE',
    })
  })
})
