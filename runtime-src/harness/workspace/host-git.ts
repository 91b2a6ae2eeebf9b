import { realpathSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import type { SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { PosixEnvError } from '../../base/errors.ts'
import { currentFolder } from '../compat/features.ts'
import { intercept } from '../compat/interception.ts'
import { toHarnessError } from '../reporting/errors.ts'
import { routeOf, sessionRoute } from '../routing/routes.ts'

const GIT = /(?:^|[\\/])git(?:\.exe)?$/i

/**
 * Harness 0.2 runs Windows' git, unconfined, in each session's folder at each turn, and a confined command can make git
 * run a program. So while a distro session's turn runs, no git starts on Windows in that session's folder or in a distro.
 */
export function refuseHostGit(ctx: Context): void {
  function refusal({ argv, cwd }: SubprocessSpawnSpec): unknown {
    const agent = GIT.test(argv[0] ?? '') ? ctx.get('agents')?.currentInitiator?.() : undefined
    const route = sessionRoute(ctx, agent)
    if (route === undefined || !(routeOf(ctx, cwd) || cwd === realpathSync.native(currentFolder(ctx, agent!)))) return undefined
    return toHarnessError(new PosixEnvError('WORKSPACE_HOST_GIT', { path: cwd, distro: route.distro }))
  }

  ctx.inject(['subprocess'], (host) => {
    host.effect(() =>
      intercept(
        'subprocess',
        host.subprocess,
        'spawn',
        (spawn) =>
          function (spec) {
            const error = refusal(spec)
            if (error) throw error
            return spawn.call(this, spec)
          },
      ),
    )
  })
}
