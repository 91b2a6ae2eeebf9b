import { realpathSync } from 'node:fs'
import { posix } from 'node:path'
import { parsePath, type Spelling } from './spellings.ts'

/** What a host path leads to, if that is a share: Windows resolves a mapped drive, or a link, to its target. */
export function shareBehind(hostPath: string, shareRoots: readonly string[]): Extract<Spelling, { kind: 'share' }> | undefined {
  try {
    const real = parsePath(realpathSync.native(hostPath), shareRoots)
    return real.kind === 'share' ? real : undefined
  } catch {
    return undefined
  }
}

/** As `parsePath`, but a drive letter that is mapped to a share gives that share: no distro mounts such a drive. */
export function parseHostPath(text: string, shareRoots: readonly string[]): Spelling {
  const spelling = parsePath(text, shareRoots)
  if (spelling.kind !== 'drive') return spelling
  const share = shareBehind(`${spelling.letter}:\\`, shareRoots)
  return share ? { ...share, path: posix.resolve(share.path + spelling.path) } : spelling
}
