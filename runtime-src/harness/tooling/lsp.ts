import { posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { LIMITS } from '../../../generated/limits.ts'
import { PosixEnvError } from '../../base/errors.ts'
import type { Policy } from '../compat/features.ts'
import { overlay } from '../compat/overlay.ts'
import { type StockPlugin, stockPlugins } from '../compat/stock-plugins.ts'
import type { Lending, Undo } from '../session/lending.ts'
import { distroOnlyRows, LSP_CLIENT } from './moved-rows.ts'
import { linuxArgv, linuxVariables, openDistro, placeOf, policyFor, type Session, spawnUnder } from './placement.ts'
import { type Hold, Pool } from './pool.ts'

interface Query {
  filePath: string
  languageId?: string
}

interface Provider {
  query(request: Query, signal?: AbortSignal): Promise<unknown>
}

/** The keys of an `lsp-stdio` server that matter here. The others pass through. */
interface ServerConfig {
  command: string
  args: string[]
  env: Record<string, string>
  extensionToLanguage: Record<string, string>
}

interface Choice {
  client: StockPlugin
  id: string
  config: ServerConfig
  languageId: string
}

/** The first server that takes the file's extension, which the harness reads in any case and with or without its dot. */
function choose(clients: StockPlugin[], filePath: string): Choice | undefined {
  const wanted = posix.extname(filePath).slice(1).toLowerCase()
  for (const client of clients) {
    for (const [id, config] of Object.entries(client.config.servers as Record<string, ServerConfig>)) {
      const match = Object.entries(config.extensionToLanguage).find(([extension]) => extension.replace(/^\./, '').toLowerCase() === wanted)
      if (match) return { client, id, config, languageId: match[1] }
    }
  }
  return undefined
}

/** The harness's client, with this one server: given several, it would refuse them all for one that the distro lacks. */
async function startProvider(
  ctx: Context,
  holder: () => Session | undefined,
  policy: Policy,
  { client, id, config }: Choice,
): Promise<Provider> {
  const first = holder()!
  const { fs, subprocess: stock } = first.providers
  const opened = await openDistro(first)
  const [command, ...args] = linuxArgv(opened, [config.command, ...config.args])
  const subprocess = overlay(stock, {
    spawn: (spec) => spawnUnder(holder() ?? first, policy, spec),
    resolveExecutable: (...lookup) =>
      stock.resolveExecutable(...lookup).catch((error: { code?: string }) => {
        if (error.code !== 'WSL_PROGRAM_MISSING') throw error
        throw new PosixEnvError('LSP_SERVER_MISSING', { server: id, program: command, distro: opened.distro.name })
      }),
  })
  let provider: Provider | undefined
  const registerProvider = (given: Provider): Undo => {
    provider = given
    return () => {}
  }
  const servers = { [id]: { ...config, command, args, env: linuxVariables(opened, config.env) } }
  await client.apply(ctx.extend({ fs, subprocess, lsp: { registerProvider } }), { ...client.config, servers })
  return provider!
}

/** The `lsp` service of one session. A server starts at the first question for it. */
class LanguageServers {
  private readonly session: Session
  private readonly held = new Map<string, Hold<Promise<Provider>> & { idle: NodeJS.Timeout }>()
  private ended = false

  constructor(session: Session) {
    this.session = session
  }

  async query(request: Query, signal?: AbortSignal): Promise<unknown> {
    const { session } = this
    const { distro } = session.route
    const distroOnly = (await distroOnlyRows(session)).filter(({ name }) => name === LSP_CLIENT)
    if (this.ended) throw new PosixEnvError('WSL_TOOL_UNAVAILABLE', { tool: 'lsp', distro })
    const choice = choose([...distroOnly, ...stockPlugins(session.providers, session.agent, [LSP_CLIENT])], request.filePath)
    if (choice === undefined) throw new PosixEnvError('LSP_NO_SERVER', { path: request.filePath, distro })
    const provider = await this.hold(choice).catch((error: unknown) => {
      this.release(choice.id)
      throw error
    })
    return provider.query({ ...request, languageId: choice.languageId }, signal)
  }

  end(): void {
    this.ended = true
    for (const id of this.held.keys()) this.release(id)
  }

  /** After a change of the session's policy, or of the server's keys, this is another process. */
  private hold(choice: Choice): Promise<Provider> {
    const { id } = choice
    const policy = policyFor(this.session, 'user')
    const key = JSON.stringify([placeOf(this.session, policy), LSP_CLIENT, id, choice.config])
    const hold = Pool.of(this.session.providers).hold(this.session, key, (ctx, holder) => startProvider(ctx, holder, policy, choice))
    this.release(id)
    this.held.set(id, { ...hold, idle: setTimeout(() => this.release(id), LIMITS.languageServerIdleMs).unref() })
    return hold.server
  }

  private release(id: string): void {
    const hold = this.held.get(id)
    this.held.delete(id)
    clearTimeout(hold?.idle)
    hold?.release()
  }
}

/** Lends `lsp`, over language servers that run in the distro under the session's mode. */
export function lendLsp(lending: Lending): Undo | void {
  const [tool] = stockPlugins(lending.ctx, lending.agent, ['tool-lsp'])
  if (tool === undefined) return
  const lsp = new LanguageServers(lending)
  lending.apply(tool, { lsp })
  return () => lsp.end()
}
