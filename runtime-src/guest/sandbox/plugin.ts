// The one interface through which git, the home layer, secrets and the login environment take part in a sandbox.
//
// A plugin declares the mounts that it wants, and the sandbox makes them: through bubblewrap at its start, and in place
// afterwards. So `binds` and `protectiveMounts` are read before every call, and must be quick and touch no remote mount.

import type { Caller, Confinement } from '../../protocol/messages.ts'
import type { Refusal, Remedy } from '../../protocol/refusals.ts'
import type { Printed } from '../linux/system-programs.ts'
import type { TempFolders } from '../store/store.ts'

/** Shows `source`, a file or folder of the outer namespace, at `path`. The mount point must exist, and hold no symlink. */
export interface Bind {
  path: string
  source: string
  writable: boolean
  /** Wins over a root or a mask on the same path. Without it, a bind inside a writable root is left out, so the root is the real one. */
  onTop?: boolean
}

/**
 * A mount over one path, which the sandbox makes again if the file is replaced from outside, and removes when it is no
 * longer listed. A missing path or a symlink is skipped.
 */
export type ProtectiveMount = {
  path: string
  /**
   * This folder, and those between it and `path`, are pinned too, as far as they lie in a writable root. For `closed`
   * and `replaced` the default is all of them, and otherwise none.
   */
  pinFrom?: string
} &
  /** `closed` can be neither read nor entered nor connected to. `pinned` stays writable, but cannot be renamed or removed. */
  (
    | { kind: 'closed' | 'read-only' | 'pinned' }
    /** Shows, read-only, the file or folder `name` of the control folder. Binds may lie in such a folder. */
    | { kind: 'replaced'; name: string }
  )

/** A process that is about to start in the sandbox. A plugin may change it. */
export interface SandboxCommand {
  argv: string[]
  env: Record<string, string>
}

export interface FinishedCommand {
  command: string
  cwd: string
  env: Record<string, string>
  startedAt: number
  failed: boolean
  /** Null after a death by signal. */
  exitCode?: number | null
  /** The end of each stream. */
  stdout: string
  stderr: string
}

/** What a plugin may ask of its sandbox. */
export interface PluginHost {
  /** The present policy. It can widen while the sandbox runs; a narrower one gets a new sandbox. */
  readonly confinement: Confinement
  readonly folders: TempFolders
  /** The folder that the sandbox has as its `/tmp`. */
  readonly tmp: string
  /** The writable roots that exist. */
  readonly roots: readonly string[]
  /** The real paths of the sockets that are open. */
  readonly sockets: readonly string[]
  readonly masks: readonly string[]
  /** The guest's path to a folder in memory, which the sandbox sees read-only at `CONTROL`. */
  readonly control: string
  /** That folder in the outer namespace, for the source of a bind. */
  readonly controlSource: string
  /** The guest's path to the sandbox's `/`, once it runs. An absolute symlink leads out of it. */
  readonly files: string
  /** A process of the outer namespace: `/proc/PID/root` shows the mounts that `runOutside` made. */
  readonly outerPid: number
  readonly alive: boolean
  /** No call is open, and no process runs. */
  readonly empty: boolean
  /** Runs a `/bin/sh` script as root of the outer namespace, whose mounts reach the sandbox only as a `Bind`. `$1` is `mount`. */
  runOutside(script: string, args: string[]): Promise<Printed>
  /** The same in the sandbox's own mount and PID namespaces. `fds` become its descriptors from 3 on. */
  runInside(script: string, args: string[], fds?: number[]): Promise<Printed>
  /** Makes the declared mounts now, without waiting for the next call. `afterMounts` must not wait for it. */
  updateMounts(): Promise<void>
  /** Whether its mounts let `path`, which holds no symlink, be made or changed. */
  mayWrite(path: string): boolean
}

/** One plugin's part in one sandbox. */
export interface SandboxExtension {
  /**
   * Runs before each command and each change by a file tool, one at a time, and before the mounts are read. The first
   * time, the outer namespace exists and bubblewrap has not started.
   */
  beforeCall?(): void | Promise<void>
  /** In any order. A bind that is new, changed or gone takes effect in place. */
  binds?(): readonly Bind[]
  /** Also read every `sandboxPatrolMs` while a process runs, and after a command that leaves one. */
  protectiveMounts?(): readonly ProtectiveMount[]
  /** Runs each time the mounts have been checked or made. */
  afterMounts?(): void | Promise<void>
  /** The program and arguments through which the sandbox's first process starts. All its processes inherit what they set. */
  launcher?(): string[]
  prepareCommand?(command: SandboxCommand): void
  /** Whether a file tool may not change `path`, though the mounts allow it. `beforeCall` may not have run for it. */
  refusesChange?(path: string): Promise<boolean>
  /** Returns lines for the model. */
  afterCommand?(command: FinishedCommand): string[] | Promise<string[]>
  /** What the command was refused that only this plugin can explain, with the remedy. It is asked after `afterCommand`, and counts even after exit 0. */
  refusal?(command: FinishedCommand): Refusal | undefined
  /** What would let a refused write to `path` through, if this plugin knows better than a grant. */
  remedy?(path: string, command: FinishedCommand): Remedy | undefined
  /** The refusal for a path that this plugin hides. `path` holds no symlink. */
  hiddenRefusal?(path: string): Refusal | undefined
  /** The refusal of the secret for want of which a tool prints `line`. */
  missingSecret?(line: string): Refusal | undefined
  /** Runs every `sandboxPatrolMs` while a process runs, before the mounts are read. */
  patrol?(): Promise<void>
  /** True if a new sandbox would be better. It is replaced once it is empty. */
  prefersRestart?(): boolean
  /** The sandbox has ended. */
  close?(): void
}

/** Called for each new sandbox, once its outer namespace exists. `guest.ts` lists the plugins. */
export type SandboxPlugin = (sandbox: PluginHost, caller: Caller) => SandboxExtension | undefined
