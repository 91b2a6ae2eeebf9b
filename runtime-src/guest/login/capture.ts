// Runs the user's login shell once, and takes what its startup files leave: variables, umask and resource limits.

import { promises as fs } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { isInside } from '../../base/linux-path.ts'
import { IN_A_MULTIPLEXER, NO_PROJECT } from '../../base/login-variables.ts'
import type { Caller, Facts, LoginOptions } from '../../protocol/messages.ts'
import { monotonicMs } from '../linux/clock.ts'
import { loginShell } from '../linux/facts.ts'
import { namesIn, realPathOf } from '../linux/quiet-fs.ts'
import type { Launcher } from '../processes/launcher.ts'
import { INTERNAL_SESSION, type Store } from '../store/store.ts'
import { fnmFolder, MANAGER_NAMES, type ManagerName, MANAGERS } from './managers.ts'
import { catProgram, type Environment, parseReport, pathEntries, REPORT_SCRIPT, type Variables, without } from './report.ts'
import { scratchSandbox } from './scratch-sandbox.ts'
import { splitSecrets } from './secret-variables.ts'
import { shellName } from './startup-files.ts'

export interface Login extends Environment {
  /** The variables that look like credentials. `variables` has none of them. */
  secrets: Variables
  /** The version managers whose hook the shell has. */
  managers: ManagerName[]
}

export type CaptureOptions = Pick<LoginOptions, 'timeoutMs' | 'exposed' | 'limits'>
export type Failure = 'timeout' | 'no-report'

const HOOKED = '__posix_env_has_'
/** The shells that understand `FIND_HOOKS`, which exports a marker for each manager whose hook function exists. */
const KNOWN_SHELL = /^(?:bash|zsh|fish)\b/
const FIND_HOOKS = MANAGER_NAMES.flatMap((name) =>
  MANAGERS[name].hooks.map((hook) => `type ${hook} >/dev/null 2>&1 && export ${HOOKED}${name}=1; `),
).join('')
const DIRENV_STATE = /^DIRENV_(?:DIR|FILE|DIFF|WATCHES)$/

const MULTIPLEXERS = ['tmux', 'screen', 'zellij', 'byobu']
const EXEC_FUNCTION = 'BASH_FUNC_exec%%'

async function readReport(path: string): Promise<string> {
  // A confined capture could have left anything here.
  const stats = await fs.lstat(path).catch(() => undefined)
  const report = stats?.isFile() && stats.size < LIMITS.environmentBytes ? await fs.readFile(path, 'utf8') : ''
  await fs.unlink(path).catch(() => {})
  return report
}

/** Takes the variables that the capture `added` back to what they were `before`, unless a startup file has set them since. */
function restore(variables: Variables, added: Variables, before: Variables): Variables {
  const ours = (name: string, value: string): boolean => added[name] === value
  return { ...without(before, (name) => !(name in added && ours(name, variables[name]!))), ...without(variables, ours) }
}

/** Falls back to fnm's default Node if the chosen one lies outside fnm's folder. A version file may hold a path, and a startup file's `cd` loads it. */
function withoutStrayNode(captured: Environment): Environment {
  const { variables, pathTargets } = captured
  const link = `${variables.FNM_MULTISHELL_PATH}/bin`
  const [target, fnm] = [pathTargets[link], realPathOf(fnmFolder(variables))]
  if (variables.FNM_MULTISHELL_PATH === undefined || (target !== undefined && fnm !== undefined && isInside(fnm, target))) return captured
  const usual = `${fnmFolder(variables)}/aliases/default/bin`
  const PATH = pathEntries(variables).map((entry) => (entry === link ? usual : entry))
  return { ...captured, variables: { ...variables, PATH: PATH.join(':') }, pathTargets: without(pathTargets, (entry) => entry === link) }
}

let captures = 0

class Capture {
  private readonly launcher: Launcher
  private readonly home: string
  private readonly caller: Caller
  private readonly deadline: number
  private readonly scripts: string
  /** A file, since a startup file may have closed or redirected any descriptor. Inside a sandbox it has another path. */
  private readonly report: { real: string; seen: string }

  constructor({ home }: Facts, store: Store, launcher: Launcher, caller: Caller, timeoutMs: number) {
    const { tmp, spill } = store.prepare(caller)
    const name = `report-${store.tag}-${++captures}`
    this.caller = caller
    this.launcher = launcher
    this.home = home
    this.deadline = monotonicMs() + timeoutMs
    this.scripts = `${spill}/${name}`
    this.report = { real: `${tmp}/${name}`, seen: `${caller.confinement ? '/tmp' : tmp}/${name}` }
  }

  async run(plain: Variables): Promise<Login | Failure> {
    const start = { TERM: 'xterm-256color', ...plain }
    await fs.mkdir(this.scripts)
    try {
      await fs.writeFile(`${this.scripts}/report.sh`, REPORT_SCRIPT)
      const direct = await this.runShell(start, {})
      const captured = direct === 'no-report' ? await this.throughMultiplexer(start) : direct
      if (typeof captured === 'string') return captured
      const managers = MANAGER_NAMES.filter((name) => HOOKED + name in captured.variables)
      const variables = without(captured.variables, (name) => name.startsWith(HOOKED) || DIRENV_STATE.test(name))
      const login = withoutStrayNode({ ...captured, variables })
      return { ...login, ...splitSecrets(login.variables), managers }
    } finally {
      await Promise.all(namesIn(this.scripts).map((name) => fs.unlink(`${this.scripts}/${name}`)))
        .then(() => fs.rmdir(this.scripts))
        .catch(() => {})
    }
  }

  /**
   * A startup file that ends in `exec tmux` never reaches our command, and tmux ends for want of a terminal. The user
   * works in the shell inside it, which starts with what the outer one had exported, and reads the files again.
   */
  private async throughMultiplexer(start: Variables): Promise<Environment | Failure> {
    const report = this.reportCommand()
    for (const name of MULTIPLEXERS) await fs.writeFile(`${this.scripts}/${name}`, `#!/bin/sh\nexec ${report}\n`, { mode: 0o700 })
    // The function also sees a program that is named by its path, or a `PATH` that was set anew.
    const traps = { PATH: `${this.scripts}:${start.PATH}`, [EXEC_FUNCTION]: `() { ${FIND_HOOKS}${report}; builtin exec "$@"; }` }
    const trapped = await this.runShell(start, traps)
    if (trapped === 'timeout') return trapped
    const outer = typeof trapped === 'string' ? undefined : this.withoutTraps(trapped)
    const inner = await this.runShell(outer?.variables ?? start, IN_A_MULTIPLEXER)
    return typeof inner === 'string' ? (outer ?? inner) : inner
  }

  /** Plain words, which bash, zsh, fish and the rest all read alike. */
  private reportCommand(): string {
    return `/bin/sh ${this.scripts}/report.sh ${catProgram()} ${this.report.seen}`
  }

  private withoutTraps({ variables, pathTargets, resources }: Environment): Environment {
    const PATH = pathEntries(variables).filter((entry) => entry !== this.scripts)
    return {
      variables: { ...without(variables, (name) => name === EXEC_FUNCTION), PATH: PATH.join(':') },
      pathTargets: without(pathTargets, (entry) => entry === this.scripts),
      resources,
    }
  }

  private async runShell(start: Variables, more: Variables): Promise<Environment | Failure> {
    const shell = loginShell()
    const added = { ...NO_PROJECT, ...more }
    const line = `${KNOWN_SHELL.test(shellName()) ? FIND_HOOKS : ''}exec ${this.reportCommand()}`
    const running = await this.launcher.start({
      caller: this.caller,
      argv: [shell, '-l', '-i', '-c', line],
      cwd: realPathOf(this.home) === undefined ? '/' : this.home,
      env: { ...start, ...added },
      stdin: true,
      stdout: () => {},
      stderr: () => {},
    })
    // A startup file may exec another shell, which reads its commands from stdin. The line is repeated, since a `read` may take some.
    running.stdin!.end(` ${line}\n`.repeat(4))
    const finished = await settlesWithin(running.ended, Math.max(0, this.deadline - monotonicMs()))
    if (finished) await running.ended
    // Read before the shell is ended: killing the child that it waits for would let it write a report of half its startup.
    const report = parseReport(await readReport(this.report.real))
    if (!finished) void Promise.all([running.terminate(), running.ended]).catch(() => {})
    if (report === undefined) return finished ? 'no-report' : 'timeout'
    return { ...report, variables: restore(report.variables, added, start) }
  }
}

/** Runs the user's shell as their terminal does, interactive and as a login shell, and takes its variables. */
export async function captureLogin(
  facts: Facts,
  store: Store,
  launcher: Launcher,
  options: CaptureOptions,
  plain: Variables,
): Promise<Login | Failure> {
  const session = INTERNAL_SESSION.login
  const caller = options.exposed ? await scratchSandbox(session, options.limits) : { session }
  return new Capture(facts, store, launcher, caller, options.timeoutMs).run(plain)
}
