// Finds the secrets that lie outside a secret folder, and to which that folder refers: by a symlink, or in ssh's settings.

import { LIMITS } from '../../../generated/limits.ts'
import { sshPaths } from '../sandbox/ssh-config.ts'
import { glob, globAll, type GlobContext } from './glob.ts'
import { nameMatcher } from './names.ts'

/** A hidden path, with the patterns for what may be read in it. */
interface HiddenPath {
  path: string
  open: string[][]
}

/** The files that ssh's settings include from its own folder, and the keys that they name outside it. */
export async function namedBySsh(context: GlobContext, home: string, folder: string): Promise<{ includes: string[][]; keys: string[] }> {
  const { files, drives } = context
  const configs = new Set(await glob(context, folder, ['config']))
  const [included, keys] = [[] as string[], [] as string[]]
  for (const config of configs) {
    const text = String((await files.content(config)) ?? '')
    const patterns = sshPaths(text, 'include', home, `${home}/.ssh`)
    included.push(...patterns)
    keys.push(...sshPaths(text, 'identityfile', home, `${home}/.ssh`).filter((path) => !path.endsWith('.pub')))
    for (const other of await globAll(context, '/', patterns)) if (configs.size < LIMITS.sshConfigFiles) configs.add(other)
  }
  const includes = included.map((path) => drives.below(`${home}/.ssh`, path) ?? [])
  return {
    // `Include *` is not to make the keys public.
    includes: includes.filter((names) => names.length > 0 && !nameMatcher(names[0]!, false)('id_rsa')),
    keys: (await globAll(context, '/', keys)).filter((path) => !drives.below(folder, path)),
  }
}

/** What the links at the top of a secret folder lead to, as a manager of dotfiles makes them. It is as public as the link's own name. */
export async function linkedFrom(context: GlobContext, secret: HiddenPath): Promise<HiddenPath[]> {
  const { files, drives } = context
  if ((await files.entry(secret.path))?.type !== 'folder') return []
  const targets: HiddenPath[] = []
  for (const name of (await files.names(secret.path)) ?? []) {
    const open = secret.open.filter(([first]) => first === undefined || nameMatcher(first, false)(name)).map((names) => names.slice(1))
    if (open.some((names) => names.length === 0) || (await files.entry(`${secret.path}/${name}`))?.type !== 'link') continue
    for (const path of await glob(context, secret.path, [name])) {
      const type = (await files.entry(path))?.type
      if (!drives.below(secret.path, path) && type !== 'socket') targets.push({ path, open: type === 'folder' ? open : [] })
    }
  }
  return targets
}
