import { LIMITS } from '../../../generated/limits.ts'
import { notice } from '../../base/notices.ts'
import type { Params, Review } from '../../protocol/messages.ts'
import { realPathOf } from '../linux/quiet-fs.ts'
import type { CommandEnvironment } from '../login/environments.ts'
import type { Surroundings } from '../refusals/command-text.ts'
import type { Running } from './launch.ts'
import { describeProcesses, lastPid, leftRunning, startedBefore } from './leftovers.ts'
import { review } from './review.ts'

interface Shell extends Surroundings, Pick<CommandEnvironment, 'explain'> {
  running: Running
  /** The distro's last PID when the shell's previous command had ended. */
  mark: number
  /** The processes that the model has been told of. */
  known: Set<string>
}

/** The persistent shells. Their commands pass through here as mere input, so the other side says when one has ended. */
export class Shells {
  private readonly shells = new Map<string, Shell>()

  /** Returns what ends the shell and its present command, and spares what earlier ones left running. */
  add(id: string, running: Running, surroundings: Surroundings & Pick<Shell, 'explain'>): () => Promise<void> {
    const shell: Shell = { ...surroundings, running, mark: 0, known: new Set() }
    this.shells.set(id, shell)
    // The command that ended the shell is still to be reviewed.
    const forget = (): void => void setTimeout(() => this.shells.delete(id), LIMITS.fileOperationMs).unref()
    running.ended.then(forget, forget)
    return () => running.terminate(shell.known.size === 0 ? undefined : startedBefore(running.tag, shell.mark))
  }

  review({ shell: id, elapsedMs, ...outcome }: Params<'review'>): Review & { current: boolean } {
    const shell = this.shells.get(id)
    if (shell === undefined) return { notices: [], denied: false, current: true }
    const { running, env } = shell
    const cwd = realPathOf(`${running.proc}/${running.pid}/cwd`) ?? shell.cwd
    const { notices, denied, refusals } = review(running, { ...outcome, cwd, env, startedAt: Date.now() - elapsedMs })
    notices.push(...shell.explain(outcome))
    const left = leftRunning(running)
    const fresh = left.filter((pid) => !shell.known.has(pid))
    Object.assign(shell, { mark: lastPid(), known: new Set(left) })
    if (fresh.length > 0) notices.unshift(notice('stillRunningInShell', { processes: describeProcesses(running.proc, fresh) }))
    return { notices, denied, refusals, current: !(running.sandbox?.staleness.isWrong() || running.sandbox?.caches?.isWrong()) }
  }
}
