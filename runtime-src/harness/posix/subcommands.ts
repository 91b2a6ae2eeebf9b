// This folder owns the `/posix` command: its subcommands, and the offer to install what a distro lacks.

import { caches } from './caches.ts'
import { changes, drop, keep } from './changes.ts'
import { allow, revoke } from './grants.ts'
import { stop } from './processes.ts'
import { status } from './status.ts'
import type { Subcommand } from './subcommand.ts'
import { trust } from './trust.ts'

/** The subcommands that need a session, in the order of the help. */
export const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  status,
  stop,
  allow,
  revoke,
  changes,
  keep,
  drop,
  caches,
  trust,
}
