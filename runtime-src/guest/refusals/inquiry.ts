// Checks what a line of output suggests against the sandbox's mounts and policy.

import { posix } from 'node:path'
import type { RefusalWording } from '../../../generated/sandbox.ts'
import { fillPlaceholders } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import type { Refusal, Remedy } from '../../protocol/refusals.ts'
import { textOf } from '../linux/quiet-fs.ts'
import type { FinishedCommand } from '../sandbox/plugin.ts'
import { closedPath, type ClosingSandbox } from './closed.ts'
import { absolutePath, type CommandText, readCommand } from './command-text.ts'
import { pathsInLine } from './line-paths.ts'
import { lookUp, userCanWrite } from './lookup.ts'
import { Quotations } from './quotations.ts'
import { writeRemedy } from './remedies.ts'
import { SandboxFiles } from './sandbox-files.ts'

const REMOVAL = /remov|unlink|rmdir|delet|\brenam|\bmove\b/i
/** Desktop programs try the message bus, print a warning and go on. Only the wordings of kind `service` need it. */
const MESSAGE_BUS = /\/bus$|\/dbus\//

/** What the review needs of a sandbox. */
export interface ReviewedSandbox extends ClosingSandbox {
  /** The guest's path to the sandbox's `/`. */
  files: string
  /** A refusal that only a plugin can explain. */
  refusal?(outcome: FinishedCommand): Refusal | undefined
  /** The refusal of the secret for want of which a tool prints `line`, in place of its path. */
  missingSecret?(line: string): Refusal | undefined
  /** A plugin's remedy for a refused write, where it knows better than a grant. */
  remedy?(path: string, outcome: FinishedCommand): Remedy | undefined
}

export interface OutputLine {
  text: string
  /** The lines around it, the nearest first. A program may name the path in a line of its own, as cargo and git do. */
  nearby(): string[]
}

/** A refusal, or a note that offers no escalation. */
export type RefusalOrNote = Refusal | string

/** Whether `pid` is a process of the user's in the distro's own PID namespace. */
function runsOutside(pid: string): boolean {
  const status = textOf(`/proc/${pid}/status`)
  return [`Tgid:\t${pid}\n`, `NSpid:\t${pid}\n`, `Uid:\t${process.getuid!()}\t`].every((field) => status.includes(field))
}

export class Inquiry {
  readonly command: CommandText
  readonly quotations: Quotations
  private readonly sandbox: ReviewedSandbox
  private readonly outcome: FinishedCommand
  private readonly files: SandboxFiles

  constructor(sandbox: ReviewedSandbox, outcome: FinishedCommand) {
    this.sandbox = sandbox
    this.outcome = outcome
    this.files = new SandboxFiles(sandbox.files)
    this.command = readCommand(outcome)
    this.quotations = new Quotations(outcome, this.command, this.files)
  }

  /** The first path of the line that the sandbox hides, masks or closes. */
  closedIn({ text }: OutputLine): Refusal | undefined {
    const found = this.closedAmong(this.pathsIn(text).filter((path) => !MESSAGE_BUS.test(path)))
    // Programs probe devices and `/run`, print a warning and go on.
    const isNoise = found?.kind === 'masked' && !this.outcome.failed && !this.command.paths.includes(found.path!)
    return isNoise ? undefined : found
  }

  confirm(wording: RefusalWording, line: OutputLine): RefusalOrNote | undefined {
    const { network, allowInterop } = this.sandbox.confinement
    switch (wording.kind) {
      case 'read-only':
        return this.certainWrite(line)
      case 'write':
        // A rename names its source first, and that is the mount point.
        if (/resource busy/i.test(line.text)) return this.refusedWrite(this.spelt(line.text), line)
        return this.refusedWrite(
          this.spelt(line.text)
            .filter((path) => path.includes('/'))
            .slice(0, 1),
          line,
        )
      case 'database':
        return this.databaseWrite(line)
      case 'socket':
        return this.closedIn(line) ?? this.closedAmong(this.meantBy(wording))
      case 'service': {
        const socket = this.closedAmong(this.meantBy(wording))
        return socket && { kind: 'socket', path: socket.path, text: notice('refusedService', {}) }
      }
      case 'network':
        return network ? undefined : { kind: 'network', text: notice('refusedNetwork', {}) }
      case 'privilege':
        return { kind: 'privilege', text: notice('refusedPrivilege', {}) }
      case 'interop':
        return allowInterop ? undefined : { kind: 'interop', text: notice('refusedInterop', {}) }
      case 'process': {
        const pid = /kill\D*(\d+)/i.exec(line.text)?.[1]
        return pid !== undefined && runsOutside(pid) ? wording.note : undefined
      }
      case 'note':
        return wording.note
      case 'missing':
      case 'unrelated':
      case 'hint':
        return undefined
    }
  }

  /** The line reports `EROFS`. Its path may stand in the line, near it, or only in the command. */
  private certainWrite(line: OutputLine): RefusalOrNote | undefined {
    const spelt = this.spelt(line.text)
    const direct = this.refusedWrite(spelt, line) ?? this.systemWrite(spelt, line)
    if (direct !== undefined) return direct
    // A file that the command names is as likely its input.
    const named = this.command.paths.filter((path) => !this.files.lookUp(path).stats?.isFile() && this.isSpeltOut(path))
    if (spelt.some((path) => path.startsWith('/'))) return this.refusedWrite(named, line)
    const nearby = line.nearby().flatMap((other) => this.spelt(other).filter((path) => path.includes('/')))
    return this.refusedWrite([...nearby, ...named], line) ?? this.unplacedWrite()
  }

  /** A write that the user could not make either. Tests make up such paths, so it is a denial only where the command leads there. */
  private systemWrite(spelt: string[], line: OutputLine): RefusalOrNote | undefined {
    const path = this.resolve(spelt).find((other) => this.isRefused(other, line) && this.files.lookUp(posix.dirname(other)).stats)
    if (path === undefined) return undefined
    const isAimedAt = [...this.command.paths, ...this.command.folders].some((named) => named !== '/' && isInside(named, path))
    return isAimedAt ? this.writeRefusal(path, line) : notice('noteSystemWrite', { path })
  }

  private databaseWrite(line: OutputLine): RefusalOrNote | undefined {
    const files = [...this.spelt(line.text), ...this.command.paths.filter((path) => /\.(?:db|sqlite)\w*$/.test(path))]
    return this.refusedWrite(files, line) ?? (files.length === 0 && /read-?only/i.test(line.text) ? this.unplacedWrite() : undefined)
  }

  private unplacedWrite(): string | undefined {
    if (!this.outcome.failed) return undefined
    return notice(this.sandbox.confinement.mode === 'read-only' ? 'noteReadOnlySession' : 'noteUnplacedWrite', {})
  }

  /** Whether an argument is meant as a path. A plain word also resolves to one: a missing file in the command's folder. */
  private isSpeltOut(path: string): boolean {
    return this.files.lookUp(path).stats !== undefined || !this.command.folders.includes(posix.dirname(path))
  }

  /** The first of the paths that only the sandbox keeps the user from writing. */
  private refusedWrite(spelt: string[], line: OutputLine): Refusal | undefined {
    const path = this.resolve(spelt).find((candidate) => this.isRefused(candidate, line) && userCanWrite(candidate))
    return path === undefined ? undefined : this.writeRefusal(path, line)
  }

  private isRefused(path: string, line: OutputLine): boolean {
    const mount = this.files.mountOf(path)
    if (mount === undefined) return false
    if (!mount.writable) return true
    if (!/busy/i.test(line.text)) return false
    // A mount point can be neither renamed nor removed. The workspace and the folders above it are covered ones.
    const real = this.files.lookUp(path).path
    return mount.point === real || isInside(real, this.sandbox.confinement.grant.workspace)
  }

  private writeRefusal(named: string, line: OutputLine): Refusal {
    const { confinement } = this.sandbox
    const { path } = this.files.lookUp(named)
    const closed = closedPath(this.sandbox, this.files, path)
    if (closed?.kind === 'hidden') return closed
    const attempt = { named: this.command.paths.map((other) => lookUp(other).path), removes: REMOVAL.test(line.text.replace(named, '')) }
    const remedy = this.sandbox.remedy?.(path, this.outcome) ?? writeRemedy(confinement, path, attempt)
    return { ...remedy, kind: 'write', path, text: notice('refusedWrite', { path, remedy: remedy.text }) }
  }

  private closedAmong(paths: string[]): Refusal | undefined {
    for (const path of paths) {
      const refusal = closedPath(this.sandbox, this.files, path)
      if (refusal !== undefined) return refusal
    }
    return undefined
  }

  /** The sockets that a wording stands for, where the line itself names none. */
  private meantBy({ sockets = [] }: RefusalWording): string[] {
    const values = { ...this.outcome.env, uid: process.getuid!() }
    return sockets
      .map((template) => fillPlaceholders(template, values).replace(/^unix:(?:\/\/|path=)|,.*/g, ''))
      .filter((path) => path.startsWith('/'))
  }

  private pathsIn(text: string): string[] {
    return this.resolve(this.spelt(text))
  }

  private spelt(text: string): string[] {
    return pathsInLine(text, (path) => this.files.lookUp(posix.dirname(path)).stats !== undefined)
  }

  /** A relative path may start from any folder that the command was in. */
  private resolve(spelt: string[]): string[] {
    const { env } = this.outcome
    return [...new Set(spelt.flatMap((path) => this.command.folders.map((cwd) => absolutePath(path, { cwd, env }))))]
  }
}
