import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-workspace'
import { PosixEnvError } from '../../base/errors.ts'
import { sayError } from '../../base/language.ts'
import { refuseContainerEngine } from '../../wsl/distro-list.ts'
import { parsePath } from '../../wsl/spellings.ts'
import { forUser } from '../page/user-language.ts'
import { shareRoots } from '../routing/routes.ts'
import { viewService } from '../compat/cordis-hooks.ts'
import { overlay } from '../compat/overlay.ts'
import type { Browser } from './browser.ts'
import { isFirstPage, isHomeAlias } from './destination.ts'

/** The folder that a row's path stands for. A distro's row has only an alias of its home, and the first page is no folder. */
async function chosenFolder(browser: Browser, path: string, roots: readonly string[]): Promise<string> {
  if (isFirstPage(path, roots)) throw new PosixEnvError('PICKER_CHOOSE_FOLDER', {})
  const spelling = parsePath(path, roots)
  if (spelling.kind === 'share') refuseContainerEngine(spelling.distro)
  return isHomeAlias(path, roots) ? (await browser.list(path)).path : path
}

/** "Open" gives the selected row's path straight to the workspace registry. */
export function mendOpenButton(ctx: Context, browser: Browser): void {
  const real = (path: string): Promise<string> =>
    forUser(ctx, () =>
      chosenFolder(browser, path, shareRoots(ctx)).catch((error: unknown) => {
        throw new Error(sayError(error), { cause: error })
      }),
    )

  viewService(ctx, 'workspaceRegistry', (registry) =>
    overlay(registry, {
      resolveByPath: async (path, ...rest) => registry.resolveByPath(await real(path), ...rest),
      create: async (path, ...rest) => registry.create(await real(path), ...rest),
    }),
  )
}
