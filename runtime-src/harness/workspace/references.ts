import { posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { FileReferenceCandidate } from '@deepseek-ai/dsh-file-reference'
import type { FileSearchConfig } from '@deepseek-ai/dsh-file-reference-local'
import { FsError } from '@deepseek-ai/dsh-fs'
import { isInside } from '../../base/linux-path.ts'
import { EMPTY_QUERY, type FileSource, searchIn } from '../compat/file-search.ts'
import { patchMethods } from '../compat/patches.ts'
import { withHarnessErrors } from '../reporting/errors.ts'
import { isDistroSession } from '../routing/routes.ts'
import { Workspace } from './workspace.ts'

/** A folder that the person names is listed whole, so an ignored or linked file can be named too. */
async function entriesOf(
  workspace: Workspace,
  directory: string,
  config: FileSearchConfig,
  signal: AbortSignal,
): Promise<FileReferenceCandidate[]> {
  const isExcluded = (name: string): boolean => config.excludedDirectories.includes(name)
  const { cwd } = await workspace.open()
  const path = posix.resolve(cwd, directory)
  if (!isInside(cwd, path) || directory.split('/').some(isExcluded)) return []
  try {
    const { fs } = workspace
    const entries = await workspace.call(async () => fs.listDir(await fs.resolve(path, { signal }), signal))
    return entries.flatMap(({ name, type }) =>
      type === 'file' || (type === 'directory' && !isExcluded(name)) ? { path: name, kind: type } : [],
    )
  } catch (error) {
    signal.throwIfAborted()
    if (error instanceof FsError) return []
    throw error
  }
}

/** Completes `@` in a distro session from the distro, with the harness's own search. */
export function completeInDistro(ctx: Context): void {
  patchMethods(ctx, 'fileReferences', ctx.fileReferences, {
    list: (list) =>
      async function (agent, query, signal) {
        if (!isDistroSession(ctx, agent)) return list.call(this, agent, query, signal)
        await list.call(this, agent, EMPTY_QUERY, signal)
        const source: FileSource = {
          // Loaded on use, to keep its library out of the harness's boot.
          index: async (...rest) => (await import('./file-index.ts')).indexFiles(Workspace.of(ctx, agent)!, ...rest),
          entries: (...rest) => entriesOf(Workspace.of(ctx, agent)!, ...rest),
        }
        return withHarnessErrors(() => searchIn(source, this, agent, query, signal))
      },
  })
}
