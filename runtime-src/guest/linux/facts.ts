// This folder wraps what Linux gives the guest: paths and symlinks, the mount table, `/proc`, process tags, pipes, the system's
// programs, and calls that a hung mount cannot block. It imports no other folder of the guest. This file reads the distro's basics.

// This folder wraps what the kernel gives: paths, the mount table, `/proc`, pipes and process tags. It knows no sandbox.
import { userInfo } from 'node:os'
import { posix } from 'node:path'
import type { Facts } from '../../protocol/messages.ts'
import { textOf } from './quiet-fs.ts'

export const DEFAULT_AUTOMOUNT = '/mnt'

/** The `root` of section `[automount]` in the text of a `wsl.conf`. */
export function automountRoot(wslConf: string): string {
  let section = ''
  let root = DEFAULT_AUTOMOUNT
  for (const line of wslConf.split('\n').map((text) => text.replace(/#.*/, '').trim())) {
    section = /^\[\s*(\w+)\s*\]/.exec(line)?.[1]?.toLowerCase() ?? section
    const value = /^root\s*=\s*"?(\/[^"]*)"?$/i.exec(line)?.[1]
    if (section === 'automount' && value !== undefined) root = posix.resolve(value)
  }
  return root
}

/** Read anew for each capture, so that `chsh` needs no restart. */
export function loginShell(): string {
  return userInfo().shell || '/bin/sh'
}

export function readFacts(): Facts {
  const { username, homedir } = userInfo()
  return {
    user: username,
    home: posix.resolve(homedir),
    loginShell: loginShell(),
    automount: automountRoot(textOf('/etc/wsl.conf')),
    node: { path: process.execPath, version: process.versions.node },
  }
}

export function distroName(): string {
  return process.env.WSL_DISTRO_NAME ?? ''
}

/** WSL 1 emulates a kernel whose release ends in this; WSL 2's real one says `microsoft-standard`. */
export function isWsl1(): boolean {
  return textOf('/proc/sys/kernel/osrelease').endsWith('-Microsoft\n')
}
