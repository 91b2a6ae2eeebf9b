import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import type { FinishedCommand } from '../sandbox/plugin.ts'
import type { Layout } from './layout.ts'
import { namesBelow } from './rules.ts'
import { FILE_NAME } from './spec.ts'
import { realEntryAt } from './upper.ts'

const SEARCHED_CHARACTERS = 8192
const MAKES_FOLDER = /mkdir|makedirs|create_?dir|(?<!file or )director(?:y|ies)|folder|(?<!文件或)目录/i

function speaksOfFolder({ command, stdout, stderr }: FinishedCommand): boolean {
  return [command, stdout, stderr].some((text) => MAKES_FOLDER.test(text.slice(-SEARCHED_CHARACTERS)))
}

/**
 * The folder that would get the layer if it existed, and so let a refused write to `path` through. A folder in place of a
 * file such as `~/.toolrc` would break the user's own tool, so a name at the top of the home needs a sign that it is one.
 */
export function missingFolderFor(path: string, { home, missing, readOnly }: Layout, command?: FinishedCommand): string | undefined {
  // Go, for one, fails at `~/go`, on its way to `~/go/pkg`.
  const known = missing.find((folder) => isInside(folder.path, path) || (isInside(path, folder.path) && !realEntryAt(path)))
  if (known !== undefined) return known.path
  const [name = '', ...inner] = isInside(home, path) ? namesBelow(home, path) : []
  const folder = posix.join(home, name)
  if (!name.startsWith('.') || FILE_NAME.test(name) || realEntryAt(folder) || readOnly.includes(folder)) return undefined
  return inner.length > 0 || (command !== undefined && speaksOfFolder(command)) ? folder : undefined
}

/** Whether `path` is a name at the top of the home that would get the layer, given a sign that it is a folder. */
export function mayBeFolder(path: string, layout: Layout): boolean {
  return missingFolderFor(`${path}/entry`, layout) === path
}
