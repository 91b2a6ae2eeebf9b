import { readlinkSync } from 'node:fs'
import { posix } from 'node:path'

/** The kernel's limit on the symlinks in one path. */
export const MAX_LINKS = 40

/** The target of a symlink. Nothing for a path that is missing, unreadable or no symlink. */
export function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path)
  } catch {
    return undefined
  }
}

interface WalkRules {
  /** Whether a step may be looked at. One that may not is taken for no symlink. */
  mayRead(step: string): boolean
  /** If this is false for a step, the walk fails. */
  mayEnter?(step: string): boolean
  /** If this is false for the folder that holds a symlink, the walk fails. */
  mayFollowIn?(folder: string): boolean
}

/** Resolves the symlinks of `path` one step at a time, so that the caller decides what is touched. What is missing keeps its name. */
export function followLinks(path: string, { mayRead, mayEnter, mayFollowIn }: WalkRules): string | undefined {
  const pending = path.split('/')
  let reached = '/'
  for (let links = 0; pending.length > 0;) {
    const next = posix.join(reached, pending.shift()!)
    if (mayEnter?.(next) === false) return undefined
    const target = mayRead(next) ? linkTarget(next) : undefined
    if (target === undefined) reached = next
    else if (mayFollowIn?.(reached) === false || ++links > MAX_LINKS) return undefined
    else {
      pending.unshift(...target.split('/'))
      if (target.startsWith('/')) reached = '/'
    }
  }
  return reached
}
