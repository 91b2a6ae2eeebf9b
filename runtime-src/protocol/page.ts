// The calls that the plugin's browser half makes to the harness. Each is a POST of its arguments, as JSON, to `PAGE_API` + its name.
// Paths and command lines in the results come from the sandbox, so the page shows them as text and nothing else.
import type { ListedProcess } from './activity.ts'
import type { LayerReport } from './caches.ts'

export const PAGE_API = '/api/posix-env/'

/** The notice that names each state of a distro, in the chip and in `/posix status`. */
export const STATE_TEXTS = { running: 'pageRunning', starting: 'pageStarting', stopped: 'pageStopped', failed: 'pageFailed' } as const
export const GRANT_SCOPE_TEXTS = { workspace: 'pageForWorkspace', everywhere: 'pageForEverywhere', profile: 'pageFromProfile' } as const

export type ConnectionState = keyof typeof STATE_TEXTS

export interface DistroPlace {
  kind: 'distro'
  distro: string
  /** Empty for the distro's default user. */
  user: string
  folder: string
  state: ConnectionState
}

export interface WindowsPlace {
  kind: 'windows'
  /** Why the session has no `win_bash`, if it has none. */
  noBash?: string
}

/** Where a session works. */
export type SessionPlace = DistroPlace | WindowsPlace

/** What `/posix` shows above the message box. A `plan` waits for the user's yes or no. */
export interface PageReport {
  id: string
  kind: 'progress' | 'result' | 'plan'
  title: string
  text: string
}

export interface RefusalRow {
  /** Milliseconds since the epoch. */
  at: number
  /** What was refused, in the user's language. */
  what: string
  path?: string
  command?: string
  /** What to allow, where a grant would help. */
  grant?: GrantTarget
}

export interface GrantTarget {
  path: string
  /** `path` is the name of a variable. */
  variable?: boolean
}

export interface GrantRow extends GrantTarget {
  /** The grant in the user's language. */
  what: string
  scope: keyof typeof GRANT_SCOPE_TEXTS
}

/** All that can be told of a workspace's sandbox without starting its distro. */
export interface SandboxStatus {
  /** Absent for a session that is not running. */
  mode?: string
  processes: ListedProcess[]
  refusals: RefusalRow[]
  grants: GrantRow[]
  hidden: string[]
  network: boolean
}

export interface ToolingRows {
  items: { kind: 'hook' | 'mcp'; name: string; file: string; command: string; trusted: boolean }[]
  /** Names exactly these items, so that trust is not given to a later edit of them. */
  digest: string
  /** Why a file was not loaded, or a server does not run. */
  problems: string[]
}

/** The keys of one row that the settings form has. */
export interface RowSettings {
  /** What the profile sets. A `!!js` value is an object, and cannot be edited in the form. */
  set: Record<string, unknown>
  /** What holds for a key that is not set. */
  fallback: Record<string, unknown>
}

export interface SettingChange {
  row: string
  key: string
  /** Absent to unset the key. */
  value?: unknown
}

type InSession<Args = unknown> = { sessionId: string } & Args

/** A call that acts returns what to tell the user. */
export interface PageCalls {
  place(args: InSession): SessionPlace
  report(args: InSession): PageReport | null
  answerReport(args: InSession<{ id: string; accepted: boolean }>): void
  sandbox(args: InSession): SandboxStatus
  log(args: InSession<{ id: string }>): string
  stop(args: InSession<{ id?: string }>): string
  allow(args: InSession<GrantTarget & { everywhere: boolean }>): string
  revoke(args: InSession<GrantTarget & { everywhere: boolean }>): string
  /** Null while the distro is not running. */
  layer(args: InSession): LayerReport | null
  keep(args: InSession<{ path: string; force: boolean }>): string
  drop(args: InSession<{ path: string }>): string
  tooling(args: InSession): ToolingRows
  trust(args: InSession<{ trusted: boolean; digest: string }>): void
  doctor(args: InSession): { failed: boolean; text: string }
  /** Its plan and progress arrive as reports. */
  setUp(args: InSession): void
  linuxPath(args: InSession<{ path: string }>): string
  /** By the id of each running row. */
  settings(args: object): Record<string, RowSettings>
  saveSettings(args: { changes: SettingChange[] }): void
}

export type PageCall = keyof PageCalls
export type PageArgs<Name extends PageCall> = Parameters<PageCalls[Name]>[0]
export type PageResult<Name extends PageCall> = ReturnType<PageCalls[Name]>

/** The body of a response. `error` is in the user's language. */
export type PageReply<Name extends PageCall> = { value: PageResult<Name> } | { error: string; code?: string }
