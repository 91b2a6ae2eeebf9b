// Vitest's V8 coverage, with that of the guests which the in-process tests start.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { mergeScriptCovs } from '@bcoe/v8-coverage'
import v8 from '@vitest/coverage-v8'
import { buildMeasuredGuest, GUEST_SCRIPT, RECORDS } from './guest.ts'

export default {
  ...v8,
  async getProvider() {
    const provider: any = await v8.getProvider()
    const guest = await buildMeasuredGuest()
    const generate = provider.generateCoverage.bind(provider)
    provider.generateCoverage = async (options: unknown) => {
      const coverage = await generate(options)
      const records = readdirSync(RECORDS).map((name) => JSON.parse(readFileSync(join(RECORDS, name), 'utf8')))
      const functions = mergeScriptCovs(records)?.functions ?? []
      const ofGuest = provider.createCoverageMap()
      ofGuest.merge(await provider.remapCoverage(pathToFileURL(GUEST_SCRIPT).href, 0, guest, functions))
      // What the guest shares with the harness's side has been counted already, by other positions.
      ofGuest.filter((file: string) => /\/runtime-src\/guest\/.*\.ts$/.test(file))
      coverage.merge(ofGuest)
      return coverage
    }
    return provider
  },
}
