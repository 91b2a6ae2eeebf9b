import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { renderResult } from '../../runtime-src/shell/render.ts'
import { launchBash } from './launch.ts'
import { isRunning, openShell } from './linux-bash.ts'

const until = (condition: () => boolean) => vi.waitUntil(condition, { timeout: 20_000 })

describe('a lost shell', () => {
  it.each([
    ['exit 7', 7, null],
    ['set -e; false; echo unreachable', 1, null],
    ['exec true', 0, null],
    ['kill -9 $$', null, 'SIGKILL'],
  ])('reports the real status of %j, runs it once, and is replaced in the last directory', async (command, exitCode, signal) => {
    const { run, folder } = openShell()
    const child = (await run('mkdir sub; cd sub; x=1; sleep 999 & echo $!')).stdout.text
    const result = await run(`echo once >> ../log; printf 'before\\036'; ${command}`)
    expect(result).toMatchObject({ outcome: 'exited', exitCode, signal, stdout: { text: 'before\x1e' } })
    await until(() => !isRunning(child))
    const next = await run('echo $PWD ${x-unset}')
    expect(renderResult(next)).toMatch(/^\[.*fresh shell.*variables.*\]\n/is)
    expect(next.stdout.text).toBe(`${folder}/sub unset\n`)
    expect((await run('true')).restartNotice).toBeUndefined()
    expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('once\n')
  })

  it('shows what its EXIT trap printed', async () => {
    expect((await openShell().run('trap "echo bye" EXIT; exit 2')).stdout.text).toBe('bye\n')
  })

  it.each(['sleep 999', 'while :; do :; done', 'kill -STOP $$', 'set -n'])('times out in %j, leaving no descendant', async (command) => {
    const { run } = openShell()
    const child = (await run('(trap "" TERM; exec sleep 999) & echo $!')).stdout.text
    const result = await run(`echo partial; ${command}`, { timeoutMs: 1000 })
    expect(result).toMatchObject({ outcome: 'timedOut', exitCode: null, stdout: { text: 'partial\n' } })
    expect(renderResult(result)).toContain('timed out after 1000ms')
    await until(() => !isRunning(child))
    expect((await run('true')).restartNotice).toContain('timed out')
  })

  it('is noticed between calls, and the next command still runs', async () => {
    const { run, stdout } = openShell()
    const [pid, child] = (await stdout('sleep 999 & echo $$ $!')).split(' ')
    process.kill(Number(pid), 'SIGKILL')
    await until(() => !isRunning(child))
    expect(await run('echo ok')).toMatchObject({ stdout: { text: 'ok\n' }, restartNotice: expect.stringContaining('SIGKILL') })
  })

  it('starts in the first directory when the last is gone', async () => {
    const { run, folder } = openShell()
    await run('mkdir sub; cd sub')
    await run('exit')
    rmSync(join(folder, 'sub'), { recursive: true })
    expect(await run('pwd')).toMatchObject({ stdout: { text: `${folder}\n` }, restartNotice: expect.not.stringContaining('/sub') })
  })

  it('returns to the last directory when the launcher ignores it', async () => {
    const { run, stdout } = openShell({ launch: () => launchBash('/') })
    await run('exit', { workdir: '/usr' })
    expect(await stdout('pwd')).toBe('/usr\n')
  })

  it('passes on the error of a lost transport, and recovers', async () => {
    const transports: PromiseWithResolvers<never>[] = []
    const { run, folder } = openShell({
      async launch() {
        const bash = await launchBash(folder)
        transports.push(Promise.withResolvers())
        return { ...bash, exited: Promise.race([bash.exited, transports.at(-1)!.promise]) }
      },
    })
    const running = run(': > started; sleep 999')
    await until(() => existsSync(join(folder, 'started')))
    const error = new Error('the distro stopped')
    transports[0].reject(error)
    await expect(running).rejects.toBe(error)
    expect(await run('true')).toMatchObject({ exitCode: 0, restartNotice: expect.stringContaining('the distro stopped') })
  })
})

describe('starting', () => {
  it('fails with what bash printed, and is tried again at the next call', async () => {
    let env: object = { BASH_ENV: '$(echo broken install >&2; kill -9 $$)' }
    const { run, stdout } = openShell({ launch: () => launchBash('/', env) })
    await expect(run('true')).rejects.toMatchObject({ code: 'SHELL_START_FAILED', message: expect.stringContaining('broken install') })
    env = {}
    expect(await stdout('echo ok')).toBe('ok\n')
  })

  it('keeps start-up noise out of the first result', async () => {
    const { run } = openShell({ launch: () => launchBash('/', { BASH_ENV: '$(echo noise >&2)' }) })
    expect(renderResult(await run('true'))).toBe('(no output)')
  })
})

describe('abort, restart and dispose', () => {
  it('an abort ends the running command', async () => {
    const { run, folder } = openShell()
    const abort = new AbortController()
    const running = run(': > started; sleep 999', { signal: abort.signal })
    await until(() => existsSync(join(folder, 'started')))
    abort.abort()
    expect(await running).toMatchObject({ outcome: 'aborted' })
    expect((await run('true')).restartNotice).toContain('aborted')
  })

  it('an abort drops a queued call at once and spares the shell', async () => {
    const { run, stdout, folder } = openShell()
    const abort = new AbortController()
    const first = run('x=kept; until [[ -e go ]]; do sleep 0.02; done')
    const queued = run('x=ran', { signal: abort.signal })
    abort.abort()
    expect(await queued).toMatchObject({ outcome: 'skipped' })
    await openShell().run(`: > '${folder}/go'`)
    await first
    expect(await stdout('echo $x')).toBe('kept\n')
  })

  it('a restart is announced with its reason, unless there was no shell to lose', async () => {
    const { shell, run } = openShell()
    await shell.restart('nothing')
    expect((await run('x=1')).restartNotice).toBeUndefined()
    void shell.restart('the sandbox mode changed')
    expect(await run('echo ${x-unset}')).toMatchObject({
      stdout: { text: 'unset\n' },
      restartNotice: expect.stringContaining('mode changed'),
    })
  })

  it('dispose ends the running call and refuses later ones', async () => {
    const { shell, run, stdout, folder } = openShell()
    const pid = await stdout('echo $$')
    const running = run(': > started; sleep 999')
    await until(() => existsSync(join(folder, 'started')))
    await shell.dispose()
    expect([isRunning(pid), (await running).outcome]).toEqual([false, 'aborted'])
    await expect(run('true')).rejects.toMatchObject({ code: 'SHELL_DISPOSED' })
  })
})
