// The benchmark's command line. Each part is a few rows of the table in docs/performance.md.
import { parseArgs } from 'node:util'
import { commands, firstCommand, launches } from './commands.ts'
import { listing, reads, search, underFlood, writes } from './files.ts'
import { git } from './git.ts'
import { hardLinks } from './hard-links.ts'
import { crowdHome } from './home.ts'
import { references } from './references.ts'
import { type Measured, table, toRow } from './report.ts'
import { openRig, type Rig } from './rig.ts'
import { calls, largeSearch, oneSandbox, output, sessions } from './scale.ts'
import { engine, warmBuiltin } from './win-bash.ts'

type Part = (rig: Rig, rounds: number) => Promise<Measured[]>

/** A part that needs the test bed. It is loaded late, as the bed does not load on Windows. */
function inBed(load: () => Promise<Part>): Part {
  return async (rig, rounds) => (rig.standIn ? (await load())(rig, rounds) : [])
}

const PARTS: Record<string, Part> = {
  commands,
  first: firstCommand,
  launches: (rig) => launches(rig, 1000),
  reads,
  writes,
  listing,
  search,
  flood: underFlood,
  references: (rig, rounds) => references(rig, Math.ceil(rounds / 5)),
  neighbours: inBed(async () => (await import('./neighbours.ts')).neighbours),
  npm: inBed(async () => (await import('./builds.ts')).npm),
  cargo: inBed(async () => (await import('./builds.ts')).cargo),
  git,
  links: hardLinks,
  engine: (_, rounds) => engine(Math.ceil(rounds / 12)),
  builtin: (_, rounds) => warmBuiltin(Math.ceil(rounds / 4)),
  boot: inBed(async () => (await import('./boot.ts')).boot),
  output,
  trees: largeSearch,
  sessions,
  calls,
  sandbox: oneSandbox,
  soak: inBed(async () => (await import('./soak.ts')).longSoak),
}
const GROUPS: Record<string, string[]> = {
  files: ['reads', 'writes', 'listing', 'search', 'flood'],
  scale: ['output', 'trees', 'sessions', 'calls'],
}
const QUICK_PARTS = ['commands', 'first', 'launches', 'files', 'references', 'engine']
const FULL = { rounds: 200, layerFiles: 500_000 }
const QUICK = { rounds: 24, layerFiles: 1000 }

const USAGE = `Usage: pnpm bench [--quick] [--json] [--layer FILES] [--distro NAME] [PART...]

  --quick   fewer rounds, a small home layer, and unless parts are named, only ${QUICK_PARTS.join(', ')}
  --json    a list of {name, ours, reference, ratio, target, met}
  --layer   the files in the workspace's home layer; ${FULL.layerFiles} by default, which take a while to make
  --distro  on Windows, the distro to measure; by default, WSL's own default
  PART      any of ${Object.keys(PARTS).join(', ')},
${Object.entries(GROUPS)
  .map(([name, parts]) => `            or ${name} for ${parts.join(', ')}`)
  .join('\n')}`

const {
  values: { quick, json, layer, distro, help },
  positionals,
} = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    json: { type: 'boolean' },
    layer: { type: 'string' },
    distro: { type: 'string', default: '' },
    help: { type: 'boolean' },
  },
})
const named = positionals.length > 0 ? positionals : quick ? QUICK_PARTS : Object.keys(PARTS)
const chosen = named.flatMap((name) => (Object.hasOwn(GROUPS, name) ? GROUPS[name]! : name))
if (help || chosen.some((name) => !Object.hasOwn(PARTS, name)) || !/^\d+$/.test(layer ?? '0')) {
  console.log(USAGE)
  process.exit(help ? 0 : 2)
}

async function announced<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const start = performance.now()
  process.stderr.write(`bench: ${name}`)
  return work().finally(() => console.error(`, ${Math.round((performance.now() - start) / 1000)} s`))
}

const { rounds, layerFiles } = quick ? QUICK : FULL
const rig = await openRig(distro)
const measured: Measured[] = []
try {
  await announced('the home', () => crowdHome(rig, Number(layer ?? layerFiles)))
  for (const name of chosen) {
    // One part's wrong result fails the run, and does not cost the others their figures.
    const rows = await announced(name, () => PARTS[name]!(rig, rounds)).catch((error: unknown) => {
      console.error(error)
      process.exitCode = 1
      return []
    })
    measured.push(...rows)
  }
  console.log(json ? JSON.stringify(measured.map(toRow)) : table(measured))
} finally {
  await announced('cleaning up', rig.dispose)
}
