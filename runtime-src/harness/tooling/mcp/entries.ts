// Finds the MCP servers that are to run in the distro: those that the user moved there, and those of `.mcp.json`.

import { LIMITS } from '../../../../generated/limits.ts'
import { messageOf, PosixEnvError } from '../../../base/errors.ts'
import { quote } from '../../../base/quote.ts'
import type { StockPlugin } from '../../compat/stock-plugins.ts'
import { type PluginModule, runningRows } from '../../compat/tooling.ts'
import { isMoved, MCP_CLIENT } from '../moved-rows.ts'
import type { ReportProblem, Session } from '../placement.ts'
import { isJsonObject, type ReadProjectFile } from '../project-files.ts'
import { toolingItem, type ToolingItem } from '../trust/items.ts'
import type { ServerEntry, StdioConfig } from './server.ts'

/** The harness's client takes no longer a name. */
const NAME_LENGTH = 32

export interface ProjectServer extends ToolingItem {
  entry: ServerEntry
}

function refuse(report: ReportProblem, server: string, detail: string): [] {
  report(new PosixEnvError('MCP_SERVER_INVALID', { server, detail }))
  return []
}

function textOf(value: unknown): string {
  if (typeof value === 'object' || value === undefined) throw new TypeError('command, cwd and each of args and env must be a string')
  return String(value)
}

/** Reads one entry of `.mcp.json`. Only what says how to start the server is taken from it. */
function readEntry(name: string, entry: unknown): StdioConfig {
  if (!isJsonObject(entry)) throw new TypeError('its entry is no object')
  const { type = 'stdio', command, args = [], env = {}, cwd = '' } = entry
  if (type !== 'stdio' || (command === undefined && 'url' in entry)) throw new TypeError('a project may supply only stdio servers')
  if (!Array.isArray(args) || !isJsonObject(env)) throw new TypeError('args must be a list, and env an object')
  if (textOf(command) === '') throw new TypeError('its command is empty')
  return {
    transport: 'stdio',
    serverName: name.replace(/[^\w-]/g, '_').slice(0, NAME_LENGTH),
    command: textOf(command),
    args: args.map(textOf),
    env: Object.fromEntries(Object.entries(env).map(([variable, value]) => [variable, textOf(value)])),
    cwd: textOf(cwd),
  }
}

/** As one would type it. The variables are shown too, since `NODE_OPTIONS` or `LD_PRELOAD` also decide what runs. */
function commandLine({ command, args, env, cwd }: StdioConfig): string {
  const word = (text: string): string => (/^[\w@%+=:,./-]+$/.test(text) ? text : quote(text))
  const variables = Object.entries(env).map(([name, value]) => `${word(name)}=${word(value)}`)
  return [...(cwd ? ['cd', word(cwd), '&&'] : []), ...variables, word(command), ...args.map(word)].join(' ')
}

/** The servers of `.mcp.json`. `rows` are the user's servers for the distro alone. */
export async function findProjectServers(
  session: Session,
  read: ReadProjectFile,
  rows: StockPlugin[],
  report: ReportProblem,
): Promise<ProjectServer[]> {
  const file = await read('.mcp.json')
  if (file?.content.mcpServers === undefined) return []
  const { mcpServers } = file.content
  if (!isJsonObject(mcpServers)) return refuse(report, file.path, 'mcpServers is no object')
  const client = (await import('@deepseek-ai/dsh-mcp-client')) as unknown as PluginModule
  // The project's server must not pass for one of the user's.
  const taken = new Set([...runningRows(session.providers, session.agent, [MCP_CLIENT]), ...rows].map(({ config }) => config.serverName))
  const servers: ProjectServer[] = []
  for (const [name, written] of Object.entries(mcpServers)) {
    if (isJsonObject(written) && written.disabled === true) continue
    try {
      if (servers.length === LIMITS.projectServers) throw new RangeError(`a project may start ${LIMITS.projectServers} servers`)
      const launch = readEntry(name, written)
      if (taken.has(launch.serverName)) throw new TypeError('another server has that name')
      const entry: ServerEntry = { origin: 'project', apply: client.apply, config: client.Config({ ...launch }) as unknown as StdioConfig }
      servers.push({ ...toolingItem({ kind: 'mcp', name, file: file.name, command: commandLine(launch) }, launch), entry })
      taken.add(launch.serverName)
    } catch (error) {
      refuse(report, name, messageOf(error))
    }
  }
  return servers
}

/** The servers of the profile that key `inDistro` names. One of `rows` takes the place of a Windows server of the same name. */
export function findMovedServers({ providers, agent }: Session, rows: StockPlugin[], report: ReportProblem): ServerEntry[] {
  const running = runningRows(providers, agent, [MCP_CLIENT]).filter((row) => isMoved(providers, row))
  const byName = new Map([...running, ...rows].map((row) => [row.config.serverName as string, row]))
  return [...byName].flatMap(([name, { apply, config }]): ServerEntry[] => {
    if (config.transport !== 'stdio') return refuse(report, name, 'only a stdio server can be moved')
    // From 0.2.2, the client fills these in as it starts its process, which here is the relay.
    if (config.expandTemplates && JSON.stringify(config).includes('${credential:')) {
      return refuse(report, name, 'it names a stored credential; set the variable in the distro instead')
    }
    return [{ origin: 'user', apply, config: config as unknown as StdioConfig }]
  })
}
