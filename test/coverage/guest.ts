// A build of the guest that records its own coverage, and the way of those records out of a test distro.
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { checkout } from '../bed/cache.ts'

const FOLDER = join(checkout, 'node_modules/.cache/guest-coverage')
/** The guest's code, as the source map and the records name it. */
export const GUEST_SCRIPT = join(FOLDER, 'guest.cjs')
/** What is sent to the distro in place of the bundle. */
export const MEASURED_GUEST = join(FOLDER, 'measured.cjs')
export const RECORDS = join(FOLDER, 'records')
const IN_DISTRO = '/var/guest-coverage'

export async function buildMeasuredGuest() {
  const { build } = await import('esbuild')
  rmSync(FOLDER, { recursive: true, force: true })
  mkdirSync(RECORDS, { recursive: true })
  await build({
    entryPoints: [join(checkout, 'runtime-src/guest/main.ts')],
    outfile: GUEST_SCRIPT,
    bundle: true,
    platform: 'node',
    target: 'node12.22',
    loader: { '.sh': 'text' },
    sourcemap: 'external',
    banner: { js: '(function (require) {' },
    footer: { js: '})' },
  })
  const code = readFileSync(GUEST_SCRIPT, 'utf8')
  const recorder = readFileSync(join(import.meta.dirname, 'recorder.cjs'), 'utf8')
  writeFileSync(MEASURED_GUEST, `${recorder}\nrunRecorded(${[code, GUEST_SCRIPT, IN_DISTRO].map((text) => JSON.stringify(text))})`)
  const map = JSON.parse(readFileSync(`${GUEST_SCRIPT}.map`, 'utf8'))
  return { code, map: { ...map, sources: map.sources.map((source: string) => join(dirname(GUEST_SCRIPT), source)) } }
}

/** Lets the guests of a distro leave their records. Returns what takes them out. It does nothing in a run without coverage. */
export function collectGuestCoverage(distro: { hostPath(path: string): string }): () => void {
  if (!process.env.GUEST_COVERAGE) return () => {}
  const folder = distro.hostPath(IN_DISTRO)
  mkdirSync(folder, { recursive: true })
  chmodSync(folder, 0o777)
  return () => existsSync(folder) && cpSync(folder, RECORDS, { recursive: true })
}
