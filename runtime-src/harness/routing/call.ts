import { AsyncLocalStorage } from 'node:async_hooks'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FileInfo } from '../../protocol/messages.ts'
import type { Route } from './routes.ts'

/** A tool call of a distro session. The harness's seams do not say whose call it is, so this travels beside them. */
export interface ToolCall {
  agent: Agent
  route: Route
  tool: string
  args: unknown
  /** Lines that a provider adds to the call's result. */
  notices?: string[]
  /** What resolving a path brought back with it, by target key. It saves this call a round trip for each later question. */
  seen: Map<string, { info: FileInfo | undefined; bytes: Buffer | undefined }>
}

const calls = new AsyncLocalStorage<ToolCall>()

export function inCall<Result>(call: Omit<ToolCall, 'seen'>, work: () => Result): Result {
  return calls.run({ ...call, seen: new Map() }, work)
}

export function currentCall(): ToolCall | undefined {
  return calls.getStore()
}
