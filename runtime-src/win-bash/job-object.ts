import { setTimeout as sleep } from 'node:timers/promises'
import { LIMITS } from '../../generated/limits.ts'
import { type Handle, type Kernel32, loadKernel32 } from './kernel32.ts'

const PROCESS_TERMINATE_AND_SET_QUOTA = 0x0101
const KILL_ON_JOB_CLOSE = 0x2000
/** Information classes, with the size of their structure on x64 and the offset of the one field that we use. */
const ACCOUNTING = { id: 1, size: 48, activeProcesses: 40 }
const EXTENDED_LIMITS = { id: 9, size: 144, limitFlags: 16 }

/**
 * A Windows job: a process and all its descendants, which `taskkill /T` cannot find once MSYS has forked them.
 * None can break away, and Windows ends them all if this process dies.
 */
export class JobObject {
  readonly #kernel: Kernel32
  readonly #handle: Handle

  static async create(): Promise<JobObject> {
    return new JobObject(await loadKernel32())
  }

  private constructor(kernel: Kernel32) {
    this.#kernel = kernel
    this.#handle = this.#check('CreateJobObjectW', kernel.CreateJobObjectW(null, null))
    const limits = Buffer.alloc(EXTENDED_LIMITS.size)
    limits.writeUInt32LE(KILL_ON_JOB_CLOSE, EXTENDED_LIMITS.limitFlags)
    this.#check('SetInformationJobObject', kernel.SetInformationJobObject(this.#handle, EXTENDED_LIMITS.id, limits, limits.length))
  }

  /** Puts a process in the job. Its later children join too, but not those that it already has. */
  add(pid: number): void {
    const process = this.#check('OpenProcess', this.#kernel.OpenProcess(PROCESS_TERMINATE_AND_SET_QUOTA, 0, pid))
    try {
      this.#check('AssignProcessToJobObject', this.#kernel.AssignProcessToJobObject(this.#handle, process))
    } finally {
      this.#kernel.CloseHandle(process)
    }
  }

  /** Ends every process and waits for them to go, since they hold files open until then. Call it once. */
  async close(): Promise<void> {
    const deadline = Date.now() + LIMITS.shellStopMs
    do this.#kernel.TerminateJobObject(this.#handle, 1)
    while (this.#activeProcesses() > 0 && Date.now() < deadline && (await sleep(10, true)))
    this.#kernel.CloseHandle(this.#handle)
  }

  #activeProcesses(): number {
    const accounting = Buffer.alloc(ACCOUNTING.size)
    this.#kernel.QueryInformationJobObject(this.#handle, ACCOUNTING.id, accounting, accounting.length, null)
    return accounting.readUInt32LE(ACCOUNTING.activeProcesses)
  }

  #check<T extends Handle>(call: string, result: T): T {
    if (!result) throw new Error(`${call} failed with Windows error ${this.#kernel.GetLastError()}`)
    return result
  }
}
