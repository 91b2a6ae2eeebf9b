import { describe, expect, it, vi } from 'vitest'
import type WslSandbox from '../../runtime-src/harness/rows/sandbox.ts'
import type WslSubprocess from '../../runtime-src/harness/rows/subprocess.ts'
import { failure, mountShared, PROJECT } from '../providers/mount.ts'

const { shell, fs, group, distro, session } = await mountShared({ distros: { loginShell: 'sh' } })
const { call, policy } = session()
const execute = (command: string, request = {}) =>
  call(() => shell.execute(shell.resolve({ command, sandboxPolicy: policy(), ...request })), 'bash')

describe('`execute`', () => {
  it('gives one result, and streams that any number of readers can follow', async () => {
    const execution = await execute('echo out; echo err >&2; exit 3')
    expect(execution.result()).toBe(execution.result())
    expect(await execution.result()).toMatchObject({
      exitCode: 3,
      stdout: { text: 'out\n' },
      sandbox: { mode: 'workspace-write', denied: false },
    })
    expect(execution.readOutput().delta).toBe('out\n[stderr]\nerr\n')
    expect(execution.observed.stdout.readFrom(1)).toEqual({ text: 'ut\n', nextOffset: 4, lossy: false })
    expect(execution.observed.stderr.readFrom(0).text).toBe('err\n')
  })

  it('kills at the deadline, unless `onExpiry` is none', async () => {
    expect(await (await execute('sleep 600', { timeoutMs: 50 })).result()).toMatchObject({ timedOut: true, timeoutMs: 50 })
    expect(await (await execute('sleep 0.5', { timeoutMs: 50, onExpiry: 'none' })).result()).toMatchObject({ timedOut: false, exitCode: 0 })
  })

  it("ends a job's command when the job's signal aborts", async () => {
    const job = new AbortController()
    const execution = await execute('echo up; sleep 600', { onExpiry: 'none', signal: job.signal })
    await vi.waitFor(() => expect(execution.observed.stdout.readFrom(0).text).toBe('up\n'), { timeout: 30_000 })
    job.abort()
    expect(await execution.result()).toMatchObject({ aborted: true, timedOut: false })
    expect(execution.status).toBe('killed')
  })

  it('settles a command that could not start as killed, with the cause on stderr and in the result', async () => {
    const execution = await shell.execute(shell.resolve({ command: 'true', workdir: '/absent', sandboxPolicy: policy() }))
    await execution.done
    expect(execution.status).toBe('killed')
    expect(execution.observed.stderr.readFrom(0).text).toContain('/absent')
    expect((await failure(execution.result())).code).toBe('WSL_WORKDIR_MISSING')
  })

  it("gives the harness's own variables values that work in the distro", async () => {
    const dshEnv = {
      DSH_NODE_EXECUTABLE: String.raw`C:\Program Files\nodejs\node.exe`,
      DSH_INSTALL_DIR: String.raw`C:\dsh`,
      DSH_PROFILE: 'web',
    }
    const execution = await execute('"$DSH_NODE_EXECUTABLE" -p process.platform; echo $DSH_INSTALL_DIR $DSH_PROFILE', { dshEnv })
    expect((await execution.result()).stdout.text).toBe('linux\n/mnt/c/dsh web\n')
  })
})

describe('`additionalWritableRoots`', () => {
  distro.sh('mkdir extra other && ln -s extra link')
  const granting = (root: string, mode = 'workspace-write') =>
    ({ ...policy(), mode, additionalWritableRoots: [root] }) as ReturnType<typeof policy>
  const run = async (command: string, sandboxPolicy: object) => (await execute(command, { sandboxPolicy })).result()

  it('lets commands and file tools write there under workspace-write alone', async () => {
    const root = distro.hostPath('/home/dev/extra')
    expect((await run('touch ~/extra/a ~/other/a', granting(root))).sandbox?.denied).toBe(true)
    expect((await run('touch ~/extra/b', granting(root, 'read-only'))).sandbox?.denied).toBe(true)
    await call(async () => fs.writeText(await fs.resolve('~/extra/c'), '', undefined, undefined, granting('/home/dev/extra')))
    expect(distro.sh('find extra other -type f | sort')).toBe('extra/a\nextra/c\n')
  })

  it.each(['/home/dev/link', '/home/dev/absent', '/etc/passwd'])('refuses to run with %s, which is no real folder', async (root) => {
    expect((await failure(run('true', granting(root)))).message).toContain(root)
  })
})

describe("the group's sandbox and subprocess providers", () => {
  const sandbox = group.get('sandbox') as WslSandbox
  const subprocess = group.get('subprocess') as WslSubprocess
  const stdio = { stdin: 'ignore', stdout: { maxBytes: 999 }, stderr: { maxBytes: 999 } } as const
  const readOnly = { ...policy(), mode: 'read-only' } as const

  it('confine a program', async () => {
    const { argv, enforcement } = await sandbox.confine(['touch', 'made'], readOnly)
    const handle = call(() => subprocess.spawn({ argv, cwd: PROJECT, stdio, graceMs: 0 }))
    expect([enforcement, (await handle.done).exitCode]).toEqual(['partial', 1])
    expect(handle.collected.stderr!.readFrom(0).text).toContain('Read-only file system')
    await expect(sandbox.confine(['true'], readOnly, AbortSignal.abort(new Error('left')))).rejects.toThrow('left')
  })

  it("name the distro's platform and the user's shell", async () => {
    expect(await call(() => subprocess.terminalEnvironment())).toEqual({ platform: 'posix', defaultShell: expect.stringMatching(/\/sh$/) })
  })

  it('refuse a control pipe', () => {
    const spec = { argv: ['cat'], cwd: PROJECT, stdio: { ...stdio, control: 'pipe' }, graceMs: 0 }
    expect(() => call(() => subprocess.spawn(spec))).toThrow('WSL_CONTROL_UNSUPPORTED')
  })
})
