import { watch } from 'chokidar'

/** How long to wait for more events, since an editor's save causes several. */
const SETTLE_MS = 100

/** Runs `task` now and after each change under `folders`, never twice at once. */
export function runOnChange(folders: string[], task: () => Promise<unknown>): void {
  let timer: NodeJS.Timeout | undefined
  let last: Promise<unknown> = Promise.resolve()
  const schedule = (): void => {
    clearTimeout(timer)
    timer = setTimeout(() => (last = last.then(task)), SETTLE_MS)
  }
  // Node's own recursive watcher loses a file on Linux once an editor has saved it by renaming.
  watch(folders, { ignoreInitial: true }).on('ready', schedule).on('all', schedule).on('error', console.error)
}
