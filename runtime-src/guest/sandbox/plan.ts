import { accessSync, closeSync, constants, lstatSync, openSync } from 'node:fs'
import { posix } from 'node:path'
import { PATHS } from '../../../generated/sandbox.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import type { Confinement, Facts } from '../../protocol/messages.ts'
import { makePlaceholders } from '../git/controls.ts'
import { aliasesOf, readMounts } from '../linux/mounts.ts'
import { inFolder } from '../linux/path-handle.ts'
import { realPathOf, statOf, succeeds } from '../linux/quiet-fs.ts'
import { trustedPath } from '../linux/trusted-path.ts'
import { isRoot } from '../linux/user.ts'
import type { TempFolders } from '../store/store.ts'
import type { Lists } from './bubblewrap.ts'
import type { Cover } from './covers.ts'
import { existingPaths, isCovered, type MaskSurvey } from './masks.ts'
import { sshIncludes } from './ssh-config.ts'

/** All that one sandbox is made of, as the distro is at its start. */
export interface Plan {
  confinement: Confinement
  survey: MaskSurvey
  /** What the sandbox has as its `/tmp`. */
  tmp: string
  /** The folders that it may write, or under `read-only` could have. */
  roots: string[]
  /** The sockets that are open to it. */
  sockets: string[]
  opensUnixSockets: boolean
  /** Where each granted socket, and each granted folder that is missing, led at the start. */
  leads: Map<string, string | undefined>
  /** The folders of `PATH` that it shows through a mask. */
  programs: string[]
  /** Files of which it shows a copy. */
  copies: string[]
  /** What it shows as it was at the start. A change there is worth a new sandbox, unless something runs in this one. */
  snapshots: string[]
  covers: Cover[]
  lists: Omit<Lists, 'copies' | 'caches'>
}

/**
 * A `read-only` sandbox shares `/tmp` with wider ones, and must not reach their servers, such as tmux's. So either
 * its filter refuses Unix sockets, or, where the policy opens some, it gets an empty `/tmp`.
 */
function opensUnixSockets({ mode, allowInterop, grant }: Confinement): boolean {
  return mode === 'workspace-write' || allowInterop || grant.sockets.length > 0
}

export function tmpOf(confinement: Confinement, folders: TempFolders): string {
  const { mode, grant } = confinement
  return mode === 'read-only' && grant.sockets.length > 0 ? folders.empty : folders.tmp
}

/** Root may write the system's programs, which the guest runs unconfined. */
function refuseSystemFolder(root: string): void {
  const covered = PATHS.packaged.find((folder) => isInside(root, folder) || isInside(folder, root))
  if (covered === undefined || !succeeds(() => accessSync(covered, constants.W_OK))) return
  throw new PosixEnvError('SANDBOX_ROOT_UNSAFE', { path: root, folder: covered })
}

/** Makes the place in the private `/tmp` where a path is mounted. Bubblewrap would follow a symlink there. */
function makeMountPoint(tmp: string, path: string): void {
  const below = posix.relative('/tmp', path)
  const made = statOf(path)?.isDirectory()
    ? succeeds(() => inFolder(tmp, below, true, () => {}))
    : succeeds(() =>
        inFolder(tmp, posix.dirname(below), true, (folder) => {
          closeSync(openSync(`${folder.path}/${posix.basename(path)}`, constants.O_CREAT | constants.O_NOFOLLOW | constants.O_NONBLOCK))
        }),
      )
  if (!made) throw new PosixEnvError('SANDBOX_ROOT_MOVED', { path })
}

/** A root that has become a symlink is refused, since a command of another session may have put it there. */
function existingRoots({ mode, grant }: Confinement): string[] {
  if (realPathOf(grant.workspace) === undefined) throw new PosixEnvError('WSL_WORKSPACE_MISSING', { path: grant.workspace })
  return grant.roots.filter((root) => {
    const ofGit = isInsideAny(grant.git?.folders ?? [], root)
    if (mode === 'workspace-write' && !ofGit && statOf(root) === undefined) succeeds(() => inFolder('/', root, true, () => {}))
    const real = realPathOf(root)
    if (real !== undefined && real !== root) throw new PosixEnvError('SANDBOX_ROOT_MOVED', { path: root })
    return statOf(root)?.isDirectory()
  })
}

/** The folders between a root and each path. Mounted on themselves, they cannot be renamed to carry the path from under its cover. */
function anchorsOf(paths: string[], roots: string[]): string[] {
  const anchors = new Set<string>()
  for (const path of paths) {
    for (let folder = posix.dirname(path); folder !== '/' && isInsideAny(roots, folder); folder = posix.dirname(folder)) {
      if (realPathOf(folder) === folder) anchors.add(folder)
    }
  }
  return [...anchors]
}

/** A socket is shown where it lies, and where the link that names it does: Docker Desktop's are both under masks. */
function mountsOfSocket(path: string, roots: string[]): { item: string; source: string }[] {
  const [source, folder] = [trustedPath(path, roots), trustedPath(posix.dirname(path), roots)]
  if (source === undefined || folder === undefined || !statOf(source, lstatSync)?.isSocket()) return []
  return [...new Set([source, posix.join(folder, posix.basename(path))])].map((item) => ({ item, source }))
}

export function planSandbox(confinement: Confinement, folders: TempFolders, survey: MaskSurvey, programs: string[], facts: Facts): Plan {
  const { mode, grant, allowInterop, network } = confinement
  const writable = mode === 'workspace-write'
  const { masks, visible } = survey
  const tmp = tmpOf(confinement, folders)
  const roots = existingRoots(confinement)
  if (writable) roots.forEach(refuseSystemFolder)
  if (writable && grant.git) makePlaceholders(grant.git)

  const socketMounts = grant.sockets.flatMap((path) => mountsOfSocket(path, grant.roots))
  const sockets = socketMounts.map(({ source }) => source)
  const mounts = readMounts()
  const hidden = grant.hidden.flatMap((path) => [path, ...aliasesOf(path, mounts)])
  // A parent is mounted before what lies in it.
  const bound = [...new Set([...roots, ...(writable ? anchorsOf([...grant.hidden, ...grant.pinned], roots) : [])])].sort()
  const innerRoots = bound.filter((root) => isCovered(masks, root))
  const innerSockets = socketMounts.filter(({ item }) => isCovered(masks, item) && !isInsideAny(innerRoots, item))
  for (const path of [...innerRoots, ...innerSockets.map(({ item }) => item)]) if (isInside('/tmp', path)) makeMountPoint(tmp, path)
  // Git would take the files beside the workspace for deleted, were they masked.
  const tree = grant.git && isCovered(masks, grant.git.top) && !masks.includes(grant.git.top) ? [grant.git.top] : []
  const interop = allowInterop ? existingPaths(PATHS.interop, facts) : []
  const copies = isRoot() ? [] : sshIncludes(facts.home).filter((path) => !isCovered(masks, path) && !isInsideAny(grant.hidden, path))

  return {
    confinement,
    survey,
    tmp,
    roots,
    sockets,
    opensUnixSockets: opensUnixSockets(confinement),
    leads: new Map([...grant.roots.filter((root) => !roots.includes(root)), ...grant.sockets].map((path) => [path, realPathOf(path)])),
    programs,
    copies,
    snapshots: [...visible, ...programs, ...copies],
    covers: [
      ...(writable ? grant.pinned : []).map((path): Cover => ({ path, kind: 'read-only' })),
      ...[...new Set([...hidden, ...survey.sockets])]
        .filter((path) => !sockets.includes(path))
        .map((path): Cover => ({ path, kind: 'closed' })),
    ],
    lists: {
      roots: bound.filter((root) => !innerRoots.includes(root)),
      masks,
      visible: [...visible, ...tree, folders.spill, ...programs, ...interop, ...(writable ? [] : innerRoots)],
      innerRoots,
      sockets: innerSockets,
      devices: PATHS.devices,
      ownNamespaces: network ? [] : ['net'],
      ids: isRoot() ? [] : [{ item: String(process.getuid!()), group: String(process.getgid!()) }],
    },
  }
}
