import { childrenOf, pidsIn, statusOf } from '../linux/tags.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'

/** Gets a waiter going that a command has stopped. If it is stopped again, the rest of the sandbox is paused until `end`. */
export class Revival {
  private readonly sandbox: Sandbox
  private readonly paused = new Set<string>()
  private wasStopped = false

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
  }

  attempt(pid: number): void {
    const { files, supervisor } = this.sandbox
    const proc = `${files}/proc`
    const isStopped = (each: string): boolean => statusOf(proc, each).state === 'T'
    const own = [String(pid), ...childrenOf(proc, pid)]
    const stopped = own.some(isStopped)
    if (stopped && this.wasStopped) {
      for (const other of pidsIn(proc).filter((each) => !['1', ...own].includes(each) && !isStopped(each))) {
        this.paused.add(other)
        supervisor.signal('STOP', Number(other))
      }
    }
    this.wasStopped ||= stopped
    for (const each of own) supervisor.signal('CONT', Number(each))
  }

  end(): void {
    if (this.sandbox.alive) for (const pid of this.paused) this.sandbox.supervisor.signal('CONT', Number(pid))
  }
}
