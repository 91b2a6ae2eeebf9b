// This folder turns the paths that a profile and the user's grants name into the real paths that a sandbox enforces.

// This folder resolves a session's policy to real paths, which a sandbox is then built from.
import { promises as fs } from 'node:fs'
import { userInfo } from 'node:os'
import { PATHS } from '../../../generated/sandbox.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import type { Grant, Params } from '../../protocol/messages.ts'
import { findGitRoot } from '../git/git-root.ts'
import { hungMountsBeside } from '../linux/hung-mounts.ts'
import { realPathOf } from '../linux/quiet-fs.ts'
import { trustedPath } from '../linux/trusted-path.ts'

async function realFolder(path: string): Promise<string | undefined> {
  try {
    return await fs.realpath(`${path}/.`)
  } catch {
    return undefined
  }
}

/** Those of `folders` that lie in a writable root, spelt as that root is: on a Windows drive, letter case may differ. */
function withinReach(folders: string[], roots: string[]): string[] {
  const respelt = folders.flatMap((folder) =>
    roots.flatMap((root) => (isInside(root.toLowerCase(), folder.toLowerCase()) ? root + folder.slice(root.length) : [])),
  )
  return [...new Set(respelt)]
}

/** A root that does not exist yet is made when a sandbox starts. One behind a link that a command could have made is left out. */
export async function resolveGrant(request: Params<'grant'>): Promise<Grant> {
  const { exactRoots = [], extraRoots = [], grantedRoots = [], sockets = [], hidden = [], guarded = [] } = request
  await hungMountsBeside(request.workspace)
  const workspace = await realFolder(request.workspace)
  if (workspace === undefined) throw new PosixEnvError('WSL_WORKSPACE_MISSING', { path: request.workspace })
  for (const path of exactRoots) if ((await realFolder(path)) !== path) throw new PosixEnvError('SANDBOX_ROOT_MOVED', { path })
  const real = (paths: string[], writable: string[] = []): string[] => paths.flatMap((path) => trustedPath(path, writable) ?? [])
  const granted = real(grantedRoots, ['/'])
  const userRoots = [...granted, ...real(extraRoots, [workspace, ...exactRoots, ...granted, ...real(extraRoots)])]
  const roots = [...new Set([workspace, ...exactRoots, ...userRoots])]
  const closed = real(hidden)
  for (const path of closed) {
    const needed = [workspace, ...PATHS.packaged].find((folder) => isInside(path, folder))
    if (needed !== undefined) throw new PosixEnvError('SANDBOX_HIDES_TOO_MUCH', { path, needed })
  }
  const { homedir } = userInfo()
  const git = await findGitRoot({ workspace, hidden: closed }, realPathOf(homedir) ?? homedir)
  return {
    workspace,
    roots: git === undefined || roots.includes(git.folder) ? roots : [...roots, git.folder],
    userRoots,
    pinned: withinReach(real(guarded), roots),
    git,
    sockets,
    hidden: closed,
    credentials: request.credentials,
    revealed: real(request.revealed ?? [], roots),
    windowsHome: request.windowsHome,
  }
}
