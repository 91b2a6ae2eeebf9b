// The programs that give a terminal the environment of its folder.

import { posix } from 'node:path'
import { inflateSync } from 'node:zlib'
import { LIMITS } from '../../../generated/limits.ts'
import { namesIn } from '../linux/quiet-fs.ts'
import type { Variables } from './report.ts'

export type ManagerName = 'direnv' | 'mise' | 'fnm'

interface Manager {
  /** The functions that its hook defines in bash, zsh and fish. */
  hooks: string[]
  /** The files of a folder that it reads. */
  markers: string[]
  /** The user's own files that decide what it gives, in any folder. */
  settings(login: Variables): string[]
  /** The folder of the tools that it has installed. */
  installs?(login: Variables): string
  /** The further files that it says it has read, in the project's variables or in what load-project.sh printed. */
  watched?(project: Variables, printed: string): string[]
}

const dataHome = ({ XDG_DATA_HOME, HOME }: Variables): string => XDG_DATA_HOME || `${HOME}/.local/share`
const configHome = ({ XDG_CONFIG_HOME, HOME }: Variables): string => XDG_CONFIG_HOME || `${HOME}/.config`
const stateHome = ({ XDG_STATE_HOME, HOME }: Variables): string => XDG_STATE_HOME || `${HOME}/.local/state`
/** Below the home folder. One that was moved is named in a startup file. */
export const USUAL_INSTALLS = ['.local/share/mise/installs', '.local/share/fnm', '.fnm']

const miseInstalls = (login: Variables): string => login.MISE_INSTALLS_DIR || `${login.MISE_DATA_DIR || `${dataHome(login)}/mise`}/installs`
export const fnmFolder = (login: Variables): string => login.FNM_DIR || `${dataHome(login)}/fnm`

function direnvFiles({ DIRENV_WATCHES = '' }: Variables): string[] {
  const json = inflateSync(Buffer.from(DIRENV_WATCHES, 'base64'), { maxOutputLength: LIMITS.environmentBytes }).toString()
  // The key is `path` from version 2.33 on.
  return (JSON.parse(json) as Variables[]).map(({ Path, path }) => `${Path ?? path}`)
}

/** Mise names no file that is still missing, so the usual dotenv files beside each config are watched too. */
function miseFiles(_: Variables, printed: string): string[] {
  const [configs, variables] = JSON.parse(printed) as [{ path: string }[], Record<string, { source?: string }>]
  const beside = (path: string): string[] => ['.env', '.env.local'].map((name) => posix.join(posix.dirname(path), name))
  return [...configs.flatMap(({ path }) => [path, ...beside(path)]), ...Object.values(variables).flatMap(({ source }) => source ?? [])]
}

export const MANAGERS: Readonly<Record<ManagerName, Manager>> = {
  direnv: {
    hooks: ['_direnv_hook', '__direnv_export_eval'],
    markers: ['.envrc', '.env'],
    settings: (login) => ['direnv.toml', 'direnvrc'].map((name) => `${login.DIRENV_CONFIG || `${configHome(login)}/direnv`}/${name}`),
    watched: direnvFiles,
  },
  mise: {
    hooks: ['_mise_hook', '__mise_env_eval'],
    markers: [
      ...['mise.toml', 'mise.local.toml', 'mise/config.toml'].flatMap((name) => [name, `.${name}`, `.config/${name}`]),
      '.tool-versions',
      ...['node', 'python', 'ruby', 'go', 'java'].map((tool) => `.${tool}-version`),
      '.nvmrc',
    ],
    settings: (login) => [
      login.MISE_GLOBAL_CONFIG_FILE || `${login.MISE_CONFIG_DIR || `${configHome(login)}/mise`}/config.toml`,
      `${login.MISE_STATE_DIR || `${stateHome(login)}/mise`}/trusted-configs`,
    ],
    installs: miseInstalls,
    watched: miseFiles,
  },
  fnm: {
    hooks: ['__fnm_use_if_file_found', '_fnm_autoload_hook'],
    markers: ['.node-version', '.nvmrc', 'package.json'],
    settings: (login) => [`${fnmFolder(login)}/aliases`],
    installs: (login) => `${fnmFolder(login)}/node-versions`,
  },
}

export const MANAGER_NAMES = Object.keys(MANAGERS) as ManagerName[]

/** What changes when a manager installs a version of a tool. */
export function installFolders(name: ManagerName, login: Variables): string[] {
  const folder = MANAGERS[name].installs?.(login)
  if (folder === undefined) return []
  return name === 'mise' ? [folder, ...namesIn(folder).map((tool) => `${folder}/${tool}`)] : [folder]
}

/** The files whose change renews a project's environment. The project's own code had a say in the list, so it may be malformed. */
export function watchedFiles(name: ManagerName, project: Variables, printed: string): string[] {
  try {
    return [...new Set(MANAGERS[name].watched?.(project, printed))]
      .filter((path) => path.startsWith('/'))
      .slice(0, LIMITS.projectWatchedFiles)
  } catch {
    return []
  }
}
