// Debian's and Ubuntu's `nodejs` has no npm, and WSL appends Windows' PATH to the distro's. So `npm` may be Windows' launcher.

import { notice } from '../../base/notices.ts'
import type { CommandOutcome } from './secret-variables.ts'

/** What the launchers of `npm` and `npx` print in WSL whenever they cannot start `node.exe`, on WSL 2 as well. */
const LAUNCHER_FAILURE = 'WSL 1 is not supported. Please upgrade to WSL 2 or above.'

/** The note for a command that ran that launcher, whose own message would send the model the wrong way. */
export function explainWindowsNpm({ stdout, stderr }: CommandOutcome): string[] {
  return stderr.includes(LAUNCHER_FAILURE) || stdout.includes(LAUNCHER_FAILURE) ? [notice('npmIsWindows', {})] : []
}
