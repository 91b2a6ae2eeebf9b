// A row that makes the installed harness look to the plugin as another version does. See README.md.
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { HARNESS_MEMBERS, HARNESS_VERSIONS } from '../../../generated/harness.ts'
import { lack } from './lack.ts'
import { showPlugin } from './plugin-view.ts'

export interface StandIn {
  /** An id of spec/harness/versions.yaml. */
  version: string
  /** The version that the harness reports, if not that one's. */
  reports?: string
  /** Names from spec/harness/ to take away as well. */
  without?: string[]
}

export const name = 'stand-in'
export const inject = [
  'loader',
  'tools',
  'systemPrompt',
  'agents',
  'sandboxPolicy',
  'shellEnv',
  'commands',
  'workingDirectory',
  'profileContext',
]

export async function apply(ctx: any, standIn: StandIn) {
  const { version, reports, without = [] } = standIn
  const listed = HARNESS_VERSIONS.find(({ id }) => id === version)!
  const manifest = join(ctx.profileContext.dir, 'stand-in.json')
  writeFileSync(manifest, JSON.stringify({ version: reports ?? listed.version }))
  showPlugin(ctx.profileContext, 'installAnchor', () => manifest)
  const parts = new URL('parts/', import.meta.url)
  for (const file of listed.status === 'run' ? [] : readdirSync(parts).toSorted()) {
    await (await import(/* @vite-ignore */ new URL(file, parts).href)).default(ctx, standIn)
  }
  for (const member of HARNESS_MEMBERS) if (!member.versions.includes(version) || without.includes(member.name)) lack(ctx, member)
  ctx.provide('standIn', standIn)
}
