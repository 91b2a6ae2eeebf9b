import { equal } from 'node:assert/strict'
import type { Measured, Target } from './report.ts'
import type { Rig } from './rig.ts'
import { interleave } from './rounds.ts'
import { tree } from './trees.ts'

const FILES = 50_000
const TARGET: Target = { text: 'at most 1.2×, or +30 ms', met: (ours, reference) => ours <= Math.max(1.2 * reference, reference + 30) }
/** Each prints nothing when it works. */
const COMMANDS = {
  'status': 'git status --short',
  'commit': 'echo line >>0/1.ts && git commit -qam change',
  'switch -c': 'git switch -qc "topic-$RANDOM$RANDOM"',
}

/** In a workspace that is a subfolder of its repository. */
export async function git(rig: Rig, rounds: number): Promise<Measured[]> {
  const repository = await rig.newFolder('monorepo')
  const workspace = await tree(rig, FILES, 100, repository)
  await rig.sh(`cd ${repository} && git init -q && git config user.name Bench && git config user.email bench@example.test &&
    git config gc.auto 0 && git config commit.gpgsign false && touch README && git add . && git commit -qm first && sleep 1 && git status`)
  const [confined, unconfined] = [
    rig.session('workspace-write', rig.distro, workspace),
    rig.session('danger-full-access', rig.distro, workspace),
  ]
  const measured: Measured[] = []
  for (const [name, command] of Object.entries(COMMANDS)) {
    const contenders = { ours: () => confined.bash(command), reference: () => unconfined.bash(command) }
    const samples = await interleave(Math.ceil(rounds / 16), contenders, ({ stdout }) => equal(stdout.text, ''))
    measured.push({ name: `\`git ${name}\` in a subfolder of 50,000 files, against unconfined`, ...samples, target: TARGET })
  }
  await Promise.all([confined.end(), unconfined.end()])
  return measured
}
