import { notice } from '../../base/notices.ts'
import type { RememberedState } from '../../wsl/losses.ts'
import type { ToolCall } from './call.ts'

const SCRATCH = /\/tmp\b|TMPDIR|mktemp/
const PROCESSES = /\[still running|background job/

/** A model can count only on what its log shows, so that is where to look for files and processes that it may miss. */
export function rememberedState({ agent }: ToolCall): RememberedState {
  const log = agent.session as unknown as { snapshotEvents(): { type: string; time: number; data: unknown }[] }
  const [resumed, lost] = [notice('sessionResumed', {}), notice('processesLost', {})]
  let state: RememberedState = {}
  let call = ''
  for (const { type, time, data } of log.snapshotEvents()) {
    if (type === 'tool/call') call += JSON.stringify(data)
    if (type !== 'tool/result') continue
    const result = JSON.stringify(data)
    // It has been told of what it saw before.
    if (result.includes(resumed)) state = {}
    if (result.includes(lost)) state.processesAt = undefined
    const text = call + result.replaceAll(resumed, '').replaceAll(lost, '')
    call = ''
    if (SCRATCH.test(text)) state.scratchAt ??= time
    if (PROCESSES.test(text)) state.processesAt ??= time
  }
  return state
}
