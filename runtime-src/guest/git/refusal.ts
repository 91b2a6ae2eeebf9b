// Explains the failures that only git's protection causes, and that do not read as a write to a read-only path.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { isInside } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import { pathsInLine } from '../refusals/line-paths.ts'
import { commandWord } from '../../base/command-word.ts'
import type { FinishedCommand, PluginHost } from '../sandbox/plugin.ts'
import type { GitSurvey } from './survey.ts'

/** How git complains of a file that it could not change. It names the path from the top of the working tree. */
const FILE_REFUSED =
  /^(?:error|warning|fatal): (?:unable to (?:unlink(?: old)?|create (?:file|symlink))|cannot create directory at) '?([^\n]{1,4096}?)'?: (?:Read-only file system|Device or resource busy)$/m
/** Replacing a config fails with the first, and writing it with the second, since it leads to a draft. The last is `rm.sh`'s. */
const BUSY_OR_DENIED = /resource busy|EBUSY|permission denied|EACCES|^rm was not started/i
/** How a deletion fails at a mount point, or among git's sample hooks. */
const MET_MOUNT = /resource busy|EBUSY|\.sample\b.*read-only file system|(?:read-only file system|EROFS).*\.sample\b/i
const DELETING = /unlink|remov|delet|\brm(?:dir|tree|Sync)?\b/i
const LAST_LINES = 40

function stoppedShort({ stderr, stdout, command }: FinishedCommand, sandbox: PluginHost, survey: GitSurvey): string | undefined {
  const named = FILE_REFUSED.exec(/2>&1|&>|\|&/.test(command) ? `${stderr}\n${stdout}` : stderr)?.[1]
  if (named === undefined) return undefined
  const { git, workspace } = sandbox.confinement.grant
  const top = git?.top ?? workspace
  const path = posix.resolve(top, named)
  if (!isInside(top, path) || sandbox.mayWrite(path)) return undefined
  const isLocked = [...survey.plan.locked].some((control) => isInside(control, path))
  const remedy = isLocked ? notice('remedyProtected', {}) : notice('gitRemedyRepository', { top: commandWord(top) })
  return notice('gitStoppedShort', { path, remedy })
}

function lastLines({ stdout, stderr }: FinishedCommand): string[] {
  return [stdout, stderr].flatMap((text) => text.split('\n').slice(-LAST_LINES)).map((line) => line.slice(0, LIMITS.reviewedLineBytes))
}

/**
 * Those of the nested working `trees` that a command failed to delete. Many tools stop at the first mount, which leaves the
 * repository whole, and some do not say where that was.
 */
export function undeletedTrees(finished: FinishedCommand, trees: string[]): string[] {
  const output = trees.length > 0 ? lastLines(finished).join('\n') : ''
  if (!MET_MOUNT.test(output) || !DELETING.test(output) || finished.command.includes('.git/')) return []
  const words = new Set(`${finished.command} ${output}`.split(/[^\p{L}\d_.-]+/u))
  const named = trees.filter((tree) => words.has(posix.basename(tree)))
  return named.length > 0 || output.includes('.git/') ? named : trees
}

function configRefused(finished: FinishedCommand, survey: GitSurvey): string | undefined {
  const { cwd } = finished
  const named = lastLines(finished)
    .filter((line) => BUSY_OR_DENIED.test(line))
    .flatMap((line) => pathsInLine(line.replace('rename .git', 'rename ./.git'), () => true))
  // `sed -i` names only its temporary file, beside the config.
  const path = named.map((each) => posix.resolve(cwd, each).replace(/\/sed\w{6}$/, '/config')).find((each) => survey.plan.configs.has(each))
  return path && notice('refusedWrite', { path, remedy: notice('remedyProtected', {}) })
}

export function findGitRefusal(command: FinishedCommand, sandbox: PluginHost, survey: GitSurvey): string | undefined {
  if (survey.plan.mounts.size === 0) return undefined
  return stoppedShort(command, sandbox, survey) ?? configRefused(command, survey)
}
