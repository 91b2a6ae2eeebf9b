// The programs that give a terminal the environment of its folder.

import { inflateSync } from 'node:zlib'
import { LIMITS } from '../../../generated/limits.ts'
import { namesIn, statOf } from '../linux/quiet-fs.ts'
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
  /** The further files that it says it has read. */
  watched?(project: Variables): string[]
}

const dataHome = ({ XDG_DATA_HOME, HOME }: Variables): string => XDG_DATA_HOME || `${HOME}/.local/share`
const configHome = ({ XDG_CONFIG_HOME, HOME }: Variables): string => XDG_CONFIG_HOME || `${HOME}/.config`
const stateHome = ({ XDG_STATE_HOME, HOME }: Variables): string => XDG_STATE_HOME || `${HOME}/.local/state`
/** Below the home folder. One that was moved is named in a startup file. */
export const USUAL_INSTALLS = ['.local/share/mise/installs', '.local/share/fnm', '.fnm']

const miseInstalls = (login: Variables): string => login.MISE_INSTALLS_DIR || `${login.MISE_DATA_DIR || `${dataHome(login)}/mise`}/installs`
export const fnmFolder = (login: Variables): string => login.FNM_DIR || `${dataHome(login)}/fnm`

function unpack(base64: string | undefined): Buffer {
  return inflateSync(Buffer.from(base64 ?? '', 'base64'), { maxOutputLength: LIMITS.environmentBytes })
}

/** The absolute paths among the strings of a MessagePack value. Each follows its length: in a fixstr, a str 8 or a str 16. */
function packedPaths(packed: Buffer): string[] {
  const found = packed.toString('latin1').matchAll(/(?:\xda([^]{2})|\xd9([^])|([\xa2-\xbf]))(?=\/)/g)
  return [...found].map(({ 0: header, 1: wide, 3: fixed, index }) => {
    const length = wide ? packed.readUInt16BE(index + 1) : fixed ? packed[index]! - 0xa0 : packed[index + 1]!
    return packed.toString('utf8', index + header.length, index + header.length + length)
  })
}

export const MANAGERS: Readonly<Record<ManagerName, Manager>> = {
  direnv: {
    hooks: ['_direnv_hook', '__direnv_export_eval'],
    markers: ['.envrc', '.env'],
    settings: (login) => ['direnv.toml', 'direnvrc'].map((name) => `${login.DIRENV_CONFIG || `${configHome(login)}/direnv`}/${name}`),
    // The key is `path` from version 2.33 on.
    watched: ({ DIRENV_WATCHES }) =>
      (JSON.parse(unpack(DIRENV_WATCHES).toString()) as Variables[]).map(({ Path, path }) => `${Path ?? path}`),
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
    // Its variables and tools are in there too, and a folder among them may change at any command.
    watched: ({ __MISE_SESSION }) => {
      const session = unpack(__MISE_SESSION)
      const files = packedPaths(session.subarray(session.indexOf('watch_files')))
      return files.filter((path) => !statOf(path)?.isDirectory())
    },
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

/** The project's own code had a say in these, and a manager that found nothing to read leaves no list. */
export function watchedFiles(name: ManagerName, project: Variables): string[] {
  try {
    return (MANAGERS[name].watched?.(project) ?? []).filter((path) => path.startsWith('/')).slice(0, LIMITS.projectWatchedFiles)
  } catch {
    return []
  }
}
