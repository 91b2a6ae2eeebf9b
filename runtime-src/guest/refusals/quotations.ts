// Tells an error that a command met from one that it only printed, out of its own text or an old log.

import { constants, opendirSync } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { succeeds, tailOf } from '../linux/quiet-fs.ts'
import type { FinishedCommand } from '../sandbox/plugin.ts'
import type { CommandText } from './command-text.ts'
import type { SandboxFiles } from './sandbox-files.ts'

const MAX_FILES = 8
/** The entries of a folder that are matched against a `*`. */
const MAX_ENTRIES = 256
/** The start of a line is enough to know it by, and a short needle keeps the search linear. */
const NEEDLE_LENGTH = 200
/** What `grep -n`, `cat -n` and a diff put before a line. */
const LINE_PREFIX = /^(?:[^\s:]+:\d+[:-]|\s*\d+[:\t-]|[+<>-])\s*/

/** Empty for a binary file. */
function textAtEnd(path: string): string {
  const bytes = tailOf(path, LIMITS.quotedFileBytes, constants.O_NOFOLLOW)
  return bytes.includes(0) ? '' : bytes.toString()
}

function firstNames(folder: string): string[] {
  const names: string[] = []
  succeeds(() => {
    const entries = opendirSync(folder)
    succeeds(() => {
      for (let entry; names.length < MAX_ENTRIES && (entry = entries.readSync());) names.push(entry.name)
    })
    entries.closeSync()
  })
  return names
}

export class Quotations {
  private readonly outcome: FinishedCommand
  private readonly command: CommandText
  private readonly files: SandboxFiles
  private readonly texts = new Map<string, string>()
  private named: string[] | undefined

  constructor(outcome: FinishedCommand, command: CommandText, files: SandboxFiles) {
    this.outcome = outcome
    this.command = command
    this.files = files
  }

  /** Whether `line` stands in the command's text, in a file that the command names, or in the file that `grep` put before it. */
  has(line: string): boolean {
    const [, grepped, rest = ''] = /^([^\s:]+):(?:\d+:)?(.*)/.exec(line) ?? []
    const holds = (source: string, text: string): boolean => source !== '' && source.includes(text.trim().slice(0, NEEDLE_LENGTH))
    if (grepped !== undefined && holds(this.textOf(posix.resolve(this.command.folders[0]!, grepped)), rest)) return true
    this.named ??= this.command.paths.flatMap((path) => this.expand(path)).map((path) => this.textOf(path))
    const sources = [this.outcome.command.slice(-LIMITS.quotedFileBytes), ...new Set(this.named)]
    return sources.some((source) => holds(source, line.replace(LINE_PREFIX, '')))
  }

  private expand(path: string): string[] {
    const name = posix.basename(path)
    if (!name.includes('*')) return [path]
    const [start, end] = [name.slice(0, name.indexOf('*')), name.slice(name.lastIndexOf('*') + 1)]
    const folder = this.files.lookUp(posix.dirname(path))
    const names = folder.stats?.isDirectory() ? firstNames(this.files.root + folder.path) : []
    const matching = names.filter((entry) => entry.startsWith(start) && entry.endsWith(end))
    return matching.slice(0, MAX_FILES).map((entry) => `${folder.path}/${entry}`)
  }

  private textOf(named: string): string {
    const { path, stats } = this.files.lookUp(named)
    // A log that the command wrote holds its real errors, and a program holds the text of its own.
    if (!stats?.isFile() || stats.mtimeMs >= this.outcome.startedAt || (stats.mode & 0o111) !== 0) return ''
    if (!this.texts.has(path) && this.texts.size < MAX_FILES) this.texts.set(path, textAtEnd(this.files.root + path))
    return this.texts.get(path) ?? ''
  }
}
