import { readdirSync } from 'node:fs'
import type { Rig } from './rig.ts'

const MIB = 1024 * 1024

export function heapMiB(): number {
  globalThis.gc!()
  return process.memoryUsage().heapUsed / MIB
}

/** A field of the guest's `/proc/<pid>/status`. */
export async function guestMiB(rig: Rig, field: 'VmRSS' | 'VmHWM'): Promise<number> {
  return Number(await rig.sh(`sed -n 's/^${field}:\\s*\\([0-9]*\\).*/\\1/p' ${rig.guestProc}/status`)) / 1024
}

/** Open descriptors of both sides, and the guest's children. Windows shows no descriptors. */
export async function handles(rig: Rig): Promise<number> {
  const inGuest = Number(await rig.sh(`cd ${rig.guestProc}; { ls fd; cat task/*/children | tr " " "\\n"; } | wc -l`))
  return inGuest + (rig.standIn ? readdirSync('/proc/self/fd').length : 0)
}

export interface Cost {
  ms: number
  /** The peak of resident memory, above what it was before. */
  hostMiB: number
  guestMiB: number
}

export async function costOf(rig: Rig, work: () => Promise<unknown>): Promise<Cost> {
  await rig.sh(`echo 5 >${rig.guestProc}/clear_refs`)
  globalThis.gc!()
  const before = { host: process.memoryUsage.rss(), guest: await guestMiB(rig, 'VmRSS') }
  let peak = before.host
  const sample = (): void => void (peak = Math.max(peak, process.memoryUsage.rss()))
  const sampler = setInterval(sample, 10)
  const start = performance.now()
  await work().finally(() => clearInterval(sampler))
  const ms = performance.now() - start
  sample()
  return { ms, hostMiB: (peak - before.host) / MIB, guestMiB: Math.max(0, (await guestMiB(rig, 'VmHWM')) - before.guest) }
}
