import { PosixEnvError } from '../../base/errors.ts'
import { LANDLOCK_LAUNCHERS } from '../../base/landlock.ts'
import { say } from '../../base/language.ts'
import { ok, type Outcome, problem, skip } from '../report/findings.ts'
import type { Runner } from './runner.ts'

const NOT_FOUND = 127

/** Whether a sandbox can close the abstract sockets that were made outside it. */
export async function checkLandlock(runner: Runner, kernel: string): Promise<Outcome> {
  const { profile, distro } = runner
  if (!profile.shell.sandbox) return skip(say('checkSandboxOff', {}))
  // A network namespace has abstract sockets of its own.
  if (!profile.shell.network) return skip(say('checkNotNeeded', {}))
  for (const launcher of LANDLOCK_LAUNCHERS) {
    const { exitCode } = await runner.script(await runner.unconfined(), 'exec "$@"', ...launcher)
    if (exitCode === 0) return ok()
    if (exitCode !== NOT_FOUND) return problem(new PosixEnvError('SANDBOX_KERNEL_OLD', { distro: distro.name, kernel }), 'warn')
  }
  return problem(new PosixEnvError('SANDBOX_NEEDS_PERL', { distro: distro.name }), 'warn')
}
