import { notice } from '../base/notices.ts'
import type { SharedWorkspace } from './workspaces.ts'

/** When a session's model first saw a file in its `/tmp`, and a process that outlived a call, in milliseconds since 1970. */
export interface RememberedState {
  scratchAt?: number
  processesAt?: number
}

/** What a session's model remembers and is gone, since the harness or the guest started anew. Each loss is told once. */
export function takeLossNotices(workspace: SharedWorkspace, session: string, remembered: () => RememberedState): string[] {
  const { createdAt, processesLostAt = createdAt, toldOfLoss } = workspace
  const isFirstCall = !toldOfLoss.has(session)
  if (toldOfLoss.get(session) === processesLostAt) return []
  toldOfLoss.set(session, processesLostAt)
  const { scratchAt = Infinity, processesAt = Infinity } = remembered()
  if (isFirstCall && Math.min(scratchAt, processesAt) < createdAt) return [notice('sessionResumed', {})]
  return processesAt < processesLostAt ? [notice('processesLost', {})] : []
}
