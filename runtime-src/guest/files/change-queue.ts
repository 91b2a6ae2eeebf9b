import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { isInsideAny } from '../../base/linux-path.ts'
import { Locks } from '../../base/locks.ts'
import type { Change, FileRef, Params } from '../../protocol/messages.ts'
import type { Answer, Request } from '../../protocol/server.ts'
import { diskOf } from '../linux/disk.ts'
import { writeRemedy } from '../refusals/remedies.ts'
import { isPinned } from '../sandbox/pinned.ts'
import { Journal } from '../store/journal.ts'
import type { Store } from '../store/store.ts'
import { Attributes } from './attributes.ts'
import { withFileErrors } from './system-errors.ts'
import { type ReachedFile, removeFile, writeFile } from './change.ts'
import { type LoginUmask, withFolder } from './folders.ts'
import type { Views } from './views.ts'

/** Orders the changes to each file, and has each made under its policy. */
export class ChangeQueue {
  private readonly views: Views
  private readonly store: Store
  private readonly journal = new Journal(() => this.store.own('journal'))
  private readonly attributes = new Attributes()
  private readonly locks = new Locks()
  private readonly running = new Set<Promise<unknown>>()

  constructor(views: Views, store: Store) {
    this.views = views
    this.store = store
  }

  async permit(file: FileRef): Promise<Answer<'permit'>> {
    await withFileErrors('write', file.shown, () => this.permitted(file))
    return { value: null }
  }

  async write(change: Params<'write'>, request: Request, umask: LoginUmask): Promise<Answer<'write'>> {
    const source = change.movedFrom === undefined ? undefined : await this.movedFile({ ...change, path: change.movedFrom })
    const context = { request, attributes: this.attributes, umask, source }
    return this.apply('write', change, change.guard?.kind === 'replaceIfVersion' ? undefined : umask, (to) =>
      writeFile(change, to, context),
    )
  }

  remove(change: Params<'remove'>): Promise<Answer<'remove'>> {
    return this.apply('delete', change, undefined, (to) => removeFile(change, to))
  }

  async settled(): Promise<void> {
    await settlesWithin(Promise.all([...this.running].map((change) => change.catch(() => {}))), LIMITS.killGraceMs)
  }

  /** Checks the policy, takes the file's lock and runs `make`. A `umask` means that the file may be new, and has its folders made. */
  private apply<Result>(
    verb: string,
    change: Change,
    umask: LoginUmask | undefined,
    make: (to: ReachedFile) => Promise<Result>,
  ): Promise<Result> {
    return withFileErrors(verb, change.shown, async () => {
      const { path, realPath } = await this.permitted(change)
      if (change.assumed && path !== change.path) throw new PosixEnvError('FILE_STALE', { verb, path: change.shown })
      const running = this.locks
        .hold(realPath, () =>
          this.journal.withEntry(posix.dirname(realPath), (token) =>
            this.reach(change, path, umask, (reached) => make({ disk: diskOf(path), path: reached, realPath, token })),
          ),
        )
        .catch((error: unknown) => {
          if (umask === undefined && hasCode(error, 'ENOENT')) throw new PosixEnvError('FILE_GONE', { verb, path: change.shown })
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
  private reach<Result>(
    change: Change,
    path: string,
    umask: LoginUmask | undefined,
    work: (path: string) => Promise<Result>,
  ): Promise<Result> {
    const below = (root: string): Promise<Result> =>
      withFolder(root, posix.dirname(path), umask, (folder) => work(`${folder}/${posix.basename(path)}`))
    const { caller } = change
    const { confinement } = caller
    if (confinement === undefined) return below('/')
    return this.views.inSandbox(
      { ...caller, confinement },
      async ({ files, extensions }) => {
        for (const extension of extensions) if (await extension.refusesChange?.(path)) throw this.denial(change, path)
        return below(files)
      },
      path,
    )
  }

  private async movedFile(file: FileRef): Promise<string> {
    return (await withFileErrors('move', file.shown, () => this.permitted(file))).realPath
  }

  /** Resolves a file that the policy lets the caller change. It runs first, so that a denial is reported before any other fault. */
  private permitted(file: FileRef): Promise<{ path: string; realPath: string }> {
    const { caller } = file
    return this.views.looking(caller, async (view, sandbox) => {
      const path = await view.follow(file.path)
      view.requireRevealed(path)
      if (caller.confinement) {
        const { mode, grant } = caller.confinement
        const writable = isInsideAny([...grant.roots, '/tmp', this.store.folders(caller).tmp], path) && !isPinned(grant, path)
        const inLayer = view.isInLayer(path) && sandbox?.mayWrite(path)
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
