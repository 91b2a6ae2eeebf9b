// What one workspace's worst habits cost the commands of another.
import { equal, ok } from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import { mountHangable } from '../test/providers/hung-mount.ts'
import { atMost, type Measured } from './report.ts'
import type { Rig, Session } from './rig.ts'
import { interleave, median, percentile } from './rounds.ts'

const LARGE_COMMAND = `wc -c <<'END'\n${`${'x'.repeat(63)}\n`.repeat(16_384)}END\necho 'Read-only file system' >&2`
const ABORTS = 20

/** Runs `measure` while the neighbour is at it. */
type Disturbance = (rig: Rig, neighbour: Session, measure: () => Promise<void>) => Promise<void>

const DISTURBANCES: Record<string, Disturbance> = {
  async 'commands of 1 MB'(_, neighbour, measure) {
    let measuring = true
    const repeat = async (): Promise<void> => {
      do equal((await neighbour.bash(LARGE_COMMAND)).stdout.text, `${2 ** 20}\n`)
      while (measuring)
    }
    await Promise.all([repeat(), measure().finally(() => (measuring = false))])
  },

  /** They ignore SIGTERM, so the measuring goes on until they have been killed. */
  async [`${ABORTS} aborts`](_, neighbour, measure) {
    const calls = await Promise.all(Array.from({ length: ABORTS }, () => neighbour.background("trap '' TERM; echo up; sleep 100")))
    for (const call of calls) while (call.readOutput().delta === '') await setTimeout(5)
    let ended = 0
    for (const call of calls) void call.done.then(() => ended++)
    for (const call of calls) call.kill()
    do await measure()
    while (ended < ABORTS)
  },

  async 'hung mount'({ standIn }, neighbour, measure) {
    const mount = mountHangable(standIn!.distro, '/srv/hung')
    await neighbour.bash('cat /srv/hung/file')
    mount.hang()
    let answered = false
    const waiting = [neighbour.bash('cat /srv/hung/file'), ...Array.from({ length: 8 }, () => neighbour.read('/srv/hung/file'))]
    void Promise.race(waiting).then(() => (answered = true))
    await measure().finally(mount.release)
    ok(!answered, 'the mount did not hang')
    await Promise.all(waiting)
    standIn!.distro.sh('umount -l /srv/hung', { user: 'root' })
  },
}

export async function neighbours(rig: Rig, rounds: number): Promise<Measured[]> {
  const time = async (): Promise<number[]> =>
    (await interleave(rounds * 2, { times: () => rig.ours.bash('true') }, ({ stderr }) => equal(stderr.text, ''))).times
  const neighbour = rig.session('workspace-write', rig.distro, await rig.newFolder('neighbour'))
  await neighbour.bash('true')
  const idle = median(await time())
  const measured: Measured[] = []
  for (const [name, disturb] of Object.entries(DISTURBANCES)) {
    const busy: number[] = []
    await disturb(rig, neighbour, async () => void busy.push(...(await time())))
    const ours = percentile(busy, 0.99)
    measured.push({ name: `\`true\` beside a neighbour's ${name}: p99, against idle median`, ours, reference: idle, target: atMost(10) })
  }
  await neighbour.end()
  return measured
}
