import { INTEROP_VARIABLES } from '../../../generated/sandbox.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { GIT_WRAPPER_FOLDER } from '../git/guard.ts'
import { requireProgram } from '../linux/system-programs.ts'
import { runtimeFolder } from '../linux/user.ts'
import { unmaskedPath } from '../sandbox/path-entries.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { StartRequest } from '../sandbox/supervisor.ts'
import type { Launch, Started } from './launch.ts'

const PLAIN_NAME = /^[A-Za-z_]\w*$/
const SHELLS_OWN =
  /^(?:_|BASH.*|COMP_.*|EPOCH.*|FUNC.*|HIST.*|LC_.*|OPT.*|PS\d|S?RANDOM|E?UID|PPID|GROUPS|SECONDS|LINENO|DIRSTACK|PIPESTATUS|SHELLOPTS|SHLVL|IFS|MAILCHECK|POSIX.*|(?:GLOB|EXEC)IGNORE)$/

function invocation(sandbox: Sandbox, { argv, cwd, env, pathTargets = {} }: Launch): Pick<StartRequest, 'argv' | 'exports'> {
  const { confinement, survey } = sandbox.plan
  const variables: Record<string, string> = { ...env, PWD: cwd, XDG_RUNTIME_DIR: runtimeFolder() }
  if (env.PATH !== undefined) variables.PATH = unmaskedPath(env.PATH, pathTargets, survey.masks)
  if (sandbox.git && variables.PATH) variables.PATH = `${GIT_WRAPPER_FOLDER}:${variables.PATH}`
  const dropped = confinement.allowInterop ? [] : INTEROP_VARIABLES
  const kept = Object.entries(variables).filter(([name]) => !dropped.includes(name))
  // Going through `env` costs an `exec`, so it is only for the names that a shell would act on, or could not set.
  const special = kept.filter(([name]) => !PLAIN_NAME.test(name) || SHELLS_OWN.test(name))
  // It would take a program's name with `=` in it for one more variable.
  const setters =
    special.length > 0
      ? [
          requireProgram('env'),
          '--',
          ...special.map((entry) => entry.join('=')),
          ...(argv[0]!.includes('=') ? [requireProgram('nice'), '-n0'] : []),
        ]
      : []
  return { argv: [...setters, ...argv], exports: kept.filter((entry) => !special.includes(entry)) }
}

export async function startConfined(sandbox: Sandbox, launch: Launch, tag: string): Promise<Started> {
  const program = invocation(sandbox, launch)
  return sandbox.pipes.withInput(launch.stdin, async (input) => {
    const request = { ...program, folder: launch.cwd, input: input?.path, tag }
    const { waiter, nowhere } = await sandbox.spare.start(request)
    const { stdout, stderr, heard } = waiter
    if (nowhere) throw new PosixEnvError('WSL_WORKDIR_MISSING', { path: launch.cwd })
    sandbox.calls.add(waiter)
    const exited = waiter.exited.finally(() => sandbox.calls.delete(waiter))
    const pid = heard.get('child') ?? 0
    const killUntagged = (): void => {
      if (pid > 1 && sandbox.alive) sandbox.supervisor.signal('KILL', -pid)
      waiter.abandon()
    }
    return { sandbox, tag, proc: `${sandbox.files}/proc`, pid, stdin: input?.stream ?? null, stdout, stderr, exited, killUntagged }
  })
}
