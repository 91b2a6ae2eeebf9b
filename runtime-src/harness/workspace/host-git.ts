import { realpathSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { PosixEnvError } from '../../base/errors.ts'
import { parseHostPath } from '../../wsl/mapped-drives.ts'
import { currentFolder } from '../compat/features.ts'
import { patchMethods } from '../compat/patches.ts'
import { toHarnessError } from '../reporting/errors.ts'
import { routeOf, sessionRoute, shareRoots } from '../routing/routes.ts'

const GIT = /(?:^|[\\/])git(?:\.exe)?$/i

/**
 * The harness runs Windows' git, unconfined, in each session's folder at each turn, and a confined command can make git
 * run a program. So while a distro session's turn runs, no git starts on Windows in that session's folder or in a distro.
 */
export function refuseHostGit(ctx: Context): void {
  /** The harness names the folder by its real path. That is asked of a drive alone, since a hung share would block the harness. */
  function isDriveFolderOf(agent: Agent, cwd: string): boolean {
    const folder = currentFolder(ctx, agent)
    return cwd === folder || (parseHostPath(folder, shareRoots(ctx)).kind === 'drive' && cwd === realpathSync.native(folder))
  }

  function refusal({ argv, cwd }: SubprocessSpawnSpec): unknown {
    const agent = GIT.test(argv[0] ?? '') ? ctx.get('agents')?.currentInitiator?.() : undefined
    const route = sessionRoute(ctx, agent)
    if (route === undefined || !(routeOf(ctx, cwd) || isDriveFolderOf(agent!, cwd))) return undefined
    return toHarnessError(new PosixEnvError('WORKSPACE_HOST_GIT', { path: cwd, distro: route.distro }))
  }

  ctx.inject(['subprocess'], (host) => {
    patchMethods(host, 'hostGit', host.subprocess, {
      spawn: (spawn) =>
        function (spec) {
          const error = refusal(spec)
          if (error) throw error
          return spawn.call(this, spec)
        },
    })
  })
}
