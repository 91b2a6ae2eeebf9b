// This folder gives a process in a distro the forms that the harness expects: a command, a subprocess or a persistent shell.
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import type {
  CollectedOutput,
  ShellExecSpec,
  ShellProcess,
  ShellProcessRead,
  ShellRunResult,
  ShellSandboxInfo,
} from '@deepseek-ai/dsh-shell'
import { PosixEnvError } from '../../base/errors.ts'
import type { Exit, OutputName } from '../../protocol/messages.ts'
import { joinStreams } from '../../shell/render.ts'
import type { OutputMirror } from '../../wsl/output-mirror.ts'
import type { RemoteProcess } from '../../wsl/remote-process.ts'
import { withHarnessErrors } from '../reporting/errors.ts'

function collected(mirror: OutputMirror): CollectedOutput {
  const { text, lossy, spillPath } = mirror.readFrom(0)
  return { text, truncated: lossy, ...(spillPath !== undefined && { spillPath }) }
}

/** A running command, in the form of the harness's `ShellExecution`. */
export class Execution implements ShellProcess {
  status: ShellProcess['status'] = 'running'
  exitCode: number | null = null
  signal: NodeJS.Signals | null = null
  sandbox?: ShellSandboxInfo
  readonly done: Promise<void>
  readonly observed: Record<OutputName, OutputMirror>
  private readonly process: RemoteProcess
  private readonly spec: ShellExecSpec
  private readonly offsets = { stdout: 0, stderr: 0 }
  private aborted = false
  private outcome: Promise<ShellRunResult> | undefined

  /** `mode` is absent when the row's sandbox is off. */
  constructor(process: RemoteProcess, spec: ShellExecSpec, mode: SandboxMode | undefined) {
    this.process = process
    this.spec = spec
    this.observed = process.collected as Record<OutputName, OutputMirror>
    process.terminateOn(spec.signal)
    this.done = process.done.then(
      (exit) => this.settle(exit, mode),
      (error: unknown) => {
        this.status = 'killed'
        const runnerFailed = error instanceof PosixEnvError && error.reportAs === 'SANDBOX_UNAVAILABLE'
        if (mode !== undefined && runnerFailed) this.sandbox = { mode, denied: false, runnerFailed }
      },
    )
  }

  result(): Promise<ShellRunResult> {
    return (this.outcome ??= withHarnessErrors(async () => {
      await this.done
      const { exitCode, signal, timedOut } = await this.process.done
      const { stdout, stderr } = this.observed
      const result = { exitCode, signal, timedOut, aborted: this.aborted, timeoutMs: this.spec.timeoutMs }
      return { ...result, stdout: collected(stdout), stderr: collected(stderr), ...(this.sandbox && { sandbox: this.sandbox }) }
    }))
  }

  readOutput(): ShellProcessRead {
    const out = this.observed.stdout.readFrom(this.offsets.stdout)
    const err = this.observed.stderr.readFrom(this.offsets.stderr)
    Object.assign(this.offsets, { stdout: out.nextOffset, stderr: err.nextOffset })
    return {
      delta: joinStreams(out.text, err.text),
      lossy: out.lossy || err.lossy,
      ...(out.spillPath !== undefined && { stdoutSpillPath: out.spillPath }),
      ...(err.spillPath !== undefined && { stderrSpillPath: err.spillPath }),
    }
  }

  kill(): boolean {
    if (this.status !== 'running') return false
    this.status = 'killed'
    this.process.terminate()
    return true
  }

  private settle({ exitCode, signal, timedOut, denied = false }: Exit, mode: SandboxMode | undefined): void {
    this.aborted = this.spec.signal?.aborted === true && !timedOut
    if (this.status === 'running') this.status = this.aborted || timedOut || signal !== null ? 'killed' : 'completed'
    Object.assign(this, { exitCode, signal })
    if (mode === 'danger-full-access') this.sandbox = { mode, denied: false }
    // Reading and the network stay open.
    else if (mode !== undefined) this.sandbox = { mode, denied, enforcement: 'partial' }
  }
}
