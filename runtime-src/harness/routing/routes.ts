// This folder decides which distro a session, a folder or a call belongs to, and holds what the rows share about it.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Config } from '../../../generated/config/wsl-session.ts'
import { defaultDistroNow } from '../../wsl/distro-list.ts'
import { shareBehind } from '../../wsl/mapped-drives.ts'
import { below, parsePath, sameDistro } from '../../wsl/spellings.ts'
import { shellConfig } from '../compat/group-rows.ts'
import { Sessions } from './sessions.ts'

/** The distro, and the user in it, that a host folder belongs to. */
export interface Route {
  distro: string
  /** Empty for the distro's default user. */
  user: string
  /** The folder in a spelling that the distro can place: a Linux path, or a path on a Windows drive. */
  folder: string
}

/** The keys of row `wsl-session`. */
export function sessionKeys(ctx: Context): Config {
  return Sessions.of(ctx).keys
}

export function shareRoots(ctx: Context): readonly string[] {
  return sessionKeys(ctx).shareRoots
}

/** Synchronous, and without `wsl.exe`, so that a session has its tools before its first call. */
export function routeOf(ctx: Context, hostFolder: string): Route | undefined {
  const { shareRoots: roots, workspaces } = sessionKeys(ctx)
  const spelt = parsePath(hostFolder, roots)
  const share = spelt.kind === 'share' ? spelt : shareBehind(hostFolder, roots)
  const covers = ({ folder }: { folder: string }): boolean => {
    const mapped = parsePath(folder, roots)
    if (mapped.kind !== 'share') return below(folder, hostFolder) !== undefined
    return share !== undefined && sameDistro(mapped.distro, share.distro) && below(mapped.path, share.path) !== undefined
  }
  const mapping = workspaces.filter(covers).toSorted((a, b) => b.folder.length - a.folder.length)[0]
  const user = mapping?.user ?? ''
  if (share) return { distro: share.distro, user, folder: share.path }
  return mapping && { distro: mapping.distro, user, folder: hostFolder }
}

/**
 * Where `routeWindowsFolders` sends a session. If WSL cannot say, the name is empty: the session is still kept off Windows,
 * and each of its calls asks again and reports the cause.
 */
function distroForWindowsFolders(ctx: Context): string {
  const [keys, { defaultDistros }] = [shellConfig(ctx), Sessions.of(ctx)]
  if (keys.distro) return keys.distro
  const name = defaultDistros.get(keys.wslPath) ?? defaultDistroNow(keys)
  if (name !== undefined) defaultDistros.set(keys.wslPath, name)
  return name ?? ''
}

/** For sessions alone: the user's other files on Windows stay Windows' own. A distro has no mount of a network share. */
function windowsFolderRoute(ctx: Context, folder: string): Route | undefined {
  const keys = sessionKeys(ctx)
  if (!keys.routeWindowsFolders || parsePath(folder, keys.shareRoots).kind !== 'drive') return undefined
  return { distro: distroForWindowsFolders(ctx), user: '', folder }
}

/** Undefined for a Windows session. */
export function sessionRoute(ctx: Context, agent: Agent | undefined): Route | undefined {
  const cwd = agent?.session.header.cwd
  if (agent === undefined || cwd === undefined) return undefined
  return (Sessions.of(ctx).stateOf(agent).route ??= routeOf(ctx, cwd) ?? windowsFolderRoute(ctx, cwd))
}

export function isDistroSession(ctx: Context, agent: Agent | undefined): boolean {
  return sessionRoute(ctx, agent) !== undefined
}
