// This folder owns what a `workspace-write` sandbox must know of the files that it can write: which have another name
// outside (`hard-links.ts`), and where the repositories are that `../git/` protects.

import { userInfo } from 'node:os'
import { performance } from 'node:perf_hooks'
import { LIMITS } from '../../../generated/limits.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInsideAny } from '../../base/linux-path.ts'
import { Locks } from '../../base/locks.ts'
import { notice } from '../../base/notices.ts'
import type { Refusal, Remedy } from '../../protocol/refusals.ts'
import { GitProtection } from '../git/protection.ts'
import { hungMounts } from '../linux/hung-mounts.ts'
import { isOnLocalDisk, remoteMounts } from '../linux/local-disk.ts'
import { realPathOf } from '../linux/quiet-fs.ts'
import type { FinishedCommand, PluginHost, ProtectiveMount, SandboxCommand, SandboxExtension, SandboxPlugin } from '../sandbox/plugin.ts'
import { KERNEL_FOLDERS } from '../sandbox/layout.ts'
import { FolderIndex } from './folder-index.ts'
import { findSharedFiles, unshare } from './hard-links.ts'

/** A full check is repeated once this many times its duration has passed. Inotify does not see a link that is made to a file from outside. */
const RECHECK_FACTOR = 200
const IDLE_CHECK_MS = 10

class WorkspaceProtection implements SandboxExtension {
  private readonly sandbox: PluginHost
  private readonly home: string
  private readonly index: FolderIndex
  private readonly git: GitProtection
  private readonly locks = new Locks()
  /** The shared files that could not be copied. */
  private sharedMounts: ProtectiveMount[] = []
  private nextFullCheck = 0
  private notices: string[] = []
  private wasCutShort = false
  /** Set from the start of a call until the sandbox is seen to be empty. */
  private idleTimer: NodeJS.Timeout | undefined

  constructor(sandbox: PluginHost) {
    const { homedir } = userInfo()
    this.sandbox = sandbox
    this.home = realPathOf(homedir) ?? homedir
    this.git = new GitProtection(sandbox, this.home)
    this.index = new FolderIndex((path) => {
      const { hidden, pinned } = sandbox.confinement.grant
      const mountPoints = [hidden, pinned, sandbox.masks, KERNEL_FOLDERS, remoteMounts().map(({ point }) => point)]
      return mountPoints.some((paths) => paths.includes(path))
    })
  }

  beforeCall(): Promise<void> {
    return this.exclusively(async () => {
      const mayBeConfined = this.idleTimer !== undefined
      await this.checkHardLinks()
      // These are not the next command's.
      this.index.takeLinks()
      await this.git.betweenCommands(this.findRepositories(), { mayBeConfined })
      this.awaitIdle(LIMITS.sandboxPatrolMs)
    })
  }

  async afterCommand(command: FinishedCommand): Promise<string[]> {
    const { index } = this
    const review = async (): Promise<void> => {
      await index.refresh(this.roots)
      await this.git.afterCommand(command, this.findRepositories(), index.takeLinks())
    }
    // The command has run, so its result stands. The next call meets the fault again, and is not started.
    await this.exclusively(review).catch(() => {})
    this.awaitIdle(IDLE_CHECK_MS)
    return [...this.notices.splice(0), ...this.git.takeNotices()]
  }

  protectiveMounts(): readonly ProtectiveMount[] {
    return [...this.git.protectiveMounts(), ...this.sharedMounts]
  }

  afterMounts(): Promise<void> {
    return this.git.afterMounts()
  }

  prepareCommand(command: SandboxCommand): void {
    this.git.prepareCommand(command)
  }

  /** A file tool replaces a file, and so needs no search for hard links. */
  async refusesChange(path: string): Promise<boolean> {
    await this.exclusively(() => this.git.betweenCommands(this.findRepositories(), { mayBeConfined: this.idleTimer !== undefined }))
    this.awaitIdle(LIMITS.sandboxPatrolMs)
    return this.git.refusesChange(path)
  }

  refusal(command: FinishedCommand): Refusal | undefined {
    return this.git.refusal(command)
  }

  remedy(path: string): Remedy | undefined {
    return this.sharedMounts.some((mount) => mount.path === path) ? { text: notice('remedySharedFile', {}) } : undefined
  }

  close(): void {
    if (this.idleTimer) clearTimeout(this.idleTimer)
    this.index.close()
    this.git.close()
  }

  /** A granted folder among the home's hidden ones is left out: it is a store itself, and the user meant it to be written. */
  private get roots(): string[] {
    const { roots, tmp, confinement } = this.sandbox
    const isStore = (root: string): boolean => root.startsWith(`${this.home}/.`) && confinement.grant.userRoots?.includes(root) === true
    return [...roots.filter((root) => !isStore(root)), tmp]
  }

  /** A remote root is asked first, so that none of the work waits for one that hangs. */
  private exclusively(work: () => Promise<void>): Promise<void> {
    return this.locks.hold('', async () => {
      if (!this.sandbox.roots.every((root) => isOnLocalDisk(root))) await hungMounts()
      await work()
    })
  }

  private findRepositories(): ReturnType<FolderIndex['findRepositories']> {
    return this.index.findRepositories((path) => isInsideAny(this.sandbox.roots, path))
  }

  /** Takes a last look once no confined process is left. What changes after that is the user's doing, and is not reported. */
  private awaitIdle(ms: number): void {
    if (this.idleTimer) clearTimeout(this.idleTimer)
    const timer = setTimeout(() => {
      if (!this.sandbox.alive) return
      if (!this.sandbox.empty) return this.awaitIdle(LIMITS.sandboxPatrolMs)
      const look = async (): Promise<void> => {
        await this.index.refresh(this.roots)
        await this.git.betweenCommands(this.findRepositories(), { mayBeConfined: true, isIdle: true })
        if (this.idleTimer === timer) this.idleTimer = undefined
      }
      this.exclusively(look).catch(() => {})
    }, ms).unref()
    this.idleTimer = timer
  }

  private async checkHardLinks(): Promise<void> {
    const { index } = this
    const takeShared = async (): ReturnType<typeof findSharedFiles> => {
      await index.refresh(this.roots)
      return findSharedFiles(index.takeFiles())
    }
    // The other names of a changed file may be among the unchanged ones, so only a full check can tell that it is shared.
    if (performance.now() < this.nextFullCheck && (await takeShared()).length === 0) return
    this.nextFullCheck = 0
    const start = performance.now()
    index.invalidate()
    const shared = await takeShared()
    const nextFullCheck = performance.now() + RECHECK_FACTOR * (performance.now() - start)

    const left = await unshare(shared)
    const paths = left.flatMap((file) => file.paths)
    if (paths.length > LIMITS.hardLinkMounts) throw new PosixEnvError('SANDBOX_SHARED_FILES', { count: paths.length, path: paths[0]! })
    this.sharedMounts = paths.map((path) => ({ path, kind: 'read-only' }))
    this.nextFullCheck = nextFullCheck

    // Git never changes an object, so a copy of one makes no difference to anyone.
    const copied = shared.filter((file) => !paths.includes(file.paths[0]!) && !/\/objects\/(?:pack|[\da-f]{2})\//.test(file.paths[0]!))
    if (copied.length > 0) this.notices.push(notice('hardLinksCopied', { count: copied.length, path: copied[0]!.paths[0]! }))
    if (index.cutShortAt !== undefined && !this.wasCutShort) this.notices.push(notice('indexCutShort', { path: index.cutShortAt }))
    this.wasCutShort = index.cutShortAt !== undefined
  }
}

export const workspacePlugin: SandboxPlugin = (sandbox) =>
  sandbox.confinement.mode === 'workspace-write' ? new WorkspaceProtection(sandbox) : undefined
