import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { realPathOf, statOf, succeeds } from '../linux/quiet-fs.ts'
import { systemProgram } from '../linux/system-programs.ts'
import { isRoot } from '../linux/user.ts'
import type { ProtectiveMount, SandboxPlugin } from './plugin.ts'
import { sshIncludes } from './ssh-config.ts'

/**
 * Shows the user's own copy of the files of root's that do not work in a sandbox as they are:
 *
 * - those that ssh's settings include. In a user namespace they belong to `nobody`, and ssh refuses to start;
 * - `ping`. The kernel refuses to run a program whose file capabilities it cannot grant, and where the distro lets
 *   users open ICMP sockets, ping needs none.
 */
export function systemCopies(home: string): SandboxPlugin {
  return (sandbox) => {
    const mounts: ProtectiveMount[] = []
    const copy = (path: string, write: (copyPath: string) => void): void => {
      const name = `copy-${encodeURIComponent(path)}`
      if (succeeds(() => write(`${sandbox.control}/${name}`)) && !mounts.some((mount) => mount.path === path))
        mounts.push({ path, kind: 'replaced', name })
    }
    const ping = realPathOf(systemProgram('ping') ?? '')
    if (ping?.endsWith('/ping')) copy(ping, (copyPath) => copyFileSync(ping, copyPath))

    let settings: string[] = []
    let stamp: string | undefined
    const stampNow = (): string => settings.map((path) => statOf(path)?.ctimeMs).join()
    const beforeCall = (): void => {
      if (isRoot() || stamp === stampNow()) return
      settings = sshIncludes(home)
      stamp = stampNow()
      // Written in place, so that the mount over an earlier copy shows the new text.
      for (const path of settings) copy(path, (copyPath) => writeFileSync(copyPath, readFileSync(path), { mode: 0o644 }))
    }
    return { beforeCall, protectiveMounts: () => mounts }
  }
}
