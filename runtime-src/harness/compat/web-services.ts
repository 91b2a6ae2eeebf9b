import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { contextOf, original, withServices } from './contexts.ts'

// The services behind the harness's web page, as far as the plugin uses them. The harness publishes no types for them.

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** A request to the API that has been admitted, before it is served. */
    'connection/request'(request: IncomingMessage, response: ServerResponse, next: () => Promise<void>): Promise<void>
  }
}

export interface FileScope {
  sessionId: string
  workspaceRoot: string
}

export const FILE_METHODS = ['list', 'stat', 'read', 'readBytes'] as const

export type WorkspaceFiles = Record<(typeof FILE_METHODS)[number] | 'changes' | 'search', (scope: FileScope, ...rest: unknown[]) => unknown>

export interface WorkspaceChanges {
  summary(sessionId: string, ...rest: unknown[]): unknown
  diff(sessionId: string, ...rest: unknown[]): unknown
}

export interface SessionController {
  resolveAgent(sessionId: string): Promise<{ agent: Agent } | { error: Error }>
  workspacePathApplications(request: { path: string }, signal: AbortSignal): Promise<readonly { id: string; default: boolean }[]>
  openWorkspacePath(request: { path: string; action?: string; application?: string }, signal: AbortSignal): Promise<{ opened: boolean }>
}

interface FetchRoute {
  path: string
  methods: string[]
  requestBody: 'buffered'
  fetch(request: Request): Promise<Response>
}

interface WebServices {
  connection: { fetch: { register(route: FetchRoute): unknown } }
  sessionPersistence: { stat(sessionId: string): Promise<{ header: { cwd?: string } } | undefined> }
  workspaceFiles: WorkspaceFiles
  workspaceChanges: WorkspaceChanges
  sessionController: SessionController
}

export function webService<Name extends keyof WebServices>(ctx: Context, name: Name): WebServices[Name] {
  return ctx.get(name as string) as WebServices[Name]
}

/** The folder of a session that is not running. */
export async function storedFolder(ctx: Context, sessionId: string): Promise<string | undefined> {
  return (await webService(ctx, 'sessionPersistence').stat(sessionId))?.header.cwd
}

/** The sidebar's service over other providers. It and its private feed of changes each keep a context; the rest is shared. */
export function filesOver(service: WorkspaceFiles, providers: Record<string, unknown>): WorkspaceFiles {
  const stock = original(service) as WorkspaceFiles & { feed: object }
  const ctx = { value: withServices(contextOf(service), providers) }
  return Object.create(stock, { ctx, feed: { value: Object.create(stock.feed, { ctx }) } }) as WorkspaceFiles
}
