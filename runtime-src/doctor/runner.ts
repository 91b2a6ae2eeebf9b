import { LIMITS } from '../../generated/limits.ts'
import { PATHS } from '../../generated/sandbox.ts'
import { PosixEnvError } from '../protocol/errors.ts'
import type { Confinement, Exit, Program, Scope } from '../protocol/messages.ts'
import type { Distro, Guest } from '../wsl/distro.ts'
import { RemoteProcess } from '../wsl/remote-process.ts'
import { withinDeadline } from './findings.ts'
import type { Profile } from './profile.ts'

const SESSION = 'doctor'
const OUTPUT = { tailBytes: LIMITS.checkOutputBytes, spill: false }

export interface Ran extends Exit {
  stdout: string
  stderr: string
  notices: string[]
}

/** Runs the checks' programs through the guest, as a session's would run. */
export class Runner {
  readonly distro: Distro
  readonly guest: Guest
  readonly profile: Profile

  constructor(distro: Distro, guest: Guest, profile: Profile) {
    this.distro = distro
    this.guest = guest
    this.profile = profile
  }

  unconfined(): Promise<Scope> {
    return this.distro.scope(SESSION)
  }

  confined(mode: Confinement['mode'], workspace: string): Promise<Scope> {
    return this.distro.scope(SESSION, { mode, workspace, allowInterop: this.profile.shell.allowInterop, extraRoots: [], exactRoots: [] })
  }

  /** With the profile's shell and the login environment. */
  command(scope: Scope, command: string, timeoutMs?: number): Promise<Ran> {
    return this.run(scope, { kind: 'command', shell: this.profile.shell.shell }, command, timeoutMs)
  }

  /** With `/bin/sh` and the system's programs alone. */
  script(scope: Scope, script: string, ...args: string[]): Promise<Ran> {
    return this.run(scope, { kind: 'argv', argv: ['/bin/sh', '-c', `PATH=${PATHS.programs.join(':')}; ${script}`, 'sh', ...args] })
  }

  /** Throws at a timeout that the caller did not ask for, so that a hang never passes for a refusal. */
  async run(scope: Scope, program: Program, command?: string, timeoutMs?: number): Promise<Ran> {
    const { loginShell, loginTimeoutMs } = this.profile.shell
    const login = command !== undefined && loginShell ? { timeoutMs: loginTimeoutMs, exposed: this.distro.exposure.recorded } : undefined
    const running = new RemoteProcess(
      { stdin: false, stdout: OUTPUT, stderr: OUTPUT },
      Promise.resolve({
        connection: this.guest.connection,
        command: command === undefined ? undefined : Buffer.from(command),
        request: { scope, program, cwd: '/', env: {}, login, timeoutMs: timeoutMs ?? LIMITS.checkMs },
      }),
    )
    const exit = await withinDeadline(running.done, loginTimeoutMs + 2 * LIMITS.checkMs).finally(() => running.terminate())
    if (exit.timedOut && timeoutMs === undefined) throw new PosixEnvError('CHECK_TIMEOUT', { ms: LIMITS.checkMs })
    const { stdout, stderr } = running.collected
    return { ...exit, stdout: stdout!.readFrom(0).text, stderr: stderr!.readFrom(0).text, notices: running.notices }
  }
}
