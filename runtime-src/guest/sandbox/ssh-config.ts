import { readFileSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { namesIn, realPathOf, statOf, succeeds, textOf } from '../linux/quiet-fs.ts'
import { isRoot } from '../linux/user.ts'
import type { ProtectiveMount, SandboxPlugin } from './plugin.ts'

/** The paths that follow `keyword` in the text of an ssh config. Relative ones start from `base`. */
export function sshPaths(text: string, keyword: string, home: string, base: string): string[] {
  return [...text.matchAll(new RegExp(`^[ \\t\\uFEFF]*${keyword}[ \\t=]+(.*)`, 'gim'))]
    .flatMap(([, list]) => list!.match(/"[^"]*"|\S+/g) ?? [])
    .map((word) =>
      posix.resolve(
        base,
        word.replace(/"/g, '').replace(/^(?:~|%d|\$\{HOME\})(?=\/)/, () => home),
      ),
    )
}

/** The paths that a pattern of `Include` names. */
function expand(pattern: string): string[] {
  const [folder, name] = [posix.dirname(pattern), posix.basename(pattern)]
  if (!/[*?]/.test(pattern)) return [pattern]
  const matcher = new RegExp(`^${name.replace(/\W/g, (sign) => (sign === '*' ? '.*' : sign === '?' ? '.' : `\\${sign}`))}$`)
  return expand(folder).flatMap((parent) =>
    namesIn(parent)
      .filter((entry) => matcher.test(entry))
      .map((entry) => `${parent}/${entry}`),
  )
}

/** Root's files among those that ssh's settings include. */
function sshIncludes(home: string): string[] {
  const files = new Map([
    ['/etc/ssh/ssh_config', '/etc/ssh'],
    [`${home}/.ssh/config`, `${home}/.ssh`],
  ])
  const isSmall = (path: string): boolean => statOf(path)?.isFile() === true && statOf(path)!.size < LIMITS.sshConfigBytes
  for (const [file, base] of files) {
    if (files.size > LIMITS.sshConfigFiles || !isSmall(file)) continue
    for (const path of sshPaths(textOf(file), 'include', home, base).flatMap(expand)) files.set(path, base)
  }
  const real = [...files.keys()].slice(0, LIMITS.sshConfigFiles).flatMap((file) => realPathOf(file) ?? [])
  return [...new Set(real)].filter((path) => isSmall(path) && statOf(path)!.uid === 0 && textOf(path) !== '')
}

/** In a user namespace root's files belong to `nobody`, and ssh then refuses to start. So the sandbox shows the user's own copy of each. */
export function sshConfigPlugin(home: string): SandboxPlugin {
  return (sandbox) => {
    if (isRoot()) return undefined
    let mounts: ProtectiveMount[] = []
    let stamp: string | undefined
    const stampNow = (): string => mounts.map(({ path }) => statOf(path)?.ctimeMs).join()
    const copy = (path: string): ProtectiveMount[] => {
      const name = `ssh-${encodeURIComponent(path)}`
      // Written in place, so that the mount of an earlier copy shows the new text.
      const copied = succeeds(() => writeFileSync(`${sandbox.control}/${name}`, readFileSync(path), { mode: 0o644 }))
      return copied ? [{ path, kind: 'replaced', name }] : []
    }
    const beforeCall = (): void => {
      if (stamp === stampNow()) return
      mounts = sshIncludes(home).flatMap(copy)
      stamp = stampNow()
    }
    return { beforeCall, protectiveMounts: () => mounts }
  }
}
