import { posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import { type ShellExecRequest, type ShellExecSpec, ShellExecutor } from '@deepseek-ai/dsh-shell'
import type { Config as Current } from '../../../generated/config/wsl-shell.ts'
import { Config, currentConfig, ROW } from '../../../generated/schemas/wsl-shell.ts'
import { QUIET_TERMINAL } from '../../shell/quiet-terminal.ts'
import { parsePath } from '../../wsl/spellings.ts'
import { currentCall, type ToolCall } from '../routing/call.ts'
import { Execution } from '../commands/execution.ts'
import { currentFolder, type Without } from '../compat/features.ts'
import { followShellPage } from '../compat/row-config.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'

/** Under `none` a command has no timer: the harness makes a job of it instead. */
interface Expiry {
  onExpiry?: 'kill' | 'none'
}

function positive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value
  throw new RangeError(`${name} must be a positive finite number`)
}

/** Runs each command in a fresh shell inside the distro. */
export default class WslShell extends (ShellExecutor as Without<ShellExecutor, 'run' | 'start' | 'resolve' | 'sandboxMode'>) {
  static readonly inject = ['wslGuests', 'sandboxPolicy']
  static readonly Config = Config
  private readonly given: Config
  private readonly own: Context
  /** What the harness's Shell page has saved for keys that this row does not set. */
  private readonly inherited: () => Partial<Current>

  constructor(ctx: Context, config: Config) {
    super(ctx)
    this.own = ctx
    this.given = config
    warnUnknownKeys(ctx, ROW, config)
    ctx.wslGuests.configure(() => currentConfig(config))
    this.inherited = followShellPage(ctx)
  }

  private get config(): Current {
    return Object.assign(currentConfig(this.given), this.inherited())
  }

  get sandboxMode(): SandboxMode | undefined {
    return this.given.sandbox ? this.own.sandboxPolicy.defaultMode : undefined
  }

  resolve(request: ShellExecRequest & Expiry): ShellExecSpec & Required<Expiry> {
    const { cwd, timeoutMs, maxTimeoutMs, maxOutputBytes, sandbox } = this.config
    const call = currentCall()
    return {
      ...request,
      workdir: call ? this.workdirOf(call) : (request.workdir ?? (cwd || '~')),
      timeoutMs: Math.min(positive('timeoutMs', request.timeoutMs ?? timeoutMs), maxTimeoutMs),
      onExpiry: request.onExpiry ?? 'kill',
      stdoutMaxBytes: positive('stdoutMaxBytes', request.stdoutMaxBytes ?? maxOutputBytes),
      sandboxPolicy: sandbox ? (request.sandboxPolicy ?? this.own.sandboxPolicy.resolve()) : undefined,
    }
  }

  async execute(spec: ShellExecSpec & Expiry): Promise<Execution> {
    return this.launch(spec)
  }

  /** The tool joins `~/x` or `a\b` to the session's folder by Windows' rules, so the model's own words are used. */
  private workdirOf(call: ToolCall): string {
    const asked = (call.args as { workdir?: string }).workdir || '.'
    // The harness shows the result as the command's folder. Only the distro can tell where `..` leads.
    const folder = this.own.wslGuests.sessionPath(call, currentFolder(this.own, call.agent))
    if (folder === undefined || parsePath(asked, []).kind !== 'relative') return asked
    return asked.split('/').includes('..') ? `${folder}/${asked}` : posix.resolve(folder, asked)
  }

  launch(spec: ShellExecSpec & Expiry): Execution {
    const {
      config,
      own: { wslGuests, sandboxPolicy },
    } = this
    const call = currentCall()
    const policy = config.sandbox ? (spec.sandboxPolicy ?? sandboxPolicy.resolve()) : undefined
    const target = wslGuests.target({ call, fallback: config, paths: [spec.workdir, policy?.workspaceRoot] })
    const spawnSpec = wslGuests.spawnSpec(call, {
      program: { kind: 'command', shell: config.shell },
      command: spec.command,
      cwd: spec.workdir,
      env: { ...QUIET_TERMINAL, ...spec.env, ...spec.dshEnv },
      policy,
      timeoutMs: spec.onExpiry === 'none' ? undefined : spec.timeoutMs,
    })
    const stdout = { tailBytes: Math.ceil(spec.stdoutMaxBytes), spill: true }
    const stderr = { tailBytes: config.maxOutputBytes, spill: true }
    const process = wslGuests.distros.run(target, spawnSpec, { stdin: spec.stdin !== undefined, stdout, stderr })
    process.stdin?.end(spec.stdin)
    if (call) process.done.then(({ refusals }) => wslGuests.refusals.record(call.route, refusals, spec.command)).catch(() => {})
    return new Execution(process, spec, policy?.mode)
  }
}
