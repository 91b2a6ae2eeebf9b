// This folder owns the folder picker: one tree of the distros, the drives and their folders, and the workspace that "Open" makes.
import type { Context } from '@deepseek-ai/cordis'
import type { DirectoryPickerBrowseCapability } from '@deepseek-ai/dsh-host-directory-picker'
import BrowseDirectoryPicker from '@deepseek-ai/dsh-host-directory-picker-browse'
import { Config } from '../../../generated/schemas/directory-picker-wsl.ts'
import { followBrowserLanguage } from '../page/user-language.ts'
import { FolderTree } from './folder-tree.ts'
import { resolveOpenedFolders } from './open-button.ts'

/** The harness's folder browser, with the distros beside Windows' folders. */
export class WslDirectoryPicker extends BrowseDirectoryPicker {
  static override readonly Config = Config as never
  private readonly tree: FolderTree

  constructor(ctx: Context, config: Config) {
    super(ctx, config)
    this.tree = new FolderTree(ctx, config, super.capability() as DirectoryPickerBrowseCapability)
    followBrowserLanguage(ctx)
    resolveOpenedFolders(ctx, this.tree)
  }

  override capability(): DirectoryPickerBrowseCapability {
    return this.tree
  }
}
