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
/** Replacing a config fails with the first, and writing it with the second, since it leads to a draft. */
const BUSY_OR_DENIED = /resource busy|EBUSY|permission denied|EACCES/i
const LAST_LINES = 40

function stoppedShort({ stderr, stdout, command }: FinishedCommand, sandbox: PluginHost, survey: GitSurvey): string | undefined {
  const named = FILE_REFUSED.exec(/2>&1|&>|\|&/.test(command) ? `${stderr}\n${stdout}` : stderr)?.[1]
  if (named === undefined) return undefined
  const { git, workspace } = sandbox.confinement.grant
  const top = git?.top ?? workspace
  const path = posix.resolve(top, named)
  if (!isInside(top, path) || sandbox.mayWrite(path)) return undefined
  const isLocked = [...survey.locked].some((control) => isInside(control, path))
  const remedy = isLocked ? notice('remedyProtected', {}) : notice('gitRemedyRepository', { top: commandWord(top) })
  return notice('gitStoppedShort', { path, remedy })
}

function configRefused({ stderr, stdout, cwd }: FinishedCommand, survey: GitSurvey): string | undefined {
  const lines = [stdout, stderr]
    .flatMap((text) => text.split('\n').slice(-LAST_LINES))
    .map((line) => line.slice(0, LIMITS.reviewedLineBytes))
  const named = lines
    .filter((line) => BUSY_OR_DENIED.test(line))
    .flatMap((line) => pathsInLine(line.replace('rename .git', 'rename ./.git'), () => true))
  // `sed -i` names only its temporary file, beside the config.
  const path = named.map((each) => posix.resolve(cwd, each).replace(/\/sed\w{6}$/, '/config')).find((each) => survey.configs.has(each))
  return path && notice('refusedWrite', { path, remedy: notice('remedyProtected', {}) })
}

export function findGitRefusal(command: FinishedCommand, sandbox: PluginHost, survey: GitSurvey): string | undefined {
  if (survey.mounts.size === 0) return undefined
  return stoppedShort(command, sandbox, survey) ?? (command.failed ? configRefused(command, survey) : undefined)
}
