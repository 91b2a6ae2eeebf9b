import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { sandboxDenialMarker } from '@deepseek-ai/dsh-sandbox'
import type { ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { definePersistentBashTool } from '../../../generated/tools/persistent-bash.ts'
import { notice } from '../../protocol/notices.ts'
import { PersistentShell } from '../../shell/persistent-shell.ts'
import { joinLines, renderResult } from '../../shell/render.ts'
import type { ShellProcess, Spill, StreamName } from '../../shell/types.ts'
import { spillStream } from '../../wsl/input-streams.ts'
import { RemoteProcess } from '../../wsl/remote-process.ts'
import { currentCall, type ToolCall } from '../call.ts'
import { type Policy, standingPolicy } from '../generation.ts'
import type { WslGuests } from '../guests.ts'
import { looksDenied, prepareSpawn, QUIET_TERMINAL } from '../spawning.ts'
import type { StockPlugin } from './stock-plugins.ts'

/** What the next shell starts with. */
interface Start {
  guests: WslGuests
  call: ToolCall
  policy: Policy | undefined
  env: Record<string, string>
}

/** One session's bash in its distro. */
class DistroShell {
  readonly engine: PersistentShell
  start: Start
  /** What confines the running shell. */
  terms: string | undefined
  notices: string[] = []
  private spillTo: ((stream: StreamName) => Spill) | undefined

  constructor(start: Start, maxBytes: number) {
    this.start = start
    this.engine = new PersistentShell({
      launch: () => this.launch(),
      maxStdoutBytes: maxBytes,
      maxStderrBytes: maxBytes,
      openSpill: (stream) => this.spillTo!(stream),
    })
  }

  private async launch(): Promise<ShellProcess> {
    const { guests, call, policy, env } = this.start
    const site = await guests.site({ call, fallback: guests.config, paths: [] })
    const prepared = await prepareSpawn(guests, site, call, { program: { kind: 'shell', shell: guests.config.shell }, cwd: '.', env, policy })
    const { session } = prepared.request.scope
    this.spillTo = (stream) => {
      const name = `${crypto.randomUUID().slice(0, 8)}-${stream}.log`
      return { path: `${site.guest.facts.spillFolder}/${session}/${name}`, sink: spillStream(prepared.connection, session, name) }
    }
    const remote = new RemoteProcess({ stdin: true, stdout: 'pipe', stderr: 'pipe' }, Promise.resolve(prepared))
    this.notices = remote.notices
    const kill = async (): Promise<void> => {
      remote.terminate()
      await remote.done.catch(() => {})
    }
    return { stdin: remote.stdin!, stdout: remote.piped.stdout!, stderr: remote.piped.stderr!, exited: remote.done, kill }
  }
}

/**
 * The `bash` of presets that ask for a persistent shell. The harness's own needs to see the
 * terminal's foreground process, which `wsl.exe` hides.
 */
export class PersistentShells {
  private readonly shells = new Map<Agent, DistroShell>()

  constructor(ctx: Context) {
    ctx.on('agent/disposed', ({ agent }) => void this.dispose(agent))
    ctx.effect(() => async () => void (await Promise.all([...this.shells.keys()].map((agent) => this.dispose(agent)))))
  }

  tool(providers: Context, { name, config }: StockPlugin): ToolDefinition {
    const { timeoutMs, maxOutputChars, description } = config as { timeoutMs: number; maxOutputChars: number; description: string }
    return definePersistentBashTool({
      // A description that was written for PowerShell would mislead.
      description: name === 'tool-bash-persistent' ? description : undefined,
      execute: ({ command }, exec) => this.run(providers, exec, { command, timeoutMs, maxBytes: maxOutputChars }),
      render: (_, text) => [{ type: 'text', text }],
      presentCall: ({ command }) => ({ card: 'terminal', title: command }),
    })
  }

  private async run(ctx: Context, exec: ToolRunContext, { command, timeoutMs, maxBytes }: { command: string; timeoutMs: number; maxBytes: number }): Promise<string> {
    const call = currentCall()!
    const guests = ctx.wslGuests
    const policy = guests.config.sandbox ? standingPolicy(ctx, call.agent) : undefined
    const start = { guests, call, policy, env: { ...QUIET_TERMINAL, ...ctx.shellEnv.collect(exec) } }
    const shell = this.shells.get(call.agent) ?? new DistroShell(start, maxBytes)
    this.shells.set(call.agent, shell)
    const terms = ({ policy: given, guests: { config } }: Start): string => JSON.stringify([given, config.allowInterop, config.writableRoots])
    const changed = shell.terms !== undefined && shell.terms !== terms(start)
    Object.assign(shell, { start, terms: terms(start) })
    const mode = policy?.mode ?? 'danger-full-access'
    if (changed) void shell.engine.restart(notice('shellModeChanged', { mode }))

    const result = await shell.engine.run({ command, timeoutMs, signal: exec.signal })
    const denied = mode !== 'danger-full-access' && looksDenied(result.exitCode, [result.stdout.text, result.stderr.text])
    return joinLines([...shell.notices.splice(0), renderResult(result), denied ? sandboxDenialMarker(mode) : ''])
  }

  private async dispose(agent: Agent): Promise<void> {
    const shell = this.shells.get(agent)
    this.shells.delete(agent)
    await shell?.engine.dispose()
  }
}
