import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { explainShortage } from '../linux/children.ts'
import { Pipes } from '../linux/pipes.ts'
import { callTag, endTagged } from '../linux/tags.ts'
import type { Sandboxes } from '../sandbox/sandboxes.ts'
import type { Store } from '../store/store.ts'
import { startConfined } from './confined.ts'
import type { Ended, Launch, Running, Sink, Started } from './launch.ts'
import { startUnconfined } from './unconfined.ts'

/** Starts processes, confined or not, such that each can be ended with all its descendants. */
export class Launcher {
  private readonly sandboxes: Sandboxes
  private readonly store: Store
  private readonly pipes: Pipes
  private launched = 0

  constructor(sandboxes: Sandboxes, store: Store) {
    this.sandboxes = sandboxes
    this.store = store
    this.pipes = new Pipes(() => store.own('pipes'))
  }

  async start(launch: Launch): Promise<Running> {
    const { caller, argv, cwd, env, pathTargets = {} } = launch
    const { confinement } = caller
    if ([cwd, ...argv, ...Object.entries(env).flat()].some((text) => text.includes('\0'))) {
      throw new PosixEnvError('WSL_NUL_IN_TEXT', { what: 'A variable or a path' })
    }
    const serial = ++this.launched
    try {
      const started = await (confinement
        ? this.sandboxes.use({ ...caller, confinement }, pathTargets, (sandbox) =>
            startConfined(sandbox, launch, callTag(sandbox.tag, serial)),
          )
        : startUnconfined(this.pipes, launch, callTag(this.store.sessionTag(caller.session), serial)))
      return supervise(started, launch)
    } catch (error) {
      throw explainShortage(error)
    }
  }
}

function supervise(started: Started, launch: Launch): Running {
  const { sandbox, tag, proc, pid, stdin, stdout, stderr, exited } = started
  let backlog = 0
  let terminating: Promise<void> | undefined
  const paced =
    (sink: Sink): Sink =>
    (bytes) => {
      const busy = sink(bytes)
      if (busy === undefined) return
      backlog++
      return busy.then(() => void backlog--)
    }
  stdout.read(paced(launch.stdout))
  stderr.read(paced(launch.stderr))
  stdin?.on('error', () => {})

  /** A `server &` holds the pipes open for good, so this waits only for what they already hold. Whether they closed. */
  async function drain(): Promise<boolean> {
    const closed = Promise.all([stdout.drained, stderr.drained])
    const giveUpAt = Date.now() + LIMITS.killGraceMs
    while (!(await settlesWithin(closed, LIMITS.outputDrainMs))) if (backlog === 0 || Date.now() > giveUpAt) return false
    return true
  }

  async function finish(): Promise<Ended> {
    try {
      const status = await exited
      await terminating
      return { ...status, printing: !(await drain()) }
    } finally {
      for (const pipe of [stdout, stderr]) pipe.read(launch.later ?? (() => {}))
      stdin?.destroy()
    }
  }

  async function terminate(spared?: (pid: number) => boolean): Promise<void> {
    await endTagged(tag, spared)
    if (!(await settlesWithin(exited, LIMITS.killGraceMs))) started.killUntagged?.()
  }

  return { sandbox, tag, proc, pid, stdin, ended: finish(), terminate: (spared) => (terminating ??= terminate(spared)) }
}
