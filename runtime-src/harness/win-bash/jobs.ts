import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JobRegistry } from '@deepseek-ai/dsh-jobs'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { BackgroundCommand } from '../../shell/background-command.ts'
import type { StreamRead } from '../../shell/types.ts'

/** Hands a command to the harness's job registry, which calls `start` once it has accepted the job, and pulls its output. */
export function startJob(jobs: JobRegistry, agent: Agent, exec: ToolExecution, label: string, start: () => BackgroundCommand): string {
  let command: BackgroundCommand | undefined
  const run = (): object => {
    const started = (command = start())
    return { done: started.done, cancel: () => void started.cancel() }
  }
  const output = (['stdout', 'stderr'] as const).map((channel) => ({
    channel,
    read: (offset: number): StreamRead => command?.readFrom(channel, offset) ?? { text: '', nextOffset: offset, lossy: false },
  }))
  const toolCall = { callId: exec.callId, rootCallId: exec.rootCallId }
  // The published types describe an older registry.
  return (jobs as { start(spec: object): string }).start({ kind: 'bash', label, owner: agent.id, toolCall, output, run })
}
