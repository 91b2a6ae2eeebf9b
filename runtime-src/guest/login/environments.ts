import { existsSync, renameSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { notice } from '../../base/notices.ts'
import type { Caller, Facts, LoginOptions, Program, SpawnRequest } from '../../protocol/messages.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { runtimeFolder } from '../linux/user.ts'
import type { Launcher } from '../processes/launcher.ts'
import { resolveGrant } from '../sandbox/grant.ts'
import { INTERNAL_SESSION, type Store, tempOf } from '../store/store.ts'
import type { Login } from './capture.ts'
import { disarmLogin, disarmProject } from './disarm.ts'
import { LoginEnvironment, PLAIN_ENVIRONMENT } from './login-environment.ts'
import { fnmFolder, MANAGERS } from './managers.ts'
import { type Project, Projects, type Reading } from './project.ts'
import { type Environment, pathEntries, type Variables } from './report.ts'
import { HOOKS_SCRIPT, withHooks } from './shell-hooks.ts'

export interface CommandEnvironment extends Environment {
  notices: string[]
  /** Without what the project adds. The same object until a startup file changes. */
  login: Variables
}

interface Setting {
  variables: Variables
  /** With fnm, the installation whose `bin` is on `PATH`. */
  node?: string
}

/** With fnm's default Node on `PATH` by its own folder, in place of the link that the login shell made. */
function unlinked(variables: Variables, login: Login): Setting {
  const link = login.variables.FNM_MULTISHELL_PATH
  if (link === undefined) return { variables }
  const bin = login.pathTargets[`${link}/bin`] ?? `${fnmFolder(variables)}/aliases/default/bin`
  const PATH = pathEntries(variables).map((entry) => (entry === `${link}/bin` ? bin : entry))
  return { variables: { ...variables, PATH: PATH.join(':') }, node: posix.dirname(bin) }
}

/** All that the project set. The link that `fnm use` would replace is never an installation itself. */
function inside(base: Setting, project: Variables): Setting {
  if (base.node === undefined) return { variables: project }
  return {
    variables: { ...project, FNM_MULTISHELL_PATH: base.variables.FNM_MULTISHELL_PATH! },
    node: project.FNM_MULTISHELL_PATH ?? base.node,
  }
}

/** What of it may leave the sandbox. */
function outside(base: Setting, login: Login, project: Variables, installs: string[]): Setting & { withheld: string[] } {
  const before = unlinked(login.variables, login).variables
  // A sandbox has a masked folder of `PATH` by its target.
  const PATH = [...pathEntries(before), ...Object.values(login.pathTargets)].join(':')
  const { settings, tools, withheld } = disarmProject({ ...before, PATH }, project, installs)
  const variables = { ...base.variables, ...settings, PATH: [...tools, ...pathEntries(base.variables)].join(':') }
  const chosen = project.FNM_MULTISHELL_PATH
  return { variables, withheld, node: base.node !== undefined && tools.includes(`${chosen}/bin`) ? chosen : base.node }
}

function runsBash(program: Program): boolean {
  return (program.kind === 'command' || program.kind === 'shell') && /^(?:|(?:.*\/)?bash)$/.test(program.shell)
}

/** Gives each process what the user's terminal has in its folder. */
export class Environments {
  private readonly facts: Facts
  private readonly store: Store
  private readonly login: LoginEnvironment
  private readonly projects: Projects
  /** For each login environment and project: its number, and what each session has been told of it. */
  private readonly records = new WeakMap<Login | Project, { serial: number; told: Set<string> }>()
  private serials = 0

  constructor(facts: Facts, store: Store, launcher: Launcher) {
    this.facts = facts
    this.store = store
    this.login = new LoginEnvironment(facts, store, launcher)
    this.projects = new Projects(launcher)
  }

  /** See `LoginEnvironment.guard`. */
  guard(caller: Caller): Promise<void> {
    return this.login.guard(caller)
  }

  async of({ caller, program, cwd, login: options }: SpawnRequest): Promise<CommandEnvironment> {
    if (options === undefined) return { ...PLAIN_ENVIRONMENT, notices: [], login: PLAIN_ENVIRONMENT.variables }
    const { login, exposed } = await this.login.get(options)
    const confined = caller.confinement !== undefined
    const usersOwn = exposed && !confined ? disarmLogin(login, PLAIN_ENVIRONMENT.variables, this.facts.automount) : login.variables
    let setting = unlinked(usersOwn, login)

    const folder = this.projects.folderOf(login, cwd)
    const project = folder === undefined ? undefined : await this.read(caller, login, folder, options)
    const notices = project?.notice === undefined ? [] : [project.notice]
    if (project?.variables && confined) setting = inside(setting, project.variables)
    else if (project?.variables) {
      // Where an exposed login environment says that tools are installed, anything may be.
      const installs = exposed ? [] : login.managers.flatMap((name) => MANAGERS[name].installs?.(login.variables) ?? [])
      const { withheld, ...allowed } = outside(setting, login, project.variables, installs)
      if (withheld.length > 0)
        notices.push(notice('projectWithheld', { folder: folder!, names: withheld.join(', ').slice(0, LIMITS.projectMessageBytes) }))
      setting = allowed
    }

    const { serial, told } = this.recordOf(project === undefined || project.retried ? login : project)
    const news = notices.filter((text) => !told.has(caller.session + text) && told.add(caller.session + text))
    const variables = runsBash(program) ? this.hooked(caller, login, setting, `${caller.session}-${serial}`) : setting.variables
    return { variables, pathTargets: login.pathTargets, notices: [...this.login.takeNotices(), ...news], login: login.variables }
  }

  private read(caller: Caller, login: Login, folder: string, { timeoutMs, limits }: LoginOptions): Promise<Project> {
    const policy = JSON.stringify(caller.confinement ? [tempOf(caller), caller.confinement] : limits)
    const prepare = async (): ReturnType<Reading['prepare']> => {
      const reader = caller.confinement ? caller : await this.reader(limits!)
      const env = this.hooked(reader, login, unlinked(login.variables, login))
      return { caller: reader, env, disposable: reader !== caller }
    }
    return this.projects.get(policy, { login, folder, timeoutMs, prepare })
  }

  /** For a call that has no sandbox: one in which nothing but a scratch `/tmp` is writable. */
  private async reader({ hidden, network }: NonNullable<LoginOptions['limits']>): Promise<Caller> {
    const grant = { workspace: '/', roots: [], pinned: [], sockets: [], hidden: (await resolveGrant({ workspace: '/', hidden })).hidden }
    return { session: INTERNAL_SESSION.project, confinement: { mode: 'workspace-write', grant, allowInterop: false, network } }
  }

  /** Has bash read the hooks first. Those for `cd` run a project's code, so only a confined one gets them. */
  private hooked(caller: Caller, login: Login, { variables, node }: Setting, linkName?: string): Variables {
    const managers = caller.confinement ? login.managers : []
    if (managers.length === 0 && node === undefined) return variables
    const script = `${this.store.folders(caller).spill}/hooks.bash`
    const write = (): void => {
      this.store.prepare(caller)
      writeFileSync(`${script}.new`, HOOKS_SCRIPT)
      renameSync(`${script}.new`, script)
    }
    // A full disk must not keep the command that would clear it from running.
    if (!existsSync(script) && !succeeds(write)) return variables
    if (node === undefined) return withHooks(variables, { script, managers })
    const link = linkName && `${caller.confinement ? runtimeFolder() : this.store.own('run')}/fnm-${linkName}`
    return withHooks(variables, { script, managers, fnm: { link, node } })
  }

  private recordOf(source: Login | Project): { serial: number; told: Set<string> } {
    if (!this.records.has(source)) this.records.set(source, { serial: ++this.serials, told: new Set() })
    return this.records.get(source)!
  }
}
