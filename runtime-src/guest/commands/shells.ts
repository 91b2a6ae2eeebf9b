import { LIMITS } from '../../../generated/limits.ts'
import { notice } from '../../base/notices.ts'
import type { Caller, Params, Review, ShellState } from '../../protocol/messages.ts'
import { lastPid } from '../linux/proc.ts'
import { describeProcesses, topProcesses } from '../linux/process-names.ts'
import { linkTarget } from '../linux/symlinks.ts'
import type { CommandEnvironment } from '../login/environments.ts'
import type { CommandProcess } from '../processes/command-process.ts'
import { leftRunning, startedBefore } from '../processes/leftovers.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { Sandboxes } from '../sandbox/sandboxes.ts'
import { review } from './review.ts'

/** What a persistent shell was started with. */
export interface ShellStart extends Pick<CommandEnvironment, 'explain' | 'pathTargets'> {
  caller: Caller
  cwd: string
  env: Record<string, string>
}

interface Shell extends ShellStart {
  running: CommandProcess
  /** The distro's last PID when the shell's previous command had ended. */
  mark: number
  /** The processes that the model has been told of. */
  known: Set<number>
}

/** The persistent shells. Their commands pass through here as mere input, so the other side says when one has ended. */
export class Shells {
  private readonly sandboxes: Sandboxes
  private readonly shells = new Map<string, Shell>()

  constructor(sandboxes: Sandboxes) {
    this.sandboxes = sandboxes
  }

  /** Returns the function that ends the shell and its present command. What earlier commands left running lives on. */
  add(id: string, running: CommandProcess, start: ShellStart): () => Promise<void> {
    const shell: Shell = { ...start, running, mark: 0, known: new Set() }
    this.shells.set(id, shell)
    // The entry stays for a while after the shell's exit, since its last command is still to be reviewed.
    const forget = (): void => void setTimeout(() => this.shells.delete(id), LIMITS.fileOperationMs).unref()
    running.ended.then(forget, forget)
    return async () => running.terminate(shell.known.size === 0 ? undefined : await startedBefore(running.tag, shell.mark))
  }

  async review({ shell: id, elapsedMs, ...outcome }: Params<'review'>): Promise<Review> {
    const shell = this.shells.get(id)
    if (shell === undefined) return { notices: [], denied: false }
    const { running, env, caller } = shell
    const cwd = linkTarget(`${running.proc}/${running.pid}/cwd`) ?? shell.cwd
    const left = await leftRunning(running, shell.known)
    const fresh = left.filter((pid) => !shell.known.has(pid))
    Object.assign(shell, { mark: lastPid(), known: new Set(left) })
    const stillRunning =
      fresh.length > 0 ? [notice('stillRunningInShell', { processes: describeProcesses(topProcesses(running.proc, fresh)) })] : []
    const found = await review(running.sandbox, { ...outcome, cwd, env, startedAt: Date.now() - elapsedMs })
    return {
      ...found,
      notices: [...this.sandboxes.takeNotices(caller), ...stillRunning, ...found.notices, ...shell.explain(outcome)],
    }
  }

  /** Brings the shell's sandbox up to date before a command, as a call would. */
  async prepare(id: string): Promise<ShellState> {
    const shell = this.shells.get(id)
    const [sandbox, confinement] = [shell?.running.sandbox, shell?.caller.confinement]
    if (!shell || !sandbox || !confinement) return { current: true }
    if (!sandbox.alive) return { current: false }
    const look = async (next: Sandbox): Promise<ShellState> =>
      next === sandbox ? { current: true, reenter: sandbox.coveredFolderOf(shell.running.pid) } : { current: false }
    return this.sandboxes.use({ ...shell.caller, confinement }, shell.pathTargets, look).catch(() => ({ current: false }))
  }
}
