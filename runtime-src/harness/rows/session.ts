import type { Context } from '@deepseek-ai/cordis'
import { Config, ROW } from '../../../generated/schemas/wsl-session.ts'
import { PersistentShells } from '../commands/persistent-bash.ts'
import { contained, startPart } from '../compat/containment.ts'
import { giveProgramsAFolder } from '../compat/program-runtime.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'
import { oldHarnessRefusal } from '../compat/running-harness.ts'
import { Sessions } from '../routing/sessions.ts'
import { keepSubagentsInDistro } from '../session/border.ts'
import { sessionParts } from '../session/parts.ts'
import { registerDistroTools } from '../session/register.ts'
import { holdCreations } from '../tooling/hooks-and-servers.ts'
import { keepSessionStarts } from '../tooling/hooks/session.ts'
import { followIntoDistro } from '../workspace/follow.ts'

export { Config }
export const name = ROW.id
// A provider that is disabled must not hold up the boot, so the providers are injected below.
export const inject = ['tools', 'systemPrompt', 'agents']

export function apply(row: Context, config: Config): void {
  const ctx = contained(row)
  warnUnknownKeys(ctx, ROW, config)
  const sessions = Sessions.of(ctx)
  sessions.keys = config
  // Nothing may start in a distro there. The guard says why.
  if (oldHarnessRefusal(ctx)) return
  for (const part of [followIntoDistro, keepSessionStarts, giveProgramsAFolder]) startPart(ctx, part)
  const parts = sessionParts(new PersistentShells(ctx))

  ctx.inject(['wslGuests', 'fs', 'shell', 'subprocess', 'shellEnv'], (providers) => {
    sessions.providers = providers
    providers.effect(() => () => void (sessions.providers === providers && (sessions.providers = undefined)))
    keepSubagentsInDistro(providers)
    registerDistroTools(providers, parts)
    holdCreations(providers)
  })
}
