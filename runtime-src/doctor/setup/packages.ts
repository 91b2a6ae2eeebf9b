import { createInterface } from 'node:readline'
import { LIMITS } from '../../../generated/limits.ts'
import type { Parameter } from '../../../generated/notices.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { phrase } from '../../base/notices.ts'
import { describeStatus, keepTail, selectDistro, startWsl, type WslOptions } from '../../wsl/wsl-exe.ts'
import { ROOT_PATH } from '../checks/survey.ts'
import type { Progress } from '../command/host.ts'
import { redact } from '../report/redact.ts'
import type { RootCommand } from './managers.ts'

const QUOTED_LINES = 4

interface Failure {
  command: string
  status: Parameter
  /** The last lines of its output. */
  detail: string
}

/**
 * Runs a package manager, passes on each line of its output, and returns its failure if it had one. Once begun it is not
 * cancelled, since that would leave packages half installed.
 */
async function runAsRoot(
  options: WslOptions,
  distro: string,
  { argv, variables, success }: RootCommand,
  show: (line: string) => void,
): Promise<Failure | undefined> {
  const program = ['/usr/bin/env', `PATH=${ROOT_PATH.join(':')}`, ...variables, ...argv]
  const { child, closed } = startWsl(options, [...selectDistro(distro, 'root'), '--cd', '/', '--exec', ...program])
  child.stdin.end()
  const tails = [child.stdout, child.stderr].map((input) => {
    createInterface({ input }).on('line', show)
    return keepTail(input)
  })
  const ended = await settlesWithin(closed, LIMITS.packageManagerMs)
  if (!ended) child.kill('SIGKILL')
  if (ended && success.includes(Number(await closed))) return undefined
  const lines = tails
    .flatMap((tail) =>
      tail
        .from(0)
        .toString()
        .split(/[\r\n]+/),
    )
    .filter(Boolean)
  const status = ended ? describeStatus(await closed) : say('setupOverTime', { ms: LIMITS.packageManagerMs })
  return { command: argv.join(' '), status, detail: redact(lines.slice(-QUOTED_LINES).join(' ')) }
}

export interface Installation {
  distro: string
  packages: string[]
  commands: RootCommand[]
}

/** Runs the commands in order. `signal` stops it between two of them. */
export async function install(
  options: WslOptions,
  { distro, packages, commands }: Installation,
  progress: Progress,
  signal?: AbortSignal,
): Promise<void> {
  // A step that only prepares, such as `apt-get update`, may fail harmlessly. If the installation then fails, it is the likely cause.
  let earlier: Failure | undefined
  for (const [at, command] of commands.entries()) {
    signal?.throwIfAborted()
    progress.step(say('setupStep', { distro, packages: packages.join(', '), step: at + 1, steps: commands.length }))
    progress.output(command.argv.join(' '))
    const failure = await runAsRoot(options, distro, command, (line) => progress.output(line))
    if (failure === undefined || command.optional) earlier = failure
    else if (earlier === undefined) throw new PosixEnvError('SETUP_INSTALL_FAILED', { distro, ...failure })
    else {
      const detail = phrase('setupThenFailed', { cause: earlier.detail, command: failure.command, detail: failure.detail })
      throw new PosixEnvError('SETUP_INSTALL_FAILED', { distro, ...earlier, detail })
    }
  }
}
