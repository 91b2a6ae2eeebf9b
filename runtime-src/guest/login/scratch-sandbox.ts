import type { Caller, LoginOptions } from '../../protocol/messages.ts'
import { resolveGrant } from '../policy/grant.ts'
import { INTERNAL_SESSION } from '../store/store.ts'

/**
 * The sandbox for code that a confined command could have written, when no call's own sandbox is at hand. Nothing is
 * writable but a scratch `/tmp` and the runtime folder, where fnm makes its links. Secrets are hidden as in any other.
 */
export async function scratchSandbox(session: string, { network, ...secrets }: LoginOptions['limits']): Promise<Caller> {
  const { hidden, revealed } = await resolveGrant({ workspace: '/', ...secrets })
  const grant = {
    workspace: '/',
    roots: [],
    pinned: [],
    sockets: [],
    ...secrets,
    hidden,
    revealed,
    showsStartupFiles: session === INTERNAL_SESSION.login,
  }
  return { session, confinement: { mode: 'workspace-write', grant, allowInterop: false, network } }
}
