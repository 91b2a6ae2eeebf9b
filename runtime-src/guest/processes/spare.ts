import { Locks } from '../../base/locks.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { StartRequest } from '../sandbox/supervisor.ts'
import { giveUp, Waiter } from './waiter.ts'

/** How often a start is tried while another command keeps killing everything. */
const ATTEMPTS = 3

/** Keeps one waiter ready in a sandbox, so that a call does not wait for two forks. */
export class Spare {
  private readonly sandbox: Sandbox
  private readonly turns = new Locks()
  private next: Promise<Waiter> | undefined
  private ready: Waiter | undefined

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
  }

  /** The PIDs that are only the spare's. */
  get pids(): string[] {
    return ['forked', 'child'].map((event) => String(this.ready?.heard.get(event)))
  }

  /** One at a time, since every waiting process listens on one socket. */
  start(request: StartRequest): Promise<{ waiter: Waiter; nowhere: boolean }> {
    return this.turns.hold('', async () => {
      for (let attempt = 1; ; attempt++) {
        const waiter = await this.take()
        const outcome = await waiter.start(request)
        if (outcome === 'lost' && attempt < ATTEMPTS) continue
        this.next = this.prepare()
        return { waiter, nowhere: outcome === 'nowhere' }
      }
    })
  }

  private async take(): Promise<Waiter> {
    const { sandbox, next } = this
    this.next = undefined
    const prepared = await next?.catch((error: unknown) => (sandbox.alive ? undefined : Promise.reject(error)))
    this.ready = undefined
    if (!sandbox.alive) throw giveUp(sandbox)
    return prepared ?? Waiter.prepare(sandbox)
  }

  private prepare(): Promise<Waiter> {
    const next = Waiter.prepare(this.sandbox).then((waiter) => (this.ready = waiter))
    next.catch(() => {})
    return next
  }
}
