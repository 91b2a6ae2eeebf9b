import { closeSync, constants, openSync, readSync } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { PATHS } from '../../../generated/sandbox.ts'
import { namesIn, statOf, succeeds } from '../linux/quiet-fs.ts'
import { pathsInCommand, type Surroundings, wordsOf } from './mentions.ts'

const MAX_FILES = 32
/** What `grep -n`, `cat -n` and a diff put before a line. */
const LINE_PREFIX = /^(?:[^\s:]+:\d+[:-]|\s*\d+[:\t-]|[+<>-])\s*/

/** Whether each program of a command only shows what it reads. Their own complaints go to stderr. */
export function onlyShows(command: string, surroundings: Surroundings): boolean {
  const plain = command.replace(/"[^"]*"|'[^']*'/g, 'text').replace(/\d?>&[\d-]|[\d&]?>\s*\/dev\/null/g, '')
  if (/>|\$\(|`/.test(plain)) return false
  return plain.split(/[;|&\n(){}]+/).every((part) => {
    const [program, ...rest] = wordsOf(part, surroundings)
    if (program === undefined) return true
    const writes =
      rest.some((word) => /^(?:-i|-o$|--in-place|--output|-delete|-exec)/.test(word)) && /^(?:sed|sort|find|git)$/.test(program)
    return (
      !writes &&
      [program, `${program} ${rest.find((word) => !word.startsWith('-'))}`].some((name) =>
        (PATHS.readers as readonly string[]).includes(name),
      )
    )
  })
}

function matching(path: string): string[] {
  const name = posix.basename(path)
  if (!name.includes('*')) return [path]
  const [start = '', end = ''] = [name.slice(0, name.indexOf('*')), name.slice(name.lastIndexOf('*') + 1)]
  const folder = posix.dirname(path)
  return namesIn(folder).flatMap((entry) => (entry.startsWith(start) && entry.endsWith(end) ? `${folder}/${entry}` : []))
}

/** On a Windows drive every file is executable. */
function isProgram(path: string, mode: number): boolean {
  return (mode & 0o111) !== 0 && !/\.(?:log|txt|md|out)$/.test(path)
}

function tailOf(path: string, size: number): string {
  const buffer = Buffer.alloc(Math.min(size, LIMITS.quotedFileBytes))
  succeeds(() => {
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    succeeds(() => readSync(fd, buffer, 0, buffer.length, size - buffer.length))
    closeSync(fd)
  })
  return buffer.toString()
}

/** Tells a line that a command took from its own text, or from a file that was there before it ran, from one that it was told. */
export class Quotations {
  private readonly command: string
  private readonly surroundings: Surroundings
  private readonly startedAt: number
  private readonly real: (path: string) => string | undefined
  private readonly texts = new Map<string, string>()

  /** `real` gives the place of a file that the command may read. */
  constructor(command: string, surroundings: Surroundings, startedAt: number, real: (path: string) => string | undefined) {
    this.command = command
    this.surroundings = surroundings
    this.startedAt = startedAt
    this.real = real
  }

  has(line: string): boolean {
    const [, grepped, rest = ''] = /^([^\s:]+):(?:\d+:)?(.*)/.exec(line) ?? []
    const texts = [line.trim(), line.replace(LINE_PREFIX, '').trim()]
    const named = pathsInCommand(this.command, this.surroundings).flatMap(matching)
    if ([this.command, ...named.map((path) => this.textOf(path))].some((source) => texts.some((text) => source.includes(text)))) return true
    return grepped !== undefined && this.textOf(posix.resolve(this.surroundings.cwd, grepped)).includes(rest.trim())
  }

  private textOf(path: string): string {
    if (this.texts.has(path) || this.texts.size >= MAX_FILES) return this.texts.get(path) ?? ''
    const real = this.real(path)
    const stats = real === undefined ? undefined : statOf(real)
    // A program's own file holds its complaints too.
    if (!stats?.isFile() || stats.mtimeMs >= this.startedAt || isProgram(path, stats.mode)) return ''
    const text = tailOf(real!, stats.size)
    this.texts.set(path, text.includes('\0') ? '' : text)
    return this.texts.get(path)!
  }
}
