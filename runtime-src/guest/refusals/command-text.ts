// A rough reading of a command's text. It is no shell parser: its words only say where to look, and the mounts decide.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { PATHS } from '../../../generated/sandbox.ts'
import type { FinishedCommand } from '../sandbox/plugin.ts'

/** A word, or else what ends a simple command. */
const TOKEN = /((?:"[^"]*"|'[^']*'|\\.|[^\s"';|&<>()\\])+)|[;|&\n()]/g
/** The last ones are kept of the paths that a command names, and of the folders that it enters. */
const MAX_PATHS = 32
const MAX_FOLDERS = 4
/** Options with which `sed`, `sort`, `find` and `git` write. */
const WRITING_OPTION = /^(?:-i|-o$|--in-place|--output|-delete|-exec)/

export type CommandContext = Pick<FinishedCommand, 'cwd' | 'env'>

export function absolutePath(path: string, { cwd, env }: CommandContext): string {
  return posix.resolve(
    cwd,
    path.replace(/^~(?=\/|$)/, () => env.HOME ?? '~'),
  )
}

/** A long command is mostly a here-document, with the commands before and after it. */
function bothEnds(command: string): string {
  const half = LIMITS.reviewedCommandBytes / 2
  return command.length <= 2 * half ? command : `${command.slice(0, half)}\n${command.slice(-half)}`
}

/** The words of each simple command, unquoted and with variables filled in. */
function simpleCommands(text: string, env: Record<string, string>): string[][] {
  const commands: string[][] = [[]]
  for (const [, word] of text.matchAll(TOKEN)) {
    if (word === undefined) commands.push([])
    else if (word.length <= LIMITS.reviewedLineBytes) {
      const unquoted = word.replace(/\\(.)|["']/g, '$1')
      const filled = unquoted.replace(/\$\{?(\w+)\}?/g, (name, key: string) => String(env[key] ?? name).slice(0, LIMITS.reviewedLineBytes))
      commands[commands.length - 1]!.push(filled.slice(0, LIMITS.reviewedLineBytes))
    }
  }
  return commands.filter((words) => words.length > 0)
}

function isReader([program, ...rest]: string[]): boolean {
  if (/^(?:sed|sort|find|git)$/.test(program!) && rest.some((word) => WRITING_OPTION.test(word))) return false
  const subcommand = rest.find((word) => !word.startsWith('-'))
  return PATHS.readers.some((name) => name === program || name === `${program} ${subcommand}`)
}

/** Whether each program of a command only shows what it reads. What it prints on stdout is then no error of its own. */
export function onlyShows(command: string, { env }: CommandContext): boolean {
  if (command.length > LIMITS.reviewedCommandBytes) return false
  const plain = command.replace(/"[^"]*"|'[^']*'/g, 'text').replace(/\d?>&[\d-]|[\d&]?> ?\/dev\/null/g, '')
  return !/>|\$\(|`/.test(plain) && simpleCommands(plain, env).every(isReader)
}

/** Whether a command sends errors to its stdout. */
export function joinsStreams(command: string): boolean {
  return /2>&1|&>|\|&/.test(command)
}

export interface CommandText {
  programs: string[]
  /** Where it started and where each `cd` led, the last first. */
  folders: string[]
  /** Its arguments as absolute paths, the last first. */
  paths: string[]
}

export function readCommand({ command, cwd, env }: FinishedCommand): CommandText {
  const commands = simpleCommands(bothEnds(command), env)
  const folders = [cwd]
  const words: { word: string; cwd: string }[] = []
  for (const [program, ...args] of commands) {
    const current = folders[folders.length - 1]!
    const operands = args.map((word) => word.replace(/^[\w-]*=/, '')).filter((word) => /^[^-\n\0][^\n\0]*$/.test(word))
    words.push(...operands.map((word) => ({ word, cwd: current })))
    if (program !== 'cd' && program !== 'pushd') continue
    folders.push(absolutePath(operands[0] ?? '~', { cwd: current, env }).slice(0, LIMITS.reviewedLineBytes))
  }
  return {
    programs: commands.map(([program]) => posix.basename(program!)),
    folders: [...new Set(folders.reverse())].slice(0, MAX_FOLDERS),
    paths: words
      .slice(-MAX_PATHS)
      .reverse()
      .map(({ word, cwd: folder }) => absolutePath(word, { cwd: folder, env })),
  }
}
