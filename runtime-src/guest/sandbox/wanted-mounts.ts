// Joins the mounts of a sandbox's plan with those of its plugins.

import { existsSync, lstatSync, mkdirSync, readlinkSync, symlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { namesIn, statOf, succeeds } from '../linux/quiet-fs.ts'
import { runtimeFolder } from '../linux/user.ts'
import { arrange, bindHolding, inPlace, KERNEL_FOLDERS, type PlannedBind, withPins } from './layout.ts'
import type { WantedMounts } from './mount-tree.ts'
import { CLOSED, type OuterNamespace } from './outer-namespace.ts'
import type { Plan } from './plan.ts'
import type { Bind, ProtectiveMount } from './plugin.ts'

interface Sources {
  plan: Plan
  outer: OuterNamespace
  /** What the plugins want. */
  binds: readonly Bind[]
  protective: readonly ProtectiveMount[]
  closedSockets: readonly string[]
  closedMounts: readonly string[]
  /** The workspace cannot be moved, even without a visible mount of its own. */
  isPinned: boolean
}

/** NixOS reaches all its programs through root's links in `/run`, such as `current-system`. They lead to what is readable anyway. */
function copySystemLinks(folder: string, copy: string): void {
  for (const name of namesIn(folder)) {
    succeeds(() => {
      const target = readlinkSync(`${folder}/${name}`)
      if (target.startsWith('/') && !isInside(folder, target) && lstatSync(`${folder}/${name}`).uid === 0)
        symlinkSync(target, `${copy}/${name}`)
    })
  }
}

/** An empty folder of the sandbox's storage, shown at `path`. Unlike a read-only tmpfs, it can be given mount points later. */
function emptyFolder(outer: OuterNamespace, path: string, writable: boolean): PlannedBind {
  const name = `${writable ? 'writable' : 'masks'}${path}`
  if (!existsSync(`${outer.storage}/${name}`)) {
    mkdirSync(`${outer.storage}/${name}`, { recursive: true, mode: writable ? 0o700 : 0o755 })
    if (path === '/run') copySystemLinks(path, `${outer.storage}/${name}`)
  }
  return { path, source: `${outer.storageSource}/${name}`, writable, scratch: true }
}

/** `binds` without the workspace's own, if a granted folder around it shows the same. A rename could not cross that mount's edge. */
function withoutWorkspace(binds: PlannedBind[], workspace: string, protective: ProtectiveMount[]): PlannedBind[] {
  const others = binds.filter(({ path }) => path !== workspace)
  const { path, source, writable } = bindHolding(others, workspace)
  const isProtected = protective.some((mount) => mount.kind !== 'pinned' && isInside(mount.path, workspace))
  return writable && source === path && !isProtected ? others : binds
}

export function wantedMounts({ plan, outer, binds, protective, closedSockets, closedMounts, isPinned }: Sources): WantedMounts {
  const writable = plan.confinement.mode === 'workspace-write'
  const roots = writable ? plan.roots : []
  const fromControl = (path: string, name: string): Bind => ({ path, source: posix.join(outer.controlSource, name), writable: false })
  // Other binds may lie in a folder that is replaced, so it is a bind itself.
  const replacedFolders = protective.flatMap((mount) =>
    mount.kind === 'replaced' && statOf(`${outer.control}/${mount.name}`)?.isDirectory() ? mount : [],
  )
  const single = [
    ...plan.protective,
    ...protective.filter((mount) => !replacedFolders.some((folder) => folder === mount)),
    ...closedSockets.filter((path) => !plan.sockets.includes(path)).map((path): ProtectiveMount => ({ path, kind: 'closed' })),
    ...replacedFolders.map(({ path }): ProtectiveMount => ({ path, kind: 'pinned', pinFrom: '/' })),
  ]
  const closed = [...single.flatMap(({ path, kind }) => (kind === 'closed' ? path : [])), ...closedMounts]
  const layered = [
    inPlace('/', false),
    ...binds.filter(({ path, onTop }) => !onTop && !isInsideAny(roots, path)),
    ...plan.underMasks,
    ...plan.masks.map((path) => emptyFolder(outer, path, false)),
    ...(writable ? [emptyFolder(outer, runtimeFolder(), true)] : []),
    ...plan.overMasks,
    ...binds.filter(({ onTop }) => onTop),
    ...replacedFolders.map(({ path, name }) => fromControl(path, name)),
  ]
  const reachable = layered.filter(({ path }) => !isInsideAny(closed, path) && !isInsideAny(KERNEL_FOLDERS, path))
  const arranged = arrange([...reachable, ...closedMounts.map((path) => fromControl(path, CLOSED.folder))])
  const { workspace } = plan.confinement.grant
  return {
    binds: isPinned && roots.includes(workspace) ? withoutWorkspace(arranged, workspace, single) : arranged,
    protective: withPins(single, roots),
  }
}
