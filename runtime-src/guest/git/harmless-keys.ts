// Which keys of a repository's config a confined command may change. A key that is not listed may name a program.

import type { Settings } from './config-file.ts'

/** A key with its new values. With none, it is removed. */
export type KeyChange = [key: string, values: string[]]

/** The config that holds a key. */
export interface KeyContext {
  before: Settings
  after: Settings
  /** Whether a value of `core.worktree` names the tree whose `.git` leads to this config. */
  isOwnTree(path: string): boolean
}

/** Lower case, and `*` for a subsection. A name that ends in a dot stands for its whole section. */
const ANY_VALUE = new Set(
  `advice. am. apply. blame. checkout. color. column. feature. grep. i18n. index. log. pack. rerere. stash. status. user.
  branch.autosetupmerge branch.autosetuprebase branch.sort branch.*.description branch.*.merge branch.*.rebase
  branch.*.gh-merge-base branch.*.vscode-merge-base branch.*.github-pr-owner-number tag.gpgsign tag.sort
  commit.cleanup commit.gpgsign commit.status commit.verbose format.pretty format.signoff format.subjectprefix gpg.format
  core.abbrev core.autocrlf core.bare core.commitgraph core.compression core.eol core.filemode core.fscache core.ignorecase core.logallrefupdates
  core.longpaths core.precomposeunicode core.preloadindex core.quotepath core.repositoryformatversion core.safecrlf core.sparsecheckout
  core.sparsecheckoutcone core.symlinks core.untrackedcache core.whitespace core.checkstat core.commentchar core.trustctime
  diff.algorithm diff.colormoved diff.context diff.ignoresubmodules diff.renamelimit diff.renames diff.submodule
  diff.indentheuristic diff.mnemonicprefix diff.noprefix notes.displayref notes.rewriteref protocol.version
  extensions.objectformat extensions.partialclone extensions.refstorage extensions.relativeworktrees extensions.worktreeconfig
  fetch.parallel fetch.prune fetch.prunetags fetch.recursesubmodules fetch.writecommitgraph gc.writecommitgraph
  gc.auto gc.autodetach gc.autopacklimit http.postbuffer http.version init.defaultbranch maintenance.auto
  lfs.fetchexclude lfs.fetchinclude lfs.locksverify lfs.repositoryformatversion lfs.*.access lfs.*.locksverify filter.*.required
  merge.autostash merge.conflictstyle merge.ff merge.log merge.renamelimit merge.renames merge.renormalize
  pull.autostash pull.ff pull.rebase push.autosetupremote push.default push.followtags
  rebase.abbreviatecommands rebase.autosquash rebase.autostash rebase.updaterefs worktree.guessremote worktree.userelativepaths
  remote.*.fetch remote.*.gh-resolved remote.*.partialclonefilter remote.*.promisor remote.*.prune remote.*.tagopt
  submodule.active submodule.recurse submodule.*.active submodule.*.branch submodule.*.fetchrecursesubmodules submodule.*.gitdir
  submodule.*.ignore submodule.*.shallow`.split(/\s+/),
)

/** These run no program, but could make the user's own git overwrite a remote, drop history or skip a check. */
const RISKY_WITHOUT_PROGRAM =
  /^(?:remote\..+\.(?:mirror|push)|http\..+|receive\.deny\w+|protocol\.file\.allow|gc\.\w+expire\w*|core\.sharedrepository)$/

/** The filter that `git lfs install --local` writes. */
const LFS_FILTER = /^git-lfs (?:(?:clean|smudge)(?: --skip)? -- %f|filter-process(?: --skip)?)$/

/** Git hands `NAME::address`, and a scheme that it does not know, to a program. */
function isPlainUrl(url: string): boolean {
  const scheme = /^([\w+.-]+):\/\//.exec(url)?.[1]
  return scheme === undefined ? !/^(?:-|[\w+.-]*::)/.test(url) : /^(?:https?|ssh|git|git\+ssh|file)$/.test(scheme)
}

/** `branch.main.remote` becomes `branch.*.remote`. */
function patternOf(key: string): string {
  return key.replace(/^([^.]+)\..+\.([^.]+)$/s, '$1.*.$2')
}

function isHarmlessValue(key: string, value: string, { after, isOwnTree }: KeyContext): boolean {
  const pattern = patternOf(key)
  switch (pattern) {
    case 'remote.*.url':
    case 'remote.*.pushurl':
    case 'submodule.*.url':
      return isPlainUrl(value)
    case 'branch.*.remote':
    case 'branch.*.pushremote':
    case 'remote.pushdefault':
      // Git takes any other name for a path or a URL.
      return value === '.' || after.has(`remote.${value}.url`) || (/^(?:\w+:\/\/|[\w.-]+@[\w.-]+:)/.test(value) && isPlainUrl(value))
    case 'submodule.*.update':
      return !value.startsWith('!')
    case 'core.fsmonitor':
      return value === 'false'
    case 'core.worktree':
      return isOwnTree(value)
    default:
      if (key.startsWith('filter.lfs.') && LFS_FILTER.test(value)) return true
      return ANY_VALUE.has(pattern) || ANY_VALUE.has(key.slice(0, key.indexOf('.') + 1))
  }
}

export function changesBetween(before: Settings, after: Settings): KeyChange[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((key) => JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key)))
    .map((key) => [key, after.get(key) ?? []])
}

export function isHarmless([key, values]: KeyChange, context: KeyContext): boolean {
  const pattern = patternOf(key)
  // A branch, remote or submodule that is removed, renamed or copied takes all its keys along.
  const isOfEntry = /^(?:branch|remote|submodule)\.\*\./.test(pattern)
  const held = [...context.before].flatMap(([other, old]) => (isOfEntry && patternOf(other) === pattern ? old : []))
  // Removing another key could switch off a guard of the user's, such as `core.hooksPath=/dev/null`.
  const judged =
    values.length > 0 || isOfEntry || ['remote.pushdefault', 'core.worktree'].includes(key) ? values : (context.before.get(key) ?? [])
  return judged.every((value) => held.includes(value) || isHarmlessValue(key, value, context))
}

/** The keys of a config that may make git run a program. */
export function programKeys(settings: Settings, isOwnTree: KeyContext['isOwnTree']): KeyChange[] {
  const context = { before: new Map(), after: settings, isOwnTree }
  const switchesHooksOff = ([key, values]: KeyChange): boolean => key === 'core.hookspath' && values.every((path) => path === '/dev/null')
  return [...settings].filter((entry) => !RISKY_WITHOUT_PROGRAM.test(entry[0]) && !switchesHooksOff(entry) && !isHarmless(entry, context))
}
