// What a process outside the sandbox may have of an environment that a confined command could have shaped.

import { isInsideAny } from '../../base/linux-path.ts'
import { realPathOf } from '../linux/quiet-fs.ts'
import { type Environment, pathEntries, type Variables, without } from './report.ts'

/** Variables with which a startup file could have its code run by the next shell or program. */
const LOADS_CODE = /^(?:LD_.*|BASH_ENV|ENV|BASH_FUNC_.*|SHELLOPTS|BASHOPTS|PS4|PROMPT_COMMAND|GCONV_PATH|NODE_OPTIONS|ZDOTDIR)$/

/** The shells, loaders, runtimes and package managers, any setting of which may name code or where to fetch it. */
const TOOLS = `LD GLIBC GCONV MALLOC BASH ZSH POSIXLY SSH SUDO XDG DBUS SYSTEMD GIT GH GPG GNUPG OPENSSL SSL CURL WGET RSYNC TAR APT DPKG LESS MAN VIM
  NODE NODEJS NPM PNPM YARN COREPACK BUN DENO FNM NVM MISE ASDF DIRENV NIX PYTHON PYTEST PYENV PIP UV POETRY CONDA VIRTUAL DJANGO FLASK PERL RUBY GEM
  BUNDLE BUNDLER LUA PHP COMPOSER R JULIA ERL TCL JAVA JDK JVM MAVEN GRADLE DOTNET CORECLR CARGO RUST RUSTC RUSTUP CGO MAKE CMAKE GTK GIO QT DOCKER
  KUBE HELM ANSIBLE`
const OF_A_TOOL = new RegExp(`^_*(?:${TOOLS.split(/\s+/).join('|')})(?:_|$)|^(?:PYTHON|PERL|RUBY|RUST|BASH|LESS|MAKE|VIM|GO(?!OGLE))`, 'i')
const NAMES_CODE =
  /(?:PATH|HOME|DIRS?|ROOT|PREFIX|(?<!PRO)FILES?|CONFIG|RC|OPTS?|OPTIONS|FLAGS|ARGS|CMD|COMMAND|EXEC|EXECUTABLE|BIN|BINARY|PROGRAM|SCRIPT|HOOKS?|INIT|EDITOR|PAGER|BROWSER|SHELL|ASKPASS|WRAPPER|PRELOAD|LIBS?|PLUGINS?|MODULES?|PROXY|MIRROR|REGISTRY)$|^(?:IFS|PS\d|VISUAL|CC|CXX|CPP|AR|AS|FC|TERM\w*)$/i
/** Settings of those tools that only name a mode. */
const NAMES_A_MODE = /^(?:NODE_ENV|FLASK_ENV|FLASK_DEBUG|RUST_LOG|RUST_BACKTRACE|PYTHONUNBUFFERED|PYTHONDONTWRITEBYTECODE)$/
/** No path, no option and no command line. */
const WORD = /^(?![-.])[\p{L}\p{N}_.,:@+=-]*$/u
const ADDRESS = /^(?!file:)[a-z][\w+.:-]*:\/\/[^\s/`$;|<>()'"\\][^\s`$;|<>()'"\\]*$/i
const SECRET = { name: /(?:KEY|SECRET|TOKEN|PASSWORD)$/, value: /^\w[\w+/=.-]*$/ }
const TOOL_HOME = /^(?!XDG_)\w+(?:_HOME|ROOT)$/
/** What the managers and the sandbox set for themselves. */
const BOOKKEEPING = /^(?:DIRENV_|__MISE_|(?:FNM_MULTISHELL_PATH|XDG_RUNTIME_DIR)$)/

/**
 * An exposed login environment. The system's folders lead its `PATH`, so that an approved `git push` is the
 * system's git, and not one that a confined command put first. Windows' folders come last, as WSL has them.
 */
export function disarmLogin({ variables, pathTargets }: Environment, plain: Variables, automount: string): Variables {
  const entries = [...new Set([...pathEntries(plain), ...pathEntries(variables).map((entry) => pathTargets[entry] ?? entry)])]
  const drives = automount.replace(/\/?$/, '/')
  const onWindows = (entry: string): boolean => entry.startsWith(drives) && /^[a-z](?:\/|$)/.test(entry.slice(drives.length))
  const PATH = [...entries.filter((entry) => !onWindows(entry)), ...entries.filter(onWindows)].join(':')
  return { ...plain, ...without(variables, (name) => LOADS_CODE.test(name)), PATH }
}

function isPlainSetting(name: string, value: string): boolean {
  if (NAMES_A_MODE.test(name)) return WORD.test(value)
  if (!/^\w+$/.test(name) || [LOADS_CODE, OF_A_TOOL, NAMES_CODE].some((names) => names.test(name))) return false
  return WORD.test(value) || ADDRESS.test(value) || (SECRET.name.test(name) && SECRET.value.test(value))
}

export interface Disarmed {
  settings: Variables
  /** Folders of installed tools, for the front of `PATH`. */
  tools: string[]
  withheld: string[]
}

/**
 * Of what a project changes in `before`: new settings that are plain data, and its choice among the tools that the
 * user has installed. Those are named by their real paths, so that no link of the project's leads to them.
 */
export function disarmProject(before: Variables, after: Variables, installs: string[]): Disarmed {
  const shelves = installs.flatMap((folder) => realPathOf(folder) ?? [])
  const installed = (path: string): string | undefined => {
    const real = path.startsWith('/') ? realPathOf(path) : undefined
    return real !== undefined && isInsideAny(shelves, real) && !real.includes(':') ? real : undefined
  }
  const known = pathEntries(before)
  const added = pathEntries(after).filter((entry) => !known.includes(entry))
  const tools = added.flatMap((entry) => installed(entry) ?? [])
  const result: Disarmed = { settings: {}, tools, withheld: tools.length < added.length ? ['PATH'] : [] }
  for (const [name, value] of Object.entries(after)) {
    if (value === before[name] || name === 'PATH' || BOOKKEEPING.test(name)) continue
    const plain = !(name in before) && isPlainSetting(name, value) ? value : undefined
    const safe = TOOL_HOME.test(name) ? installed(value) : plain
    if (safe === undefined) result.withheld.push(name)
    else result.settings[name] = safe
  }
  return result
}
