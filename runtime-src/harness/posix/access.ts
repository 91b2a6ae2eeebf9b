// What is open to a workspace, and how the user changes that. `/posix allow` and the page's panel both call this.
import type { Context } from '@deepseek-ai/cordis'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { commandWord } from '../../base/command-word.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { isInside } from '../../base/linux-path.ts'
import { SECRET_LIST } from '../../base/secret-list.ts'
import { guardedFolders, secretPolicy } from '../../wsl/access.ts'
import { type GrantScope, pathsOfKind, sameGrant, type UserGrant, UserGrants, VARIABLE_NAME } from '../../wsl/grants.ts'
import type { OpenDistro } from '../../wsl/open-distro.ts'
import { groupGuests, shellConfig } from '../compat/group-rows.ts'
import type { WslGuests } from '../routing/guests.ts'
import type { Route } from '../routing/routes.ts'
import { type Examined, type GrantChange, grantFor } from './grant-choice.ts'

const KIND_NOTICES = {
  folder: 'grantFolder',
  socket: 'grantSocket',
  read: 'grantRead',
  secret: 'grantSecret',
  variable: 'grantVariable',
} as const
const PROFILE_KEYS = { folder: 'writableRoots', socket: 'allowSockets', secret: 'revealPaths', variable: 'allowEnv' } as const
/** How many of the secrets in a granted folder the reply names. */
const NAMED_SECRETS = 5
const SCOPES = ['workspace', 'everywhere'] as const

export interface ListedGrant extends UserGrant {
  scope: GrantScope | 'profile'
}

interface Workspace {
  guests: WslGuests
  opened: OpenDistro
  path: string
  stored: UserGrants
  /** All that is open to it, with Linux paths. */
  open(): ListedGrant[]
}

export function describeGrant({ kind, path }: UserGrant): string {
  return say(KIND_NOTICES[kind], { path })
}

/** The profile's are spelt as it has them. Starts no distro. */
export function listGrants(ctx: Context, { distro, folder }: Route): ListedGrant[] {
  const owner = groupGuests(ctx)?.folderPath(distro, folder)
  const stored = new UserGrants(dshHomePath(), distro, owner ?? folder)
  const config = shellConfig(ctx)
  const kinds = Object.keys(PROFILE_KEYS) as (keyof typeof PROFILE_KEYS)[]
  return [
    ...SCOPES.flatMap((scope) => stored[scope].list().map((grant): ListedGrant => ({ ...grant, scope }))),
    ...kinds.flatMap((kind) => config[PROFILE_KEYS[kind]].map((path): ListedGrant => ({ kind, path, scope: 'profile' }))),
  ]
}

/** The secrets that exist and are hidden from a workspace. It starts no distro: for a stopped one, it gives every path that would be. */
export async function hiddenPaths(ctx: Context, route: Route): Promise<string[]> {
  const distro = await groupGuests(ctx)?.distros.get(route.distro, route.user)
  if (distro?.runningGuest === undefined) {
    const defaults = SECRET_LIST.secrets.flatMap(({ hidden = [], mixed = [], emptied = [] }) => [...hidden, ...mixed, ...emptied])
    return [...new Set([...shellConfig(ctx).hiddenPaths, ...SECRET_LIST.credentials, ...defaults.map((path) => `~/${path}`)])]
  }
  const { guests, opened, path: workspace, open } = await workspaceOf(ctx, route)
  const grants = open()
  const policy = { ...secretPolicy(opened, guests.config), revealed: pathsOfKind(grants, 'secret') }
  const { value } = await opened.guest.connection.ask('secrets', { ...policy, roots: [workspace, ...pathsOfKind(grants, 'folder')] })
  const { home } = opened.guest.facts
  return value.map((path) => (isInside(home, path) ? `~${path.slice(home.length)}` : path))
}

export function networkIsOpen(ctx: Context): boolean {
  return shellConfig(ctx).network
}

export async function workspaceOf(ctx: Context, route: Route): Promise<Workspace> {
  const guests = groupGuests(ctx)
  if (guests === undefined) throw new PosixEnvError('GRANT_NO_SANDBOX', {})
  const opened = await guests.openNamed(route.distro, route.user, route.folder)
  const inLinux = (grant: ListedGrant): ListedGrant =>
    grant.scope === 'profile' && grant.kind !== 'variable' ? { ...grant, path: opened.reachablePath(grant.path, '~') ?? grant.path } : grant
  return { guests, opened, path: opened.cwd, stored: opened.distro.grantsOf(opened.cwd), open: () => listGrants(ctx, route).map(inLinux) }
}

async function examine({ guests, opened, path: workspace, open }: Workspace, { path: typed, write }: GrantChange): Promise<Examined> {
  const named = opened.linuxPath(typed)
  const grants = open()
  const { value } = await opened.guest.connection.ask('examine', {
    path: named,
    writable: [workspace, ...pathsOfKind(grants, 'folder')],
    guarded: guardedFolders(opened),
    secrets: { ...secretPolicy(opened, guests.config), revealed: [] },
  })
  // What is revealed can be granted like any other path, except that naming it again is to change nothing.
  const isRevealed = pathsOfKind(grants, 'secret').some(
    (secret) => (write || secret !== value.path) && isInside(secret, value.path ?? named),
  )
  const mayBeFolder = value.type === 'folder' || value.type === 'creatable'
  return { ...value, named, hidden: isRevealed && mayBeFolder && value.hidden !== 'credentials' ? undefined : value.hidden }
}

/** Whether `wider` gives all that `grant` does. */
function covers(wider: UserGrant, grant: UserGrant): boolean {
  if (grant.kind === 'variable' || grant.kind === 'socket') return sameGrant(wider, grant)
  const kinds = grant.kind === 'read' ? ['read', 'folder', 'secret'] : [grant.kind]
  return kinds.includes(wider.kind) && isInside(wider.path, grant.path)
}

function describeSource(grant: ListedGrant): string {
  const key = grant.kind === 'read' ? '' : PROFILE_KEYS[grant.kind]
  if (grant.scope === 'profile') return say('grantFromProfile', { key, path: grant.path })
  return say(grant.scope === 'everywhere' ? 'grantFromEverywhere' : 'grantFromWorkspace', { grant: describeGrant(grant) })
}

function revokeCommand({ kind, path }: UserGrant): string {
  return `/posix revoke ${kind === 'variable' ? '--env ' : ''}${commandWord(path)}`
}

function variableGrant(name: string): UserGrant {
  if (!VARIABLE_NAME.test(name)) throw new PosixEnvError('GRANT_BAD_VARIABLE', { name })
  return { kind: 'variable', path: name }
}

/** The reply when `wider` already gives what was asked for. */
function unchanged(wider: ListedGrant, change: GrantChange, examined: Examined | undefined): string {
  const lines = [say('grantUnchanged', { source: describeSource(wider) })]
  if (wider.kind === 'folder' && change.read) lines.push(say('grantHowToNarrow', { command: revokeCommand(wider) }))
  if (wider.kind === 'secret' && examined?.type === 'folder') lines.push(say('grantHowToWrite', { path: commandWord(examined.path!) }))
  return lines.join('\n')
}

function warningFor({ kind }: UserGrant, examined: Examined | undefined): string {
  const revealing = kind === 'secret' || kind === 'variable' || (kind === 'folder' && examined?.hidden !== undefined)
  const warnings = [revealing && 'grantWarnSecret', (kind === 'folder' || kind === 'socket') && examined?.warning] as const
  return warnings.map((warning) => (warning ? ` ${say(warning, {})}` : '')).join('')
}

/** Stores a grant, and returns what to tell the user. It never narrows what is open. */
export async function allowGrant(ctx: Context, route: Route, change: GrantChange): Promise<string> {
  const workspace = await workspaceOf(ctx, route)
  const examined = change.variable ? undefined : await examine(workspace, change)
  const grant = examined ? grantFor(examined, change, workspace.path) : variableGrant(change.path)
  // A folder inside a granted one may be read-only, as a repository's hooks are, and is then worth a grant of its own.
  const gives = (other: ListedGrant): boolean => covers(other, grant) && (grant.kind !== 'folder' || other.path === grant.path)
  const wider = workspace.open().find((other) => gives(other) && !(change.everywhere && other.scope === 'workspace'))
  if (wider !== undefined) return unchanged(wider, change, examined)

  workspace.stored[change.everywhere ? 'everywhere' : 'workspace'].add(grant)
  const command = revokeCommand(grant)
  const lines = [say('grantAdded', { grant: describeGrant(grant) }) + warningFor(grant, examined)]
  if (grant.kind === 'folder' && examined?.type === 'creatable') lines.push(say('grantFolderIsNew', {}))
  if (grant.kind !== 'secret' && examined?.hidden === undefined && examined?.hiddenInside?.length)
    lines.push(say('grantStaysHidden', { paths: examined.hiddenInside.slice(0, NAMED_SECRETS).join(', ') }))
  lines.push(
    change.everywhere
      ? say('grantLastsEverywhere', { distro: workspace.opened.distro.name, command })
      : say('grantLasts', { workspace: workspace.path, command }),
  )
  return [...lines, ...(await enforce(workspace))].join('\n')
}

/** Applies the stored grants to the running sandboxes. Returns a line that names the processes which this ended, if any. */
async function enforce({ guests }: Workspace): Promise<string[]> {
  const ended = (await Promise.all(guests.distros.all().map((distro) => distro.enforcePolicies()))).flat()
  return ended.length === 0 ? [] : [say('grantEndedProcesses', { processes: ended.map(({ command }) => command).join('; ') })]
}

async function remove(workspace: Workspace, gone: ListedGrant[]): Promise<string> {
  for (const scope of SCOPES) {
    const ofScope = gone.filter((grant) => grant.scope === scope)
    if (ofScope.length > 0) workspace.stored[scope].remove(ofScope)
  }
  const left = workspace.open()
  const lines = gone.map((grant) => {
    const wider = left.find((other) => covers(other, grant))
    const params = { grant: describeGrant(grant) }
    return wider ? say('grantStillOpen', { ...params, source: describeSource(wider) }) : say('grantRevoked', params)
  })
  return [...lines, ...(await enforce(workspace))].join('\n')
}

/**
 * Removes the grants of a path or variable, and returns what to tell the user. The workspace's own go first:
 * one for all workspaces goes only if there is none, or with `everywhere`.
 */
export async function revokeGrant(ctx: Context, route: Route, change: GrantChange): Promise<string> {
  const workspace = await workspaceOf(ctx, route)
  const open = workspace.open()
  const isVariable = change.variable || open.some((grant) => sameGrant(grant, { kind: 'variable', path: change.path }))
  const examined = isVariable ? undefined : await examine(workspace, change)
  const paths = examined ? [examined.named, examined.path ?? examined.named] : [change.path]
  const named = open.filter(({ path, scope }) => paths.includes(path) && scope !== 'profile')
  const own = named.filter(({ scope }) => scope === 'workspace')
  if (named.length > 0) return remove(workspace, change.everywhere || own.length === 0 ? named : own)
  const wider = open.find((grant) => paths.some((path) => covers(grant, { kind: grant.kind, path })))
  if (wider === undefined) throw new PosixEnvError('GRANT_UNKNOWN', { path: paths[0]! })
  throw new PosixEnvError('GRANT_STILL_OPEN', { path: paths[0]!, source: describeSource(wider) })
}

export async function revokeAll(ctx: Context, route: Route, scope: GrantScope): Promise<string> {
  const workspace = await workspaceOf(ctx, route)
  const gone = workspace.open().filter((grant) => grant.scope === 'workspace' || grant.scope === scope)
  return gone.length === 0 ? say('grantsNone', { workspace: workspace.path }) : remove(workspace, gone)
}
