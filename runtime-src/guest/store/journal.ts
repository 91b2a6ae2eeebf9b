import { randomBytes } from 'node:crypto'
import { promises as fs, symlinkSync, unlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { namesIn, succeeds } from '../linux/quiet-fs.ts'

/** Entries that are kept for the next write in the same folder, which then need not make one. */
const REUSED_ENTRIES = 16

export function stagingName(token: string): string {
  return `.dsh-${token}.tmp`
}

/** Notes each staging file before it exists, so that it is removed even if the distro stops. */
export class Journal {
  private readonly folder: () => string
  /** The tokens that no write uses now, by folder. The least recently used comes first. */
  private readonly reusable = new Map<string, string>()

  constructor(folder: () => string) {
    this.folder = folder
  }

  /** Gives `work` the token of a staging file in `folder`, which it must not leave behind. */
  async withEntry<Result>(folder: string, work: (token: string) => Promise<Result>): Promise<Result> {
    const token = this.reusable.get(folder) ?? this.record(folder)
    this.reusable.delete(folder)
    try {
      const result = await work(token)
      this.keep(folder, token)
      return result
    } catch (error) {
      this.forget(token)
      throw error
    }
  }

  private record(folder: string): string {
    const token = randomBytes(8).toString('hex')
    // A full disk must not keep a file from being deleted or shortened.
    succeeds(() => symlinkSync(posix.join(folder, stagingName(token)), `${this.folder()}/${token}`))
    return token
  }

  private keep(folder: string, token: string): void {
    if (this.reusable.has(folder)) return this.forget(token)
    this.reusable.set(folder, token)
    if (this.reusable.size <= REUSED_ENTRIES) return
    const [oldest, unused] = this.reusable.entries().next().value!
    this.reusable.delete(oldest)
    this.forget(unused)
  }

  private forget(token: string): void {
    succeeds(() => unlinkSync(`${this.folder()}/${token}`))
  }
}

/** Removes the staging files that the journal of a killed guest names. */
export async function discardStaged(journal: string): Promise<void> {
  for (const token of namesIn(journal)) {
    const entry = `${journal}/${token}`
    await fs
      .readlink(entry)
      .then(fs.unlink)
      .catch(() => {})
    succeeds(() => unlinkSync(entry))
  }
}
