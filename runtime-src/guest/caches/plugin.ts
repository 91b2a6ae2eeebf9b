import type { Bind, SandboxPlugin } from '../sandbox/plugin.ts'
import type { Caches } from './caches.ts'

export function cachesPlugin(all: Caches): SandboxPlugin {
  return (sandbox, caller) => {
    const caches = all.forSandbox(caller, sandbox)
    if (caches === undefined) return undefined
    let binds: Bind[] | undefined
    let isFit = true
    return {
      async beforeCall() {
        if (binds !== undefined) isFit = await caches.catchUp(() => sandbox.empty)
        else
          binds = (await caches.mount(sandbox.outerPid)).map(({ item, source, bind }) => ({
            path: item,
            source: source!,
            writable: bind === 'bind',
          }))
      },
      binds: () => binds ?? [],
      afterCommand: () => (caches.used(), all.takeNotices(caller)),
      remedy: (path) => caches.remedy(path),
      prefersRestart: () => !isFit || caches.isWrong(),
      close: () => caches.release(),
    }
  }
}
