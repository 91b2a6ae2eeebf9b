import { parseArgs } from 'node:util'
import { commands, launches } from './commands.ts'
import { barePipes, files, underFlood } from './files.ts'
import { atMost, faster, type Measured, table, toRow } from './report.ts'
import { openRig, type Rig } from './rig.ts'
import { SCALE } from './scale.ts'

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

// Those that need the test bed are loaded late, as it does not load on Windows.
const PARTS: Record<string, (rig: Rig) => Promise<Measured[]>> = {
  commands: (rig) => commands(rig, rounds),
  launches: (rig) => launches(rig, 1000),
  files: async (rig) => [...(await files(rig, rounds)), await barePipes(rig, rounds), await underFlood(rig, rounds)],
  'win-bash': async () => {
    const { engineThroughput, warmBuiltin } = await import('./win-bash.ts')
    const builtin = { name: '`win_bash`, a warm builtin, against a fresh `bash -c`', ...(await warmBuiltin(rounds / 8)), target: faster(20) }
    if (!onLinux) return [builtin]
    return [builtin, { name: '`win_bash` engine, 100 MiB of output, against a pipe', ...(await engineThroughput(100 * 2 ** 20, rounds / 10)), target: atMost(3) }]
  },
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
