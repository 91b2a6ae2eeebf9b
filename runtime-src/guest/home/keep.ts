// Applies a layer's changes to the real home. A confined command wrote them, so nothing in them is trusted: no link is
// followed on either side, only plain files, links and folders are made, and no special mode bit is copied.

import { randomBytes } from 'node:crypto'
import { constants, promises as fs, readlinkSync, statSync } from 'node:fs'
import { posix } from 'node:path'
import { PATHS } from '../../../generated/sandbox.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { inFolder, O_PATH, PathHandle } from '../linux/path-handle.ts'
import { namesIn } from '../linux/quiet-fs.ts'
import { commandWord } from '../../base/command-word.ts'
import { changedAt, type Difference } from './changes.ts'
import { SIDE_SUFFIXES, sideSuffixesOf } from './databases.ts'
import type { Layout } from './layout.ts'
import { readOnlyAbove, toolFolderOf } from './rules.ts'
import { causeOf, entryAt, removeTrees, yieldToOthers } from './upper.ts'

const NAMED_CONFLICTS = 5
const PERMISSIONS = 0o777

export interface KeepOrder {
  upper: string
  layout: Layout
  workspace: string
  /** The path that the user named. */
  path: string
  differences: readonly Difference[]
  force: boolean
}

/** The first real file at or below `path` that changed after `time`. */
async function newerFile(path: string, time: number): Promise<string | undefined> {
  const real = entryAt(path)
  if (!real?.isDirectory()) return real && changedAt(real) > time ? path : undefined
  await yieldToOthers()
  for (const name of namesIn(path)) {
    const found = await newerFile(`${path}/${name}`, time)
    if (found !== undefined) return found
  }
  return undefined
}

/** The real side files of the databases that are kept. They belong to the old database, and would corrupt the new one. */
function realSideFiles({ upper, differences }: KeepOrder): string[] {
  return differences
    .filter(({ type, path }) => type === 'file' && SIDE_SUFFIXES.some((suffix) => entryAt(path + suffix)))
    .filter(({ path }) =>
      inFolder(upper, posix.dirname(path), false, (folder) => sideSuffixesOf(`${folder.path}/${posix.basename(path)}`).length),
    )
    .flatMap(({ path }) => SIDE_SUFFIXES.map((suffix) => path + suffix).filter(entryAt))
}

/** A link may lead within its tool's folder, or to the system's programs, which the user cannot write. */
function isHarmlessLink(layout: Layout, path: string, target: string): boolean {
  // After another name, which may be a link itself, `..` leads to a folder that cannot be told from the text.
  if (
    target
      .replace(/^(\.\.\/)+/, '')
      .split('/')
      .includes('..')
  )
    return false
  return isInsideAny([toolFolderOf(layout, path), ...PATHS.packaged], posix.resolve(posix.dirname(path), target))
}

/** Throws for what may not be applied. Returns the target of each link, as it was checked. */
async function check(order: KeepOrder): Promise<Map<string, string>> {
  const { upper, layout, workspace, differences, force } = order
  const path = commandWord(order.path)
  const links = new Map<string, string>()
  const newer = realSideFiles(order).filter((side) => entryAt(side)?.size)
  for (const { type, path: file, partedAt } of differences) {
    const held = type === 'folder' ? undefined : [workspace, ...layout.readOnly].find((kept) => isInside(file, kept) && entryAt(kept))
    if (held !== undefined && (held !== file || held === workspace))
      throw new PosixEnvError('LAYER_KEEP_PROTECTED', { protected: held, path })
    const setting = layout.readOnly.find((kept) => isInside(file, kept) && type !== 'folder') ?? readOnlyAbove(layout, file)
    if (setting !== undefined && !force) throw new PosixEnvError('LAYER_KEEP_SETTING', { setting, path })
    if (type === 'link') {
      const target = inFolder(upper, posix.dirname(file), false, (folder) => readlinkSync(`${folder.path}/${posix.basename(file)}`))
      if (!force && !isHarmlessLink(layout, file, target)) throw new PosixEnvError('LAYER_KEEP_LINK', { link: file, target, path })
      links.set(file, target)
    }
    const found = force || newer.length >= NAMED_CONFLICTS ? undefined : await newerFile(file, partedAt)
    if (found !== undefined) newer.push(found)
  }
  if (!force && newer.length > 0) throw new PosixEnvError('LAYER_KEEP_NEWER', { paths: [...new Set(newer)].join(', '), path })
  return links
}

async function remove(path: string): Promise<void> {
  const found = entryAt(path)
  // From its user namespace, `rm` cannot use the guest's handle of the folder above, but it can start there.
  if (found?.isDirectory()) await removeTrees([posix.basename(path)], posix.dirname(path))
  else if (found) await fs.unlink(path)
  if (entryAt(path)) throw new Error('it cannot be removed')
}

async function copyFile(upper: string, path: string, destination: string): Promise<void> {
  const open = (folder: PathHandle): PathHandle => new PathHandle(`${folder.path}/${posix.basename(path)}`, O_PATH | constants.O_NOFOLLOW)
  const source = inFolder(upper, posix.dirname(path), false, open)
  try {
    const stats = statSync(source.path)
    if (!stats.isFile()) throw new Error('it changed meanwhile')
    await fs.copyFile(source.path, destination, constants.COPYFILE_EXCL)
    await fs.chmod(destination, stats.mode & PERMISSIONS)
    await fs.utimes(destination, new Date(), stats.mtimeMs / 1000)
  } finally {
    source.close()
  }
}

/** A file or link is made under another name first, so that the real one is never half written. */
async function apply(upper: string, { path, type, mode }: Difference, linkTarget: string | undefined): Promise<void> {
  const folder = PathHandle.below('/', posix.dirname(path), type !== 'deletion')
  const destination = `${folder.path}/${posix.basename(path)}`
  const draft = `${folder.path}/.dsh-keep-${randomBytes(6).toString('hex')}`
  try {
    if (type === 'deletion') return await remove(destination)
    if (type === 'folder') {
      if (entryAt(destination)?.isDirectory()) return
      await remove(destination)
      return await fs.mkdir(destination, (mode & PERMISSIONS) | 0o700)
    }
    await (linkTarget === undefined ? copyFile(upper, path, draft) : fs.symlink(linkTarget, draft))
    if (entryAt(destination)?.isDirectory()) await remove(destination)
    await fs.rename(draft, destination)
  } catch (error) {
    await fs.unlink(draft).catch(() => {})
    throw error
  } finally {
    folder.close()
  }
}

/** Applies nothing unless every check passes. */
export async function keep(order: KeepOrder): Promise<void> {
  const links = await check(order)
  for (const side of realSideFiles(order)) await fs.unlink(side)
  for (const difference of order.differences) {
    await apply(order.upper, difference, links.get(difference.path)).catch((error: unknown) => {
      throw new PosixEnvError('LAYER_KEEP_FAILED', { file: difference.path, detail: causeOf(error), path: commandWord(order.path) })
    })
  }
}
