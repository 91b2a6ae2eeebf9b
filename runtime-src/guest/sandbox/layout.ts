// A sandbox's files are a list of binds, parents first. This file holds what can be worked out from the list alone.

import { posix } from 'node:path'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { rebase } from '../linux/mounts.ts'
import type { Bind, ProtectiveMount } from './plugin.ts'

export interface PlannedBind extends Bind {
  /** Its source is a folder of the guest's own, in which mount points may be made. */
  scratch?: boolean
}

/** The sandbox has its own of these, which cover any bind. */
export const KERNEL_FOLDERS: readonly string[] = ['/proc', '/dev']

export function inPlace(path: string, writable: boolean): PlannedBind {
  return { path, source: path, writable }
}

function parentsFirst(a: { path: string }, b: { path: string }): number {
  return a.path.length - b.path.length
}

/** Parents first, and of those on one path only the last. */
export function arrange<Entry extends { path: string }>(entries: readonly Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [entry.path, entry])).values()].sort(parentsFirst)
}

export function outermost(paths: readonly string[]): string[] {
  return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isInside(other, path)))
}

/** The bind through which `path` is seen. The first of a layout is that of `/`. */
export function bindHolding(layout: readonly PlannedBind[], path: string): PlannedBind {
  return layout.reduce((holder, bind) => (isInside(bind.path, path) ? bind : holder))
}

/** A bind that shows `path` as the layout does. */
export function bindFor(layout: readonly PlannedBind[], path: string): PlannedBind {
  const holder = bindHolding(layout, path)
  return { ...holder, path, source: rebase(path, holder.path, holder.source) }
}

/** Whether a protective mount puts something else in the place of its path. */
export function conceals({ kind }: ProtectiveMount): boolean {
  return kind === 'closed' || kind === 'replaced'
}

/** `mounts`, with a pin for each folder above one, so that no rename can carry a path from under its protection. */
export function withPins(mounts: readonly ProtectiveMount[], roots: readonly string[]): ProtectiveMount[] {
  const pins: ProtectiveMount[] = []
  for (const mount of mounts) {
    const { pinFrom = conceals(mount) ? '/' : undefined } = mount
    if (pinFrom === undefined) continue
    for (
      let path = posix.dirname(mount.path);
      path !== '/' && isInside(pinFrom, path) && isInsideAny(roots, path);
      path = posix.dirname(path)
    )
      pins.push({ path, kind: 'pinned' })
  }
  // On one path, the strictest wins.
  const ofKind = (kind: ProtectiveMount['kind']): ProtectiveMount[] => mounts.filter((mount) => mount.kind === kind)
  return arrange([...pins, ...(['pinned', 'read-only', 'replaced', 'closed'] as const).flatMap(ofKind)])
}
