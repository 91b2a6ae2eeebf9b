import type { Review } from '../../protocol/messages.ts'
import { reviewCommand } from '../refusals/review.ts'
import type { FinishedCommand } from '../sandbox/plugin.ts'
import type { Running } from './launch.ts'

export function review({ sandbox }: Pick<Running, 'sandbox'>, outcome: FinishedCommand): Review {
  sandbox?.caches?.used()
  if (!sandbox?.alive) return { notices: [], denied: false }
  const { files, plan, git, caches } = sandbox
  return reviewCommand(
    { confinement: plan.confinement, files, refusal: () => git?.refusal(outcome), remedy: (path) => caches?.remedy(path) },
    outcome,
  )
}
