import { isInsideAny } from '../../base/linux-path.ts'
import type { Confinement } from '../../protocol/messages.ts'

/** The on/off settings of a policy. `true` allows more, and a running sandbox cannot change them. */
export const SWITCHES = ['network', 'allowInterop', 'allowNestedSandboxes'] as const

/** Whether `next` takes away something that `old` allows. That ends a sandbox, since a process keeps its open files and its variables. */
export function narrows(old: Confinement, next: Confinement): boolean {
  const { roots, sockets, hidden, revealed = [] } = next.grant
  const keepsAll =
    (old.mode === 'read-only' || old.grant.roots.every((root) => isInsideAny(roots, root))) &&
    old.grant.sockets.every((socket) => sockets.includes(socket)) &&
    (old.grant.revealed ?? []).every((path) => isInsideAny(revealed, path)) &&
    (old.allowedVariables ?? []).every((name) => next.allowedVariables?.includes(name)) &&
    hidden.every((path) => isInsideAny(old.grant.hidden, path))
  return !keepsAll || SWITCHES.some((name) => old[name] && !next[name])
}
