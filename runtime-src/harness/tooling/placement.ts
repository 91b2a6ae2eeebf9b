import { win32 } from 'node:path'
import type { SubprocessHandle, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { PosixEnvError } from '../../base/errors.ts'
import { parseHostPath } from '../../wsl/mapped-drives.ts'
import type { OpenDistro } from '../../wsl/open-distro.ts'
import { wrapArgv } from '../commands/confined-argv.ts'
import { type Policy, standingPolicy } from '../compat/features.ts'
import { currentCall, inCall } from '../routing/call.ts'
import type { Lending } from '../session/lending.ts'

// Where, and under which policy, a session's language servers, hooks and MCP servers run.

export type Session = Pick<Lending, 'providers' | 'agent' | 'route'>

/** Who wrote a hook's or a server's entry. A confined command can rewrite the project's. */
export type Origin = 'project' | 'user'

/** Tells the user and the model why a hook or a server does not run. */
export type ReportProblem = (problem: PosixEnvError) => void

const WINDOWS_PROGRAM = /\.(?:exe|cmd|bat)$/i

/** Does `work` for the session, outside any tool call. */
export function forSession<Result>({ agent, route }: Session, work: () => Result): Result {
  return inCall({ agent, route, tool: '', args: {} }, work)
}

export function openDistro(session: Session): Promise<OpenDistro> {
  const { wslGuests } = session.providers
  return forSession(session, () => wslGuests.open({ call: currentCall(), fallback: wslGuests.config, paths: [] }))
}

/** The session's policy. What the project supplies stays confined even when the session has full access. */
export function policyFor({ providers, agent }: Session, origin: Origin): Policy {
  const policy = standingPolicy(providers, agent)
  const { sandbox } = providers.wslGuests.config
  if (origin === 'user') return sandbox ? policy : { ...policy, mode: 'danger-full-access' }
  if (!sandbox) throw new PosixEnvError('PROJECT_NEEDS_SANDBOX', {})
  return policy.mode === 'danger-full-access' ? { ...policy, mode: 'workspace-write' } : policy
}

/** Equal for sessions that may share a server. */
export function placeOf({ route }: Session, policy: Policy): string {
  return JSON.stringify([route, { ...policy, sessionId: undefined }])
}

export function spawnUnder(session: Session, policy: Policy, spec: SubprocessSpawnSpec): SubprocessHandle {
  return forSession(session, () => session.providers.subprocess.spawn({ ...spec, argv: wrapArgv(spec.argv, policy) }))
}

/** A path of Windows as the distro spells it. Any other text stays as it is. */
export function linuxWord(opened: OpenDistro, text: string): string {
  const { kind } = parseHostPath(text, opened.shareRoots)
  return kind === 'share' || kind === 'drive' ? opened.linuxPath(text) : text
}

export function linuxVariables(opened: OpenDistro, variables: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, linuxWord(opened, value)]))
}

/** A command that may have been written for Windows: `C:\LLVM\clangd.exe` means the distro's `clangd`, and `cmd /c npx` its `npx`. */
export function linuxArgv(opened: OpenDistro, argv: readonly string[]): [string, ...string[]] {
  const throughCmd = /^cmd(?:\.exe)?$/i.test(win32.basename(argv[0]!)) && argv[1]?.toLowerCase() === '/c' && argv.length > 2
  const [program = '', ...args] = throughCmd ? argv.slice(2) : argv
  const forWindows = WINDOWS_PROGRAM.test(program) || parseHostPath(program, opened.shareRoots).kind === 'drive'
  const command = forWindows ? win32.basename(program).replace(WINDOWS_PROGRAM, '') : linuxWord(opened, program)
  return [command, ...args.map((word) => linuxWord(opened, word))]
}
