// Tells the user, in the page, what it means to open their home, or another folder with their startup files, as a workspace.

import { readdir } from 'node:fs/promises'
import { PATHS } from '../../../generated/sandbox.ts'
import { say } from '../../base/language.ts'
import { rootOf } from '../compat/running-harness.ts'
import { isBlank, Reports } from '../page/reports.ts'
import { forUser } from '../page/user-language.ts'
import { openDistro } from '../tooling/placement.ts'
import type { Lending } from './lending.ts'

const USUAL_HOMES = /^\/(?:root|home(?:\/[^/]+)?)?$/

/** A look at the share, which spares an ordinary project the start of the guest. */
async function mayBeHome({ agent, route }: Lending): Promise<boolean> {
  if (USUAL_HOMES.test(route.folder)) return true
  const names = await readdir(agent.session.header.cwd!)
  return PATHS.startup.some((file) => names.some((name) => file === `{home}/${name}`))
}

async function warnIfExposing(lending: Lending): Promise<void> {
  const { providers, agent, route } = lending
  if (!(await mayBeHome(lending))) return
  const opened = await openDistro(lending)
  const folder = opened.linuxPath(route.folder)
  const { exposing } = (await opened.guest.connection.ask('grant', { workspace: folder })).value
  if (exposing === undefined) return
  const text = forUser(rootOf(providers), () => say('homeAsWorkspace', { folder, marker: opened.distro.exposure.marker }))
  new Reports(providers).showResult(agent, text)
}

/** Only a new session is told, before its first call makes the startup files writable. */
export function explainHomeWorkspace(lending: Lending): void {
  const { agent, providers } = lending
  if (!providers.wslGuests.config.sandbox || agent.session.header.parentSession !== undefined || !isBlank(agent)) return
  // If the folder or the distro cannot be opened, the first tool call says why.
  warnIfExposing(lending).catch(() => {})
}
