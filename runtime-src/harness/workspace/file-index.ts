import type { FileSearchConfig } from '@deepseek-ai/dsh-file-reference-local'
import { LIMITS } from '../../../generated/limits.ts'
import { PosixEnvError } from '../../base/errors.ts'
import type { IndexEntry } from '../compat/file-search.ts'
import { IgnoreRules } from './ignore-rules.ts'
import type { Workspace } from './workspace.ts'

// Ripgrep would know the ignore files, but takes twice as long as the harness's whole search, and cannot stop after the
// shallowest files. So the guest reads folders in batches, and the rules are applied here, before a folder is entered.

const BATCH_FOLDERS = 16
/** So that the guest has the next batch to read while one is on its way here, or being filtered. */
const BATCHES_IN_FLIGHT = 4
/** The later overrides the earlier. */
const IGNORE_FILES = ['.gitignore', '.ignore']

interface Folder {
  /** Absolute, with a closing slash. */
  path: string
  /** Those of the folders above it. */
  rules: IgnoreRules
}

interface ReadFolder extends Folder {
  files: string[]
  folders: string[]
}

function isRepository({ files, folders }: ReadFolder): boolean {
  return folders.includes('.git') || files.includes('.git')
}

/** The text of an ignore file. One that is missing, unreadable or too large has none. */
async function patternsIn(workspace: Workspace, path: string): Promise<string> {
  try {
    return new TextDecoder().decode(await workspace.bytes((await workspace.open()).linuxPath(path), LIMITS.ignoreFileBytes))
  } catch (error) {
    if (error instanceof PosixEnvError && error.code.startsWith('FILE_')) return ''
    throw error
  }
}

/** The rules for a folder's entries. A repository starts afresh, with git's two files of the user's own patterns. */
async function rulesIn(workspace: Workspace, folder: ReadFolder): Promise<IgnoreRules> {
  const { path, rules, files } = folder
  const own = IGNORE_FILES.filter((name) => files.includes(name)).map((name) => path + name)
  const paths = isRepository(folder) ? ['~/.config/git/ignore', `${path}.git/info/exclude`, ...own] : own
  const texts = await Promise.all(paths.map((file) => patternsIn(workspace, file)))
  return texts.reduce((sum, text) => sum.and(path, text), isRepository(folder) ? new IgnoreRules() : rules.within(path))
}

async function read(workspace: Workspace, batch: Folder[]): Promise<ReadFolder[]> {
  const names = await workspace.names(batch.map(({ path }) => path))
  const parted = (joined: string): string[] => joined.split('/').slice(0, -1)
  return batch.map((folder, at) => ({ ...folder, files: parted(names[at]!.files), folders: parted(names[at]!.folders) }))
}

async function readWithRules(workspace: Workspace, batch: Folder[]): Promise<ReadFolder[]> {
  const folders = await read(workspace, batch)
  return Promise.all(folders.map(async (folder) => ({ ...folder, rules: await rulesIn(workspace, folder) })))
}

/** The rules that the workspace inherits from its repository. Outside one it inherits none: a home folder's may hide everything. */
async function inheritedRules(workspace: Workspace, top: string): Promise<IgnoreRules> {
  let rules = new IgnoreRules()
  const above = await read(
    workspace,
    [...top.slice(0, -1).matchAll(/\//g)].map(({ index }) => ({ path: top.slice(0, index + 1), rules })),
  )
  const repository = above.findLastIndex(isRepository)
  for (const folder of repository < 0 ? [] : above.slice(repository)) rules = await rulesIn(workspace, { ...folder, rules })
  return rules
}

/** Lists the folders that no ignore file hides, and their files. Over the limit, the deepest are left out. */
export async function indexFiles(workspace: Workspace, config: FileSearchConfig, signal: AbortSignal): Promise<IndexEntry[]> {
  const { cwd } = await workspace.open()
  const { resolved } = await workspace.call(() => workspace.fs.locator.find(cwd, undefined))
  const top = resolved!.path.replace(/\/?$/, '/')
  const deadline = Date.now() + LIMITS.fileIndexMs
  const index: IndexEntry[] = []
  const queue: Folder[] = [{ path: top, rules: await inheritedRules(workspace, top) }]
  const reading: Promise<ReadFolder[]>[] = []

  while (queue.length > 0 || reading.length > 0) {
    while (queue.length > 0 && reading.length < BATCHES_IN_FLIGHT) {
      const batch = readWithRules(workspace, queue.splice(0, BATCH_FOLDERS))
      // It may fail before its turn, or after the index is full.
      batch.catch(() => {})
      reading.push(batch)
    }
    const batch = await reading.shift()!
    signal.throwIfAborted()
    for (const { path, rules, files, folders } of batch) {
      const prefix = path.slice(top.length)
      for (const name of folders) {
        if (config.excludedDirectories.includes(name) || rules.hides(`${path}${name}/`)) continue
        index.push({ path: prefix + name, kind: 'directory' })
        queue.push({ path: `${path}${name}/`, rules })
      }
      // Matching every file against the patterns would take three times as long as all the rest.
      const ignores = (file: string): boolean => rules.hides(top + file)
      for (const name of files) index.push({ path: prefix + name, kind: 'file', ignores })
      if (index.length >= config.maxEntries || Date.now() > deadline) return index.slice(0, config.maxEntries)
    }
  }
  return index
}
