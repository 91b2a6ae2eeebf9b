import type { Config } from '../../generated/config/wsl-shell.ts'
import { LIMITS } from '../../generated/limits.ts'
import { PosixEnvError } from '../base/errors.ts'
import type { LoginOptions, Program } from '../protocol/messages.ts'
import { type Access, allowedVariables, callerFor, limitsOf } from './access.ts'
import type { RememberedState } from './losses.ts'
import type { OpenDistro } from './open-distro.ts'
import { followParentSteps } from './parent-steps.ts'
import type { PreparedSpawn } from './remote-process.ts'
import { isHarnessPathVariable } from './spellings.ts'

/** A process to start in a distro, as the harness knows it. Its paths may have any spelling. */
export interface SpawnSpec {
  program: Program
  command?: string
  cwd: string
  env: Readonly<Record<string, string | undefined>>
  timeoutMs?: number
  access: Access
  /** Given if the model reads the result, which may then carry what it is told only once. */
  remembered?: () => RememberedState
  keys: Pick<Config, 'loginShell' | 'loginTimeoutMs' | 'forwardEnv'>
}

function commandBytes(command: string): Buffer {
  const bytes = Buffer.from(command)
  const limit = LIMITS.distroCommandBytes
  if (bytes.length > limit) throw new PosixEnvError('WSL_COMMAND_TOO_LARGE', { bytes: bytes.length, limit })
  if (bytes.includes(0)) throw new PosixEnvError('WSL_NUL_IN_TEXT', { what: 'The command' })
  return bytes
}

function variables(opened: OpenDistro, forwarded: readonly string[], given: SpawnSpec['env']): Record<string, string> {
  const entries = [...forwarded.map((name) => [name, process.env[name]] as const), ...Object.entries(given)]
  return Object.fromEntries(
    entries.flatMap(([name, value]) => {
      if (value === undefined) return []
      // Harness 0.2 names its own node.exe here, which cannot run a script by its Linux path.
      if (name === 'DSH_NODE_EXECUTABLE') return [[name, opened.guest.facts.node.path]]
      return [[name, isHarnessPathVariable(name, value) ? opened.locate(value).path : value]]
    }),
  )
}

/** How the guest is to read the user's environment. Call it after `callerFor`, which may find the startup files exposed. */
export function loginOptions(opened: OpenDistro, { access, keys }: Pick<SpawnSpec, 'access' | 'keys'>): LoginOptions | undefined {
  if (!keys.loginShell) return undefined
  return {
    timeoutMs: keys.loginTimeoutMs,
    exposed: opened.distro.exposure.recorded,
    limits: limitsOf(opened, access),
    allowedVariables: allowedVariables(opened, access),
  }
}

/** Everything that the guest needs to start the process. */
export async function prepareSpawn(opened: OpenDistro, spec: SpawnSpec): Promise<PreparedSpawn> {
  const { program, timeoutMs } = spec
  const command = spec.command === undefined ? undefined : commandBytes(spec.command)
  const caller = await callerFor(opened, spec.access)
  const cwd = opened.linuxPath(await followParentSteps(opened, async () => caller, spec.cwd))
  const asUser = program.kind !== 'ripgrep'
  const login = asUser ? loginOptions(opened, spec) : undefined
  const env = variables(opened, asUser ? spec.keys.forwardEnv : [], spec.env)
  const notices = spec.remembered && opened.distro.takeLossNotices(spec.access.session, spec.remembered)
  const request = { caller, program, cwd, env, login, timeoutMs, forModel: spec.remembered !== undefined }
  return { connection: opened.guest.connection, command, request, notices }
}
