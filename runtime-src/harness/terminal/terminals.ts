// This folder owns the user's own terminal: for a distro's folder, it starts `wsl.exe` in place of Windows' shell.
import { opendir } from 'node:fs/promises'
import { homedir } from 'node:os'
import type { Context } from '@deepseek-ai/cordis'
import { fullyQualified } from '@deepseek-ai/dsh-host-directory-picker-browse'
import type { SubprocessTerminalSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import type { Config } from '../../../generated/config/subprocess-wsl.ts'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import { defaultDistro } from '../../wsl/distro-list.ts'
import { shielded } from '../compat/containment.ts'
import { shellConfig } from '../compat/group-rows.ts'
import { patchMethods } from '../compat/patches.ts'
import { forUser } from '../page/user-language.ts'
import { withHarnessErrors } from '../reporting/errors.ts'
import { type Route, routeOf, sessionRoute } from '../routing/routes.ts'
import { crossingVariables, shellArguments } from './launch.ts'
import { isPlainShell } from './plain-shell.ts'

/** The terminal's folder decides. Where it names no distro, the session's does. A bare Linux path gets a route with no distro. */
function terminalRoute(ctx: Context, { cwd, env }: SubprocessTerminalSpawnSpec): Route | undefined {
  const agents = ctx.get('agents')?.list() ?? []
  const session = sessionRoute(
    ctx,
    agents.find(({ id }) => id === env?.DSH_SESSION_ID),
  )
  const linuxOnly = /^(?:\/|~\/|~$)/.test(cwd) && !fullyQualified(cwd)
  const otherwise = session ?? (linuxOnly ? { distro: '', user: '' } : undefined)
  return routeOf(ctx, cwd) ?? (otherwise && { ...otherwise, folder: cwd })
}

async function wslSpec(
  ctx: Context,
  config: Config,
  spec: SubprocessTerminalSpawnSpec,
  route: Route,
): Promise<SubprocessTerminalSpawnSpec> {
  const distro = route.distro || config.distro || (await defaultDistro({ ...config, wslTimeoutMs: shellConfig(ctx).wslTimeoutMs }))
  // Windows' sandbox ends at wsl.exe, so a terminal that it has wrapped would run unconfined.
  if (!isPlainShell(spec.argv)) throw new PosixEnvError('TERMINAL_NOT_A_SHELL', { distro, program: spec.argv[0] ?? '' })
  const cwd = config.hostCwd || homedir()
  const enterable = opendir(cwd).then((folder) => folder.close())
  const [wsl] = await Promise.all([ctx.subprocess.resolveExecutable(config.wslPath), enterable]).catch((error: unknown) => {
    throw new PosixEnvError('TERMINAL_WSL_MISSING', { detail: messageOf(error) })
  })
  return {
    ...spec,
    argv: [wsl, ...forUser(ctx, () => shellArguments({ ...route, distro }, config))],
    cwd,
    env: crossingVariables(spec.env ?? {}, config.forwardEnv),
  }
}

/** Wraps the harness's own provider, which therefore keeps running whether this row is on or off. */
export function openTerminalsInDistros(ctx: Context, config: Config): void {
  patchMethods(ctx, 'terminal', ctx.subprocess, {
    spawnTerminal: (spawnTerminal) =>
      async function (spec) {
        const route = shielded(ctx, undefined, () => terminalRoute(ctx, spec)) ?? routeOf(ctx, spec.cwd)
        return spawnTerminal.call(this, route ? await withHarnessErrors(() => wslSpec(ctx, config, spec, route)) : spec)
      },
  })
}
