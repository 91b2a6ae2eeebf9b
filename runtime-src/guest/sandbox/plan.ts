// Turns a policy into the paths that it opens and closes, as the distro is now.

import { accessSync, constants, lstatSync } from 'node:fs'
import { posix } from 'node:path'
import { PATHS } from '../../../generated/sandbox.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import type { Confinement, Facts } from '../../protocol/messages.ts'
import { isOnHungMount } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { inFolder } from '../linux/path-handle.ts'
import { realPathOf, statOf, succeeds } from '../linux/quiet-fs.ts'
import { trustedPath } from '../linux/trusted-path.ts'
import type { TempFolders } from '../store/store.ts'
import { inPlace, type PlannedBind } from './layout.ts'
import { existingPaths, isCovered, type MaskSurvey } from './masks.ts'
import type { ProtectiveMount } from './plugin.ts'

export interface Plan {
  confinement: Confinement
  masks: string[]
  /** What the sandbox has as its `/tmp`. */
  tmp: string
  /** The folders that it may write, or under `read-only` could have. */
  roots: string[]
  /** The real paths of the sockets that are open to it. */
  sockets: string[]
  /** Where each root and socket of the policy led. The plan is out of date once one leads elsewhere. */
  leads: Map<string, string | undefined>
  /** The binds that lie under the masks, and those that lie over them. */
  underMasks: PlannedBind[]
  overMasks: PlannedBind[]
  protective: ProtectiveMount[]
}

/**
 * A `read-only` sandbox shares `/tmp` with wider ones, and must not reach their servers, such as tmux's. So either
 * its filter refuses Unix sockets, or, where the policy opens some, it gets an empty `/tmp`.
 */
export function opensUnixSockets({ mode, allowInterop, grant }: Confinement): boolean {
  return mode === 'workspace-write' || allowInterop || grant.sockets.length > 0
}

export function tmpOf({ mode, grant }: Confinement, folders: TempFolders): string {
  return mode === 'read-only' && grant.sockets.length > 0 ? folders.empty : folders.tmp
}

/** Root may write the system's programs, which the guest runs unconfined. */
function refuseSystemFolder(root: string): void {
  const covered = PATHS.packaged.find((folder) => isInside(root, folder) || isInside(folder, root))
  if (covered === undefined || !succeeds(() => accessSync(covered, constants.W_OK))) return
  throw new PosixEnvError('SANDBOX_ROOT_UNSAFE', { path: root, folder: covered })
}

/** Makes the missing roots. One that has become a symlink is refused, since a command of another session may have put it there. */
function existingRoots({ mode, grant }: Confinement): string[] {
  const { workspace } = grant
  if (realPathOf(workspace) === undefined) throw new PosixEnvError('WSL_WORKSPACE_MISSING', { path: workspace })
  return grant.roots.filter((root) => {
    if (isOnHungMount(root)) return true
    const ofGit = root === grant.git?.folder
    if (mode === 'workspace-write' && !ofGit && statOf(root) === undefined) succeeds(() => inFolder('/', root, true, () => {}))
    const real = realPathOf(root)
    if (real !== undefined && real !== root) throw new PosixEnvError('SANDBOX_ROOT_MOVED', { path: root })
    return statOf(root)?.isDirectory()
  })
}

/** A socket is shown where it lies, and where the link that names it does: Docker Desktop's are both under masks. */
function bindsOfSocket(path: string, roots: string[]): PlannedBind[] {
  const [source, folder] = [trustedPath(path, roots), trustedPath(posix.dirname(path), roots)]
  if (source === undefined || folder === undefined || !statOf(source, lstatSync)?.isSocket()) return []
  return [...new Set([source, posix.join(folder, posix.basename(path))])].map((shown) => ({ path: shown, source, writable: false }))
}

/** `programs` are the folders of `PATH` to show through the masks. */
export function planSandbox(confinement: Confinement, folders: TempFolders, survey: MaskSurvey, programs: string[], facts: Facts): Plan {
  const { mode, grant, allowInterop } = confinement
  const writable = mode === 'workspace-write'
  const { masks, visible } = survey
  const tmp = tmpOf(confinement, folders)
  const roots = existingRoots(confinement)
  if (writable) roots.forEach(refuseSystemFolder)

  const coveredRoots = roots.filter((root) => isCovered(masks, root))
  const socketBinds = grant.sockets.flatMap((path) => bindsOfSocket(path, grant.roots))
  const sockets = socketBinds.map(({ source }) => source)
  // Git would take the files beside the workspace for deleted, were they masked.
  const tree = grant.git && isCovered(masks, grant.git.top) ? [grant.git.top] : []
  const interop = allowInterop ? existingPaths(PATHS.interop, facts) : []

  return {
    confinement,
    masks,
    tmp,
    roots,
    sockets,
    leads: new Map([...grant.roots, ...grant.sockets].filter(isOnLocalDisk).map((path) => [path, realPathOf(path)])),
    underMasks: writable ? roots.map((root) => inPlace(root, true)) : [],
    overMasks: [
      ...['/tmp', folders.tmp].map((path) => ({ path, source: tmp, writable, scratch: true })),
      ...[...visible, ...tree, folders.spill, ...programs, ...interop].map((path) => inPlace(path, false)),
      ...coveredRoots.map((root) => inPlace(root, writable)),
      ...socketBinds.filter(({ path }) => isCovered(masks, path) && !isInsideAny(coveredRoots, path)),
    ],
    protective: [
      ...grant.pinned.map((path): ProtectiveMount => ({ path, kind: 'read-only', pinFrom: '/' })),
      ...survey.sockets.filter((path) => !sockets.includes(path)).map((path): ProtectiveMount => ({ path, kind: 'closed' })),
    ],
  }
}

export function isOutOfDate({ leads }: Plan): boolean {
  return [...leads].some(([path, real]) => realPathOf(path) !== real)
}
