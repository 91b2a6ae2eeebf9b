import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'

// Every choice between harness 0.1 and 0.2 is made here, by feature and never by version.

export interface Policy extends SandboxExecutionPolicy {
  /** 0.2 only. */
  additionalWritableRoots?: readonly string[]
}

interface WorkingDirectory {
  get(session: Agent['session']): string
}

function workingDirectory(ctx: Context): WorkingDirectory | undefined {
  return ctx.get('workingDirectory') as WorkingDirectory | undefined
}

/** The session's folder, as the host spells it. On 0.2 it can move. */
export function currentFolder(ctx: Context, agent: Agent): string {
  return workingDirectory(ctx)?.get(agent.session) ?? agent.session.header.cwd!
}

/** The session's policy without any approval. 0.1's `resolve` asks the share for a real path, which a read has no use for. */
export function standingPolicy(ctx: Context, { session }: Agent): Policy {
  const policies = ctx.get('sandboxPolicy')!
  if (workingDirectory(ctx)) return policies.resolve({ session })
  return { mode: policies.overrideOf(session) ?? policies.defaultMode, workspaceRoot: session.header.cwd!, sessionId: session.id }
}
