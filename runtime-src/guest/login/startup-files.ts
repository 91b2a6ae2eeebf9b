import { posix } from 'node:path'
import { PATHS } from '../../../generated/sandbox.ts'
import { fillPlaceholders } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import type { Facts } from '../../protocol/messages.ts'
import { namesIn, realPathOf, statOf, textOf } from '../linux/quiet-fs.ts'
import { USUAL_INSTALLS } from './managers.ts'

const MAX_FILES = 256
const MAX_FILE_BYTES = 1024 * 1024
const PATH_IN_TEXT = /(?<![\w/}])(~|\$HOME|\$\{HOME\})?"?(\/[^\s"'`:;|&<>()$*]+)/g
const ENDS_IN_SOURCE = /(?:^|[\s;&|\\])(?:source|\.)\s+["']?$/
const RUNS_NOTHING = /^\s*(?:#|(?:cd|alias|abbr)\s)/

export interface Startup {
  /** What a login shell may read, existing or not: the usual files and folders, and the files that they source. */
  files: string[]
  /** Other paths that those files name, such as a version manager's folder. */
  named: string[]
}

export function surveyStartup(home: string): Startup {
  const files = new Set(PATHS.startup.map((template) => fillPlaceholders(template, { home })))
  const usual = new Set(files)
  const named = new Set<string>()
  for (const file of files) {
    const stats = statOf(file)
    if (files.size > MAX_FILES || stats === undefined || stats.size > MAX_FILE_BYTES) continue
    if (stats.isDirectory() && usual.has(file)) for (const name of namesIn(file)) files.add(`${file}/${name}`)
    for (const line of stats.isFile() ? textOf(file).split('\n') : []) {
      if (RUNS_NOTHING.test(line)) continue
      for (const { 1: inHome, 2: rest, index } of line.matchAll(PATH_IN_TEXT)) {
        const path = posix.resolve(inHome ? home + rest! : rest!)
        const sourced = ENDS_IN_SOURCE.test(line.slice(0, index)) && !isInside('/dev', path)
        void (sourced ? files : named).add(path)
      }
    }
  }
  return { files: [...files], named: [...named] }
}

/** Whether a command that can write `root` could change what the login shell, or the guest's next start, runs. */
export function exposes(root: string, { home, node }: Facts): boolean {
  const { files, named } = surveyStartup(home)
  const spellings = (path: string): string[] => [path, realPathOf(path) ?? path]
  const installs = USUAL_INSTALLS.map((folder) => `${home}/${folder}`).filter((folder) => statOf(folder))
  const toolFolders = [...named.filter((path) => path.startsWith(`${home}/.`)), ...installs].flatMap(spellings)
  const reached = [home, node.path, ...PATHS.programs, ...files, ...named, ...installs].flatMap(spellings)
  return reached.some((path) => isInside(root, path)) || toolFolders.some((folder) => isInside(folder, root))
}
