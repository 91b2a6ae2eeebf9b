// What the sandbox's tests try, and the sockets that they try it on.
import { expect } from 'vitest'
import type { Distro, DistroProcess } from '../bed/distro.ts'
import type { TestSession } from './mount.ts'

export const PATIENT = { timeout: 30_000 }
export const connect = (path: string) => `python3 -c 'import socket,sys; socket.socket(socket.AF_UNIX).connect(sys.argv[1])' ${path}`
export const LISTEN = `import os,socket,sys,time
held=[socket.socket(socket.AF_UNIX) for _ in sys.argv[1:]]
for s,path in zip(held,sys.argv[1:]):
  os.makedirs(os.path.dirname(path),exist_ok=True); s.bind(path); os.chmod(path,0o777); s.listen(99)
if not os.fork():
  os.setsid(); os.closerange(0,3); time.sleep(3600)`
export const succeeds = async ({ run }: TestSession, command: string) => (await run(command)).exitCode === 0
export const named = (distro: Distro, text: string) => distro.processes().filter(({ command }) => command.includes(text))
export const exists = (distro: Distro, path: string) => distro.trySh(`test -e ${path}`).status === 0
/** Waits until the last job, which begins as a fork of the shell, has become that program, spelt as in the command. */
export const untilJobIs = (program: string) => `until grep -qzxF ${program} /proc/$!/cmdline; do sleep 0.02; done`
/** A fork bears its parent's name until it becomes another program. */
const withoutForks = (found: DistroProcess[]) => found.filter(({ ppid }) => !found.some(({ pid }) => pid === ppid))
/** The first process of each sandbox. */
export const firstProcesses = (distro: Distro) =>
  withoutForks(distro.processes().filter(({ command }) => command.startsWith('/dev/.dsh-posix-env/')))
export const guestOf = (distro: Distro) => withoutForks(named(distro, 'dsh-guest'))[0]!.pid
/** Whether the guest has a helper, or it or a sandbox waits for the processor: on a busy machine, that can look like rest. */
function isAtWork(distro: Distro, guest: number) {
  const rows = distro.sh('ps -eo ppid=,stat=,comm=').trim().split('\n')
  return rows.some((row) => {
    const [ppid, state, name] = row.trim().split(/\s+/)
    return (Number(ppid) === guest && !['bwrap', 'perl'].includes(name)) || (name.startsWith('dsh-') && !state.startsWith('S'))
  })
}
/** How many descriptors the guest keeps. Between calls it also measures the caches, which opens some for a moment. */
export async function restingDescriptors(distro: Distro) {
  const guest = guestOf(distro)
  const listings: string[] = []
  const rests = () => {
    const { status, stdout } = distro.trySh(`find /proc/${guest}/fd -type l -printf '%f %l\\n'`)
    if (status !== 0 || /\/pipe-\d+/.test(stdout) || isAtWork(distro, guest)) listings.length = 0
    else listings.push(stdout)
    return listings.length >= 3 && new Set(listings.slice(-3)).size === 1
  }
  await expect.poll(rests, { ...PATIENT, interval: 100 }).toBe(true)
  return listings.at(-1)!.split('\n').length - 1
}
