import { posix } from 'node:path'
import type { Caller } from '../protocol/messages.ts'
import type { OpenDistro } from './open-distro.ts'
import { parsePath } from './spellings.ts'

const PARENT_STEP = /(?<=^|\/)\.\.(?=\/|$)/

/**
 * `text` with each `..` followed as Linux does: after a symlink it means the parent of the link's target.
 * The distro is asked only if there is one. A Windows path stays as it is, since Windows drops `..` without looking.
 */
export async function followParentSteps(opened: OpenDistro, caller: () => Promise<Caller>, text: string, base?: string): Promise<string> {
  const [head, ...tails] = text.split(PARENT_STEP)
  if (tails.length === 0 || !['linux', 'home', 'relative'].includes(parsePath(text, opened.shareRoots).kind)) return text
  const start = opened.locate(head || '.', base)
  if (start.otherDistro !== undefined) return text
  let { path } = start
  for (const tail of tails) {
    const { value } = await opened.guest.connection.ask('resolve', { caller: await caller(), path, shown: text, loadMaxBytes: 0 })
    path = posix.resolve(posix.dirname(value.path), `.${tail}`)
  }
  return path
}
