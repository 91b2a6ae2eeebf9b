// The guest's end of `waiter.sh`: how a request is written, and who can run one.

import { quote } from '../../base/quote.ts'
import type { Pipes } from './pipes.ts'
import { requireProgram, systemProgram } from './system-programs.ts'

export { default as WAITER_SCRIPT } from './waiter.sh'

const PLAIN_NAME = /^[A-Za-z_]\w*$/
const SHELLS_OWN =
  /^(?:_|BASH.*|COMP_.*|EPOCH.*|FUNC.*|HIST.*|LC_.*|OPT.*|PS\d|S?RANDOM|E?UID|PPID|GROUPS|SECONDS|LINENO|DIRSTACK|PIPESTATUS|SHELLOPTS|SHLVL|IFS|MAILCHECK|POSIX.*|(?:GLOB|EXEC)IGNORE)$/

export interface WaiterRequest {
  argv: string[]
  /** The whole environment. */
  env: Record<string, string>
  folder: string
  tag: string
  /** The paths of named pipes. `status` takes the waiter's reports. */
  pipes: { status: string; output: string; errors: string; input?: string }
}

/** A request that a waiter has been given. */
export interface Submission {
  /** Keeps the command from starting, unless it already bears its tag. */
  withdraw(): void
  /** Removes the request's files, once the command has opened its pipes or never will. */
  release(): void
}

/** Where waiters run: in a sandbox, or in the distro itself. */
export interface WaiterHost {
  readonly pipes: Pipes
  /** The `/proc` that shows processes as its commands see them. */
  readonly proc: string
  /** `gone` is called if the host ends before the release, since the waiter may then never open its status pipe. */
  submit(request: WaiterRequest, gone: () => void): Promise<Submission>
  /** `pid` is as `proc` numbers it, and negative for a group. */
  signal(pid: number, signal: 'SIGKILL' | 'SIGCONT'): void
}

export interface Interpreter {
  path: string
  isBash: boolean
}

export function waiterInterpreter(): Interpreter {
  const bash = systemProgram('bash')
  return { path: bash ?? '/bin/sh', isBash: bash !== undefined }
}

function assignments(entries: [string, string][]): string {
  return entries.map(([name, value]) => `${name}=${quote(value)}`).join(' ')
}

/** The shell text of a request. The command starts only while the file `ticket` exists. */
export function requestText({ argv, env, folder, tag, pipes }: WaiterRequest, ticket: string, { isBash }: Interpreter): string {
  const variables = Object.entries({ ...env, PWD: folder })
  // Going through `env` costs an `exec`, so it is only for the names that a shell would act on, or could not set.
  const isSpecial = ([name]: [string, string]): boolean => !PLAIN_NAME.test(name) || SHELLS_OWN.test(name)
  const special = variables.filter(isSpecial).map((entry) => entry.join('='))
  // `env` would take a program's name with `=` in it for one more variable.
  const separator = (): string[] => (argv[0]!.includes('=') ? [requireProgram('nice'), '-n0'] : [])
  const setter = special.length > 0 ? [requireProgram('env'), '--', ...special, ...separator()] : []
  const words = [...(isBash ? [] : [requireProgram('setsid')]), ...setter, ...argv].map(quote).join(' ')
  const exports = assignments(variables.filter((entry) => !isSpecial(entry)))
  const { output, errors, input = '/dev/null' } = pipes
  return `program() { export ${exports}; exec ${words}; }; ${assignments(Object.entries({ tag, ticket, folder, input, output, errors }))}\n`
}
