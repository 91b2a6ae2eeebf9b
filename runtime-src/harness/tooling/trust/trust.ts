// This folder decides whether a project's hooks and MCP servers may run: it asks the user, and stores the answer.
// This file is what the page and `/posix trust` call.

import type { Context } from '@deepseek-ai/cordis'
import { PosixEnvError } from '../../../base/errors.ts'
import { sayError } from '../../../base/language.ts'
import { sameDistro } from '../../../wsl/spellings.ts'
import { type Route, sessionKeys } from '../../routing/routes.ts'
import { Sessions } from '../../routing/sessions.ts'
import { digestOf, type ToolingItem } from './items.ts'
import { TrustStore } from './store.ts'

/** What this folder needs of a session's hooks and servers. */
export interface ProjectTooling {
  /** As they were when the project's files were last read. */
  readonly items: readonly ToolingItem[]
  readonly readAt: number
  /** Why a file was not loaded, or a server does not run. */
  readonly problems: PosixEnvError[]
  /** Reads the project's files again. */
  reload(): Promise<void>
  /** Stops what is no longer trusted, and starts again what had failed. */
  trustChanged(): void
}

declare module '../../routing/sessions.ts' {
  interface SessionState {
    tooling?: ProjectTooling
  }
}

export interface ToolingStatus {
  items: (ToolingItem & { trusted: boolean; answered: boolean })[]
  /** `unasked` while any item has no answer. `profile` if the key `projectTooling` runs them without one. */
  state: 'trusted' | 'distrusted' | 'unasked' | 'profile'
  /** Stands for the list, for `setProjectTrust`. */
  digest: string
  /** In the language of the call. */
  problems: string[]
}

/** For each item: whether it may run, or undefined if the user must be asked. A stored refusal outweighs the profile. */
export function verdicts(ctx: Context, route: Route, items: readonly ToolingItem[]): (boolean | undefined)[] {
  if (items.length === 0) return []
  const answers = new TrustStore(route).read()
  return items.map(({ digest }) => answers.get(digest) ?? (sessionKeys(ctx).projectTooling === true || undefined))
}

/** The open sessions on a folder. The one that read its files last comes first. */
function sessionsOn(ctx: Context, { distro, folder }: Route): ProjectTooling[] {
  const states = (ctx.get('agents')?.list() ?? []).map((agent) => Sessions.of(ctx).stateOf(agent))
  return states
    .flatMap(({ route, tooling }) => (tooling && route?.folder === folder && sameDistro(route.distro, distro) ? tooling : []))
    .toSorted((a, b) => b.readAt - a.readAt)
}

/** The folder's hooks and servers, as its open sessions last read them. It starts no distro. */
export function projectTooling(ctx: Context, route: Route): ToolingStatus {
  const [{ items = [], problems = [] } = {}] = sessionsOn(ctx, route)
  const answers = verdicts(ctx, route, items)
  const allowed = sessionKeys(ctx).projectTooling === true ? 'profile' : 'trusted'
  return {
    items: items.map(({ kind, name, file, command, digest }, at) => {
      return { kind, name, file, command, digest, trusted: answers[at] === true, answered: answers[at] !== undefined }
    }),
    state: answers.includes(undefined) ? 'unasked' : answers.includes(false) ? 'distrusted' : allowed,
    digest: digestOf(items.map(({ digest }) => digest)),
    problems: problems.map(sayError),
  }
}

/** Stores the user's answer for some items, and applies it to the folder's open sessions. */
export function recordAnswer(ctx: Context, route: Route, items: readonly ToolingItem[], trusted: boolean): void {
  new TrustStore(route).record(
    items.map(({ digest }) => digest),
    trusted,
  )
  for (const session of sessionsOn(ctx, route)) session.trustChanged()
}

/** Trusts all that `projectTooling` lists, or withdraws all trust. `shown` is the digest of the list that the user saw. */
export function setProjectTrust(ctx: Context, route: Route, trusted: boolean, shown?: string): void {
  const { items, digest } = projectTooling(ctx, route)
  if (trusted && shown !== undefined && shown !== digest) throw new PosixEnvError('TRUST_LIST_CHANGED', {})
  if (!trusted) new TrustStore(route).forgetTrusted()
  recordAnswer(ctx, route, items, trusted)
}
