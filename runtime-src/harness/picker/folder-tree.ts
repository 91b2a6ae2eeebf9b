import type { Context } from '@deepseek-ai/cordis'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import {
  type DirectoryListing,
  type DirectoryPickerBrowseCapability,
  DirectoryPickerError,
  type DirectoryPickerErrorCode,
} from '@deepseek-ai/dsh-host-directory-picker'
import type { Config } from '../../../generated/config/directory-picker-wsl.ts'
import { LIMITS } from '../../../generated/limits.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { say, sayError } from '../../base/language.ts'
import { ABORTED, EXPIRED, waitFor } from '../../base/deadline.ts'
import { Distros } from '../../wsl/distros.ts'
import { guestIfNode } from '../../wsl/node-absent.ts'
import { OpenDistro } from '../../wsl/open-distro.ts'
import { groupGuests, shellConfig } from '../compat/group-rows.ts'
import { forUser } from '../page/user-language.ts'
import { warn } from '../reporting/log.ts'
import { shareRoots } from '../routing/routes.ts'
import { type Destination, destinationOf, type DistroFolder } from './destination.ts'
import { shellFolder } from './shell-folder.ts'
import { createFolder, type Folder, listFolder } from './distro-folders.ts'
import { FirstPage, row } from './first-page.ts'
import { guestFolder } from './guest-folder.ts'

type Opened = Exclude<Destination, DistroFolder> | { kind: 'distro'; folder: Folder }

/** Gives `work` a deadline, and turns its failure into the error that the dialog shows. */
async function answer<Result>(code: DirectoryPickerErrorCode, path: string, work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  try {
    const result = await waitFor(work, LIMITS.pickerFolderMs, signal)
    if (result === EXPIRED || result === ABORTED) throw new PosixEnvError('PICKER_TIMEOUT', { path, ms: LIMITS.pickerFolderMs })
    return result
  } catch (error) {
    signal?.throwIfAborted()
    if (error instanceof DirectoryPickerError) throw error
    throw new DirectoryPickerError(hasCode(error, 'PICKER_FOLDER_EXISTS') ? 'directory-exists' : code, path, sayError(error))
  }
}

/** One tree for the picker: the first page at its root, the distros' folders, and Windows' folders as `host` lists them. */
export class FolderTree implements DirectoryPickerBrowseCapability {
  readonly kind = 'browse'
  private readonly ctx: Context
  private readonly maxEntries: number
  private readonly host: DirectoryPickerBrowseCapability
  private readonly firstPage: FirstPage
  /** Used only while the group is disabled. */
  private readonly ownDistros: Distros

  constructor(ctx: Context, config: Config, host: DirectoryPickerBrowseCapability) {
    this.ctx = ctx
    this.maxEntries = config.maxEntries
    this.host = host
    this.firstPage = new FirstPage(config, () => shellConfig(ctx))
    this.ownDistros = new Distros({ options: () => shellConfig(ctx), dshHome: dshHomePath(), warn: (warning) => warn(ctx, warning) })
    ctx.effect(() => () => this.ownDistros.close())
  }

  list(path?: string, signal?: AbortSignal): Promise<DirectoryListing> {
    const list = async (text: string | undefined): Promise<DirectoryListing> => this.listing(await this.open(text), signal)
    // A pasted path often ends in white space. A Linux name may too, so the path is first tried as it is.
    const orTrimmed = (error: unknown): Promise<DirectoryListing> =>
      path === path?.trimEnd() ? Promise.reject(error) : list(path?.trimEnd())
    return forUser(this.ctx, () => answer('directory-unreadable', path ?? '', list(path).catch(orTrimmed), signal))
  }

  createDirectory(path: string, name: string): Promise<string> {
    const create = async (): Promise<string> => {
      const parent = await this.open(path)
      if (parent.kind === 'root') throw new PosixEnvError('PICKER_NOT_A_FOLDER', {})
      return parent.kind === 'host' ? this.host.createDirectory(parent.path, name) : createFolder(parent.folder, name)
    }
    return forUser(this.ctx, () => answer('directory-create-failed', path, create()))
  }

  private async open(text: string | undefined): Promise<Opened> {
    const destination = destinationOf(text, shareRoots(this.ctx))
    if (destination.kind !== 'distro') return destination
    const name = destination.distro ?? (await this.firstPage.preferred())
    const distro = await (groupGuests(this.ctx)?.distros ?? this.ownDistros).get(name, '')
    const guest = await guestIfNode(distro)
    const folder = await (guest
      ? guestFolder(new OpenDistro(distro, guest, shareRoots(this.ctx), '~'), destination.path)
      : shellFolder(shellConfig(this.ctx), shareRoots(this.ctx)[0] ?? '', distro.name, destination.path))
    return folder.drivePath === undefined ? { kind: 'distro', folder } : { kind: 'host', path: folder.drivePath }
  }

  /** The dialog starts its breadcrumbs at `home`. That is set to the first page, from which every place can be reached. */
  private async listing(opened: Opened, signal: AbortSignal | undefined): Promise<DirectoryListing> {
    const root = row(say('pickerRoot', {}), shareRoots(this.ctx)[0] ?? '')
    if (opened.kind === 'root') {
      return { path: root.path, home: root.path, crumbs: [root], entries: await this.firstPage.entries(root.path), truncated: false }
    }
    const level = await (opened.kind === 'host' ? this.host.list(opened.path, signal) : listFolder(opened.folder, this.maxEntries))
    return { ...level, home: root.path, crumbs: [root, ...level.crumbs] }
  }
}
