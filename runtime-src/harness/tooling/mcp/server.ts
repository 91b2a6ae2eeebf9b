import type { Socket } from 'node:net'
import { finished } from 'node:stream'
import type { Context } from '@deepseek-ai/cordis'
import type { SubprocessHandle } from '@deepseek-ai/dsh-subprocess'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { LIMITS } from '../../../../generated/limits.ts'
import { settlesWithin } from '../../../base/deadline.ts'
import { messageOf, PosixEnvError } from '../../../base/errors.ts'
import type { Policy } from '../../compat/features.ts'
import { overlay } from '../../compat/overlay.ts'
import type { StockPlugin } from '../../compat/stock-plugins.ts'
import { linuxArgv, linuxVariables, openDistro, type Origin, type Session, spawnUnder } from '../placement.ts'
import { openRelay } from './relay.ts'
import { fillVariables } from './variables.ts'

/** The keys of `mcp-client` that say what to start. The others pass through. */
export interface StdioConfig {
  transport: string
  serverName: string
  command: string
  args: string[]
  env: Record<string, string>
  cwd: string
}

export interface ServerEntry {
  origin: Origin
  apply: StockPlugin['apply']
  config: StdioConfig
}

type Injection = [services: string[], callback: (ctx: Context) => void]

/** One MCP server in the distro, with the harness's client for it. The client reconnects, and follows changes of the tools. */
export class McpServer {
  readonly tools = new Map<string, ToolDefinition>()
  /** The client's calls of `ctx.inject`, which register the server's instructions and resources. Each session repeats them. */
  readonly injections: Injection[] = []
  /** Called after each change of `tools` or `problem`. */
  readonly watchers = new Set<() => void>()
  /** Settles when the first attempt to connect has. It never rejects. */
  readonly ready: Promise<void>
  /** Why it does not run, until it has listed its tools again. */
  problem: PosixEnvError | undefined
  private readonly ctx: Context
  private readonly holder: () => Session | undefined
  private readonly policy: Policy
  private readonly entry: ServerEntry
  private readonly names: { server: string; distro: string }
  private state: 'starting' | 'failed' | 'started' = 'starting'
  /** Why its program last ended. The client only knows that the connection closed. */
  private lastExit: string | undefined
  private announcing: Promise<void> | undefined

  constructor(ctx: Context, holder: () => Session | undefined, policy: Policy, entry: ServerEntry) {
    this.ctx = ctx
    this.holder = holder
    this.policy = policy
    this.entry = entry
    this.names = { server: entry.config.serverName, distro: holder()!.route.distro }
    this.ready = this.start()
    const ms = LIMITS.toolingStartMs
    const timer = setTimeout(() => this.setProblem(new PosixEnvError('MCP_SERVER_SLOW', { ...this.names, ms })), ms).unref()
    void this.ready.then(() => clearTimeout(timer))
  }

  private async start(): Promise<void> {
    try {
      await this.connect()
      this.state = 'started'
      this.setProblem(undefined)
    } catch (error) {
      this.state = 'failed'
      const detail = this.lastExit ?? `${messageOf((error as Error).cause ?? error)}.`
      this.setProblem(new PosixEnvError('MCP_SERVER_NOT_STARTED', { ...this.names, detail }))
    }
    await this.announcing
  }

  /** Rejects if the first attempt fails. The client goes on trying all the same. */
  private async connect(): Promise<void> {
    const { ctx, entry } = this
    const relay = await openRelay((socket) => void this.serve(socket))
    if (this.holder() === undefined) return relay.close()
    ctx.effect(() => relay.close)
    const tools = overlay(ctx.tools, { register: (tool) => this.register(tool) })
    const inject = (...injection: Injection): void => void this.injections.push(injection)
    // Nothing of the entry's command, arguments or environment reaches the process on Windows.
    await entry.apply(ctx.extend({ tools, inject }), { ...entry.config, ...relay.launch, failOnStartupError: true, toolLoading: 'eager' })
  }

  private setProblem(problem: PosixEnvError | undefined): void {
    this.problem = problem
    this.announce()
  }

  /** Calls the watchers once for many changes, since the client replaces all its tools at once. */
  private announce(): void {
    this.announcing ??= Promise.resolve().then(() => {
      this.announcing = undefined
      for (const watcher of this.watchers) watcher()
    })
  }

  private register(tool: ToolDefinition): () => void {
    this.tools.set(tool.name, tool)
    if (this.state === 'failed') this.state = 'started'
    this.setProblem(undefined)
    return () => {
      if (this.tools.get(tool.name) === tool) this.tools.delete(tool.name)
      this.announce()
    }
  }

  private async spawn(session: Session): Promise<SubprocessHandle> {
    const { origin, config } = this.entry
    const { command, args, env, cwd } = origin === 'project' ? await fillVariables(session, config) : config
    const opened = await openDistro(session)
    return spawnUnder(session, this.policy, {
      argv: linuxArgv(opened, [command, ...args]),
      cwd: opened.linuxPath(cwd || '.', session.route.folder),
      env: linuxVariables(opened, env),
      stdio: { stdin: 'pipe', stdout: 'pipe', stderr: { maxBytes: LIMITS.serverComplaintBytes } },
      graceMs: LIMITS.killGraceMs,
    })
  }

  /** Runs the server's program for as long as the client's connection lasts. */
  private async serve(socket: Socket): Promise<void> {
    const session = this.holder()
    if (session === undefined) return void socket.destroy()
    const hungUp = new Promise((resolve) => socket.once('close', resolve))
    try {
      const { stdin, stdout, collected, done, terminate } = await this.spawn(session)
      socket.pipe(stdin!.on('error', () => {}))
      stdout!.pipe(socket, { end: false })
      void hungUp.then(async () => {
        stdout!.resume()
        // The end of its input asks the server to exit.
        if (!(await settlesWithin(done, LIMITS.killGraceMs))) terminate()
      })
      const { exitCode, signal } = await done
      const said = collected.stderr!.readFrom(0).text.trim()
      // The process belongs to a session, and ends with it. The client then starts another, for the next holder.
      if (!socket.readableEnded && this.holder() === session) this.noteExit(`${signal ?? `exit code ${exitCode}`}${said && ` (${said})`}.`)
      // Only now, so that the cause is known when the client sees the end.
      finished(stdout!, () => socket.end())
    } catch (error) {
      this.noteExit(messageOf(error))
      socket.destroy()
    }
  }

  /** An exit during the start is no fault yet: the client first probes a throwaway process, which an older server answers by exiting. */
  private noteExit(detail: string): void {
    this.lastExit = detail
    if (this.state === 'started') this.setProblem(new PosixEnvError('MCP_SERVER_ENDED', { ...this.names, detail }))
  }
}
