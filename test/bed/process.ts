// A program that the bed runs. Its output goes to files, because Windows Node under Wine cannot write to a Unix pipe.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, mkdtempSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

export type Environment = Record<string, string | undefined>

/** Polls until `probe` returns something. */
export async function until<T>(what: () => string, timeoutMs: number, probe: () => T | undefined | false): Promise<T> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(20)) {
    const value = probe()
    if (value !== undefined && value !== false) return value
  }
  throw new Error(`Gave up after ${timeoutMs} ms waiting for ${what()}`)
}

export class Program {
  readonly child: ChildProcess
  /** The exit code, or null after a signal. */
  readonly exited: Promise<number | null>
  readonly #logs: string

  constructor(argv: string[], options: { logs: string; cwd?: string; env: Environment }) {
    this.#logs = mkdtempSync(join(options.logs, 'output-'))
    const files = ['stdout', 'stderr'].map((name) => openSync(join(this.#logs, name), 'a'))
    // The kernel kills it when the test process ends, however that ends.
    this.child = spawn('/usr/bin/setpriv', ['--pdeathsig', 'KILL', ...argv], { ...options, stdio: ['ignore', ...files] })
    files.forEach((fd) => closeSync(fd))
    this.exited = once(this.child, 'exit').then(([code]) => code)
  }

  get stdout(): string {
    return readFileSync(join(this.#logs, 'stdout'), 'utf8')
  }

  get stderr(): string {
    return readFileSync(join(this.#logs, 'stderr'), 'utf8')
  }

  get running(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null
  }

  /** Waits for the exit, and kills the program at the deadline. */
  async wait(timeoutMs: number): Promise<number | null> {
    const timer = setTimeout(() => this.child.kill('SIGKILL'), timeoutMs)
    return this.exited.finally(() => clearTimeout(timer))
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.child.kill(signal)
    await this.wait(15_000)
  }
}
