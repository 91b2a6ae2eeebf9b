import type { FileRef } from '../../protocol/messages.ts'
import type { Answer, Request } from '../../protocol/server.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { withFileErrors } from './system-errors.ts'
import { listen } from './inotify.ts'
import { poll } from './poll.ts'
import type { View } from './view.ts'

/** Watches a file or a folder's own entries, whether or not it exists yet, until the call is cancelled. */
export function watch(view: View, { path, shown }: FileRef, { channel, cancellation }: Request): Promise<Answer<'watch'>> {
  return withFileErrors('watch', shown, async () => {
    const target = view.real(await view.follow(path))
    let unreported = 0
    let fail!: (error: unknown) => void
    const failure = new Promise<never>((_, reject) => (fail = reject))

    // One event is in flight at a time; any number of changes meanwhile make one more.
    async function report(): Promise<void> {
      if (unreported++ > 0) return
      do {
        unreported = 1
        await channel.send({ kind: 'changed' })
      } while (unreported > 1)
      unreported = 0
    }

    // Adding an inotify watch blocks on the mount.
    const stop = isOnLocalDisk(target) ? listen(target, () => void report(), fail) : await poll(target, () => void report())
    void channel.send({ kind: 'watching' })
    await Promise.race([cancellation, failure]).finally(stop)
    return { value: null }
  })
}
