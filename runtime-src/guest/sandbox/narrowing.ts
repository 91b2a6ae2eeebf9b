import { isInsideAny } from '../../base/linux-path.ts'
import type { Confinement } from '../../protocol/messages.ts'

/** Each allows something, and is fixed when a sandbox starts. */
export const SWITCHES = ['network', 'allowInterop', 'allowNestedSandboxes'] as const

/** Whether `next` takes away something that `old` allows. Open files and connections outlive a mount, so that ends a sandbox. */
export function narrows(old: Confinement, next: Confinement): boolean {
  const { roots, sockets, hidden, revealed = [] } = next.grant
  const keepsAll =
    (old.mode === 'read-only' || old.grant.roots.every((root) => isInsideAny(roots, root))) &&
    old.grant.sockets.every((socket) => sockets.includes(socket)) &&
    (old.grant.revealed ?? []).every((path) => isInsideAny(revealed, path)) &&
    hidden.every((path) => isInsideAny(old.grant.hidden, path))
  return !keepsAll || SWITCHES.some((name) => old[name] && !next[name])
}
