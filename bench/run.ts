import { parseArgs } from 'node:util'
import { commands, launches } from './commands.ts'
import { barePipes, files, underFlood } from './files.ts'
import { type Measured, table, toRow } from './report.ts'
import { openRig, type Rig } from './rig.ts'
import { SCALE } from './scale.ts'
import { winBash } from './win-bash.ts'

const USAGE = `Usage: pnpm bench [--quick] [--json] [--distro NAME] [PART...]

  --quick   fewer rounds, and no scale runs
  --json    a list of {name, ours, reference, ratio, target, met}
  --distro  on Windows, the distro to measure; by default, WSL's own default`

const { values: { quick, json, distro, help }, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, json: { type: 'boolean' }, distro: { type: 'string', default: '' }, help: { type: 'boolean' } },
})
const rounds = quick ? 40 : 200
const onLinux = process.platform !== 'win32'

const PARTS: Record<string, (rig: Rig) => Promise<Measured[]>> = {
  commands: (rig) => commands(rig, rounds),
  launches: (rig) => launches(rig, 1000),
  files: async (rig) => [...(await files(rig, rounds)), await barePipes(rig, rounds), await underFlood(rig, rounds)],
  'win-bash': () => winBash(rounds / 8),
  // Loaded late, as the test bed does not load on Windows.
  boot: async () => (onLinux ? (await import('./boot.ts')).boot(rounds / 20) : []),
  scale: async (rig) => {
    const measured: Measured[] = []
    for (const part of SCALE) measured.push(...(await part(rig)))
    return measured
  },
}

const unknown = positionals.filter((name) => !Object.hasOwn(PARTS, name))
if (help || unknown.length > 0) {
  console.log(`${USAGE}\n  PART      any of ${Object.keys(PARTS).join(', ')}`)
  process.exit(help ? 0 : 2)
}

const chosen = positionals.length > 0 ? positionals : Object.keys(PARTS).filter((name) => !quick || name !== 'scale')
const rig = await openRig(distro)
const measured: Measured[] = []
try {
  for (const name of chosen) {
    console.error(`bench: ${name}`)
    measured.push(...(await PARTS[name]!(rig)))
  }
} finally {
  await rig.dispose()
}
console.log(json ? JSON.stringify(measured.map(toRow)) : table(measured))
