import { notice } from '../../base/notices.ts'
import { pathsOfKind, type UserGrant } from '../../wsl/grants.ts'
import { standingPolicy } from '../compat/features.ts'
import type { Lending, Undo } from './lending.ts'

/** After the section that names the distro. */
const ORDER = 20_001

/** The prompt is a template, in which `{{` would begin a variable. */
function quoted(paths: readonly string[]): string {
  return paths.map((path) => JSON.stringify(path).replace(/(?<=\{)\{/g, '\\u007b')).join(', ')
}

function rules({ ctx, agent, route }: Lending): string {
  const { sandbox, writableRoots, allowSockets, network } = ctx.wslGuests.config
  const { mode } = standingPolicy(ctx, agent)
  if (!sandbox || mode === 'danger-full-access') return ''
  let grants: UserGrant[] = []
  try {
    grants = ctx.wslGuests.userGrants({ agent, route })
  } catch {
    // The first call says what is wrong with the file.
  }
  const [folders, sockets] = [
    [...writableRoots, ...pathsOfKind(grants, 'folder')],
    [...allowSockets, ...pathsOfKind(grants, 'socket')],
  ]
  const writing = mode === 'workspace-write'
  return [
    notice(writing ? 'rulesWritable' : 'rulesReadOnly', {}),
    writing && folders.length > 0 ? notice('rulesFolders', { folders: quoted(folders) }) : '',
    sockets.length > 0 ? notice('rulesSockets', { sockets: quoted(sockets) }) : '',
    network ? '' : notice('rulesNoNetwork', {}),
    notice('rulesAsking', {}),
  ]
    .filter(Boolean)
    .join(' ')
}

/** Tells the model what it may write, and how to get more. */
export function stateSandboxRules(lending: Lending): Undo {
  return lending.ctx.systemPrompt.section({ name: 'wsl:sandbox', order: ORDER, text: () => rules(lending) })
}
