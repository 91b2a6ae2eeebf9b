import { type FsEditOutcome, type FsTarget, FsVersion, type FsWriteIntent, type FsWriteOutcome } from '@deepseek-ai/dsh-fs'
import { LIMITS } from '../../../generated/limits.ts'
import { hasCode, messageOf, PosixEnvError } from '../../base/errors.ts'
import { Locks } from '../../base/locks.ts'
import type { WriteGuard } from '../../protocol/messages.ts'
import { currentCall } from '../routing/call.ts'
import type { Policy } from '../compat/features.ts'
import { addressOf, type Locator } from './locator.ts'
import type { Reads } from './reads.ts'
import { diffBasis, StoredText, toLf } from './text.ts'

/** How often an unguarded edit starts again when another program keeps changing the file. */
const EDIT_ATTEMPTS = 5
/** Failures that depend on the file's content, and leave it untouched. */
const BEFORE_WRITING = ['FILE_STALE', 'FILE_GONE', 'FILE_EDIT_NOT_FOUND', 'FILE_EDIT_AMBIGUOUS', 'FILE_BINARY', 'FILE_NOT_UTF8']

/** What a tool passes along with every change. */
export interface ChangeContext {
  policy: Policy | undefined
  signal: AbortSignal | undefined
}

export interface Guard {
  version: string
}

/** A file's new content: as it is stored, and with LF endings and no BOM. */
export type Rewrite = (file: StoredText) => { stored: string; after: string }

export interface MoveGuards {
  expectedSource?: Guard
  expectedDestination?: FsWriteIntent
}

export interface MoveOutcome {
  sourceBefore: string | null
  destination: FsWriteOutcome
  sourceDeleted: boolean
  sourceFailure?: { code: string; message: string }
}

interface Original {
  file: StoredText
  version: string
  mode: number
}

/** The changing half of the file provider. Text is worked on here; the guest swaps bytes if the file is still as it was read. */
export class Edits {
  private readonly locator: Locator
  private readonly reads: Reads
  private readonly diffBasisMaxBytes: () => number
  private readonly locks = new Locks()

  constructor(locator: Locator, reads: Reads, diffBasisMaxBytes: () => number) {
    this.locator = locator
    this.reads = reads
    this.diffBasisMaxBytes = diffBasisMaxBytes
  }

  async write(target: FsTarget, content: string, guard: FsWriteIntent | undefined, context: ChangeContext): Promise<FsWriteOutcome> {
    // This editor rewrites the whole file from text that a read has stripped of its BOM.
    const editing = currentCall()?.tool === 'str_replace_editor' && guard?.kind === 'replaceIfVersion'
    const bom = editing ? (await this.original(target, 'edit', guard, context)).file.bom : ''
    return this.hold(target, (file) => this.publish(file, { stored: bom + content, after: toLf(content) }, { guard }, context))
  }

  edit(given: FsTarget, verb: string, guard: Guard | undefined, context: ChangeContext, change: Rewrite): Promise<FsEditOutcome> {
    return this.hold(given, async (target) => {
      for (let attempt = 1; ; attempt++) {
        const { file, version } = await this.original(target, verb, guard, context)
        const { stored, after } = await this.denialFirst(target, context, async () => change(file))
        try {
          const options = { guard: { kind: 'replaceIfVersion', version }, previousMaxBytes: 0 } as const
          return { version: (await this.store(target, Buffer.from(stored), options, context)).version, before: file.text, after }
        } catch (error) {
          if (!hasCode(error, 'FILE_STALE', 'FILE_GONE')) throw error
          if (guard || attempt === EDIT_ATTEMPTS || this.locator.assumed.has(target))
            throw new PosixEnvError('FILE_STALE', { verb, path: target.displayPath })
        }
      }
    })
  }

  remove(target: FsTarget, guard: Guard | undefined, context: ChangeContext): Promise<{ before: string | null }> {
    return this.locks.hold(target.targetKey, () => this.unlink(target, guard, this.diffBasisMaxBytes(), context))
  }

  /** Writes the destination, then removes the source if that is still as it was read. So no failure loses text. */
  async move(source: FsTarget, destination: FsTarget, guards: MoveGuards, context: ChangeContext, change: Rewrite): Promise<MoveOutcome> {
    for (const target of [source, destination]) await this.permit(target, context)
    if (source.targetKey === destination.targetKey) throw new PosixEnvError('FILE_SAME_TARGET', { path: source.displayPath })
    // In one order, so that two opposite moves cannot wait for each other.
    const [first, second] = [source.targetKey, destination.targetKey].toSorted()
    return this.locks.hold(first!, () =>
      this.locks.hold(second!, async () => {
        const { file, version, mode } = await this.original(source, 'move', guards.expectedSource, context)
        const [from, to] = [addressOf(source), addressOf(destination)]
        const movedFrom = from?.distro === to?.distro ? from?.path : undefined
        const moved = {
          sourceBefore: Buffer.byteLength(file.text) < this.diffBasisMaxBytes() ? file.text : null,
          destination: await this.publish(destination, change(file), { guard: guards.expectedDestination, mode, movedFrom }, context),
        }
        try {
          // An abort comes too late now.
          await this.unlink(source, { version }, 0, { ...context, signal: undefined })
          return { ...moved, sourceDeleted: true }
        } catch (error) {
          const code = error instanceof PosixEnvError && error.reportAs?.startsWith('FS_') ? error.reportAs : 'FS_IO_ERROR'
          return { ...moved, sourceDeleted: false, sourceFailure: { code, message: messageOf(error) } }
        }
      }),
    )
  }

  /** Runs `work` under the file's lock. If it fails on stale data from `RecentFiles`, it runs again with the path resolved anew. */
  private async hold<Result>(target: FsTarget, work: (target: FsTarget) => Promise<Result>): Promise<Result> {
    try {
      return await this.locks.hold(target.targetKey, () => work(target))
    } catch (error) {
      if (!this.locator.assumed.has(target) || !hasCode(error, ...BEFORE_WRITING)) throw error
      const { target: found } = await this.locator.find(target.displayPath, undefined)
      return this.locks.hold(found.targetKey, () => work(found))
    }
  }

  private async publish(
    target: FsTarget,
    { stored, after }: ReturnType<Rewrite>,
    options: { guard: WriteGuard | undefined; mode?: number; movedFrom?: string },
    context: ChangeContext,
  ): Promise<FsWriteOutcome> {
    const bytes = Buffer.from(stored)
    const limit = this.diffBasisMaxBytes()
    const { existed, version, previous } = await this.store(
      target,
      bytes,
      { ...options, previousMaxBytes: bytes.length < limit ? limit : 0 },
      context,
    )
    return { operation: existed ? 'update' : 'create', version, before: diffBasis(previous), after }
  }

  private async unlink(
    target: FsTarget,
    guard: Guard | undefined,
    previousMaxBytes: number,
    { policy, signal }: ChangeContext,
  ): Promise<{ before: string | null }> {
    const { connection, file } = await this.locator.open(target, policy)
    if (signal?.aborted) throw new PosixEnvError('FILE_ABORTED', { verb: 'delete' })
    currentCall()?.seen.clear()
    const expected = guard && ({ kind: 'replaceIfVersion', version: guard.version } as const)
    const { value, payload } = await connection.ask('remove', { ...file, guard: expected, previousMaxBytes })
    return { before: diffBasis(value.hasPrevious ? payload : undefined) }
  }

  /** The file that a change starts from. A missing one counts as stale, as with the harness's own provider. */
  private original(target: FsTarget, verb: string, guard: Guard | undefined, context: ChangeContext): Promise<Original> {
    const stale = (): Error => new PosixEnvError('FILE_STALE', { verb, path: target.displayPath })
    return this.denialFirst(target, context, async () => {
      const { info, bytes } = await this.reads.whole(target, verb).catch((error: unknown) => {
        throw hasCode(error, 'FILE_NOT_FOUND', 'FILE_PARENT_NOT_DIRECTORY') ? stale() : error
      })
      if (guard && guard.version !== info.version) throw stale()
      return { file: new StoredText(bytes, verb, target.displayPath), version: info.version, mode: info.mode }
    })
  }

  private async permit(target: FsTarget, { policy }: ChangeContext): Promise<void> {
    const { connection, file } = await this.locator.open(target, policy)
    await connection.ask('permit', file)
  }

  /** Reports a sandbox denial in place of any other error. It asks only after an error, so a good edit pays no round trip. */
  private denialFirst<Result>(target: FsTarget, context: ChangeContext, work: () => Promise<Result>): Promise<Result> {
    return work().catch(async (error: unknown) => {
      if (error instanceof PosixEnvError && error.reportAs !== undefined) await this.permit(target, context)
      throw error
    })
  }

  private async store(
    target: FsTarget,
    bytes: Buffer,
    options: { guard: WriteGuard | undefined; mode?: number; movedFrom?: string; previousMaxBytes: number },
    { policy, signal }: ChangeContext,
  ): Promise<{ existed: boolean; version: FsVersion; previous: Buffer | undefined }> {
    const limit = LIMITS.fileBytes
    if (bytes.length > limit)
      throw new PosixEnvError('FILE_TOO_LARGE', { verb: 'write', path: target.displayPath, bytes: bytes.length, limit })
    const { opened, connection, file } = await this.locator.open(target, policy)
    if (signal?.aborted) throw new PosixEnvError('FILE_ABORTED', { verb: 'write' })
    currentCall()?.seen.clear()
    const { assumed, recent } = this.locator
    const params = { ...file, ...options, assumed: assumed.has(target), login: this.locator.login(opened, policy) }
    const { value, payload } = await connection.ask('write', params, bytes, signal)
    currentCall()?.notices?.push(...(value.notices ?? []))
    const info = recent.get(target.targetKey)?.info
    if (info) recent.set(target.targetKey, { ...info, version: value.version, size: bytes.length }, bytes)
    return { existed: value.existed, version: FsVersion(value.version), previous: value.hasPrevious ? payload : undefined }
  }
}
