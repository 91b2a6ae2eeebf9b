// A mount limits the names that a command can write, but a file may have another name outside: pnpm and uv link their
// stores into each project, and a local `git clone` its objects. So the sandbox's name gets a copy of its own first.
// A confined command cannot make such a link, since a link cannot cross mounts.

import { randomBytes } from 'node:crypto'
import {
  type BigIntStats,
  closeSync,
  constants,
  fstatSync,
  linkSync,
  lstatSync,
  openSync,
  renameSync,
  rmdirSync,
  unlinkSync,
} from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { diskOf } from '../linux/disk.ts'
import { isOnHungMount } from '../linux/hung-mounts.ts'
import { PathHandle } from '../linux/path-handle.ts'
import { namesIn, statOf, succeeds } from '../linux/quiet-fs.ts'
import { runSystemProgram } from '../linux/system-programs.ts'
import { nextTurn } from './folder-index.ts'

const FILES_PER_BATCH = 256

/** A file that has more names than `paths`. */
export interface SharedFile {
  paths: string[]
  stats: BigIntStats
}

/** The owner of a file can make it writable. */
function mayBeChanged({ uid, mode }: BigIntStats): boolean {
  return Number(uid) === process.getuid!() || (Number(mode) & 0o022) !== 0
}

/** The files among `paths` that also have a name which is not among them. */
export async function findSharedFiles(paths: string[]): Promise<SharedFile[]> {
  const linked = new Map<string, SharedFile>()
  for (const [index, path] of paths.entries()) {
    if (index % FILES_PER_BATCH === FILES_PER_BATCH - 1) await nextTurn()
    if (isOnHungMount(path)) continue
    const stats = await diskOf(path)
      .lstat(path, { bigint: true })
      .catch(() => undefined)
    if (!stats?.isFile() || Number(stats.nlink) === 1 || !mayBeChanged(stats)) continue
    const inode = `${stats.dev}:${stats.ino}`
    if (!linked.has(inode)) linked.set(inode, { paths: [], stats })
    linked.get(inode)!.paths.push(path)
  }
  return [...linked.values()].filter((file) => file.paths.length < Number(file.stats.nlink))
}

/** The open folders of one batch. A command may be swapping them for symlinks meanwhile. */
class OpenFolders {
  private readonly handles = new Map<string, PathHandle>()

  /** A name for `path` that leads through no symlink. */
  entry(path: string): string {
    const folder = posix.dirname(path)
    if (!this.handles.has(folder)) this.handles.set(folder, PathHandle.below('/', folder, false))
    return `${this.handles.get(folder)!.path}/${posix.basename(path)}`
  }

  close(): void {
    for (const handle of this.handles.values()) handle.close()
  }
}

/** Puts `copy` in the place of each name of a file, so that the names inside stay one file. Returns whether it replaced them all. */
function replaceNames(copy: string, source: number, paths: string[], folders: OpenFolders): boolean {
  const [original, copied] = [fstatSync(source), statOf(copy, lstatSync)]
  // `cp` sets the time last, and leaves a part of the file if the disk is full.
  if (!copied?.isFile() || copied.size !== original.size || Math.abs(copied.mtimeMs - original.mtimeMs) > 1000) return false
  const replaced = paths.filter((path, index) =>
    succeeds(() => {
      const entry = folders.entry(path)
      const name = index === paths.length - 1 ? copy : `${copy}.${index}`
      if (name !== copy) linkSync(copy, name)
      if (lstatSync(entry).ino === original.ino) renameSync(name, entry)
    }),
  )
  return replaced.length === paths.length
}

/** The files lie on one device. Returns those that were replaced. */
async function copyBatch(files: SharedFile[]): Promise<SharedFile[]> {
  const folders = new OpenFolders()
  const sources = new Map<SharedFile, number>()
  const name = `.dsh-copies-${randomBytes(6).toString('hex')}`
  let staging: { parent: string; handle: PathHandle } | undefined
  try {
    for (const file of files) {
      succeeds(() => {
        sources.set(file, openSync(folders.entry(file.paths[0]!), constants.O_NOFOLLOW | constants.O_NONBLOCK))
      })
    }
    const stageBeside = (path: string): void => {
      const parent = posix.dirname(folders.entry(path))
      staging = { parent, handle: PathHandle.below(parent, name, true) }
    }
    files.some(({ paths }) => paths.some((path) => succeeds(() => stageBeside(path))))
    if (staging === undefined) return []
    const { path: copies } = staging.handle
    const opened = [...sources].filter(([{ stats }, fd]) => fstatSync(fd, { bigint: true }).ino === stats.ino)
    // `cp` keeps ACLs and extended attributes, which Node cannot, and shares the blocks where the disk can.
    const args = ['-aL', '--remove-destination', '--', ...opened.map(([, fd]) => `/proc/${process.pid}/fd/${fd}`), `${copies}/`]
    await runSystemProgram('cp', args, { timeout: LIMITS.hardLinkCopyMs }).catch(() => {})
    return opened.flatMap(([file, fd]) => (replaceNames(`${copies}/${fd}`, fd, file.paths, folders) ? file : []))
  } finally {
    for (const fd of sources.values()) closeSync(fd)
    if (staging !== undefined) {
      const { parent, handle } = staging
      for (const left of namesIn(handle.path)) succeeds(() => unlinkSync(`${handle.path}/${left}`))
      succeeds(() => rmdirSync(`${parent}/${name}`))
      handle.close()
    }
    folders.close()
  }
}

/** Gives each file a copy of its own. Returns those that are still shared: too large, another user's, or with no room or right to replace them. */
export async function unshare(files: SharedFile[]): Promise<SharedFile[]> {
  const left = new Set(files)
  const wanted = files.filter(({ stats }) => Number(stats.size) <= LIMITS.hardLinkCopyBytes && Number(stats.uid) === process.getuid!())
  for (const device of new Set(wanted.map(({ stats }) => stats.dev))) {
    const onDevice = wanted.filter(({ stats }) => stats.dev === device)
    for (let start = 0; start < onDevice.length; start += FILES_PER_BATCH)
      for (const file of await copyBatch(onDevice.slice(start, start + FILES_PER_BATCH))) left.delete(file)
  }
  // Some of a file's names may have been replaced.
  return findSharedFiles([...left].flatMap(({ paths }) => paths))
}
