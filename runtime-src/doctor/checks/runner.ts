import { LIMITS } from '../../../generated/limits.ts'
import { PATHS } from '../../../generated/sandbox.ts'
import { PosixEnvError } from '../../base/errors.ts'
import type { Confinement, Exit, LoginOptions, Program, Caller, SecretPolicy } from '../../protocol/messages.ts'
import { callerFor, secretPolicy } from '../../wsl/access.ts'
import type { Distro, RunningGuest } from '../../wsl/distro.ts'
import { OpenDistro } from '../../wsl/open-distro.ts'
import { RemoteProcess } from '../../wsl/remote-process.ts'
import { withinDeadline } from '../report/findings.ts'
import type { Profile } from '../profile/profile.ts'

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
  readonly guest: RunningGuest
  readonly profile: Profile

  constructor(distro: Distro, guest: RunningGuest, profile: Profile) {
    this.distro = distro
    this.guest = guest
    this.profile = profile
  }

  unconfined(): Promise<Caller> {
    return Promise.resolve(this.distro.unconfinedCaller(SESSION))
  }

  /** A confined caller with all the profile's keys and the user's grants, as a session on `workspace` would have them. */
  confined(mode: Confinement['mode'], workspace: string): Promise<Caller> {
    const { shell, session } = this.profile
    const opened = new OpenDistro(this.distro, this.guest, session.shareRoots, workspace)
    return callerFor(opened, { session: SESSION, bounds: { mode, workspace, exactRoots: [] }, keys: shell })
  }

  secretPolicy(): SecretPolicy {
    const { shell, session } = this.profile
    return secretPolicy(new OpenDistro(this.distro, this.guest, session.shareRoots, '/'), shell)
  }

  /** Undefined if the profile turns the login environment off. */
  loginOptions(): LoginOptions | undefined {
    const { loginShell, loginTimeoutMs: timeoutMs } = this.profile.shell
    return loginShell
      ? { timeoutMs, exposed: this.distro.exposure.recorded, limits: { ...this.secretPolicy(), network: false } }
      : undefined
  }

  /** Runs a command with the profile's shell and the login environment. */
  command(caller: Caller, command: string, timeoutMs?: number): Promise<Ran> {
    return this.run(caller, { kind: 'command', shell: this.profile.shell.shell }, command, timeoutMs)
  }

  /** Runs a script with `/bin/sh` and the system's programs alone. */
  script(caller: Caller, script: string, ...args: string[]): Promise<Ran> {
    return this.run(caller, { kind: 'argv', argv: ['/bin/sh', '-c', `PATH=${PATHS.programs.join(':')}; ${script}`, 'sh', ...args] })
  }

  /** Throws at a timeout that the caller did not ask for, so that a hang never passes for a refusal. */
  async run(caller: Caller, program: Program, command?: string, timeoutMs?: number): Promise<Ran> {
    const { loginTimeoutMs } = this.profile.shell
    const login = command === undefined ? undefined : this.loginOptions()
    const running = new RemoteProcess(
      { stdin: false, stdout: OUTPUT, stderr: OUTPUT },
      Promise.resolve({
        connection: this.guest.connection,
        command: command === undefined ? undefined : Buffer.from(command),
        request: { caller, program, cwd: '/', env: {}, login, timeoutMs: timeoutMs ?? LIMITS.checkMs },
      }),
    )
    const exit = await withinDeadline(running.done, loginTimeoutMs + 2 * LIMITS.checkMs).finally(() => running.terminate())
    if (exit.timedOut && timeoutMs === undefined) throw new PosixEnvError('CHECK_TIMEOUT', { ms: LIMITS.checkMs })
    const { stdout, stderr } = running.collected
    return { ...exit, stdout: stdout!.readFrom(0).text, stderr: stderr!.readFrom(0).text, notices: running.notices }
  }
}
