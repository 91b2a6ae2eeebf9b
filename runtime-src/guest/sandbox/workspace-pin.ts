// Keeps commands from moving the workspace, or a folder above it, once a grant has made their parents writable.
//
// A symlink in their place would decide which folder the session may write after a restart. The kernel renames no mount point,
// even if a later mount covers it. So each gets a mount before all others, and a covered one stops no rename across its edge.

import { accessSync, constants } from 'node:fs'
import { posix } from 'node:path'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { openEntry, type PathHandle } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { inPlace } from './layout.ts'
import type { Bind } from './plugin.ts'

/** `folder` and those above it, parents first, as far as the user could rename them. */
function movableFolders(folder: string): string[] {
  if (folder === '/') return []
  const parent = posix.dirname(folder)
  return [...movableFolders(parent), ...(succeeds(() => accessSync(parent, constants.W_OK)) ? [folder] : [])]
}

export class WorkspacePin {
  /** To be mounted right after `/`. A remote drive gets none, since another letter case leads past a mount there. */
  readonly binds: Bind[]
  private readonly workspace: string
  private handle: PathHandle | undefined

  /** `files` is the guest's path to the outer namespace's `/`. */
  constructor(workspace: string, files: string) {
    this.workspace = workspace
    this.handle = isOnLocalDisk(workspace) ? openEntry(files, workspace)?.handle : undefined
    this.binds = this.handle ? movableFolders(workspace).map((folder) => inPlace(folder, false)) : []
  }

  /** False once the workspace has been replaced from outside. */
  get holds(): boolean {
    return this.handle?.isAt(this.workspace) === true
  }

  close(): void {
    this.handle?.close()
    this.handle = undefined
  }
}
