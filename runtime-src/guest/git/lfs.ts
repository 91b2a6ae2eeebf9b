// Git LFS installs four hooks whenever it runs, and without `pre-push` a push leaves the large files behind. A confined
// one cannot write them, so the guest does.

import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { succeeds } from '../linux/quiet-fs.ts'
import { requireProgram, runSystemProgram, systemProgram } from '../linux/system-programs.ts'
import { atEntry } from './plain-files.ts'

const HOOKS = ['pre-push', 'post-checkout', 'post-commit', 'post-merge']
/** All that a hook of Git LFS holds: a complaint if the program is missing, and the call. */
const HOOK_TEXT =
  /^#!\/bin\/sh\ncommand -v git-lfs >\/dev\/null 2>&1 \|\| \{ (?:echo|printf) >&2 (?:"(?:[^"`$\\]|\\n)*" ?)+; exit 2; \}\ngit lfs ([a-z-]+) "\$@"\n$/

export function isLfsHook(path: string, bytes: Buffer | undefined): boolean {
  return HOOK_TEXT.exec(bytes?.toString() ?? '')?.[1] === posix.basename(path)
}

/** Has the distro's Git LFS write its hooks in an empty repository, and copies those that `gitFolder` lacks. */
export async function installLfsHooks(gitFolder: string): Promise<void> {
  if (systemProgram('git-lfs') === undefined) return
  // No sandbox sees the distro's /tmp.
  const scratch = mkdtempSync('/tmp/dsh-lfs-')
  try {
    const env = { GIT_DIR: scratch, GIT_CONFIG_NOSYSTEM: '1', PATH: posix.dirname(requireProgram('git')) }
    await runSystemProgram('git', ['init', '--quiet', '--bare', '--template='], { env })
    await runSystemProgram('git-lfs', ['update'], { env })
    for (const name of HOOKS) {
      const text = readFileSync(`${scratch}/hooks/${name}`)
      succeeds(() => atEntry(`${gitFolder}/hooks/${name}`, (entry) => writeFileSync(entry, text, { flag: 'wx', mode: 0o755 })))
    }
  } finally {
    await runSystemProgram('rm', ['-rf', '--', scratch])
  }
}
