// Explains a path that exists in the distro, and that the sandbox hides, masks or closes.

import { commandWord } from '../../base/command-word.ts'
import { isInside } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import type { Confinement } from '../../protocol/messages.ts'
import type { Refusal } from '../../protocol/refusals.ts'
import { lookUp } from './lookup.ts'
import type { SandboxFiles } from './sandbox-files.ts'

export interface ClosingSandbox {
  confinement: Confinement
  /** The refusal for a path that it hides. `path` holds no symlink. */
  hiddenRefusal?(path: string): Refusal | undefined
}

export function closedPath(sandbox: ClosingSandbox, files: SandboxFiles, named: string): Refusal | undefined {
  const { path, stats, unexamined } = lookUp(named)
  if (stats === undefined && !unexamined) return undefined
  const hidden = sandbox.hiddenRefusal?.(path)
  if (hidden !== undefined || stats === undefined) return hidden

  const inside = files.lookUp(named)
  const { confinement } = sandbox
  // Under `read-only` the seccomp filter refuses every Unix socket, unless the policy opens one.
  const mayConnect = confinement.mode === 'workspace-write' || confinement.grant.sockets.length > 0
  if (stats.isSocket() && !(mayConnect && inside.stats?.isSocket()))
    return { kind: 'socket', path: named, text: notice('refusedSocket', { path: commandWord(named) }), grant: named }
  // What is missing from an overlay, a command has deleted.
  if (inside.stats !== undefined || inside.unexamined || (files.mountOf(named)?.type ?? 'overlay') === 'overlay') return undefined
  return { kind: 'masked', path: named, text: notice(isInside('/tmp', path) ? 'refusedRealTmp' : 'refusedMasked', { path: named }) }
}
