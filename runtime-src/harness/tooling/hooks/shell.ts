import type { ShellExecRequest, ShellExecutor } from '@deepseek-ai/dsh-shell'
import type { OpenDistro } from '../../../wsl/open-distro.ts'
import type { Execution } from '../../commands/execution.ts'
import { overlay } from '../../compat/overlay.ts'
import type { StockPlugin } from '../../compat/stock-plugins.ts'
import type WslShell from '../../rows/shell.ts'
import { forSession, linuxVariables, linuxWord, openDistro, type Origin, policyFor, type Session } from '../placement.ts'

/** What a bridge writes to a hook's stdin. */
export interface Payload {
  session_id?: string
  hook_event_name?: string
  cwd?: string
  transcript_path?: string | null
}

export interface HookPlace {
  session: Session
  origin: Origin
}

/** Says where a hook runs. Nothing leaves it on Windows, and a throw runs it nowhere. */
export type PlaceHook = (payload: Payload) => HookPlace | undefined

type AnyShell = ShellExecutor & Pick<WslShell, 'execute'>

/** The bridge has put its own paths into the command, the environment and the payload, as Windows spells them. */
function inLinuxSpelling(opened: OpenDistro, request: ShellExecRequest, config: StockPlugin['config']): ShellExecRequest {
  const { stdin = '', env = {} } = request
  const payload = JSON.parse(stdin) as Payload
  payload.cwd = opened.cwd
  payload.transcript_path &&= linuxWord(opened, payload.transcript_path)
  const roots = [config.pluginRoot, config.projectDir].filter((root) => typeof root === 'string').toSorted((a, b) => b.length - a.length)
  return {
    ...request,
    command: roots.reduce((command, root) => command.replaceAll(root, () => linuxWord(opened, root)), request.command),
    env: { ...linuxVariables(opened, env), ...(env.CLAUDE_PROJECT_DIR === request.workdir && { CLAUDE_PROJECT_DIR: opened.cwd }) },
    stdin: JSON.stringify(payload) + (stdin.endsWith('\n') ? '\n' : ''),
  }
}

async function startHook({ session, origin }: HookPlace, request: ShellExecRequest, config: StockPlugin['config']): Promise<Execution> {
  const shell = session.providers.shell as unknown as WslShell
  const spelt = inLinuxSpelling(await openDistro(session), request, config)
  return forSession(session, () => shell.execute(shell.resolve({ ...spelt, sandboxPolicy: policyFor(session, origin) })))
}

/** The `shell` of a hook bridge. The bridge silently passes over a hook that could not start, so `complain` gets the reason. */
export function hookShell(
  stock: ShellExecutor,
  config: StockPlugin['config'],
  place: PlaceHook,
  complain: (error: Error) => void,
): ShellExecutor {
  const host = stock as AnyShell
  const reported = (error: unknown): never => {
    complain(error as Error)
    throw error
  }
  const inDistro = async (request: ShellExecRequest): Promise<Execution | undefined> => {
    const where = place(JSON.parse(request.stdin ?? '{}') as Payload)
    const execution = where && (await startHook(where, request, config))
    execution?.result().catch((error: unknown) => request.signal?.aborted || complain(error as Error))
    return execution
  }
  return overlay(host, {
    // Which side resolves the request is known only once the distro has answered.
    resolve: (request) => request as never,
    execute: async (request) => (await inDistro(request).catch(reported)) ?? host.execute(host.resolve(request)),
  })
}
