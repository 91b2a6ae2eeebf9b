import { type ChildProcess, spawn } from 'node:child_process'
import { realpathSync } from 'node:fs'
import type { Duplex, Readable } from 'node:stream'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { Tail } from '../../base/tail.ts'
import { requireDescriptors, started } from '../linux/children.ts'
import { distroName } from '../linux/facts.ts'
import { PathHandle } from '../linux/path-handle.ts'
import { requireProgram } from '../linux/system-programs.ts'
import { isRoot } from '../linux/user.ts'
import { bubblewrapFailure } from './bubblewrap.ts'
import PREPARE from './outer-namespace.sh'
import { GO_FD } from './supervisor.ts'

const [INFO_FD, OPTIONS_FD] = [3, 4]
export const SECCOMP_FD = 5
const STDERR_BYTES = 4096

/**
 * The mount namespace that bubblewrap starts from. Its mounts are private, since bubblewrap's own follow
 * the distro's, and a later one would arrive writable. It also holds the sandbox's control folder, in memory.
 */
export class OuterNamespace {
  /** The control folder, as bubblewrap finds it. */
  readonly controlSource: string = realpathSync.native('/dev/shm')
  readonly child: ChildProcess
  /** Resolves once bubblewrap has exited. */
  readonly closed: Promise<void>
  private readonly stderr = new Tail(STDERR_BYTES)
  private readonly spawned: Promise<void>
  private info = ''

  /** `argv` becomes the sandbox's first process. */
  constructor(argv: string[]) {
    const bubblewrap = [requireProgram('bwrap'), '--args', String(OPTIONS_FD), '--info-fd', String(INFO_FD), '--', ...argv]
    const asRoot = isRoot() ? [] : ['--user', '--map-root-user']
    const prepare = ['/bin/sh', '-c', PREPARE, 'sh', requireProgram('mount'), this.controlSource, ...bubblewrap]
    requireDescriptors(GO_FD + 1)
    // No variables: an `LD_PRELOAD` among them would run unconfined.
    this.child = spawn(requireProgram('unshare'), [...asRoot, '--mount', '--propagation', 'private', ...prepare], {
      cwd: '/',
      env: {},
      stdio: Array(GO_FD + 1).fill('pipe'),
      detached: true,
    })
    this.spawned = started(this.child)
    this.closed = new Promise((resolve) => this.child.on('close', () => resolve()).on('error', () => resolve()))
    for (const stream of this.child.stdio ?? []) stream?.on('error', () => {})
    this.child.stderr?.on('data', (bytes: Buffer) => this.stderr.append(bytes))
  }

  get complaints(): string {
    return this.stderr.from(0).toString()
  }

  /** The control folder, which only the guest can write. */
  async prepared(): Promise<PathHandle> {
    await this.spawned
    await this.reported(/^\n/)
    return new PathHandle(`/proc/${this.child.pid}/root${this.controlSource}`)
  }

  /** Lets bubblewrap go on. Gives the PID of the sandbox's first process. */
  async confine(options: string[], filter: Buffer): Promise<number> {
    if (options.some((option) => option.includes('\0'))) throw new PosixEnvError('WSL_NUL_IN_TEXT', { what: 'A path' })
    for (const [fd, bytes] of [
      [OPTIONS_FD, Buffer.from(`${options.join('\0')}\0`)],
      [SECCOMP_FD, filter],
    ] as const) {
      const stream = this.stream(fd)
      stream.end(bytes, () => stream.destroy())
    }
    return Number((await this.reported(/"child-pid": *(\d+)\D/))[1])
  }

  /** Waits for a step of the start, and explains an exit or a silence. */
  async awaitStep<Result>(step: Promise<Result>): Promise<Result> {
    const outcome = Promise.race([step, this.closed.then(() => Promise.reject(bubblewrapFailure(this.complaints)))])
    if (await settlesWithin(outcome, LIMITS.sandboxAnswerMs)) return outcome
    throw new PosixEnvError('SANDBOX_FAILED', { distro: distroName(), detail: `no answer in ${LIMITS.sandboxAnswerMs} ms` })
  }

  stream(fd: number): Duplex {
    return (this.child.stdio as unknown as Duplex[])[fd]!
  }

  private reported(pattern: RegExp): Promise<RegExpExecArray> {
    const info: Readable = this.stream(INFO_FD)
    return this.awaitStep(
      new Promise((resolve) => {
        const read = (bytes: Buffer): void => {
          const match = pattern.exec((this.info += bytes.toString()))
          if (match === null) return
          info.off('data', read)
          resolve(match)
        }
        info.on('data', read)
      }),
    )
  }
}
