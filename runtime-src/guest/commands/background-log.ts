import { LIMITS } from '../../../generated/limits.ts'
import { notice } from '../../base/notices.ts'
import { describeProcesses, topProcesses } from '../linux/process-names.ts'
import type { SpillFile } from '../store/spill-files.ts'

/** The file that takes the output of what a command left running. When it is full it starts again, so that no server waits for room. */
export class BackgroundLog {
  private readonly file: SpillFile

  constructor(file: SpillFile) {
    this.file = file
  }

  get path(): string {
    return this.file.path
  }

  /** The file is closed after each write, so that it can be removed at any time and holds no descriptor. */
  async write(bytes: Buffer): Promise<void> {
    const copy = Buffer.from(bytes)
    if (!(await this.file.append(copy, LIMITS.laterOutputBytes))) await this.file.append(copy, 0)
    await this.file.complete()
  }

  /** The line for the model. */
  async announce(proc: string, pids: number[], printing: boolean): Promise<string> {
    const processes = describeProcesses(topProcesses(proc, pids))
    if (!printing) return notice('stillRunningRedirected', { processes })
    await this.write(Buffer.alloc(0))
    return notice('stillRunning', { processes, path: this.path })
  }
}
