// This folder owns what crosses a connection: the messages between Windows and the guest, their frames, and the page's calls.
import type { Phrase } from '../base/notices.ts'
import type { Mode } from '../../generated/sandbox.ts'
import type { SocketWarning } from '../base/socket-warning.ts'
import type { ListedProcess, NamedProcess } from './activity.ts'
import type { CachesReport, CachesRequest, KeepRequest, LayerChanges, LayerPathRequest, LayerReport } from './caches.ts'
import type { Refusal } from './refusals.ts'

/** What the guest learns of its distro at start. */
export interface Facts {
  user: string
  home: string
  loginShell: string
  /** The folder that holds the Windows drives, such as `/mnt`. */
  automount: string
  node: { path: string; version: string }
}

/** The repository that a workspace belongs to, if its git folder lies outside the workspace. */
export interface GitAccess {
  /** The root of the working tree. */
  top: string
  /** The git folder with the objects and the config. */
  folder: string
}

/** What is hidden besides the default list, and what is not. */
export interface SecretPolicy {
  /** The profile's `hiddenPaths`. */
  hidden: string[]
  /** The harness's own credentials, which nothing reveals. */
  credentials?: string[]
  /** What the user has revealed. */
  revealed?: string[]
  /** The user's Windows profile, which may lie outside `C:\Users`. */
  windowsHome?: string
}

/** The folders behind a policy, resolved once so that a command cannot widen them later. */
export interface Grant extends SecretPolicy {
  workspace: string
  /** Writable under workspace-write: the workspace, extra roots, and the git folder of its repository. */
  roots: string[]
  /** Those among them that the user named, in a grant or in the profile. */
  userRoots?: string[]
  /** Read-only paths inside those roots. */
  pinned: string[]
  git?: GitAccess
  /** The sockets that are open, as the user named them. */
  sockets: string[]
  /** A root through which a command could change what the login shell runs. */
  exposing?: string
  /** The startup files keep their tokens. Only for the sandbox in which the login shell runs. */
  showsStartupFiles?: boolean
}

/** A path that the user wants to grant. */
export interface Candidate {
  /** Without symlinks. Absent if it leads through one that a confined command could have made. */
  path?: string
  type: 'folder' | 'socket' | 'file' | 'creatable' | 'masked' | 'missing' | 'unwritable' | 'guarded'
  /** Who hides it, if nothing is revealed. */
  hidden?: 'default' | 'profile' | 'credentials'
  /** The secrets that lie in it. */
  hiddenInside?: string[]
  warning?: SocketWarning | 'grantWarnSockets' | 'grantWarnRunsLater'
}

export interface Confinement {
  mode: Exclude<Mode, 'danger-full-access'>
  grant: Grant
  allowInterop: boolean
  allowNestedSandboxes?: boolean
  network: boolean
  /** The secret variables that its commands may have been given. */
  allowedVariables?: string[]
}

/** Whose call it is, and what it may touch. Without `confinement` it has full access. */
export interface Caller {
  session: string
  /** Names the scratch folders that it shares with the other sessions on its workspace. Without it they are the session's own. */
  temp?: string
  confinement?: Confinement
  /** Grows with each call. Of two confinements for one workspace, the guest obeys the one with the higher revision. */
  revision?: number
}

export interface FileRef {
  caller: Caller
  path: string
  /** The path as messages name it. */
  shown: string
}

export interface FileInfo {
  type: 'file' | 'directory' | 'symlink' | 'other'
  version: string
  size: number
  mode: number
}

export interface Resolved {
  /** Free of symlinks, as the session sees it. */
  path: string
  /** The same file as everyone else sees it; it differs inside a private `/tmp`. */
  realPath: string
  /** It is missing for the session, and exists in the distro. */
  masked: boolean
  /** Nothing at or below it is masked, hidden, or private to the workspace. */
  plain: boolean
  /** The hidden paths below it. */
  hidden: string[]
  onWindowsDrive: boolean
  info?: FileInfo
  /** Whether the payload is the file's whole content. */
  loaded: boolean
}

export interface DirectoryEntry {
  name: string
  /** Where a symlink leads. */
  path?: string
  info?: FileInfo
}

/** Each name ends with a slash: one text is parsed several times as fast as a list. Symlinks and special files are left out. */
export interface FolderNames {
  files: string
  folders: string
}

export type WriteGuard = { kind: 'createIfAbsent' } | { kind: 'replaceIfVersion'; version: string }

export interface Change extends FileRef {
  guard?: WriteGuard
  /** The other side takes `path` to hold no symlink, and has not asked. If it does, the change fails as stale. */
  assumed?: boolean
  /** Old content below this size comes back as the payload. */
  previousMaxBytes: number
}

export interface Changed {
  existed: boolean
  /** Whether the payload is the old content. */
  hasPrevious: boolean
}

export type Program =
  /** The payload, run by the pinned shell or else bash. */
  | { kind: 'command'; shell: string }
  /** That shell, reading commands from stdin. `id` names it for `review`. */
  | { kind: 'shell'; shell: string; id: string }
  /** With `byModified`, the guest orders the listed files, oldest first. */
  | { kind: 'ripgrep'; args: string[]; byModified?: boolean }
  | { kind: 'argv'; argv: string[] }

/** `pipe` sends every byte, with back-pressure. Otherwise only the last `tailBytes` cross. */
export type OutputMode = 'pipe' | { tailBytes: number; spill: boolean }

export interface LoginOptions {
  timeoutMs: number
  /** A confined command may have changed the startup files, so they run confined too. */
  exposed: boolean
  /** What holds in the sandboxes that read exposed startup files, and a project's environment for an unconfined call. */
  limits: SecretPolicy & { network: boolean }
  /** The variables that commands get although their names suggest a secret. */
  allowedVariables?: string[]
}

export interface SpawnRequest {
  caller: Caller
  program: Program
  cwd: string
  env: Record<string, string>
  /** Without it the process gets WSL's plain environment. */
  login?: LoginOptions
  /** Counted from the start of the process, so that a cold distro or a slow profile does not use it up. */
  timeoutMs?: number
  /** The model reads the result, as it does not a hook's. */
  forModel?: boolean
  stdin: boolean
  stdout: OutputMode
  stderr: OutputMode
}

export interface Exit {
  exitCode: number | null
  signal: NodeJS.Signals | null
  timedOut: boolean
  /** The command failed, and the sandbox had refused it something. */
  denied?: boolean
  refusals?: Refusal[]
}

/** The result of a call that was stopped before its process started. */
export const NEVER_RAN: Exit = { exitCode: null, signal: 'SIGTERM', timedOut: false }

export interface ShellState {
  /** False if its sandbox has been replaced. */
  current: boolean
  /** Its folder, if a mount has covered that. It sees the mount only once it enters the folder again. */
  reenter?: string
}

export interface Review {
  /** Lines for the model. */
  notices: string[]
  denied: boolean
  refusals?: Refusal[]
}

/** The paths that a policy names, in the distro's spelling. */
export interface GrantRequest extends Partial<SecretPolicy> {
  workspace: string
  /** Each must be a folder, and no symlink. */
  exactRoots?: string[]
  /** The profile's. They may lead through links. */
  extraRoots?: string[]
  /** The user's for this workspace. They were stored without links. */
  grantedRoots?: string[]
  sockets?: string[]
  /** Folders that stay read-only, even inside a root. */
  guarded?: string[]
}

export type OutputName = 'stdout' | 'stderr'

export type StreamEvent =
  | { kind: 'input' }
  | { kind: 'input-end' }
  /** An `offset` past the bytes sent so far means that those between were dropped. */
  | { kind: 'output'; stream: OutputName; offset: number; spillPath?: string }
  /** A line for the model about how the process ran. */
  | { kind: 'notice'; text: string }
  | { kind: 'watching' }
  | { kind: 'changed' }

interface Ops {
  /** `host` names this harness's folder in the distro, which outlives a guest; `temps` are those still in use. */
  hello: [{ host: string; temps: string[] }, Facts & { spillFolder: string; absentPrograms: string[] }]
  grant: [GrantRequest, Grant]
  /** `writable` are the folders that confined commands can write. */
  examine: [{ path: string; writable: string[]; guarded: string[]; secrets: SecretPolicy }, Candidate]
  /** The secrets that exist, and that a sandbox with these writable folders hides. */
  secrets: [SecretPolicy & { roots: string[] }, string[]]
  /** Puts a policy into force in the workspace's running sandboxes. A narrower one ends them, and this gives their processes. */
  reconfine: [{ caller: Caller & { confinement: Confinement } }, NamedProcess[]]
  caches: [CachesRequest, CachesReport]
  layerChanges: [{ workspace: string }, LayerReport]
  /** The same as of the layer's last measurement, for a page that polls. */
  layerPeek: [{ workspace: string }, LayerReport]
  layerKeep: [KeepRequest, LayerChanges]
  layerDrop: [LayerPathRequest, LayerChanges]
  resolve: [FileRef & { loadMaxBytes: number }, Resolved]
  stat: [FileRef & { follow: boolean }, { info?: FileInfo }]
  /** Refuses a file above `maxBytes`; the payload is the range. */
  read: [FileRef & { verb: string; offset: number; length: number; maxBytes: number }, FileInfo]
  list: [FileRef, { path: string; entries: DirectoryEntry[] }]
  /** Many folders at once, by paths that hold no symlink, with no probe of their entries. One that cannot be read is empty. */
  names: [{ caller: Caller; paths: string[]; maxNames: number }, FolderNames[]]
  /** Fails as a change to the file would, if the sandbox denies it. */
  permit: [FileRef, null]
  /** `mode` and `movedFrom` are those of a file that is being moved. */
  write: [Change & { mode?: number; movedFrom?: string; login?: LoginOptions }, Changed & { version: string; notices?: string[] }]
  remove: [Change, Changed]
  /** Sends `watching`, then `changed` events until it is cancelled. */
  watch: [FileRef, null]
  spawn: [SpawnRequest, Exit]
  /** Reads the login environment, for the doctor. */
  login: [LoginOptions, { failure?: Phrase }]
  /** Before a command of a persistent shell. */
  prepareShell: [{ shell: string }, ShellState]
  /** After one. */
  review: [
    { shell: string; command: string; failed: boolean; exitCode: number | null; stdout: string; stderr: string; elapsedMs: number },
    Review,
  ]
  /** Stores `input` events as the file `name` of the session's spill folder. */
  spill: [{ caller: Caller; name: string }, null]
  /** What runs for the workspaces that have these scratch folders. */
  processes: [{ temps: string[] }, ListedProcess[]]
  processLog: [{ temps: string[]; id: string }, string]
  stopProcesses: [{ temps: string[]; id?: string }, ListedProcess[]]
  /** Ends the session's calls and removes its files. The `released` scratch folders go too, with their sandboxes. */
  endSession: [{ session: string; released: string[] }, null]
  /** The harness is closing, so the guest is to remove its files as it exits. Without this, a successor may want them. */
  discardFiles: [null, null]
  /** Prepares to exit without removing files, unless a process still runs. `kept` are the scratch folders that have files. */
  park: [null, { parked: boolean; kept: string[] }]
}

export type Op = keyof Ops
export type Params<Name extends Op> = Ops[Name][0]
export type Value<Name extends Op> = Ops[Name][1]

export interface Reply<Name extends Op> {
  value: Value<Name>
  payload: Buffer
}
