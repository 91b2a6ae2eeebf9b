import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { namesIn, realPathOf, statOf, textOf } from '../linux/quiet-fs.ts'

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

/**
 * Root's files among those that ssh's settings include. In a user namespace they belong to `nobody`,
 * and ssh then refuses to start, so the sandbox shows a copy of each that the user owns.
 */
export function sshIncludes(home: string): string[] {
  const files = new Map([
    ['/etc/ssh/ssh_config', '/etc/ssh'],
    [`${home}/.ssh/config`, `${home}/.ssh`],
  ])
  const isSmall = (path: string): boolean => statOf(path)?.isFile() === true && statOf(path)!.size < LIMITS.sshConfigBytes
  for (const [file, base] of files) {
    if (files.size > LIMITS.sshConfigFiles || !isSmall(file)) continue
    for (const [, list] of textOf(file).matchAll(/^\s*include[\s=]+(.*)/gim)) {
      const patterns = (list!.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/"/g, '').replace(/^~(?=\/)/, home))
      for (const path of patterns.flatMap((pattern) => expand(posix.resolve(base, pattern)))) files.set(path, base)
    }
  }
  const real = [...files.keys()].slice(0, LIMITS.sshConfigFiles).flatMap((file) => realPathOf(file) ?? [])
  return [...new Set(real)].filter((path) => isSmall(path) && statOf(path)!.uid === 0 && textOf(path) !== '')
}
