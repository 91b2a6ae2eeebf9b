// Each file in this folder is the module of one row in `spec/rows/`. It wires things up, and the other folders do the work.
import type { Context } from '@deepseek-ai/cordis'
import { Config, ROW } from '../../../generated/schemas/wsl-guard.ts'
import { spellCommandsForTerminal } from '../../base/command-spelling.ts'
import { contained, startPart } from '../compat/containment.ts'
import { isHeadless } from '../compat/group-rows.ts'
import { profileName } from '../compat/running-harness.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'
import { refuseUnfitHarness } from '../session/fitness.ts'
import { refuseHostTools } from '../session/refusals.ts'
import { placeHookRows } from '../tooling/hooks/rows.ts'
import { refuseMovedServers } from '../tooling/mcp/session.ts'
import { refuseHostGit } from '../workspace/host-git.ts'

export { Config }
export const name = ROW.id
// It waits for nothing, so that it can name whatever service the harness lacks.
export const inject: string[] = []

function spellRemedies(ctx: Context): void {
  const profile = isHeadless(ctx) ? profileName(ctx) : undefined
  if (profile !== undefined) spellCommandsForTerminal(profile)
}

/** Stands outside the group, so that a reload or a disabled row never sends a distro session's call to Windows. */
export function apply(row: Context, config: Config): void {
  const ctx = contained(row)
  warnUnknownKeys(ctx, ROW, config)
  for (const part of [refuseUnfitHarness, spellRemedies, refuseHostGit, placeHookRows]) startPart(ctx, part)
  ctx.inject(['tools'], (withTools) => {
    for (const part of [refuseHostTools, refuseMovedServers]) startPart(withTools, part)
  })
}
