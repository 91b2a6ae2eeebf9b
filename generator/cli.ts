import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { TEMPLATES } from './emit/templates.ts'
import { FaultsError } from './faults.ts'
import { findDrift, mendDrift } from './output.ts'
import { runOnChange } from './watch.ts'

const USAGE = `Usage: pnpm gen [--check | --watch] [--root <folder>]

Writes generated/ from spec/, templates/ and runtime-src/, and removes whatever else is in it.

  --check          write nothing, and fail if generated/ is not up to date
  --watch          generate again after every change
  --root <folder>  the project to work on (default: this checkout)
  -h, --help       show this text

Exit status: 0 on success, 1 for faults or drift, 2 for a wrong command line.`

interface Options {
  root: string
  check?: boolean
  watch?: boolean
  help?: boolean
}

function readOptions(): Options {
  const { values } = parseArgs({
    options: {
      check: { type: 'boolean' },
      watch: { type: 'boolean' },
      root: { type: 'string', default: join(import.meta.dirname, '..') },
      help: { type: 'boolean', short: 'h' },
    },
  })
  if (values.check && values.watch) throw new Error('--check and --watch exclude each other.')
  const root = resolve(values.root)
  const lacking = ['spec', 'package.json'].find((name) => !existsSync(join(root, name)))
  if (lacking !== undefined) throw new Error(`${root} is not a project: it has no ${lacking}.`)
  return { ...values, root }
}

/** Returns the exit status. */
async function run({ root, check }: Options): Promise<number> {
  try {
    // Loaded late, so that --help need not wait for the compilers.
    const { generate } = await import('./generate.ts')
    const files = await generate(root)
    const folder = join(root, 'generated')
    const drift = findDrift(folder, files)
    if (drift.length === 0) {
      console.log('generated/ is up to date.')
    } else if (check) {
      for (const { name, state } of drift) console.error(`generated/${name}: ${state}`)
      console.error('Run `pnpm gen` and commit the result.')
      return 1
    } else {
      mendDrift(folder, files, drift)
      const removed = drift.filter(({ state }) => state === 'stale').length
      console.log(`generated/: ${drift.length - removed} written, ${removed} removed.`)
    }
    return 0
  } catch (error) {
    console.error(error instanceof FaultsError ? `${error.message}\nNothing was written.` : error)
    return 1
  }
}

async function main(): Promise<number> {
  let options: Options
  try {
    options = readOptions()
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`)
    return 2
  }
  if (options.help) console.log(USAGE)
  else if (!options.watch) return run(options)
  else runOnChange([join(options.root, 'spec'), join(options.root, 'runtime-src'), fileURLToPath(TEMPLATES)], () => run(options))
  return 0
}

process.exitCode = await main()
