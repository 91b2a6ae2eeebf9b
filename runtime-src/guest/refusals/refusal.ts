import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { REFUSALS, type RefusalWording } from '../../../generated/sandbox.ts'
import { fillPlaceholders } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import type { Confinement } from '../../protocol/messages.ts'
import { realPathOf, statOf } from '../linux/quiet-fs.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { afterCd, pathsInCommand, pathsInLine, type Surroundings } from './mentions.ts'
import { onlyShows, Quotations } from './quotations.ts'
import { commandWord, userCanWrite, writeRemedy } from './remedies.ts'
import { readOnlyTranslations } from './translations.ts'

// The kernel tells nobody what it refused. So a line of output raises the suspicion, and the sandbox's own mounts confirm it.

export interface FinishedCommand extends Surroundings {
  command: string
  startedAt: number
  failed: boolean
  stdout: string
  stderr: string
}

const WORDINGS = REFUSALS.map((wording) => ({ ...wording, pattern: new RegExp(wording.patterns.join('|'), 'i') }))
const LINE_CHARACTERS = 2000
/** A program may name the path in a line of its own, as cargo and Python do. */
const NEARBY_LINES = 4

/** A path without the symlinks of its existing part. */
function resolved(path: string): string {
  return realPathOf(path) ?? (path === '/' ? path : posix.join(resolved(posix.dirname(path)), posix.basename(path)))
}

class Inquiry {
  private readonly sandbox: Sandbox
  private readonly confinement: Confinement
  private readonly outcome: FinishedCommand
  private readonly quotations: Quotations
  private left: number = LIMITS.suspectLines

  constructor(sandbox: Sandbox, outcome: FinishedCommand) {
    this.sandbox = sandbox
    this.confinement = sandbox.plan.confinement
    this.outcome = { ...outcome, ...afterCd(outcome.command, outcome) }
    const readable = (path: string): string | undefined => (this.isHidden(resolved(path)) ? undefined : sandbox.files + path)
    this.quotations = new Quotations(outcome.command, this.outcome, outcome.startedAt, readable)
  }

  /** `complaints` when the stream is stderr, in which any line may be one. */
  search(text: string, complaints: boolean): string | undefined {
    const lines = text.split('\n').map((line) => line.slice(0, LINE_CHARACTERS))
    for (let at = lines.length - 1; at >= 0 && this.left > 0; at--) {
      const line = lines[at]!
      const wordings = this.wordingsOf(line)
      if (wordings.length === 0 && !(complaints && this.outcome.failed && line.includes('/'))) continue
      this.left--
      const paths = pathsInLine(line, this.outcome)
      const nearby = (): string[] =>
        lines
          .slice(Math.max(0, at - NEARBY_LINES), at)
          .reverse()
          .flatMap((other) => pathsInLine(other, this.outcome))
      const found = this.closedPath(paths) ?? wordings.map((wording) => this.confirm(wording, line, paths, nearby)).find(Boolean)
      if (found !== undefined && !this.quotations.has(line)) return found
    }
    return undefined
  }

  private wordingsOf(line: string): RefusalWording[] {
    const lower = line.toLowerCase()
    const translated = readOnlyTranslations().some((text) => lower.includes(text))
    return WORDINGS.filter(({ kind, pattern }) => pattern.test(line) || (translated && kind === 'read-only'))
  }

  private confirm({ kind, sockets = [] }: RefusalWording, line: string, paths: string[], nearby: () => string[]): string | undefined {
    const { network, allowInterop } = this.confinement
    const named = (): string[] => pathsInCommand(this.outcome.command, this.outcome).reverse()
    switch (kind) {
      case 'read-only': {
        const path = this.refusedAmong(paths) ?? this.usersAmong(nearby()) ?? this.usersAmong(named())
        // A disk of the user's own may be read-only too.
        return path === undefined && paths.some((other) => !userCanWrite(other)) ? undefined : this.refusedWrite(path, line)
      }
      case 'write': {
        const path = this.usersAmong(paths)
        return path && this.refusedWrite(path, line)
      }
      case 'database': {
        const files = [...paths, ...named().filter((path) => /\.(?:db|sqlite)\w*$/.test(path))]
        const path = this.usersAmong(files)
        return path !== undefined || (files.length === 0 && /read-?only/i.test(line)) ? this.refusedWrite(path, line) : undefined
      }
      case 'socket':
        return this.closedPath(this.filled(sockets))
      case 'service':
        return this.closedPath(this.filled(sockets)) ?? notice('refusedService', {})
      case 'network':
        return network ? undefined : notice('refusedNetwork', {})
      case 'privilege':
        return notice('refusedPrivilege', {})
      case 'interop':
        return allowInterop ? undefined : notice('refusedInterop', {})
    }
  }

  private filled(templates: readonly string[]): string[] {
    const values = { ...this.outcome.env, uid: process.getuid!() }
    return templates
      .map((template) => fillPlaceholders(template, values).replace(/^unix:(?:\/\/|path=)|,.*/g, ''))
      .filter((path) => path.startsWith('/'))
  }

  private refusedWrite(path: string | undefined, line: string): string {
    const remedy =
      (path && this.sandbox.caches?.remedy(path)) ||
      writeRemedy(this.confinement, path, /mkdir|director|folder/i.test(line.replace(/no such file or directory/i, '')))
    return path === undefined ? notice('refusedSomeWrite', { remedy }) : notice('refusedWrite', { path, remedy })
  }

  private refusedAmong(paths: string[]): string | undefined {
    return paths.map(resolved).find((path) => !this.sandbox.mayWrite(path))
  }

  /** One that only the sandbox keeps from being written. */
  private usersAmong(paths: string[]): string | undefined {
    return paths.map(resolved).find((path) => !this.sandbox.mayWrite(path) && userCanWrite(path))
  }

  private isHidden(path: string): boolean {
    return isInsideAny(this.confinement.grant.hidden, path)
  }

  /** One that is there, and that the sandbox hides or closes. */
  private closedPath(paths: string[]): string | undefined {
    for (const named of paths) {
      const path = realPathOf(named)
      const outside = path === undefined ? undefined : statOf(path)
      if (outside === undefined) continue
      if (this.isHidden(path!)) return notice('refusedHidden', { path: named })
      const inside = statOf(this.sandbox.files + path)
      const open = inside?.isSocket() && this.sandbox.plan.opensUnixSockets
      if (outside.isSocket() && !open) return notice('refusedSocket', { path: commandWord(named) })
      if (inside === undefined) return notice(isInside('/tmp', path!) ? 'refusedRealTmp' : 'refusedMasked', { path: named })
    }
    return undefined
  }
}

/** What the sandbox refused a command, if anything, and the remedy. */
export function findRefusal(sandbox: Sandbox, outcome: FinishedCommand): string | undefined {
  const { command, stdout, stderr } = outcome
  const ofGit = sandbox.alive ? sandbox.git?.refusal(outcome) : undefined
  if (ofGit !== undefined) return ofGit
  if (!sandbox.alive || (stdout === '' && stderr === '')) return undefined
  const inquiry = new Inquiry(sandbox, outcome)
  const joined = /2>&1|&>|\|&/.test(command)
  return inquiry.search(stderr, true) ?? (!joined && onlyShows(command, outcome) ? undefined : inquiry.search(stdout, false))
}
