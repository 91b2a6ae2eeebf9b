import { messageOf } from '../../base/errors.ts'
import { notice } from '../../base/notices.ts'
import type { Caller, Facts, LoginOptions } from '../../protocol/messages.ts'
import { loginShell } from '../linux/facts.ts'
import type { Launcher } from '../processes/launcher.ts'
import type { Store } from '../store/store.ts'
import { captureLogin, type CaptureOptions, type Login } from './capture.ts'
import { MANAGERS } from './managers.ts'
import type { Variables } from './report.ts'
import { Stamp } from './stamp.ts'
import { surveyStartup } from './startup-files.ts'

/** What WSL gave the guest. */
export const PLAIN_ENVIRONMENT: Login = { variables: { ...process.env } as Variables, pathTargets: {}, managers: [] }

interface Kept extends CaptureOptions {
  stamps: Stamp[]
  login: Promise<Login>
}

/** The user's environment, kept until a startup file changes. */
export class LoginEnvironment {
  private readonly facts: Facts
  private readonly store: Store
  private readonly launcher: Launcher
  private kept: Kept | undefined
  private exposure: Promise<unknown> | undefined
  private notices: string[] = []

  constructor(facts: Facts, store: Store, launcher: Launcher) {
    this.facts = facts
    this.store = store
    this.launcher = launcher
  }

  /** Before anything that may write a startup file: lets an unconfined capture finish, and allows no other. */
  async guard({ confinement }: Caller): Promise<void> {
    if (confinement?.mode !== 'workspace-write' || confinement.grant.exposing === undefined) return
    await (this.exposure ??= Promise.resolve(this.kept?.login))
  }

  /** With `exposed`, a confined command may have shaped it. */
  async get({ timeoutMs, ...given }: LoginOptions): Promise<{ login: Login; exposed: boolean }> {
    const exposed = given.exposed || this.exposure !== undefined
    let { kept } = this
    if (kept?.timeoutMs !== timeoutMs || kept.exposed !== exposed || kept.stamps.some(({ outdated }) => outdated)) {
      const stamps = [new Stamp(surveyStartup(this.facts.home).files.filter(mattersTo(loginShell())))]
      kept = this.kept = { timeoutMs, exposed, stamps, login: this.capture({ timeoutMs, exposed }, stamps) }
    }
    return { login: await kept.login, exposed }
  }

  /** Why the last capture failed, once. */
  takeNotices(): string[] {
    return this.notices.splice(0)
  }

  private async capture(options: CaptureOptions, stamps: Stamp[]): Promise<Login> {
    const shell = loginShell()
    try {
      const login = await captureLogin(this.facts, this.store, this.launcher, options, PLAIN_ENVIRONMENT.variables)
      if (typeof login !== 'string') {
        stamps.push(new Stamp(defaultVersionFiles(login)))
        return login
      }
      this.notices = [login === 'timeout' ? notice('loginTimedOut', { shell, ms: options.timeoutMs }) : notice('loginEnded', { shell })]
    } catch (error) {
      // Not the startup files' fault, so the next command tries again.
      this.kept = undefined
      this.notices = [notice('loginFailed', { detail: messageOf(error) })]
    }
    return PLAIN_ENVIRONMENT
  }
}

/** The system's files for zsh and fish are many, and each would cost every command a look. */
function mattersTo(shell: string): (file: string) => boolean {
  return (file) => shell.endsWith(/^\/etc\/(zsh|fish)\b/.exec(file)?.[1] ?? '')
}

/** What `fnm default` and `mise use --global` change. */
export function defaultVersionFiles({ variables, managers }: Login): string[] {
  return [
    ...(variables.FNM_MULTISHELL_PATH === undefined ? [] : MANAGERS.fnm.settings(variables)),
    ...(managers.includes('mise') ? MANAGERS.mise.settings(variables) : []),
  ]
}
