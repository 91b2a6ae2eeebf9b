import type { Context } from '@deepseek-ai/cordis'
import { Sessions } from '../routing/sessions.ts'

/** The harness awaits the listeners of a creation in turn. So call this after adding the one that lends. */
export function holdCreations(providers: Context): void {
  providers.on('agent/created', ({ agent }) =>
    Sessions.of(providers)
      .stateOf(agent)
      .creationWait?.then(() => undefined),
  )
}
