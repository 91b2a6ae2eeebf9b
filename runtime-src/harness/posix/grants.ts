import type { Agent } from '@deepseek-ai/dsh-agent'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { isWayOut } from '../../base/socket-warning.ts'
import type { Candidate } from '../../protocol/messages.ts'
import type { UserGrant, UserGrants } from '../../wsl/grants.ts'
import type { OpenDistro } from '../../wsl/open-distro.ts'
import { groupGuests } from '../compat/group-rows.ts'
import { sessionRoute } from '../routing/routes.ts'
import type { Subcommand, SubcommandCall } from './subcommand.ts'

const READ_FLAG = '--read'
const KIND_NOTICES = { folder: 'grantFolder', socket: 'grantSocket', read: 'grantRead' } as const

interface Workspace {
  opened: OpenDistro
  path: string
  grants: UserGrants
  /** What the profile opens to every workspace. */
  profile: UserGrant[]
}

async function workspaceOf(ctx: SubcommandCall['ctx'], agent: Agent): Promise<Workspace> {
  const [route, guests] = [sessionRoute(ctx, agent), groupGuests(ctx)]
  if (route === undefined || guests === undefined) throw new PosixEnvError('GRANT_NO_SANDBOX', {})
  const opened = await guests.openNamed(route.distro, route.user, route.folder)
  const { writableRoots, allowSockets } = guests.config
  const profile = [
    ...writableRoots.map((path): UserGrant => ({ kind: 'folder', path })),
    ...allowSockets.map((path): UserGrant => ({ kind: 'socket', path })),
  ]
  return { opened, path: opened.cwd, grants: opened.distro.grantsOf(opened.cwd), profile }
}

function line({ kind, path }: UserGrant): string {
  return say(KIND_NOTICES[kind], { path })
}

function listed(grant: UserGrant): string {
  return `  ${line(grant)}${grant.kind === 'socket' && isWayOut(grant.path) ? `. ${say('grantWarnWayOut', {})}` : ''}`
}

function listing({ path, grants, profile }: Workspace): string {
  const own = grants.list().map(listed)
  const shared = profile.map(listed)
  const heading = say(own.length === 0 ? 'grantsNone' : 'grantsOfWorkspace', { workspace: path })
  return [heading, ...own, ...(shared.length === 0 ? [] : [say('grantsOfProfile', {}), ...shared])].join('\n')
}

/** A path with spaces needs no quotes, since there is only one. */
async function examine({ opened, path: workspace, grants, profile }: Workspace, words: string[]): Promise<Candidate & { named: string }> {
  const named = opened.linuxPath(words.join(' '))
  const folders = [...grants.list(), ...profile].filter(({ kind }) => kind === 'folder').map(({ path }) => opened.linuxPath(path, '~'))
  const { value } = await opened.guest.connection.ask('examine', { path: named, writable: [workspace, ...folders] })
  return { ...value, named }
}

function grantFor({ named, path, type }: Candidate & { named: string }, readOnly: boolean): UserGrant {
  if (path === undefined) throw new PosixEnvError('GRANT_BEHIND_LINK', { path: named })
  if (readOnly) return { kind: 'read', path }
  // Programs look for a socket by the name that the user knows, which may be a link.
  if (type === 'socket') return { kind: 'socket', path: named }
  if (type === 'folder' || type === 'creatable') return { kind: 'folder', path }
  throw new PosixEnvError(type === 'file' ? 'GRANT_IS_A_FILE' : type === 'masked' ? 'GRANT_TOO_WIDE' : 'GRANT_NOT_FOUND', { path: named })
}

export const allow: Subcommand = {
  describe: () => say('grantAllowHelp', {}),
  async run({ ctx, agent, words }) {
    const workspace = await workspaceOf(ctx, agent)
    const operands = words.filter((word) => word !== READ_FLAG)
    if (words.length === 0) return listing(workspace)
    if (operands.length === 0 || operands[0]!.startsWith('-')) throw new PosixEnvError('GRANT_USAGE', {})
    const candidate = await examine(workspace, operands)
    const grant = grantFor(candidate, words.includes(READ_FLAG))
    workspace.grants.add(grant)
    const warning = grant.kind === 'read' ? undefined : candidate.warning
    const created = grant.kind === 'folder' && candidate.type === 'creatable'
    return [
      say('grantAdded', { grant: line(grant) }) + (warning ? ` ${say(warning, {})}` : ''),
      ...(created ? [say('grantFolderIsNew', {})] : []),
      say('grantLasts', { workspace: workspace.path, path: grant.path }),
    ].join('\n')
  },
}

export const revoke: Subcommand = {
  describe: () => say('grantRevokeHelp', {}),
  async run({ ctx, agent, words }) {
    const workspace = await workspaceOf(ctx, agent)
    if (words.length === 0) throw new PosixEnvError('GRANT_USAGE', {})
    const stored = workspace.grants.list()
    const { named, path } = await examine(workspace, words)
    const gone = words.join(' ') === '--all' ? stored : stored.filter((grant) => [named, path].includes(grant.path))
    if (gone.length === 0) throw new PosixEnvError('GRANT_UNKNOWN', { path: words.join(' ') })
    workspace.grants.remove(gone.map((grant) => grant.path))
    for (const grant of gone) await workspace.opened.guest.connection.ask('revoke', { workspace: workspace.path, path: grant.path })
    return gone.map((grant) => say('grantRevoked', { grant: line(grant) })).join('\n')
  },
}
