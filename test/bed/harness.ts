// The harness that the tests run on: the wheel that scripts/setup unpacks, or the release of npm that DSH_VERSION names.
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, stringify } from 'yaml'
import { cache, cached, checkout, digest, need } from './cache.ts'
import { withPnpm } from './pnpm.ts'

type Platform = 'linux' | 'win32'

export const HARNESS_BIN = '@deepseek-ai/dsh/lib/bin.js'

const wheelVersion = /^HARNESS_WHEEL=.*==(.*)/m.exec(readFileSync(join(checkout, 'scripts/setup-harness.sh'), 'utf8'))![1]
export const HARNESS_VERSION = process.env.DSH_VERSION || wheelVersion

function unpackedWheel(platform: Platform): string {
  const folder = join(cache, `harness/${platform}-${wheelVersion}`)
  if (!existsSync(join(folder, '.complete'))) need(platform === 'linux' ? 'harness' : 'wine')
  return folder
}

function installedFromNpm(platform: Platform): string {
  const { nodeLinker, allowBuilds } = parse(readFileSync(join(checkout, 'pnpm-workspace.yaml'), 'utf8'))
  const settings = stringify({
    nodeLinker,
    allowBuilds,
    strictDepBuilds: false,
    ...(platform === 'win32' && { supportedArchitectures: { os: ['win32'], cpu: ['x64'] }, ignoreScripts: true }),
  })
  return cached(`harness/${platform}-${digest(HARNESS_VERSION, settings)}`, (folder) => {
    console.error(`setup: installing @deepseek-ai/dsh ${HARNESS_VERSION} for ${platform} in ${join(cache, 'harness')}`)
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: { '@deepseek-ai/dsh': HARNESS_VERSION } }))
    writeFileSync(join(folder, 'pnpm-workspace.yaml'), settings)
    withPnpm('pnpm', ['install', '--no-frozen-lockfile'], folder)
  })
}

/** The node_modules that holds the harness. */
export function harnessModules(platform: Platform): string {
  return join(process.env.DSH_VERSION ? installedFromNpm(platform) : unpackedWheel(platform), 'node_modules')
}

/** The whole harness as one file, as its makers publish it. */
export function harnessExecutable(platform: Platform): string {
  return globSync(join(unpackedWheel(platform), 'runtime', platform === 'linux' ? '*-x64' : '*-x64.exe')).find((path) =>
    path.includes('deepseek-harness-'),
  )!
}
