import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { cache } from '../bed/cache.ts'
import { copyCheckout } from '../bed/checkout-copy.ts'
import { DEMO_CALLS, demoFaults } from '../bed/demo-turn.ts'
import { HARNESS_BIN, harnessModules, withPnpm } from '../bed/install.ts'

it('scripts/install.ts installs and upgrades from a fresh clone, with spaces in both paths', { timeout: 600_000 }, async () => {
  const bed = await createBed({ plugin: false })
  onTestFinished(() => bed.dispose())
  const [bin, clone] = [join(bed.wsl.folder, 'bin'), join(bed.wsl.folder, 'my clone & co')]
  const DSH_HOME = (bed.lane.home = join(bed.wsl.folder, 'Ann Lee/.dsh'))
  mkdirSync(bin)
  writeFileSync(join(bin, 'dsh'), `#!/bin/sh\nexec node "${join(harnessModules('linux'), HARNESS_BIN)}" "$@"\n`, { mode: 0o755 })
  renameSync(copyCheckout().folder, clone)
  rmSync(join(clone, 'node_modules'), { force: true, recursive: true })
  const PATH = [bin, join(cache, 'tools/node24/bin'), join(cache, 'pnpm/bin'), '/usr/bin:/bin'].join(':')
  const install = (env = {}) =>
    withPnpm('node', ['scripts/install.ts', '--profile', 'headless'], clone, { DSH_HOME, DSH_TELEMETRY_DISABLED: '1', PATH, ...env })

  expect(() => install({ PATH: join(cache, 'tools/node24/bin') })).toThrow('dsh and pnpm must be on PATH')
  install()
  writeFileSync(join(clone, 'generated/lib/added.js'), '')
  install()
  rmSync(clone, { recursive: true })

  const profile = bed.profile('headless')
  expect(existsSync(join(profile, 'node_modules/dsh-posix-env/generated/lib/added.js'))).toBe(true)
  expect(readdirSync(profile).filter((name) => name.includes('-copy-'))).toHaveLength(1)
  const { texts } = await bed.headless(DEMO_CALLS, { env: { DSH_HOME } })
  expect(demoFaults(texts, bed.distro)).toEqual([])
})
