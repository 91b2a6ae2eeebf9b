// Explains the failures that only git's protection causes, and that do not read as a write to a read-only path.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { isInside } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import type { Refusal } from '../../protocol/refusals.ts'
import { joinsStreams } from '../refusals/command-text.ts'
import { pathsInLine } from '../refusals/line-paths.ts'
import { commandWord } from '../../base/command-word.ts'
import type { FinishedCommand, PluginHost } from '../sandbox/plugin.ts'
import type { GitSurvey } from './survey.ts'

/** How git complains of a file that it could not change. It names the path from the top of the working tree. */
const FILE_REFUSED =
  /^(?:error|warning|fatal): (?:unable to (?:unlink(?: old)?|create (?:file|symlink))|cannot create directory at) '?([^\n]{1,4096}?)'?: (?:Read-only file system|Device or resource busy)$/m
const MOVE_REFUSED = /^fatal: renaming '([^\n]{1,4096})' failed: (?:Invalid )?cross-device link$/im
/** Replacing a config fails with the first, and writing it with the second, since it leads to a draft. The last is `rm.sh`'s. */
const BUSY_OR_DENIED = /resource busy|EBUSY|permission denied|EACCES|^rm was not started/i
/** How a deletion fails at a mount point, or among git's sample hooks. */
const MET_MOUNT = /resource busy|EBUSY|\.sample\b.*read-only file system|(?:read-only file system|EROFS).*\.sample\b/i
const DELETING = /unlink|remov|delet|\brm(?:dir|tree|Sync)?\b/i
const LAST_LINES = 40

function stoppedShort(errors: string, sandbox: PluginHost, survey: GitSurvey): string | undefined {
  const named = FILE_REFUSED.exec(errors)?.[1]
  if (named === undefined) return undefined
  const { git, workspace } = sandbox.confinement.grant
  const top = git?.top ?? workspace
  const path = posix.resolve(top, named)
  if (!isInside(top, path) || sandbox.mayWrite(path)) return undefined
  const isLocked = [...survey.plan.locked].some((control) => isInside(control, path))
  const remedy = isLocked ? notice('remedyProtected', {}) : notice('gitRemedyRepository', { top: commandWord(top) })
  return notice('gitStoppedShort', { path, remedy })
}

/** `git mv` renames, which cannot leave a workspace that is a mount of its own. */
function movedOut(errors: string, sandbox: PluginHost): string | undefined {
  const named = MOVE_REFUSED.exec(errors)?.[1]
  const top = sandbox.confinement.grant.git?.top
  if (named === undefined || top === undefined || sandbox.mayWrite(top)) return undefined
  return notice('gitMoveRefused', { path: posix.resolve(top, named), remedy: notice('gitRemedyRepository', { top: commandWord(top) }) })
}

/** Standard output is left out where it holds no errors, since `cat` or `grep` may show such words. */
function lastLines({ stdout, stderr, command, failed }: FinishedCommand): string[] {
  return (failed || joinsStreams(command) ? [stdout, stderr] : [stderr])
    .flatMap((text) => text.split('\n').slice(-LAST_LINES))
    .map((line) => line.slice(0, LIMITS.reviewedLineBytes))
}

/**
 * Those of the nested working `trees` that a command failed to delete. Many tools stop at the first mount, which leaves the
 * repository whole, and some do not say where that was.
 */
export function undeletedTrees(finished: FinishedCommand, trees: string[]): string[] {
  const lines = trees.length > 0 && !finished.command.includes('.git/') ? lastLines(finished) : []
  if (!lines.some((line) => DELETING.test(line))) return []
  const namedIn = (text: string): string[] => {
    const words = new Set(text.split(/[^\p{L}\d_.-]+/u))
    return trees.filter((tree) => words.has(posix.basename(tree)))
  }
  const errors = lines.filter((line) => MET_MOUNT.test(line))
  const guesses = errors.some((line) => !line.includes('/')) ? [namedIn(finished.command), trees] : []
  return [namedIn(errors.join(' ')), ...guesses].find((found) => found.length > 0) ?? []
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

export function findGitRefusal(finished: FinishedCommand, sandbox: PluginHost, survey: GitSurvey): Refusal | undefined {
  if (survey.plan.mounts.size === 0) return undefined
  const { command, stdout, stderr } = finished
  const errors = joinsStreams(command) ? `${stderr}\n${stdout}` : stderr
  const text = stoppedShort(errors, sandbox, survey) ?? movedOut(errors, sandbox) ?? configRefused(finished, survey)
  return text === undefined ? undefined : { kind: 'write', text }
}
