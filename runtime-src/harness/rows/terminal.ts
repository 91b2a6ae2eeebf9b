import { opendir } from 'node:fs/promises'
import { homedir } from 'node:os'
import type { Context } from '@deepseek-ai/cordis'
import type { SubprocessTerminalHandle, SubprocessTerminalSpawnSpec } from '@deepseek-ai/dsh-subprocess'
// By namespace: this row must load on any harness, or Windows sessions have no processes.
import * as picker from '@deepseek-ai/dsh-host-directory-picker-browse'
import LocalSubprocessRuntime from '@deepseek-ai/dsh-subprocess-local'
import { Config, ROW } from '../../../generated/schemas/subprocess-wsl.ts'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import { defaultDistro } from '../../wsl/distro-list.ts'
import { withHarnessErrors } from '../reporting/errors.ts'
import { shielded } from '../compat/containment.ts'
import { shellConfig } from '../compat/group-rows.ts'
import { forUser } from '../page/user-language.ts'
import { type Route, routeOf, sessionRoute } from '../routing/routes.ts'
import { crossingVariables, shellArguments } from '../terminal/launch.ts'
import { isPlainShell } from '../terminal/plain-shell.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'

/** The stock provider, but a terminal for a distro's folder opens inside that distro. */
export default class WslTerminals extends LocalSubprocessRuntime {
  static readonly Config = Config
  private readonly own: Context
  private readonly keys: Config

  constructor(ctx: Context, config: Config) {
    super(ctx)
    this.own = ctx
    this.keys = config
    warnUnknownKeys(ctx, ROW, config)
  }

  override async spawnTerminal(spec: SubprocessTerminalSpawnSpec): Promise<SubprocessTerminalHandle> {
    const route = shielded(this.own, undefined, () => this.terminalRoute(spec)) ?? routeOf(this.own, spec.cwd)
    return super.spawnTerminal(route ? await withHarnessErrors(() => this.inDistro(spec, route)) : spec)
  }

  /** The folder decides. Where it names no distro, the session's does, and after that the key `distro`. */
  private terminalRoute({ cwd, env }: SubprocessTerminalSpawnSpec): Route | undefined {
    const session = sessionRoute(
      this.own,
      this.own
        .get('agents')
        ?.list()
        .find(({ id }) => id === env?.DSH_SESSION_ID),
    )
    const linuxOnly = /^(?:\/|~\/|~$)/.test(cwd) && !picker.fullyQualified(cwd)
    const otherwise = session ?? (linuxOnly ? { distro: '', user: '' } : undefined)
    return routeOf(this.own, cwd) ?? (otherwise && { ...otherwise, folder: cwd })
  }

  private async inDistro(spec: SubprocessTerminalSpawnSpec, route: Route): Promise<SubprocessTerminalSpawnSpec> {
    const { keys } = this
    const distro = route.distro || keys.distro || (await defaultDistro({ ...keys, wslTimeoutMs: shellConfig(this.own).wslTimeoutMs }))
    // Windows' sandbox ends at wsl.exe, so a wrapped terminal would run unconfined.
    if (!isPlainShell(spec.argv)) throw new PosixEnvError('TERMINAL_NOT_A_SHELL', { distro, program: spec.argv[0] ?? '' })
    const cwd = keys.hostCwd || homedir()
    const enterable = opendir(cwd).then((folder) => folder.close())
    const [wsl] = await Promise.all([this.resolveExecutable(keys.wslPath), enterable]).catch((error: unknown) => {
      throw new PosixEnvError('TERMINAL_WSL_MISSING', { detail: messageOf(error) })
    })
    return {
      ...spec,
      argv: [wsl, ...forUser(this.own, () => shellArguments({ ...route, distro }, keys))],
      cwd,
      env: crossingVariables(spec.env ?? {}, keys.forwardEnv),
    }
  }
}
