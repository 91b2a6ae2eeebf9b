// The one rule for what a process outside the sandbox gets of an environment that a confined command could have shaped:
// a project's, or the user's own once a sandbox could write the startup files.

import { accessSync, constants } from 'node:fs'
import { posix } from 'node:path'
import { PATHS } from '../../../generated/sandbox.ts'
import { isInsideAny } from '../../base/linux-path.ts'
import { realPathOf, succeeds } from '../linux/quiet-fs.ts'
import { pathEntries, type Variables } from './report.ts'

/** The shells, loaders, runtimes and package managers, any setting of which may name code or where to fetch it. */
const TOOLS = `LD GLIBC GCONV MALLOC BASH ZSH POSIXLY SSH SUDO XDG DBUS SYSTEMD GIT GH GPG GNUPG OPENSSL SSL CURL WGET RSYNC TAR APT DPKG LESS MAN VIM
  NODE NODEJS NPM PNPM YARN COREPACK BUN DENO FNM NVM MISE ASDF DIRENV NIX PYTHON PYTEST PYENV PIP UV POETRY CONDA VIRTUAL DJANGO FLASK PERL RUBY GEM
  BUNDLE BUNDLER LUA PHP COMPOSER R JULIA ERL TCL JAVA JDK JVM MAVEN GRADLE DOTNET CORECLR CARGO RUST RUSTC RUSTUP CGO MAKE CMAKE GTK GIO QT DOCKER
  KUBE HELM ANSIBLE`
const OF_A_TOOL = new RegExp(`^_*(?:${TOOLS.split(/\s+/).join('|')})(?:_|$)|^(?:PYTHON|PERL|RUBY|RUST|BASH|LESS|MAKE|VIM|GO(?!OGLE))`, 'i')
const NAMES_CODE =
  /(?:PATH|HOME|DIRS?|ROOT|PREFIX|(?<!PRO)FILES?|CONFIG|RC|OPTS?|OPTIONS|FLAGS|ARGS|CMD|COMMAND|EXEC|EXECUTABLE|BIN|BINARY|PROGRAM|SCRIPT|HOOKS?|INIT|EDITOR|PAGER|BROWSER|SHELL|ASKPASS|WRAPPER|PRELOAD|LIBS?|PLUGINS?|MODULES?|PROXY|MIRROR|REGISTRY)$|^(?:ENV|IFS|PS\d|VISUAL|CC|CXX|CPP|AR|AS|FC|TERM\w*)$/i
/** Settings of those tools that only name a mode. */
const NAMES_A_MODE = /^(?:NODE_ENV|FLASK_ENV|FLASK_DEBUG|RUST_LOG|RUST_BACKTRACE|PYTHONUNBUFFERED|PYTHONDONTWRITEBYTECODE)$/
/** No path, no option and no command line. */
const WORD = /^(?![-.])[\p{L}\p{N}_.,:@+=-]*$/u
const ADDRESS = /^(?!file:)[a-z][\w+.:-]*:\/\/[^\s/`$;|<>()'"\\][^\s`$;|<>()'"\\]*$/i
const CREDENTIAL = { name: /(?:KEY|SECRET|TOKEN|PASSWORD)$/, value: /^\w[\w+/=.-]*$/ }
const TOOL_HOME = /^(?!XDG_)\w+(?:_HOME|ROOT)$/
/** What the managers and the sandbox set for themselves, and a terminal's looks. Nobody misses it, so it is dropped without a word. */
const BOOKKEEPING = /^(?:DIRENV_|__MISE_|(?:FNM_MULTISHELL_PATH|XDG_RUNTIME_DIR|TERM|LS_COLORS|LESSOPEN|LESSCLOSE)$)/

export interface Sanitized {
  variables: Variables
  /** The names of the variables that were left out or left unchanged, and the folders that were left off `PATH`. */
  withheld: string[]
}

function isPlainSetting(name: string, value: string): boolean {
  if (NAMES_A_MODE.test(name)) return WORD.test(value)
  if (!/^\w+$/.test(name) || OF_A_TOOL.test(name) || NAMES_CODE.test(name)) return false
  return WORD.test(value) || ADDRESS.test(value) || (CREDENTIAL.name.test(name) && CREDENTIAL.value.test(value))
}

/** Whether the user, and so any sandbox of theirs, can neither write the folder nor swap it for another. */
function belongsToSystem(folder: string): boolean {
  if (isInsideAny(PATHS.packaged, folder)) return true
  if (succeeds(() => accessSync(folder, constants.W_OK))) return false
  return folder === '/' || belongsToSystem(posix.dirname(folder))
}

/** The real path of `path`, if that passes `test`. Real paths are handed on, so that no link can be repointed later. */
function realPathIf(path: string, test: (real: string) => boolean): string | undefined {
  const real = path.startsWith('/') ? realPathOf(path) : undefined
  return real !== undefined && !real.includes(':') && test(real) ? real : undefined
}

/**
 * Adds to `trusted` the harmless part of `untrusted`: new settings that are plain data, and folders of programs that
 * belong to the system or lie in `installs`, where the user's version managers keep their tools.
 */
export function sanitize(trusted: Variables, untrusted: Variables, installs: string[]): Sanitized {
  const realInstalls = installs.flatMap((folder) => realPathOf(folder) ?? [])
  const installed = (path: string): string | undefined => realPathIf(path, (real) => isInsideAny(realInstalls, real))
  const ofSystem = (path: string): string | undefined => realPathIf(path, belongsToSystem)

  const known = pathEntries(trusted)
  const added = pathEntries(untrusted).filter((entry) => !known.includes(entry))
  // An installed version goes first, as its manager would put it. Other folders go behind the system's, and before Windows'.
  const end = Math.max(...PATHS.programs.map((folder) => known.lastIndexOf(folder))) + 1 || known.length
  const [first, later] = [added.flatMap((entry) => installed(entry) ?? []), added.flatMap((entry) => ofSystem(entry) ?? [])]
  const PATH = [...new Set([...first, ...known.slice(0, end), ...later, ...known.slice(end)])].join(':')

  const variables: Variables = { ...trusted, PATH }
  const withheld = added.filter((entry) => !installed(entry) && !ofSystem(entry)).map((entry) => `${entry} on PATH`)
  for (const [name, value] of Object.entries(untrusted)) {
    if (value === trusted[name] || name === 'PATH' || BOOKKEEPING.test(name)) continue
    const plain = !(name in trusted) && isPlainSetting(name, value) ? value : undefined
    const safe = TOOL_HOME.test(name) ? (installed(value) ?? ofSystem(value)) : plain
    if (safe === undefined) withheld.push(name)
    else variables[name] = safe
  }
  return { variables, withheld }
}
