import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { below } from '../../wsl/spellings.ts'
import { Sessions } from '../routing/sessions.ts'

function handedFolders(ctx: Context): string[] {
  const spill = (ctx.get('spillStore') as { root?: string } | undefined)?.root
  const agentsHome = process.env.DSH_AGENTS_HOME || join(homedir(), '.agents')
  return [
    ...(spill ? [spill] : []),
    dshHomePath('skills'),
    dshHomePath('attachments'),
    join(agentsHome, 'skills'),
    ...Sessions.of(ctx).skillFolders,
  ]
}

/** Whether a host path lies among the files that the harness itself points the model to. */
export function isHanded(ctx: Context, hostPath: string): boolean {
  const path = resolve(hostPath)
  return handedFolders(ctx).some((folder) => below(resolve(folder), path) !== undefined)
}
