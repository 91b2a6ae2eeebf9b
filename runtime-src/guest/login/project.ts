// What direnv, mise and fnm make of a project's files. Those files are code, so they are read inside a sandbox.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { messageOf } from '../../base/errors.ts'
import { notice } from '../../base/notices.ts'
import type { Caller } from '../../protocol/messages.ts'
import type { Launcher } from '../processes/launcher.ts'
import { hungMounts } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { statOf } from '../linux/quiet-fs.ts'
import { requireProgram } from '../linux/system-programs.ts'
import type { Login } from './capture.ts'
import LOAD_SCRIPT from './load-project.sh'
import { defaultVersionFiles } from './login-environment.ts'
import { installFolders, MANAGERS, watchedFiles } from './managers.ts'
import { catProgram, parseReport, REPORT_SCRIPT, type Variables } from './report.ts'
import { probeMountsOf, Stamp } from './stamp.ts'

export interface Project {
  /** Absent if it could not be read. */
  variables?: Variables
  /** The further files that the managers say they have read. */
  watched?: string[]
  /** What the managers had to say, for the model. */
  notice?: string
  /** The fault was not the project's, so the next command tries again. */
  retried?: boolean
}

export interface Reading {
  login: Login
  folder: string
  /** Gives the caller and the variables of the bash that loads the project. What a `disposable` one leaves running is ended. */
  prepare(): Promise<{ caller: Caller; env: Variables; disposable: boolean }>
  timeoutMs: number
}

interface Cached<Value> {
  login: Login
  stamps: Stamp[]
  value: Value
}

function foldersUpFrom(folder: string): string[] {
  return folder === '/' ? [folder] : [folder, ...foldersUpFrom(posix.dirname(folder))]
}

function markersIn({ managers }: Login, folder: string): string[] {
  return managers.flatMap((name) => MANAGERS[name].markers.map((marker) => posix.join(folder, marker)))
}

/** The value for `key`, made anew if the login environment or a stamped file has changed. */
async function remember<Value>(
  cache: Map<string, Cached<Value>>,
  key: string,
  login: Login,
  make: (stamps: Stamp[]) => Value,
): Promise<Awaited<Value>> {
  await probeMountsOf(cache.get(key)?.stamps)
  let cached = cache.get(key)
  if (cached?.login !== login || cached.stamps.some(({ outdated }) => outdated)) {
    const stamps: Stamp[] = []
    cached = { login, stamps, value: make(stamps) }
  }
  cache.delete(key)
  cache.set(key, cached)
  if (cache.size > LIMITS.projectEnvironments) cache.delete(cache.keys().next().value!)
  return await cached.value
}

export class Projects {
  private readonly launcher: Launcher
  private readonly folders = new Map<string, Cached<string | undefined>>()
  private readonly projects = new Map<string, Cached<Promise<Project>>>()

  constructor(launcher: Launcher) {
    this.launcher = launcher
  }

  /** The nearest folder that has a file for one of the user's managers. All below it share its environment. */
  async folderOf(login: Login, cwd: string): Promise<string | undefined> {
    if (login.managers.length === 0) return undefined
    if (!this.folders.has(cwd) && !isOnLocalDisk(cwd)) await hungMounts()
    return remember(this.folders, cwd, login, (stamps) => {
      const folders = foldersUpFrom(posix.resolve(cwd))
      const nearest = folders.findIndex((folder) => markersIn(login, folder).some((path) => statOf(path)))
      stamps.push(new Stamp((nearest < 0 ? folders : folders.slice(0, nearest)).flatMap((folder) => markersIn(login, folder))))
      return folders[nearest]
    })
  }

  /** `policy` names all that decides what the reader may touch. */
  get(policy: string, reading: Reading): Promise<Project> {
    const { login, folder, timeoutMs } = reading
    const key = `${timeoutMs} ${policy} ${folder}`
    return remember(this.projects, key, login, async (stamps) => {
      const { managers, variables } = login
      const usersOwn = managers.flatMap((name) => [...MANAGERS[name].settings(variables), ...installFolders(name, variables)])
      const known = [...foldersUpFrom(folder).flatMap((above) => markersIn(login, above)), ...usersOwn]
      // These need no stamp here: a change to one renews the login environment, and with it every project.
      const withLogin = defaultVersionFiles(login)
      stamps.push(new Stamp(known.filter((path) => !withLogin.includes(path))))
      const project = await this.read(reading).catch((error: unknown): Project => {
        this.projects.delete(key)
        return { notice: notice('projectFailed', { folder, detail: messageOf(error) }), retried: true }
      })
      stamps.push(new Stamp((project.watched ?? []).filter((path) => !known.includes(path))))
      return project
    })
  }

  private async read({ login, folder, prepare, timeoutMs }: Reading): Promise<Project> {
    const { caller, env, disposable } = await prepare()
    const report: Buffer[] = []
    let room = LIMITS.environmentBytes
    let messages = Buffer.alloc(0)
    const running = await this.launcher.start({
      caller,
      argv: [requireProgram('bash'), '--norc', '--noprofile', '-c', LOAD_SCRIPT, 'bash', REPORT_SCRIPT, catProgram()],
      cwd: folder,
      env,
      pathTargets: login.pathTargets,
      stdin: false,
      stdout: (bytes) => void ((room -= bytes.length) >= 0 && report.push(Buffer.from(bytes))),
      stderr: (bytes) => void (messages = Buffer.concat([messages, bytes]).subarray(-LIMITS.projectMessageBytes)),
    })
    const finished = await settlesWithin(running.ended, timeoutMs)
    if (!finished || disposable) void Promise.all([running.terminate(), running.ended]).catch(() => {})
    if (!finished) return { notice: notice('projectTimedOut', { folder, ms: timeoutMs }) }
    const parsed = parseReport(Buffer.concat(report).toString())
    const text = messages.toString().trim()
    if (parsed === undefined) return { notice: notice('projectEnded', { folder, text }) }
    // The reported targets of `PATH` are not taken: the project could use them to have a masked folder shown.
    const { variables, preamble } = parsed
    const watched = login.managers.flatMap((name) => watchedFiles(name, variables, preamble))
    return { variables, watched, notice: text === '' ? undefined : notice('projectSaid', { folder, text }) }
  }
}
