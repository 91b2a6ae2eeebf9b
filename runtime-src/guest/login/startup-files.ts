// Finds the files that a login shell reads and the paths that they name, without running them.

import { lstatSync, readlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { PATHS } from '../../../generated/sandbox.ts'
import { fillPlaceholders } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import type { Facts } from '../../protocol/messages.ts'
import { loginShell } from '../linux/facts.ts'
import { namesIn, realPathOf, statOf, textOf } from '../linux/quiet-fs.ts'
import { USUAL_INSTALLS } from './managers.ts'
import type { Variables } from './report.ts'
import { commandsOf, UNKNOWN } from './shell-words.ts'
import { probeMountsOf, Stamp } from './stamp.ts'

/** Words that may stand before a command's name. */
const KEYWORDS = ['if', 'then', 'elif', 'else', 'do', 'while', '{', '!', 'and', 'or', 'not', 'builtin', 'command']
const RUNS_NOTHING = ['cd', 'pushd', 'alias', 'abbr']

export interface Startup {
  /** What a login shell may read, existing or not: the usual files and folders, and the files that they source. */
  files: string[]
  /** Other paths that those files name, such as a version manager's folder. */
  named: string[]
  /** For each variable, the paths that those files assign to it. */
  assigned: Map<string, string[]>
}

/** The name of the login shell. On NixOS-WSL that is a `wrapper`, which starts what the link `shell` beside it names. */
export function shellName(): string {
  const shell = loginShell()
  const link = posix.join(posix.dirname(shell), 'shell')
  const wrapped = posix.basename(shell) === 'wrapper' && statOf(link, lstatSync)?.isSymbolicLink()
  return posix.basename(wrapped ? readlinkSync(link) : shell)
}

/** The absolute paths that `text` may stand for. A wildcard before a slash stands for each entry there; a later one, or an unknown value, for its folder. */
function pathsIn(text: string, home: string): string[] {
  const spelt = text.replace(/^~(?=\/|$)/, () => home)
  const at = spelt.split('').findIndex((char) => `*?${UNKNOWN}`.includes(char))
  if (!spelt.startsWith('/')) return []
  if (at < 0) return [posix.resolve(spelt)]
  const [folder, slash] = [posix.dirname(`${spelt.slice(0, at)}x`), spelt.indexOf('/', at)]
  if (spelt[at] === UNKNOWN || slash < 0 || !isInside(home, folder)) return [folder]
  const below = pathsIn(spelt.slice(slash).replace(/[*?]/g, UNKNOWN), home)[0]!
  const names = namesIn(folder).filter((name) => !name.startsWith('.'))
  return [folder, ...names.slice(0, LIMITS.startupFiles).map((name) => posix.join(folder, name, below))]
}

/** Fish's `set -x NAME a b` as `NAME=a:b`. */
function fishAssignment(words: string[]): string[] {
  const [command, name, ...values] = words.filter((word) => !word.startsWith('-') && !KEYWORDS.includes(word))
  return command === 'set' && values.length > 0 ? [`${name}=${values.join(':')}`] : []
}

export function surveyStartup(home: string): Startup {
  const files = new Set(PATHS.startup.map((template) => fillPlaceholders(template, { home })))
  const folders = new Set(files)
  const named = new Set<string>()
  const assigned = new Map<string, string[]>()
  const variables: Variables = Object.assign(Object.create(null), { HOME: home })

  function note(words: string[]): void {
    const [name = '', first = ''] = words.slice(words.findIndex((word) => !KEYWORDS.includes(word)))
    if (RUNS_NOTHING.includes(name)) return
    if (name === 'source' || name === '.') for (const path of pathsIn(first, home)) if (!isInside('/dev', path)) files.add(path)
    for (const word of [...words, ...fishAssignment(words)]) {
      const [, variable, value] = /^(\w+)=(.*)/.exec(word) ?? []
      const paths = value?.split(':').flatMap((part) => (/[*?]/.test(part) || part.includes(UNKNOWN) ? [] : pathsIn(part, home))) ?? []
      if (paths.length > 0) assigned.set(variable!, [...(assigned.get(variable!) ?? []), ...paths])
      // Only folders are followed, and never a list such as PATH, which grows with each assignment.
      if (variable && variable !== 'HOME' && /^[/~][^:]*$/.test(value!)) variables[variable] = pathsIn(value!, home)[0] ?? UNKNOWN
      // A word may be a list of folders, or the text of a command for `eval`.
      for (const part of [...word.split(/[=:]/), ...word.split(/[=:\s]/)]) for (const path of pathsIn(part, home)) named.add(path)
    }
  }

  for (const file of files) {
    const stats = statOf(file)
    if (files.size > LIMITS.startupFiles || stats === undefined || stats.size > LIMITS.startupFileBytes) continue
    if (stats.isDirectory() && folders.has(file)) for (const name of namesIn(file)) files.add(`${file}/${name}`)
    for (const line of stats.isFile() ? textOf(file).split('\n') : []) for (const words of commandsOf(line, variables)) note(words)
  }
  return { files: [...files], named: [...named], assigned }
}

let latest: { home: string; startup: Startup; stamp: Stamp } | undefined

/** As `surveyStartup`, which reads again only once one of the files has changed. Each new workspace asks. */
export function currentStartup(home: string): Startup {
  if (latest?.home !== home || latest.stamp.outdated) {
    const startup = surveyStartup(home)
    latest = { home, startup, stamp: new Stamp(startup.files) }
  }
  return latest.startup
}

/** As `currentStartup`, for a caller that has not just looked for hung mounts. */
export async function readStartup(home: string): Promise<Startup> {
  await probeMountsOf(latest && [latest.stamp])
  return currentStartup(home)
}

/** Whether a command that can write `root` could change what the login shell, or the guest's next start, runs. */
export function exposes(root: string, { home, node }: Facts): boolean {
  const { files, named } = currentStartup(home)
  const spellings = (path: string): string[] => [path, realPathOf(path) ?? path]
  const installs = USUAL_INSTALLS.map((folder) => `${home}/${folder}`).filter((folder) => statOf(folder))
  const toolFolders = [...named.filter((path) => path.startsWith(`${home}/.`)), ...installs].flatMap(spellings)
  const reached = [home, node.path, ...PATHS.programs, ...files, ...named, ...installs].flatMap(spellings)
  return reached.some((path) => isInside(root, path)) || toolFolders.some((folder) => isInside(folder, root))
}
