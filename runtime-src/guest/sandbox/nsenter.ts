// Runs programs in a sandbox's namespaces. The guest's user is root of the outer user namespace, and so may mount in both
// the outer and the inner mount namespace.

import { spawn } from 'node:child_process'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { requireDescriptors, started } from '../linux/children.ts'
import type { Mount } from '../linux/mounts.ts'
import type { PathHandle } from '../linux/path-handle.ts'
import { type Printed, requireProgram } from '../linux/system-programs.ts'
import { isRoot } from '../linux/user.ts'
import MOUNT_SCRIPT from './mount.sh'
import type { OuterNamespace } from './outer-namespace.ts'

const FIRST_PASSED_FD = 3

/** A path below an open folder, or the open file itself. No command can swap the open part for a symlink. */
export interface HeldPath {
  handle: PathHandle
  below?: string
}

export type MountStep =
  | { verb: 'bind' | 'move'; source: HeldPath; target: HeldPath }
  | { verb: 'remount'; source: string; target: HeldPath }
  | { verb: 'unmount'; source?: undefined; target: HeldPath }

/** The step that gives a mount bubblewrap's flags. `noexec` is repeated, since the kernel does not let a user namespace drop it. */
export function remount(target: HeldPath, { options }: Mount, writable: boolean): MountStep {
  return { verb: 'remount', source: `${writable ? 'rw' : 'ro'},nosuid,nodev${options.includes('noexec') ? ',noexec' : ''}`, target }
}

/**
 * Runs a `/bin/sh` script whose `$1` is `mount`, and rejects unless it exits 0. `fds` become its descriptors from 3 on.
 * `namespaces` are options of `nsenter` that name a file: since 2.41, it would enter those of `--target` before the user's.
 */
export async function runInNamespaces(
  outer: OuterNamespace,
  namespaces: string[],
  script: string,
  args: string[],
  fds: number[] = [],
): Promise<Printed> {
  const asRoot = isRoot() ? [] : [`--user=/proc/${outer.pid}/ns/user`, '--preserve-credentials']
  const words = [...asRoot, ...namespaces, '/bin/sh', '-c', script, 'sh', requireProgram('mount'), ...args]
  requireDescriptors(3 + fds.length)
  const child = spawn(requireProgram('nsenter'), words, { cwd: '/', env: {}, stdio: ['ignore', 'pipe', 'pipe', ...fds] })
  await started(child)
  const printed = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) child[name]!.setEncoding('utf8').on('data', (text: string) => (printed[name] += text))
  const closed = new Promise((resolve) => child.on('close', resolve))
  const ended = await settlesWithin(closed, LIMITS.sandboxAnswerMs)
  if (ended && child.exitCode === 0) return printed
  child.kill('SIGKILL')
  throw Object.assign(new Error(printed.stderr.trim() || (ended ? 'nsenter failed' : 'nsenter did not answer')), printed)
}

/**
 * Makes the steps in the mount namespace of process `pid`, and gives their stderr. The programs keep the distro's
 * root and PID namespace, so nothing in the sandbox can replace them or signal them.
 */
export async function changeMounts(outer: OuterNamespace, pid: number, steps: MountStep[]): Promise<string> {
  if (steps.length === 0) return ''
  const fds: number[] = []
  const spell = (path: HeldPath | string = ''): string => {
    if (typeof path === 'string') return path
    if (!fds.includes(path.handle.fd)) fds.push(path.handle.fd)
    return `/proc/self/fd/${FIRST_PASSED_FD + fds.indexOf(path.handle.fd)}${path.below ? `/${path.below}` : ''}`
  }
  const args = [requireProgram('umount'), ...steps.flatMap(({ verb, source, target }) => [verb, spell(source), spell(target)])]
  const { stderr } = await runInNamespaces(outer, [`--mount=/proc/${pid}/ns/mnt`, '--root=/', '--wd=/'], MOUNT_SCRIPT, args, fds)
  return stderr.trim()
}
