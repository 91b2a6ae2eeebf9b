import { LIMITS } from '../../../../generated/limits.ts'
import { describeError, messageOf } from '../../../base/errors.ts'
import type { StockPlugin } from '../../compat/stock-plugins.ts'
import { type PluginModule, runningRows } from '../../compat/tooling.ts'
import { warn } from '../../reporting/log.ts'
import { isMoved, MCP_CLIENT } from '../moved-rows.ts'
import { openDistro, policyFor, type Session, spawnUnder } from '../placement.ts'
import { isJsonObject, type JsonObject, type ReadProjectFile } from '../project-files.ts'
import type { ServerEntry, StdioConfig } from './server.ts'

const VARIABLE = /\$\{(\w+)(?::-([^}]*))?\}/g
/** The harness's client takes no longer a name. */
const NAME_LENGTH = 32

type Variables = Readonly<Record<string, string>>

function refuse({ providers }: Session, server: string, detail: string): [] {
  warn(providers, describeError('MCP_SERVER_INVALID', { server, detail }))
  return []
}

/** The environment of the project's servers, which knows nothing of the harness's own. */
async function loginVariables(session: Session): Promise<Variables> {
  const stdio = { stdin: 'ignore', stdout: { maxBytes: LIMITS.projectFileBytes }, stderr: { maxBytes: 1 } } as const
  const env = { CLAUDE_PROJECT_DIR: (await openDistro(session)).linuxPath(session.route.folder) }
  const spec = { argv: ['/usr/bin/env', '-0'], cwd: '.', env, stdio, graceMs: 0, signal: AbortSignal.timeout(LIMITS.toolingStartMs) }
  const { done, collected } = spawnUnder(session, policyFor(session, 'project'), spec)
  await done
  const lines = collected.stdout!.readFrom(0).text.split('\0')
  return Object.fromEntries(lines.map((line) => line.split(/=(.*)/s, 2)))
}

/** Reads one entry of `.mcp.json`. Only what says how to start the server is taken from it. */
async function readEntry(name: string, entry: unknown, variables: () => Promise<Variables>): Promise<Partial<StdioConfig>> {
  if (!isJsonObject(entry)) throw new TypeError('its entry is no object')
  const { type = 'stdio', command, args = [], env = {}, cwd = '' } = entry
  if (type !== 'stdio' || (command === undefined && 'url' in entry)) throw new TypeError('a project may supply only stdio servers')
  if (!Array.isArray(args) || !isJsonObject(env)) throw new TypeError('args must be a list, and env an object')
  const known = JSON.stringify(entry).includes('${') ? await variables() : {}
  const text = (value: unknown): string => {
    if (typeof value === 'object' || value === undefined) throw new TypeError('command, cwd and each of args and env must be a string')
    return String(value).replace(VARIABLE, (_, variable: string, fallback?: string) => {
      const given = Object.hasOwn(known, variable) ? known[variable] : undefined
      const filled = given || (fallback ?? given)
      if (filled === undefined) throw new TypeError(`the login environment has no variable ${variable}`)
      return filled
    })
  }
  if (text(command) === '') throw new TypeError('its command is empty')
  return {
    transport: 'stdio',
    serverName: name.replace(/[^\w-]/g, '_').slice(0, NAME_LENGTH),
    command: text(command),
    args: args.map(text),
    env: Object.fromEntries(Object.entries(env).map(([variable, value]) => [variable, text(value)])),
    cwd: text(cwd),
  }
}

async function projectEntries(session: Session, servers: JsonObject, taken: Set<unknown>): Promise<ServerEntry[]> {
  const client = (await import('@deepseek-ai/dsh-mcp-client')) as unknown as PluginModule
  let variables: Promise<Variables> | undefined
  const entries: ServerEntry[] = []
  for (const [name, entry] of Object.entries(servers)) {
    if (isJsonObject(entry) && entry.disabled === true) continue
    try {
      if (entries.length === LIMITS.projectServers) throw new RangeError(`a project may start ${LIMITS.projectServers} servers`)
      const config = client.Config(await readEntry(name, entry, () => (variables ??= loginVariables(session))))
      // The project's must not pass for one of the user's.
      if (taken.has(config.serverName)) throw new TypeError('another server has that name')
      taken.add(config.serverName)
      entries.push({ origin: 'project', apply: client.apply, config: config as unknown as StdioConfig })
    } catch (error) {
      refuse(session, name, messageOf(error))
    }
  }
  return entries
}

function movedEntry(session: Session, { apply, config }: StockPlugin): ServerEntry[] {
  const name = config.serverName as string
  if (config.transport !== 'stdio') return refuse(session, name, 'only a stdio server can be moved')
  // 0.2's client fills these in as it starts its process, which here is the relay.
  if (config.expandTemplates && JSON.stringify(config).includes('${credential:')) {
    return refuse(session, name, 'it names a stored credential; set the variable in the distro instead')
  }
  return [{ origin: 'user', apply, config: config as unknown as StdioConfig }]
}

/** The MCP servers that run in the distro for a session: those that the user moved, and those of `.mcp.json`. */
export async function findServers(session: Session, read: ReadProjectFile, distroOnly: StockPlugin[]): Promise<ServerEntry[]> {
  const running = runningRows(session.providers, session.agent, [MCP_CLIENT])
  // A row for the distro alone takes the place of a Windows one of the same name.
  const byName = new Map(
    [...running.filter((row) => isMoved(session.providers, row)), ...distroOnly].map((row) => [row.config.serverName, row]),
  )
  const moved = [...byName.values()].flatMap((row) => movedEntry(session, row))
  const file = await read('.mcp.json')
  const { mcpServers = {} } = file?.content ?? {}
  if (!isJsonObject(mcpServers)) return [...moved, ...refuse(session, file!.path, 'mcpServers is no object')]
  if (Object.keys(mcpServers).length === 0) return moved
  const taken = new Set([...running, ...distroOnly].map(({ config }) => config.serverName))
  return [...moved, ...(await projectEntries(session, mcpServers, taken))]
}
