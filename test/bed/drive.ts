// scripts/drive LANE FILE: one scripted turn in a fresh session and workspace.
import { readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import { MODES } from './bed.ts'
import { type LaneName, LANES } from './lanes.ts'
import { RELEASES } from './root.ts'
import { play, type Scenario } from './scenario.ts'

class UsageError extends Error {}

const isScenario = new Ajv({ allErrors: true }).compile<Scenario>({
  type: 'object',
  required: ['steps'],
  additionalProperties: false,
  properties: {
    mode: { enum: MODES },
    root: { enum: RELEASES },
    setup: { type: 'string' },
    patch: { type: 'array', items: { type: 'object' } },
    steps: { type: 'array', items: { type: 'array', items: [{ type: 'string' }, { type: 'object' }], minItems: 2, maxItems: 2 } },
  },
})

function readScenario(file: string, lane: string): Scenario {
  let scenario: unknown
  try {
    scenario = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)))
  } catch (error) {
    throw new UsageError(`${file} cannot be read as JSON in UTF-8: ${(error as Error).message}`)
  }
  if (!isScenario(scenario)) {
    const faults = isScenario.errors!.map(
      ({ instancePath, message, params }) =>
        `  ${instancePath || 'the file'} ${[message, params.additionalProperty ?? params.allowedValues?.join(', ')].filter(Boolean).join(': ')}`,
    )
    throw new UsageError([`${file} is not {mode?, root?, setup?, patch?, steps: [[tool, {arguments}], …]}:`, ...faults].join('\n'))
  }
  for (const key of ['setup', 'root'] as const)
    if (lane === 'wine-bash' && scenario[key]) throw new UsageError(`${file}: lane wine-bash has no distro, so it takes no "${key}".`)
  return scenario
}

async function drive([lane, file, ...extra]: string[]): Promise<void> {
  if (!lane || !Object.hasOwn(LANES, lane) || !file || extra.length) {
    throw new UsageError(`usage: scripts/drive ${Object.keys(LANES).join('|')} FILE`)
  }
  const { log, ...played } = await play(lane as LaneName, readScenario(file, lane))
  process.stderr.write(log)
  console.log(JSON.stringify(played))
}

await drive(process.argv.slice(2)).catch((error) => {
  console.error(`drive: ${error.message}`)
  process.exitCode = error instanceof UsageError ? 2 : 1
})
