// This folder owns `doctor` and `setup`: the checks, the report and the installation. This file is their command line, and
// `/posix` calls `command/run.ts` in the same way.
import { createInterface } from 'node:readline'
import { EXIT_CODES } from '../../generated/doctor.ts'
import { LIMITS } from '../../generated/limits.ts'
import { inLanguage, say, systemLanguage } from '../base/language.ts'
import { borrowKoffi, findHarness } from './installed-harness.ts'
import { PLUGIN } from './package-info.ts'
import { findHome } from './profile/profile.ts'
import { redact } from './report/redact.ts'
import { showPlan } from './report/report.ts'
import { run } from './command/run.ts'

/** Asks whether to go ahead. The end of input and a timeout both mean no. */
async function ask(): Promise<boolean> {
  process.stderr.write(`${say('setupQuestion', {})} `)
  for await (const line of createInterface({ input: process.stdin, signal: AbortSignal.timeout(LIMITS.confirmMs) })) {
    return /^(?:y|yes|是)$/i.test(line.trim())
  }
  process.stderr.write('\n')
  return false
}

// A reader that leaves early, as `head` does, must not end an installation halfway.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

const home = findHome()
const harness = findHarness(home)
if (harness !== undefined) borrowKoffi(harness)

const show = (line: string): void => void process.stderr.write(`${line}\n`)

const { result, text } = await inLanguage(systemLanguage(), () =>
  run(process.argv.slice(2), {
    program: PLUGIN.name,
    home,
    progress: { step: show, output: (line) => show(`  ${line}`) },
    confirm: async (plan, yes) => {
      show(redact(showPlan(plan)))
      return yes || ask()
    },
  }),
)
// A `wsl.exe` that hung may have left its pipes open, which would keep Node waiting.
const output = result === 'usage' ? process.stderr : process.stdout
output.write(`${text}\n`, () => process.exit(EXIT_CODES[result].code))
