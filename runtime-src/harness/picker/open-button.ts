import { basename } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-workspace'
import { PosixEnvError } from '../../base/errors.ts'
import { sayError } from '../../base/language.ts'
import { refuseContainerEngine } from '../../wsl/distro-list.ts'
import { parsePath } from '../../wsl/spellings.ts'
import { forUser } from '../page/user-language.ts'
import { shareRoots } from '../routing/routes.ts'
import { patchMethods } from '../compat/patches.ts'
import type { FolderTree } from './folder-tree.ts'
import { isFirstPage, isHomeAlias } from './destination.ts'

/** The folder that a row's path stands for. A distro's row has only an alias of its home, and the first page is no folder. */
async function chosenFolder(tree: FolderTree, path: string, roots: readonly string[]): Promise<string> {
  if (isFirstPage(path, roots)) throw new PosixEnvError('PICKER_CHOOSE_FOLDER', {})
  const spelling = parsePath(path, roots)
  if (spelling.kind === 'share') refuseContainerEngine(spelling.distro)
  return isHomeAlias(path, roots) ? (await tree.list(path)).path : path
}

/** The page shows a workspace by its folder's name. A second one of that name also gets its distro's, or "Windows". */
function distinctTitle(path: string, roots: readonly string[], titles: string[]): string | undefined {
  const [name, spelling] = [basename(path), parsePath(path, roots)]
  return titles.includes(name) ? `${name} (${spelling.kind === 'share' ? spelling.distro : 'Windows'})` : undefined
}

/** "Open" hands the selected row's path straight to the workspace registry, so the registry resolves it first. */
export function resolveOpenedFolders(ctx: Context, tree: FolderTree): void {
  const real = (path: string): Promise<string> =>
    forUser(ctx, () =>
      chosenFolder(tree, path, shareRoots(ctx)).catch((error: unknown) => {
        throw new Error(sayError(error), { cause: error })
      }),
    )

  ctx.inject(
    ['workspaceRegistry'],
    (ready) =>
      void patchMethods(ready, 'openFolder', ready.workspaceRegistry, {
        resolveByPath: (resolve) =>
          async function (path, ...rest) {
            return resolve.call(this, await real(path), ...rest)
          },
        create: (create) =>
          async function (path, title) {
            const folder = await real(path)
            const titles = this.list().map((workspace) => workspace.title)
            return create.call(this, folder, title ?? distinctTitle(folder, shareRoots(ctx), titles))
          },
      }),
  )
}
