import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type { ShellExecSpec, ShellExecution, ShellRunResult } from '@deepseek-ai/dsh-shell'
import * as search from '@deepseek-ai/dsh-tool-fs-search'

export interface Caller {
  agent: Agent
  policy(): SandboxExecutionPolicy
  call<Result>(work: () => Result, tool: string): Result
}

const TIMEOUT_MS = 600_000

/** One session's use of a set of providers. Each method asks them what the harness's tool of that name asks. */
export class Side {
  private readonly providers: Pick<Context, 'fs' | 'shell' | 'subprocess'>
  private readonly caller: Caller
  private readonly cwd: string

  constructor(ctx: Context, caller: Caller) {
    this.providers = { fs: ctx.get('fs')!, shell: ctx.get('shell')!, subprocess: ctx.get('subprocess')! }
    this.caller = caller
    this.cwd = caller.agent.session.header.cwd!
  }

  async bash(command: string): Promise<ShellRunResult> {
    const result = await (await this.background(command)).result()
    if (result.exitCode !== 0) throw new Error(`"${command.slice(0, 200)}" exited ${result.exitCode}: ${result.stderr.text}`)
    return result
  }

  background(command: string): Promise<ShellExecution> {
    return this.caller.call(() => this.providers.shell.execute(this.spec(command)), 'bash')
  }

  read(path: string): Promise<string> {
    return this.onFile('read', path, async (fs, target) => (await fs.stat(target), fs.readText(target)))
  }

  write(path: string, content: string): Promise<string> {
    return this.onFile(
      'write',
      path,
      async (fs, target) => (await fs.writeText(target, content, undefined, undefined, this.caller.policy())).after,
    )
  }

  edit(path: string, oldString: string, newString: string): Promise<string> {
    const edit = { oldString, newString, replaceAll: false }
    return this.onFile(
      'edit',
      path,
      async (fs, target) => (await fs.editText(target, edit, undefined, undefined, this.caller.policy())).after,
    )
  }

  list(path: string): Promise<number> {
    return this.onFile('str_replace_editor', path, async (fs, target) => (await fs.listDir(target)).length)
  }

  glob(pattern: string, path: string): Promise<number> {
    return this.search('glob', search.buildGlobCommand({ pattern, path }), /\n/g)
  }

  grep(pattern: string, path: string): Promise<number> {
    return this.search('grep', search.buildGrepCommand({ pattern, path }), /^\{"type":"match"/gm)
  }

  private spec(command: string): ShellExecSpec {
    return this.providers.shell.resolve({ command, workdir: this.cwd, timeoutMs: TIMEOUT_MS, sandboxPolicy: this.caller.policy() })
  }

  private onFile<Result>(
    tool: string,
    path: string,
    work: (fs: Context['fs'], target: Awaited<ReturnType<Context['fs']['resolve']>>) => Promise<Result>,
  ): Promise<Result> {
    const { fs } = this.providers
    return this.caller.call(async () => work(fs, await fs.resolve(path, { cwd: this.cwd })), tool)
  }

  private async search(tool: string, argv: string[], hit: RegExp): Promise<number> {
    const exec = { agent: this.caller.agent, signal: new AbortController().signal }
    const ctx = { ...this.providers, workingDirectory: { ensure: async () => this.cwd } }
    const limits = [search.RAW_OUTPUT_MAX_BYTES, search.SEARCH_GRACE_MS, search.SEARCH_STDERR_MAX_BYTES] as const
    const { stdout } = await this.caller.call(() => search.runRipgrep(ctx as never, exec as never, tool, argv, ...limits), tool)
    return stdout.match(hit)?.length ?? 0
  }
}
