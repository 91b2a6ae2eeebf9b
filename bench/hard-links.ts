import { equal } from 'node:assert/strict'
import type { Measured } from './report.ts'
import type { Rig } from './rig.ts'
import { interleave } from './rounds.ts'
import { tree } from './trees.ts'

const FILES = 50_000

/** What it costs to find the files that have a hard link outside the workspace, and to copy them. */
export async function hardLinks(rig: Rig, rounds: number): Promise<Measured[]> {
  const store = await tree(rig, FILES)
  const [linked, empty] = [await rig.newFolder('linked'), await rig.newFolder('empty')]
  const open = (folder: string): ReturnType<Rig['session']> => rig.session('workspace-write', rig.distro, folder)
  const timed = async (work: () => Promise<unknown>): Promise<number> => {
    const start = performance.now()
    await work()
    return performance.now() - start
  }

  await rig.sh(`cp -al ${store} ${linked}/node_modules`)
  const first = open(linked)
  const copying = await timed(() => first.bash('true'))
  equal(await rig.sh(`find ${store} -type f -links +1`), '')
  await first.end()

  const [large, small] = [open(linked), open(empty)]
  const searching = await timed(() => large.bash('true'))
  const contenders = { ours: () => large.bash('true'), reference: () => small.bash('true') }
  const warm = await interleave(rounds, contenders, ({ exitCode }) => equal(exitCode, 0))
  await Promise.all([large.end(), small.end()])
  await rig.sh(`rm -r ${linked}`)
  return [
    { name: 'The first command among 50,000 files that are all hard-linked from outside', ours: [copying] },
    { name: 'The first command among 50,000 files with no such link', ours: [searching] },
    { name: '`true` among those files, against an empty workspace', ...warm },
  ]
}
