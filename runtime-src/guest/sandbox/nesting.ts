// Keeps commands out of mount namespaces of their own, where that would undo a protection.
//
// The kernel refuses to rename or remove a mount point only if it is one in the caller's own mount namespace. A command could
// open the parent folder, move to a namespace that lacks the mount, as a nested bubblewrap does, and rename the file there.

import { lstatSync, readlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import type { Confinement } from '../../protocol/messages.ts'
import { pause } from '../linux/clock.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { scanProcesses } from '../linux/proc.ts'
import { namesIn, statOf } from '../linux/quiet-fs.ts'
import { linkTarget } from '../linux/symlinks.ts'
import { runSystemProgram, systemProgram } from '../linux/system-programs.ts'
import { isRoot } from '../linux/user.ts'
import { bindFor, bindHolding } from './layout.ts'
import type { WantedMounts } from './mount-tree.ts'
import type { OuterNamespace } from './outer-namespace.ts'
import { type NestingRule, setnsNumber } from './seccomp.ts'
import type { Supervisor } from './supervisor.ts'

const KILL_ROUNDS = 200
const KILL_PAUSE_MS = 10

// The limit belongs in the sandbox's own user namespace: in the outer one it would also stop `mount`. `nsenter` would lose its
// capabilities there, at the `exec` of a user who is not root.
const SET_LIMIT = String.raw`
<STDIN> or exit 1;
open(NAMESPACE, "<", $ARGV[1]) && syscall(0 + $ARGV[0], fileno NAMESPACE, 0) == 0 or die "setns: $!\n";
open(LIMIT, ">", "/proc/sys/user/max_mnt_namespaces") && syswrite(LIMIT, "0") or die "max_mnt_namespaces: $!\n"`

/** Root's sandbox has no user namespace to limit later, and without perl none can be entered. So there the filter refuses from the start. */
export function nestingRule({ mode, allowNestedSandboxes }: Confinement): NestingRule {
  if (allowNestedSandboxes || mode === 'read-only') return 'allowed'
  return isRoot() || systemProgram('perl') === undefined ? 'refused' : 'limited'
}

/** Whether a folder that commands can write holds a file that a mount hides, or keeps from changing. */
export function protectsInWritableFolder({ binds, protective }: WantedMounts, outer: OuterNamespace): boolean {
  const isInWritable = (path: string): boolean => {
    const { writable, scratch } = bindHolding(binds, posix.dirname(path))
    return writable && !scratch
  }
  const exists = (path: string): boolean =>
    !isOnLocalDisk(path) || statOf(outer.files + bindFor(binds, path).source, lstatSync) !== undefined
  return (
    protective.some(({ path, kind }) => kind !== 'pinned' && isInWritable(path) && exists(path)) ||
    // Any other read-only bind is an empty folder of a layer's, which only keeps the layer tidy.
    binds.some(
      ({ path, source, writable }) => !writable && (source === path || isInside(outer.storageSource, source)) && isInWritable(path),
    )
  )
}

/**
 * Allows the sandbox no more mount namespaces. Perl starts at once, and waits for `ready`: bubblewrap enters the sandbox's
 * user namespace only after its last mount.
 */
export async function limitMountNamespaces(outer: OuterNamespace, ready: Promise<unknown>): Promise<void> {
  const args = ['-e', SET_LIMIT, String(setnsNumber(process.arch)), `/proc/${outer.innerPid}/ns/user`]
  await runSystemProgram('perl', args, { input: ready.then(() => Buffer.from('\n')) })
}

/** Sets that limit in a running sandbox, and kills the processes that are in a nested one. Gives their PIDs to `beforeKill` first. */
export async function forbidMountNamespaces(
  outer: OuterNamespace,
  supervisor: Supervisor,
  beforeKill: (pids: number[]) => void,
): Promise<void> {
  await limitMountNamespaces(outer, supervisor.ready)
  const { proc } = supervisor
  const own = readlinkSync(`${proc}/1/ns/mnt`)
  const isElsewhere = (task: string): boolean => (linkTarget(`${task}/ns/mnt`) ?? own) !== own
  for (let round = 0; round < KILL_ROUNDS; round++) {
    const pids: number[] = []
    await scanProcesses(proc, (pid) => {
      if (namesIn(`${proc}/${pid}/task`).some((task) => isElsewhere(`${proc}/${pid}/task/${task}`))) pids.push(pid)
    })
    if (pids.length === 0) return
    if (round === 0) beforeKill(pids)
    for (const pid of pids) supervisor.signal(pid, 'SIGKILL')
    await pause(KILL_PAUSE_MS)
  }
  throw new Error('processes of a nested sandbox cannot be ended')
}
