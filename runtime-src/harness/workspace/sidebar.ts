import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { LIMITS } from '../../../generated/limits.ts'
import { hasCode } from '../../base/errors.ts'
import type { HostFileSystem } from '../compat/features.ts'
import { contextOf } from '../compat/contexts.ts'
import { patchMethods } from '../compat/patches.ts'
import { FILE_METHODS, type FileScope, filesOver, webService, type WorkspaceFiles } from '../compat/web-services.ts'
import { withHarnessErrors } from '../reporting/errors.ts'
import { workspaceFiles } from './files.ts'
import { Workspace } from './workspace.ts'

/** The stock method with the request's arguments, on the service that it is given. */
type Stock = (service: WorkspaceFiles) => unknown

/** The page lists the folder, or reads the file again, each time that it gets this. */
const READY = { kind: 'ready' }

/**
 * The page never renews a watch that has ended. So this one outlasts a distro that lacks Node, has gone idle or was
 * shut down: it waits until something else starts the distro, and then watches again.
 */
async function* watchWhileRunning(
  first: Workspace,
  watch: (workspace: Workspace) => unknown,
  signal: AbortSignal,
): AsyncGenerator<unknown> {
  let announced = false
  for (let workspace = first; ; workspace = workspace.renewed()) {
    try {
      for await (const frame of watch(workspace) as AsyncIterable<unknown>) {
        announced = true
        yield frame
      }
      return
    } catch (error) {
      // The distro answered, so the fault lies with the path.
      if (!announced && (await workspace.isRunning())) throw error
    }
    if (!announced) yield READY
    announced = true
    do await sleep(LIMITS.pagePollMs, undefined, { signal, ref: false })
    while (!(await workspace.isRunning()))
  }
}

/** Serves the sidebar's tree, previews, watches and search of a distro session with the harness's own service, from the distro. */
export function browseInDistro(ctx: Context): void {
  const service = webService(ctx, 'workspaceFiles')
  const over = (workspace: Workspace, subprocess?: object): WorkspaceFiles =>
    filesOver(service, { fs: workspaceFiles(workspace, contextOf(service).get('fs') as HostFileSystem, 'any'), subprocess })

  function redirect(name: keyof WorkspaceFiles, serve: (workspace: Workspace, stock: Stock, args: unknown[]) => unknown): void {
    patchMethods(ctx, 'sidebar', service, {
      [name]: (method: WorkspaceFiles[typeof name]) =>
        function (this: WorkspaceFiles, scope: FileScope, ...rest: unknown[]) {
          const stock: Stock = (receiver) => method.call(receiver, scope, ...rest)
          const workspace = Workspace.at(ctx, scope.workspaceRoot, scope.sessionId)
          return workspace ? serve(workspace, stock, rest) : stock(this)
        },
    })
  }

  async function search(workspace: Workspace, stock: Stock): Promise<unknown> {
    const spawn = (spec: SubprocessSpawnSpec): unknown =>
      workspace.spawn(spec, { kind: 'ripgrep', args: spec.argv.slice(1) }, workspace.policy)
    try {
      return await stock(over(workspace, { spawn }))
    } catch (error) {
      // The harness would blame its own ripgrep.
      const { cause } = error as Error
      throw hasCode(cause, 'WSL_PROGRAM_MISSING') ? cause : error
    }
  }

  for (const name of FILE_METHODS) redirect(name, (workspace, stock) => stock(over(workspace)))
  redirect('changes', (workspace, stock, [, signal]) =>
    watchWhileRunning(workspace, (current) => stock(over(current)), signal as AbortSignal),
  )
  // The harness has this method from 0.2.2.
  if ('search' in service) redirect('search', (workspace, stock) => withHarnessErrors(() => search(workspace, stock)))
}
