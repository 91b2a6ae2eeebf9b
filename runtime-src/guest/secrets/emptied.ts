import { commandWord } from '../../base/command-word.ts'
import { notice } from '../../base/notices.ts'

const HAS_COMMENTS = /\.(?:ya?ml|toml)$|netrc/

/**
 * What a tool reads as "not logged in", in place of the file of credentials at `path`. The list's `pattern` tells the format,
 * since a link or a variable may give the file any name.
 */
export function emptiedCopy(pattern: string, path: string): Buffer {
  if (pattern.endsWith('.json')) return Buffer.from('{}\n')
  return Buffer.from(HAS_COMMENTS.test(pattern) ? `# ${notice('emptiedFile', { grant: commandWord(path) })}\n` : '')
}
