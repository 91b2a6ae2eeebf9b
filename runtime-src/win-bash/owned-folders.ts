import { mkdirSync, mkdtempSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { hasCode } from '../base/errors.ts'

/** A new private folder whose name says which process owns it. */
export function createOwnedFolder(parent: string): string {
  mkdirSync(parent, { recursive: true })
  return mkdtempSync(join(parent, `pid${process.pid}-`))
}

/** Removes a folder, with retries, since Windows keeps a file busy after its process ends. A later start removes what is left. */
export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {})
}

/** Removes the folders of processes that were killed before they could clean up. */
export async function reclaimFolders(parent: string): Promise<void> {
  for (const name of await readdir(parent).catch(() => [])) {
    const owner = /^pid(\d+)-\w{6}$/.exec(name)?.[1]
    if (owner !== undefined && isGone(Number(owner))) await removeFolder(join(parent, name))
  }
}

function isGone(pid: number): boolean {
  try {
    return !process.kill(pid, 0)
  } catch (error) {
    return hasCode(error, 'ESRCH')
  }
}
