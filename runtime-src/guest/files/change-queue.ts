import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { isInsideAny } from '../../base/linux-path.ts'
import { Locks } from '../../base/locks.ts'
import type { Change, FileRef, Params } from '../../protocol/messages.ts'
import type { Answer, Request } from '../../protocol/server.ts'
import { PathHandle } from '../linux/path-handle.ts'
import { writeRemedy } from '../refusals/remedies.ts'
import { isPinned } from '../sandbox/pinned.ts'
import type { Sandboxes } from '../sandbox/sandboxes.ts'
import { Journal } from '../store/journal.ts'
import type { Store } from '../store/store.ts'
import { withFileErrors } from './basics.ts'
import { type ReachedFile, makeFolder, removeFile, writeFile } from './change.ts'

/** Orders the changes to each file, and has each made under its policy. */
export class ChangeQueue {
  private readonly sandboxes: Sandboxes
  private readonly store: Store
  private readonly journal = new Journal(() => this.store.own('journal'))
  private readonly locks = new Locks()
  private readonly running = new Set<Promise<unknown>>()

  constructor(sandboxes: Sandboxes, store: Store) {
    this.sandboxes = sandboxes
    this.store = store
  }

  async permit(file: FileRef): Promise<Answer<'permit'>> {
    await withFileErrors('write', file.shown, () => this.permitted(file))
    return { value: null }
  }

  write(change: Params<'write'>, request: Request): Promise<Answer<'write'>> {
    return this.apply('write', change, change.guard?.kind !== 'replaceIfVersion', (to) => writeFile(change, to, request))
  }

  remove(change: Params<'remove'>): Promise<Answer<'remove'>> {
    return this.apply('delete', change, false, (to) => removeFile(change, to))
  }

  async settled(): Promise<void> {
    await settlesWithin(Promise.all([...this.running].map((change) => change.catch(() => {}))), LIMITS.killGraceMs)
  }

  private apply<Result>(verb: string, change: Change, creates: boolean, make: (to: ReachedFile) => Promise<Result>): Promise<Result> {
    return withFileErrors(verb, change.shown, async () => {
      const { path, realPath } = await this.permitted(change)
      if (change.assumed && path !== change.path) throw new PosixEnvError('FILE_STALE', { verb, path: change.shown })
      const running = this.locks
        .hold(realPath, () =>
          this.journal.withEntry(posix.dirname(realPath), (token) =>
            this.reach(change, path, creates, (reached) => make({ path: reached, realPath, token })),
          ),
        )
        .catch((error: unknown) => {
          if (!creates && hasCode(error, 'ENOENT')) throw new PosixEnvError('FILE_GONE', { verb, path: change.shown })
          throw change.caller.confinement && hasCode(error, 'EROFS') ? this.denial(change, path) : error
        })
      this.running.add(running)
      return running.finally(() => this.running.delete(running))
    })
  }

  /**
   * Gives `work` a way to the file. For a confined caller that leads through the sandbox's own mounts and follows
   * no symlink, so it is the kernel that enforces the policy, whatever a command swaps meanwhile.
   */
  private async reach<Result>(
    { caller }: Change,
    path: string,
    creates: boolean,
    work: (path: string) => Promise<Result>,
  ): Promise<Result> {
    const { confinement } = caller
    if (confinement === undefined) {
      if (creates) makeFolder(posix.dirname(path))
      return work(path)
    }
    return this.sandboxes.use({ ...caller, confinement }, undefined, async ({ files }) => {
      const folder = PathHandle.below(files, posix.dirname(path), creates)
      return work(`${folder.path}/${posix.basename(path)}`).finally(() => folder.close())
    })
  }

  /** Gives a denial before any other fault. */
  private permitted(file: FileRef): Promise<{ path: string; realPath: string }> {
    const { caller } = file
    return this.sandboxes.looking(caller, async (view, sandbox) => {
      const path = await view.follow(file.path)
      if (caller.confinement) {
        const { mode, grant } = caller.confinement
        const writable = isInsideAny([...grant.roots, '/tmp', this.store.folders(caller).tmp], path) && !isPinned(grant, path)
        const inLayer = view.isInCache(path) && sandbox?.mayWrite(path)
        if (mode !== 'workspace-write' || !(writable || inLayer)) throw this.denial(file, path)
      }
      return { path, realPath: view.shared(path) }
    })
  }

  private denial({ caller: { confinement }, shown }: FileRef, path: string): PosixEnvError {
    const { text, grant } = writeRemedy(confinement!, path, { makesFolders: true })
    // `grant` is not in the message: it is for the page's list of refusals.
    const params = { path: shown, mode: confinement!.mode, remedy: text, grant }
    return new PosixEnvError('FILE_SANDBOX_DENIED', params)
  }
}
