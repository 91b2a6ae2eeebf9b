/** The record of the harness that last started. The command line reads it where no `dsh` is on `PATH`, as with `npx`. */
import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { readManifest, readText } from './package-info.ts'

const FORMAT = 1

export interface InstalledHarness {
  /** The path of its `package.json`. That of a single executable exists only inside it. */
  manifest: string
  version: string
}

function recordFile(home: string): string {
  return join(home, 'posix-env', 'harness.json')
}

export async function recordStartedHarness(home: string, harness: InstalledHarness): Promise<void> {
  await mkdir(dirname(recordFile(home)), { recursive: true })
  await writeFile(recordFile(home), `${JSON.stringify({ version: FORMAT, harness })}\n`)
}

/** Undefined if the record is absent or damaged. The next start writes it again. */
export function lastStartedHarness(home: string): InstalledHarness | undefined {
  try {
    const { version, harness } = JSON.parse(readText(recordFile(home)))
    if (version !== FORMAT) return undefined
    // It may have been upgraded in place since.
    return existsSync(harness.manifest) ? { ...harness, version: readManifest(harness.manifest).version } : harness
  } catch {
    return undefined
  }
}
