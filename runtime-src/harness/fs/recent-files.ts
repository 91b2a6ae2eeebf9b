import type { FileInfo } from '../../protocol/messages.ts'

const FILES = 64
const CONTENT_BYTES = 256 * 1024

interface Recent {
  info: FileInfo | undefined
  bytes: Buffer | undefined
}

/**
 * The files that were last read or written by a path without symlinks. A write or an edit starts from this cache,
 * which saves a round trip. The guest refuses the change as stale if the file has changed or its path now holds a symlink.
 */
export class RecentFiles {
  /** By target key. The least recently used comes first. */
  private readonly files = new Map<string, Recent>()

  get(key: string): Recent | undefined {
    return this.files.get(key)
  }

  set(key: string, info: FileInfo | undefined, bytes: Buffer | undefined): void {
    this.files.delete(key)
    this.files.set(key, { info, bytes: bytes && bytes.length <= CONTENT_BYTES ? bytes : undefined })
    if (this.files.size > FILES) this.files.delete(this.files.keys().next().value!)
  }

  delete(key: string): void {
    this.files.delete(key)
  }
}
