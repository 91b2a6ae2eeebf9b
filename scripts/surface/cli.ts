// pnpm surface: compares the public surface with its snapshot, and records what was added.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual, parseArgs } from 'node:util'
import { parse, stringify } from 'yaml'
import { breakingChanges, type Surface } from './compare.ts'
import { readSurface } from './read.ts'

const SNAPSHOT = 'test/package/surface.yaml'
const BANNER = '# The public surface, as `pnpm surface` recorded it. Do not edit.\n'
const USAGE = `Usage: pnpm surface [--check | --breaking]
  Records additions to the public surface in ${SNAPSHOT}. Run pnpm gen first.
  --check     write nothing, and fail if there is anything to record
  --breaking  also record removals and narrowings, for a release that announces them`

function render(surface: Surface): string {
  const flow = (value: unknown): string => stringify(value, { collectionStyle: 'flow', lineWidth: 0 })
  return (
    BANNER +
    Object.entries(surface)
      .map(([name, promised]) => `${name}: ${flow(promised)}`)
      .join('')
  )
}

function listed(heading: string, lines: string[], remedy: string): string {
  return [heading, ...lines.map((line) => `  ${line}`), remedy].join('\n')
}

async function main(root: string): Promise<string> {
  const {
    values: { check, breaking, help },
  } = parseArgs({
    options: { check: { type: 'boolean' }, breaking: { type: 'boolean' }, help: { type: 'boolean' } },
  })
  if (help) return USAGE
  const before: Surface = parse(readFileSync(join(root, SNAPSHOT), 'utf8')) ?? {}
  const after = await readSurface(root)
  const broken = breakingChanges(before, after)
  if (broken.length > 0 && (check || !breaking)) {
    throw new Error(listed('This would break users:', broken, 'Undo it, or run `pnpm surface --breaking` and say so in the changelog.'))
  }
  const changed = Object.keys({ ...before, ...after }).filter((name) => !isDeepStrictEqual(before[name], after[name]))
  if (changed.length === 0) return `${SNAPSHOT} is up to date.`
  if (check) throw new Error(listed('The public surface has grown:', changed, 'Run `pnpm surface` and commit the result.'))
  writeFileSync(join(root, SNAPSHOT), render(after))
  return listed(`Recorded in ${SNAPSHOT}:`, changed, 'Commit the result.')
}

await main(join(import.meta.dirname, '../..')).then(console.log, (error: Error) => {
  console.error(error.message)
  process.exitCode = 1
})
