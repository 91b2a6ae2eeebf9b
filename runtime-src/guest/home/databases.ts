// An overlay pairs a copied file with its real neighbours. For SQLite that is fatal: the journal of the user's own
// database, replayed into the layer's copy, corrupts it. So a database in the layer always has its side files there too.

import { closeSync, constants, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { inFolder } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { entryAt, realEntryAt } from './upper.ts'

const MAGIC = 'SQLite format 3\0'
/** The header's byte that is 2 for a database with a write-ahead log. */
const WRITE_VERSION = 18

export const SIDE_SUFFIXES: readonly string[] = ['-wal', '-shm', '-journal']

/** The database that `path` would be a side file of, by its name. */
export function databaseOf(path: string): string | undefined {
  const suffix = SIDE_SUFFIXES.find((ending) => path.endsWith(ending))
  return suffix && path.slice(0, -suffix.length)
}

/** The suffixes of the side files that `file` uses. None, unless it is a SQLite database. */
export function sideSuffixesOf(file: string): string[] {
  const header = Buffer.alloc(WRITE_VERSION + 1)
  succeeds(() => {
    const fd = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
    try {
      readSync(fd, header, 0, header.length, 0)
    } finally {
      closeSync(fd)
    }
  })
  if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) return []
  return header[WRITE_VERSION] === 2 ? ['-wal', '-shm'] : ['-journal']
}

/**
 * Hides the real side files of the layer's database at `path`, now and later: one that exists gets a whiteout, and for
 * the others the layer gets an empty file, which SQLite ignores. `overlay` is where the database's folder is mounted.
 */
export function isolateDatabase(upper: string, path: string, overlay: { root: string; path: string }): void {
  const name = posix.basename(path)
  succeeds(() =>
    inFolder(upper, posix.dirname(path), false, (layered) => {
      const lacking = sideSuffixesOf(`${layered.path}/${name}`).filter((suffix) => !entryAt(`${layered.path}/${name}${suffix}`))
      if (lacking.length === 0) return
      inFolder(overlay.root, overlay.path, false, (shown) => {
        for (const suffix of lacking) {
          const side = `${shown.path}/${name}${suffix}`
          if (!(realEntryAt(path + suffix) && succeeds(() => unlinkSync(side)))) writeFileSync(side, '', { flag: 'wx', mode: 0o600 })
        }
      })
    }),
  )
}
