// This folder alone uses the harness's private parts, patches it, or chooses between its versions.
// The harness's published types are older than the releases that the plugin runs on, and this file adds what they lack.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FileSystem, FsTarget } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import * as scopes from '@deepseek-ai/dsh-scope'
import type { SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import type { AssembleContext, PromptAssembly, PromptContext } from '@deepseek-ai/dsh-system-prompt'
import { isStored } from '../routing/stored-agent.ts'
import { rootOf } from './running-harness.ts'

export interface Policy extends SandboxExecutionPolicy {
  /** From 0.2.2. */
  additionalWritableRoots?: readonly string[]
}

export interface WorkingDirectory {
  get(session: Agent['session']): string
  ensure(agent: Agent, signal?: AbortSignal): Promise<string>
  set(agent: Agent, path: string, signal?: AbortSignal): Promise<string>
}

export interface Subagents {
  getProvider(name: string): { prepareContinuable?: unknown } | undefined
  startActivation(spec: { provider: string; request: { parent: Agent; cwd?: string } }): Promise<unknown>
}

/** The type of one of the harness's abstract classes, without the members that it no longer has. */
export type Without<Instance, Members extends keyof Instance> = abstract new (ctx: Context) => Omit<Instance, Members>

export type WatchListener = (error?: Error) => void
export type Unwatch = () => Promise<void>

/** The host's provider. */
export interface HostFileSystem extends FileSystem {
  processPathFromHostPath(hostPath: string): string | undefined
  watch(target: FsTarget, changed: WatchListener, signal: AbortSignal): Promise<Unwatch>
  readByteRange(target: FsTarget, range: { offset: number; length: number }, signal?: AbortSignal): Promise<Uint8Array>
}

interface RefreshingPrompt {
  refreshContext(assembly: PromptAssembly, context: AssembleContext): PromptAssembly
  getContextOrder(name: string): number | undefined
}

/** The contexts in which the harness quotes a folder. */
export const FOLDER_CONTEXTS = [
  { name: 'sandbox:policy', place: 'SANDBOX_POLICY', required: false },
  { name: 'working-directory:current', place: 'WORKING_DIRECTORY', required: true },
  { name: 'harness:source', place: 'HARNESS_SOURCE', required: false },
] as const

export function workingDirectory(ctx: Context): WorkingDirectory | undefined {
  return rootOf(ctx).get('workingDirectory') as WorkingDirectory | undefined
}

/** The session's folder, as the host spells it. The model can move it. */
export function currentFolder(ctx: Context, agent: Agent): string {
  return (isStored(agent) ? undefined : workingDirectory(ctx)?.get(agent.session)) ?? agent.session.header.cwd!
}

/** The session's policy without any approval. */
export function standingPolicy(ctx: Context, agent: Agent): Policy {
  const { session } = agent
  if (isStored(agent)) return { mode: 'read-only', workspaceRoot: session.header.cwd!, sessionId: session.id }
  return ctx.get('sandboxPolicy')!.resolve({ session })
}

export function wantsControlPipe({ stdio }: SubprocessSpawnSpec): boolean {
  return 'control' in stdio && stdio.control !== undefined
}

/** Rejects on 0.2.1, which has no `apply_patch` to ask for it. */
export function patchEngine(): Promise<typeof import('@deepseek-ai/dsh-fs-patch')> {
  return import('@deepseek-ai/dsh-fs-patch')
}

/**
 * The harness asks each context's provider again just before a request, which undoes what was changed during assembly.
 * So the agent gets providers of its own, which rewrite what the harness's say. Returns what undoes it.
 */
export function rewriteOnRefresh(ctx: Context, agent: Agent, rewrite: (text: string) => string): (() => void)[] {
  const prompt = ctx.systemPrompt as typeof ctx.systemPrompt & RefreshingPrompt
  return FOLDER_CONTEXTS.flatMap(({ name, place, required }) => {
    const order = prompt.getContextOrder(place)
    if (order === undefined) return []
    const text = (context: AssembleContext): string => {
      const blank = { sections: [], contexts: [{ name, text: '' }], tools: [], variables: {} }
      const { contexts } = prompt.refreshContext(blank, { ...context, scope: scopes.scopeParentOf(agent) })
      return rewrite(contexts.find((entry) => entry.name === name)?.text ?? '')
    }
    return prompt.context({ name, order, required, interpolate: false, text } as PromptContext)
  })
}
