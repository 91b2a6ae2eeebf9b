import { type ChildProcess, spawn } from 'node:child_process'
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import type { Duplex } from 'node:stream'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { quote } from '../../base/quote.ts'
import { Tail } from '../../base/tail.ts'
import { requireDescriptors, started } from '../linux/children.ts'
import { distroName } from '../linux/facts.ts'
import { PathHandle } from '../linux/path-handle.ts'
import { signalProcess } from '../linux/proc.ts'
import { requireProgram } from '../linux/system-programs.ts'
import { isRoot } from '../linux/user.ts'
import { bubblewrapFailure } from './bubblewrap.ts'
import PREPARE from './outer-namespace.sh'

/** Where the sandbox sees its control folder, read-only. */
export const CONTROL = '/dev/.dsh-posix-env'
/** In the control folder: what is mounted over a closed path. */
export const CLOSED = { file: 'closed-file', folder: 'closed-folder' } as const

// `outer-namespace.sh` knows the first two by their numbers.
const [INFO_FD, OPTIONS_FD] = [3, 4]
export const SECCOMP_FD = 5
const STDERR_BYTES = 4096

/**
 * The namespaces that bubblewrap starts from, and in which the guest's user is root. Their mounts are private: bubblewrap's
 * own follow those of its parent, so a disk that the distro mounts later would arrive writable.
 *
 * They hold the sandbox's storage, a tmpfs that only the guest can write: its pipes, its masks and its control folder.
 */
export class OuterNamespace {
  /** The storage and the control folder, by their paths in this namespace. */
  readonly storageSource: string = realpathSync.native('/dev/shm')
  readonly controlSource: string = `${this.storageSource}/control`
  readonly child: ChildProcess
  /** Resolves once bubblewrap has exited. */
  readonly closed: Promise<void>
  /** The sandbox's first process, once it runs. */
  innerPid: number | undefined
  private readonly errors = new Tail(STDERR_BYTES)
  private readonly spawned: Promise<void>
  private handle: PathHandle | undefined
  private info = ''

  constructor() {
    const asRoot = isRoot() ? [] : ['--user', '--map-root-user']
    const prepare = ['/bin/sh', '-c', PREPARE, 'sh', requireProgram('mount'), this.storageSource, requireProgram('bwrap')]
    requireDescriptors(SECCOMP_FD + 1)
    // No variables: an `LD_PRELOAD` among them would run unconfined.
    this.child = spawn(requireProgram('unshare'), [...asRoot, '--mount', '--propagation', 'private', ...prepare], {
      cwd: '/',
      env: {},
      stdio: Array(SECCOMP_FD + 1).fill('pipe'),
      detached: true,
    })
    this.spawned = started(this.child)
    this.closed = new Promise((resolve) => this.child.on('close', () => resolve()).on('error', () => resolve()))
    void this.closed.then(() => this.handle?.close())
    for (const stream of this.child.stdio ?? []) stream?.on('error', () => {})
    this.child.stderr?.on('data', (bytes: Buffer) => this.errors.append(bytes))
  }

  get pid(): number {
    return this.child.pid!
  }

  /** The guest's path to this namespace's `/`. */
  get files(): string {
    return `/proc/${this.pid}/root`
  }

  /** The guest's path to the storage. */
  get storage(): string {
    return this.handle!.path
  }

  /** The guest's path to the control folder. */
  get control(): string {
    return `${this.storage}/control`
  }

  get stderr(): string {
    return this.errors.from(0).toString()
  }

  /** While bubblewrap has not been reaped, the PID of its child cannot be another's. */
  get running(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null
  }

  /** False from the moment at which the first process dies. Bubblewrap's exit comes later. */
  get sandboxRuns(): boolean {
    return this.running && existsSync(`/proc/${this.innerPid}/root`)
  }

  /** Waits for the storage, and makes the control folder. */
  async prepare(): Promise<void> {
    await this.spawned
    await this.reported(/^\n/)
    this.handle = new PathHandle(this.files + this.storageSource)
    mkdirSync(this.control)
    writeFileSync(`${this.control}/${CLOSED.file}`, '', { mode: 0 })
    mkdirSync(`${this.control}/${CLOSED.folder}`, { mode: 0 })
  }

  /** Has bubblewrap start `argv` as the sandbox's first process. */
  async confine(options: string[], filter: Buffer, argv: string[]): Promise<void> {
    if (options.some((option) => option.includes('\0'))) throw new PosixEnvError('WSL_NUL_IN_TEXT', { what: 'A path' })
    writeFileSync(`${this.storage}/first-process`, `set -- ${argv.map(quote).join(' ')}\n`)
    this.send(OPTIONS_FD, Buffer.from(`\n${options.join('\0')}\0`))
    this.send(SECCOMP_FD, filter)
    this.innerPid = Number((await this.reported(/"child-pid": *(\d+)\D/))[1])
  }

  /** Waits for a step of the start, and explains an exit or a silence. */
  async awaitStep<Result>(step: Promise<Result>): Promise<Result> {
    const outcome = Promise.race([step, this.closed.then(() => Promise.reject(bubblewrapFailure(this.stderr)))])
    if (await settlesWithin(outcome, LIMITS.sandboxAnswerMs)) return outcome
    throw new PosixEnvError('SANDBOX_FAILED', { distro: distroName(), detail: `no answer in ${LIMITS.sandboxAnswerMs} ms` })
  }

  /** Undoes a SIGSTOP from outside. */
  wake(): void {
    if (this.running && this.innerPid !== undefined) signalProcess(this.innerPid, 'SIGCONT')
  }

  /** The kernel kills every process of the sandbox with the first. */
  kill(): void {
    if (this.running && this.innerPid !== undefined) {
      signalProcess(this.innerPid, 'SIGKILL')
      this.child.kill('SIGCONT')
    } else this.child.kill('SIGKILL')
    this.child.stdin?.destroy()
  }

  private stream(fd: number): Duplex {
    return (this.child.stdio as unknown as Duplex[])[fd]!
  }

  private send(fd: number, bytes: Buffer): void {
    const stream = this.stream(fd)
    stream.end(bytes, () => stream.destroy())
  }

  private reported(pattern: RegExp): Promise<RegExpExecArray> {
    const info = this.stream(INFO_FD)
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
