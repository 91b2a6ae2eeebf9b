import { pathToFileURL } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import {
  FileSystem,
  type FsDirEntry,
  type FsEditOutcome,
  type FsEditRequest,
  type FsInfo,
  type FsPathInfo,
  type FsTarget,
  type FsWriteIntent,
  type FsWriteOutcome,
} from '@deepseek-ai/dsh-fs'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import { Config, currentConfig, ROW } from '../../../generated/schemas/wsl-fs.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import { ABORTED, waitFor } from '../../base/deadline.ts'
import { currentCall } from '../routing/call.ts'
import { withHarnessErrors } from '../reporting/errors.ts'
import { Edits, type Guard, type MoveGuards, type MoveOutcome, type ChangeContext } from '../fs/edits.ts'
import { addressOf, Locator, targetAt } from '../fs/locator.ts'
import { type Hunks, patching } from '../fs/patch.ts'
import { Reads } from '../fs/reads.ts'
import { watchTarget } from '../fs/watch.ts'
import type { WatchListener, Policy, Unwatch } from '../compat/features.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'

/** The harness's file seam, inside a distro. Files that the harness hands the model are read by the host's provider. */
export default class WslFileSystem extends FileSystem {
  // No row that has keys: cordis loses an edit of this row when a row that it injects reloads.
  static readonly inject = ['wslGuests', 'sandboxPolicy']
  static readonly Config = Config
  readonly locator: Locator
  private readonly reads: Reads
  private readonly edits: Edits
  private readonly config: Config
  private readonly own: Context

  constructor(ctx: Context, config: Config) {
    super(ctx)
    warnUnknownKeys(ctx, ROW, config)
    this.own = ctx
    this.config = config
    this.locator = new Locator(ctx, () => currentConfig(config))
    this.reads = new Reads(this.locator)
    this.edits = new Edits(this.locator, this.reads, () => currentConfig(config).diffBasisMaxBytes)
  }

  override get sandboxMode(): SandboxMode | undefined {
    return this.config.sandbox ? this.own.sandboxPolicy.defaultMode : undefined
  }

  resolve(path: string, options?: { cwd?: string; signal?: AbortSignal }): Promise<FsTarget> {
    return this.reading('resolve', options?.signal, () => this.locator.target(path, options?.cwd))
  }

  processPath(target: FsTarget): string {
    return addressOf(target)?.path ?? this.locator.host.processPath(target)
  }

  processPathFromHostPath(hostPath: string): string | undefined {
    return this.own.wslGuests.mountedPath(currentCall()?.route.distro ?? this.config.distro, hostPath)
  }

  fileUrl(target: FsTarget): string {
    const address = addressOf(target)
    return address ? pathToFileURL(address.path, { windows: false }).href : this.locator.host.fileUrl(target)
  }

  contains(parent: FsTarget, child: FsTarget): boolean {
    const [outer, inner] = [addressOf(parent), addressOf(child)]
    if (outer === undefined && inner === undefined) return this.locator.host.contains(parent, child)
    return outer !== undefined && outer.distro === inner?.distro && isInside(outer.path, inner.path)
  }

  stat(target: FsTarget, signal?: AbortSignal): Promise<FsInfo | undefined> {
    return this.reading('stat', signal, () => (addressOf(target) ? this.reads.stat(target) : this.locator.host.stat(target, signal)))
  }

  lstat(path: string, options?: { cwd?: string }, signal?: AbortSignal): Promise<FsPathInfo | undefined> {
    return this.reading('lstat', signal, async () => {
      const parsed = await this.locator.parse(path, options?.cwd)
      return parsed.handed ? this.locator.host.lstat(parsed.shown, undefined, signal) : this.reads.lstat(targetAt(parsed))
    })
  }

  readText(target: FsTarget, signal?: AbortSignal): Promise<string> {
    return this.reading('read', signal, () => (addressOf(target) ? this.reads.text(target) : this.locator.host.readText(target, signal)))
  }

  async streamText(target: FsTarget, signal?: AbortSignal): Promise<AsyncIterable<string>> {
    if (!addressOf(target)) return this.locator.host.streamText(target, signal)
    const chunks = this.reads.stream(target)
    return { [Symbol.asyncIterator]: () => ({ next: () => this.reading('read', signal, () => chunks.next()) }) }
  }

  readBytes(target: FsTarget, signal: AbortSignal | undefined, maxBytes: number): Promise<Uint8Array> {
    if (!addressOf(target)) return this.locator.host.readBytes(target, signal, maxBytes)
    return this.reading('read', signal, async () => (await this.reads.whole(target, 'read', maxBytes)).bytes)
  }

  readByteRange(target: FsTarget, range: { offset: number; length: number }, signal?: AbortSignal): Promise<Uint8Array> {
    if (!addressOf(target)) return this.locator.host.readByteRange(target, range, signal)
    return this.reading('read', signal, () => this.reads.window(target, range.offset, range.length))
  }

  watch(target: FsTarget, changed: WatchListener, signal: AbortSignal): Promise<Unwatch> {
    if (!addressOf(target)) return this.locator.host.watch(target, changed, signal)
    return this.reporting(() => watchTarget(this.locator, target, changed, signal))
  }

  listDir(target: FsTarget, signal?: AbortSignal): Promise<FsDirEntry[]> {
    if (!addressOf(target)) return this.locator.host.listDir(target, signal)
    return this.reading('list', signal, () => this.reads.list(target, this.config.resolveSymlinks))
  }

  writeText(target: FsTarget, content: string, expected?: FsWriteIntent, signal?: AbortSignal, policy?: Policy): Promise<FsWriteOutcome> {
    return this.reporting(() => this.edits.write(target, content, expected, this.changeContext(signal, policy)))
  }

  editText(target: FsTarget, edit: FsEditRequest, expected?: Guard, signal?: AbortSignal, policy?: Policy): Promise<FsEditOutcome> {
    const { oldString, newString, replaceAll } = edit
    return this.reporting(() =>
      this.edits.edit(target, 'edit', expected, this.changeContext(signal, policy), (file) =>
        file.replace(oldString, newString, replaceAll, target.displayPath),
      ),
    )
  }

  patchText(target: FsTarget, hunks: Hunks, expected?: Guard, signal?: AbortSignal, policy?: Policy): Promise<FsEditOutcome> {
    return this.reporting(async () =>
      this.edits.edit(target, 'patch', expected, this.changeContext(signal, policy), await patching(target.displayPath, hunks)),
    )
  }

  deleteFile(target: FsTarget, expected?: Guard, signal?: AbortSignal, policy?: Policy): Promise<{ before: string | null }> {
    return this.reporting(() => this.edits.remove(target, expected, this.changeContext(signal, policy)))
  }

  moveFile(
    source: FsTarget,
    destination: FsTarget,
    options: MoveGuards & { hunks?: Hunks },
    signal?: AbortSignal,
    policy?: Policy,
  ): Promise<MoveOutcome> {
    return this.reporting(async () =>
      this.edits.move(source, destination, options, this.changeContext(signal, policy), await patching(source.displayPath, options.hunks)),
    )
  }

  /** Gives errors the harness's form, and lists the sandbox's refusals for the page. */
  private reporting<Result>(work: () => Promise<Result>): Promise<Result> {
    const call = currentCall()
    return withHarnessErrors(() =>
      work().catch((error: unknown) => {
        if (call) this.own.wslGuests.refusals.recordError(call.route, error)
        throw error
      }),
    )
  }

  /** A read changes nothing, so an abort need not wait for the distro. */
  private reading<Result>(verb: string, signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    return this.reporting(async () => {
      const result = signal?.aborted ? ABORTED : await waitFor(work(), undefined, signal)
      if (result === ABORTED) throw new PosixEnvError('FILE_ABORTED', { verb })
      return result as Result
    })
  }

  private changeContext(signal: AbortSignal | undefined, policy: Policy | undefined): ChangeContext {
    return { signal, policy: this.config.sandbox ? (policy ?? this.locator.readPolicy() ?? this.own.sandboxPolicy.resolve()) : undefined }
  }
}
