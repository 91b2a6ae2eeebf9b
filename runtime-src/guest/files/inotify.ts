import { type FSWatcher, watch } from 'node:fs'
import { posix } from 'node:path'
import { statOf } from '../linux/quiet-fs.ts'

/** `/`, then each folder on the way, then the path itself. */
function stepsTo(path: string): string[] {
  return path === '/' ? [path] : [...stepsTo(posix.dirname(path)), path]
}

/**
 * Tells of changes to a file or to a folder's own entries, whether or not it exists yet. Returns the function that stops it.
 * A save replaces the file, and a checkout replaces its folders, so every folder on the way is watched.
 */
export function listen(target: string, changed: () => void, fail: (error: unknown) => void): () => void {
  const steps = stepsTo(target)
  let watchers: FSWatcher[] = []
  let existed = false

  function heard(next: string | undefined, event: string, name: string | null): void {
    if (next === undefined) return changed()
    if (name !== posix.basename(next)) return
    if (next === target && event === 'change') return changed()
    const existedBefore = existed
    try {
      arm()
    } catch (error) {
      return fail(error)
    }
    if (next === target || existedBefore || existed) changed()
  }

  // From the top down: a folder is watched before its entry is looked at, so whatever happens to that entry later is heard.
  function arm(): void {
    const previous = watchers
    watchers = []
    try {
      for (const [depth, step] of steps.entries()) {
        if (!statOf(step)?.isDirectory()) break
        watchFolder(step, steps[depth + 1])
      }
      existed = statOf(target) !== undefined
    } finally {
      for (const watcher of previous) watcher.close()
    }
  }

  function watchFolder(folder: string, next: string | undefined): void {
    try {
      watchers.push(watch(folder, (event, name) => heard(next, event, name)).on('error', fail))
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      const gone = code === 'ENOENT' || code === 'ENOTDIR'
      // Such as a /home that may be entered and not listed.
      const onlyPassed = code === 'EACCES' && next !== undefined && next !== target && statOf(next)?.isDirectory()
      if (!gone && !onlyPassed) throw error
    }
  }

  const stop = (): void => watchers.forEach((watcher) => watcher.close())
  try {
    arm()
  } catch (error) {
    stop()
    throw error
  }
  return stop
}
