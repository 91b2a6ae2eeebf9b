import { messageOf } from '../../base/errors.ts'
import { type Phrase, phrase } from '../../base/notices.ts'
import type { Facts, LoginOptions } from '../../protocol/messages.ts'
import { loginShell } from '../linux/facts.ts'
import { hungMounts } from '../linux/hung-mounts.ts'
import type { Launcher } from '../processes/launcher.ts'
import type { Store } from '../store/store.ts'
import { captureLogin, type CaptureOptions, type Login } from './capture.ts'
import { MANAGERS } from './managers.ts'
import type { Variables } from './report.ts'
import { GUEST_RESOURCES } from './resources.ts'
import { splitSecrets } from './secret-variables.ts'
import { probeMountsOf, Stamp } from './stamp.ts'
import { shellName, surveyStartup } from './startup-files.ts'

/** What WSL gave the guest. */
export const PLAIN_ENVIRONMENT: Login = {
  ...splitSecrets(process.env as Variables),
  pathTargets: {},
  resources: GUEST_RESOURCES,
  managers: [],
}

export interface Captured {
  login: Login
  /** A confined command may have written the startup files. */
  exposed: boolean
}

interface Cached {
  /** The options that it was captured with. */
  key: string
  stamps: Stamp[]
  login: Promise<Login>
}

/** The user's environment, kept until a startup file changes. */
export class LoginEnvironment {
  private readonly facts: Facts
  private readonly store: Store
  private readonly launcher: Launcher
  private cached: Cached | undefined
  private exposure: Promise<unknown> | undefined
  /** Why the last capture failed, until someone has been told. */
  private failure: Phrase | undefined

  constructor(facts: Facts, store: Store, launcher: Launcher) {
    this.facts = facts
    this.store = store
    this.launcher = launcher
  }

  /** Call this before a sandbox may write a startup file. It waits for an unconfined capture that runs, and confines all later ones. */
  async expose(): Promise<void> {
    await (this.exposure ??= Promise.resolve(this.cached?.login))
  }

  /** The cached environment, or a new capture. */
  async get({ timeoutMs, limits, ...given }: LoginOptions): Promise<Captured> {
    await probeMountsOf(this.cached?.stamps)
    const exposed = given.exposed || this.exposure !== undefined
    const key = JSON.stringify([timeoutMs, exposed && limits])
    if (this.cached?.key !== key || this.cached.stamps.some(({ outdated }) => outdated)) {
      const stamps = [new Stamp(surveyStartup(this.facts.home).files.filter(mattersTo(shellName())))]
      this.cached = { key, stamps, login: this.capture({ timeoutMs, exposed, limits }, stamps) }
    }
    return { login: await this.cached.login, exposed }
  }

  /** Why the last capture failed, once. */
  takeFailure(): Phrase | undefined {
    const { failure } = this
    this.failure = undefined
    return failure
  }

  private async capture(options: CaptureOptions, stamps: Stamp[]): Promise<Login> {
    const shell = loginShell()
    try {
      const login = await captureLogin(this.facts, this.store, this.launcher, options, {
        ...PLAIN_ENVIRONMENT.variables,
        ...PLAIN_ENVIRONMENT.secrets,
      })
      if (typeof login !== 'string') {
        stamps.push(new Stamp(defaultVersionFiles(login)))
        return login
      }
      // The shell may have waited for a hung drive on its `PATH`, so it gets another try once that answers.
      stamps.push(new Stamp(await hungMounts()))
      this.failure = login === 'timeout' ? phrase('loginTimedOut', { shell, ms: options.timeoutMs }) : phrase('loginEnded', { shell })
    } catch (error) {
      // Not the startup files' fault, so the next command tries again.
      this.cached = undefined
      this.failure = phrase('loginFailed', { detail: messageOf(error) })
    }
    return PLAIN_ENVIRONMENT
  }
}

/** Leaves out the system's files for zsh and fish, unless that is the shell. They are many, and each costs every command a `stat`. */
function mattersTo(shell: string): (file: string) => boolean {
  return (file) => shell.startsWith(/^\/etc\/(zsh|fish)\b/.exec(file)?.[1] ?? '')
}

/** What `fnm default` and `mise use --global` change. */
export function defaultVersionFiles({ variables, managers }: Login): string[] {
  return [
    ...(variables.FNM_MULTISHELL_PATH === undefined ? [] : MANAGERS.fnm.settings(variables)),
    ...(managers.includes('mise') ? MANAGERS.mise.settings(variables) : []),
  ]
}
