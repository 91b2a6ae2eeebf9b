// This folder gives each process what the user's terminal has in its working folder: the login shell's variables, umask
// and limits, and what direnv, mise and fnm add. It withholds secrets, and keeps planted code from unconfined calls.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { isInsideAny } from '../../base/linux-path.ts'
import { notice, type Phrase } from '../../base/notices.ts'
import type { Caller, Facts, LoginOptions, Program, SpawnRequest } from '../../protocol/messages.ts'
import { hungMounts } from '../linux/hung-mounts.ts'
import type { Launcher } from '../processes/launcher.ts'
import { INTERNAL_SESSION, type Store, tempOf } from '../store/store.ts'
import type { Login } from './capture.ts'
import { type Captured, LoginEnvironment, PLAIN_ENVIRONMENT } from './login-environment.ts'
import { fnmFolder, MANAGERS } from './managers.ts'
import { type Project, Projects, type Reading } from './project.ts'
import { pathEntries, type Variables, without } from './report.ts'
import { resourcesPrefix, sanitizeResources } from './resources.ts'
import { sanitize, type Sanitized } from './sanitize.ts'
import { scratchSandbox } from './scratch-sandbox.ts'
import { explainWithheld, type CommandOutcome } from './secret-variables.ts'
import { type Hooked, type Selection, withHooks } from './shell-hooks.ts'
import { explainWindowsNpm } from './windows-npm.ts'

export interface CommandEnvironment {
  variables: Variables
  /** The real folder of each `PATH` entry. */
  pathTargets: Record<string, string>
  /** Goes before the command line, to set the umask and the limits. */
  prefix: string[]
  /** Lines for the model, before the command runs. */
  notices: string[]
  /** Without what the project adds. The same object until a startup file changes. */
  login: Variables
  /** Lines for the model, if the command missed a variable that was withheld, or ran Windows' npm. */
  explain(outcome: CommandOutcome): string[]
}

/** The user's variables with the secrets that they allowed. fnm's default Node is on `PATH` by its own folder, and not by the login shell's link. */
function usersOwn(login: Login, { allowedVariables = [] }: LoginOptions): Selection {
  const variables = { ...login.variables, ...without(login.secrets, (name) => !allowedVariables.includes(name)) }
  const link = variables.FNM_MULTISHELL_PATH
  if (link === undefined) return { variables }
  const bin = login.pathTargets[`${link}/bin`] ?? `${fnmFolder(variables)}/aliases/default/bin`
  const PATH = pathEntries(variables).map((entry) => (entry === `${link}/bin` ? bin : entry))
  return { variables: { ...variables, PATH: PATH.join(':') }, node: posix.dirname(bin) }
}

function hookedIn({ managers, secrets }: Login, own: Selection): Hooked {
  return { managers, withheld: Object.keys(secrets).filter((name) => !(name in own.variables)) }
}

/** A confined call gets all that the project set, except `FNM_MULTISHELL_PATH`: `fnm use` replaces that path, so it must stay a link. */
function forConfined(own: Selection, project: Variables | undefined): Selection {
  if (project === undefined || own.node === undefined) return { ...own, variables: project ?? own.variables }
  return {
    variables: { ...project, FNM_MULTISHELL_PATH: own.variables.FNM_MULTISHELL_PATH! },
    node: project.FNM_MULTISHELL_PATH ?? own.node,
  }
}

/** Drops the variables and `PATH` entries that lead into a `writable` folder. A relative entry, such as `node_modules/.bin`, always may. */
function outsideOf(writable: string[], variables: Variables, { pathTargets }: Login): Variables {
  const plantable = (path: string): boolean => path.startsWith('/') && isInsideAny(writable, pathTargets[path] ?? path)
  const PATH = pathEntries(variables).filter((entry) => entry.startsWith('/') && !plantable(entry))
  return { ...without(variables, (_, value) => value.split(/[\s:=]/).some(plantable)), PATH: PATH.join(':') }
}

/** An unconfined call gets only the harmless part of what a confined command could have shaped. */
function forUnconfined(
  own: Selection,
  project: Variables | undefined,
  { login, exposed }: Captured,
  writable: string[],
): Selection & Sanitized {
  if (exposed) return sanitize(PLAIN_ENVIRONMENT.variables, project ?? own.variables, [])
  const trusted = outsideOf(writable, own.variables, login)
  if (project === undefined) return { ...own, ...sanitize(trusted, own.variables, []) }
  // In the sandbox, a folder of `PATH` under a mask was replaced by its target. That is no addition of the project's.
  const targets = Object.values(login.pathTargets)
  const PATH = pathEntries(project).filter((entry) => !targets.includes(entry))
  const installs = login.managers.flatMap((name) => MANAGERS[name].installs?.(login.variables) ?? [])
  const { variables, withheld } = sanitize(trusted, { ...project, PATH: PATH.join(':') }, installs)
  const chosen = project.FNM_MULTISHELL_PATH
  return { variables, withheld, node: own.node !== undefined && pathEntries(variables).includes(`${chosen}/bin`) ? chosen : own.node }
}

function runsBash(program: Program): boolean {
  return (program.kind === 'command' || program.kind === 'shell') && /^(?:|(?:.*\/)?bash)$/.test(program.shell)
}

export class Environments {
  private readonly store: Store
  private readonly login: LoginEnvironment
  private readonly projects: Projects
  /** For each login environment and project: its number, and what each session has been told of it. */
  private readonly records = new WeakMap<Login | Project, { serial: number; told: Set<string> }>()
  private serials = 0
  /** Each folder that a sandbox has been able to write since the guest started. */
  private readonly writable = new Set<string>()

  constructor(facts: Facts, store: Store, launcher: Launcher) {
    this.store = store
    this.login = new LoginEnvironment(facts, store, launcher)
    this.projects = new Projects(launcher)
  }

  /** Records what a call may write, so that no unconfined process later runs code from there. Await it before the call. */
  async noteWritableRoots({ confinement }: Caller): Promise<void> {
    if (confinement?.mode !== 'workspace-write') return
    for (const root of confinement.grant.roots) this.writable.add(root)
    if (confinement.grant.exposing !== undefined) await this.login.expose()
  }

  /** For the doctor: reads the login environment, and says why if that fails. */
  async check(options: LoginOptions): Promise<{ failure?: Phrase }> {
    await this.login.get(options)
    return { failure: this.login.takeFailure() }
  }

  /** The variables of the login shell, as a command's `login` has them. */
  async loginVariables(options: LoginOptions | undefined): Promise<Variables> {
    return options === undefined ? PLAIN_ENVIRONMENT.variables : (await this.login.get(options)).login.variables
  }

  /** The umask for a file tool's new files and folders. */
  async umask(options: LoginOptions | undefined): Promise<number> {
    if (options === undefined) return PLAIN_ENVIRONMENT.resources.umask
    const { login, exposed } = await this.login.get(options)
    return (exposed ? sanitizeResources(login.resources) : login.resources).umask
  }

  async of({ caller, program, cwd, env, login: options }: SpawnRequest): Promise<CommandEnvironment> {
    if (options === undefined) {
      const { variables, pathTargets } = PLAIN_ENVIRONMENT
      return { variables, pathTargets, prefix: [], notices: [], login: variables, explain: () => [] }
    }
    const { login, exposed } = await this.login.get(options)
    // `sanitize` then looks up the folders of `PATH` with blocking calls, and some lie on Windows drives.
    if (exposed && !caller.confinement) await hungMounts()
    const own = usersOwn(login, options)
    const folder = await this.projects.folderOf(login, cwd)
    const project = folder === undefined ? undefined : await this.readProject(caller, login, own, folder, options)
    const { withheld, ...selection } = caller.confinement
      ? { ...forConfined(own, project?.variables), withheld: [] }
      : forUnconfined(own, project?.variables, { login, exposed }, [...this.writable])

    const notices = project?.notice === undefined ? [] : [project.notice]
    const names = withheld.join(', ').slice(0, LIMITS.projectMessageBytes)
    if (names !== '') notices.push(notice('environmentWithheld', { names }))
    const { serial, told } = this.recordOf(project === undefined || project.retried ? login : project)
    const isNews = (text: string): boolean => {
      const isNew = !told.has(caller.session + text)
      told.add(caller.session + text)
      return isNew
    }

    const failure = this.login.takeFailure()
    const hooked = hookedIn(login, own)
    const linkName = `${caller.session}-${serial}`
    const variables = runsBash(program) ? withHooks(this.store, caller, hooked, selection, linkName) : selection.variables
    const secrets = hooked.withheld.filter((name) => !(name in variables || name in env))
    return {
      variables,
      pathTargets: login.pathTargets,
      prefix: resourcesPrefix(exposed && !caller.confinement ? sanitizeResources(login.resources) : login.resources),
      notices: [...(failure ? [notice('loginUnusable', { reason: failure })] : []), ...notices.filter(isNews)],
      login: login.variables,
      explain: (outcome) => [...explainWithheld(secrets, outcome, isNews), ...explainWindowsNpm(outcome)],
    }
  }

  /** Reads the project's environment in the call's own sandbox, or in a scratch one if the call has none. */
  private readProject(caller: Caller, login: Login, own: Selection, folder: string, options: LoginOptions): Promise<Project> {
    const { timeoutMs, limits, allowedVariables } = options
    const policy = JSON.stringify([allowedVariables, caller.confinement ? [tempOf(caller), caller.confinement] : limits])
    const prepare = async (): ReturnType<Reading['prepare']> => {
      const reader = caller.confinement ? caller : await scratchSandbox(INTERNAL_SESSION.project, limits)
      return { caller: reader, env: withHooks(this.store, reader, hookedIn(login, own), own), disposable: reader !== caller }
    }
    return this.projects.get(policy, { login, folder, timeoutMs, prepare })
  }

  private recordOf(source: Login | Project): { serial: number; told: Set<string> } {
    if (!this.records.has(source)) this.records.set(source, { serial: ++this.serials, told: new Set() })
    return this.records.get(source)!
  }
}
