import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it, onTestFinished } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { copyCheckout } from '../bed/checkout-copy.ts'
import { DEMO_CALLS, demoFaults } from '../bed/demo-turn.ts'
import { dshPlugin } from '../bed/install.ts'

async function install(spec: string) {
  const bed = await createBed({ plugin: spec })
  onTestFinished(() => bed.dispose())
  const printed = dshPlugin(bed.lane.home, 'headless', ['add', spec])
  expect(printed).not.toMatch(/approve-builds|Ignored build scripts/)
  return bed
}

/** A user whose name and whose downloads' folder have spaces. `add` runs the README's command from that folder. */
async function userWithSpaces() {
  const bed = await createBed({ plugin: false })
  onTestFinished(() => bed.dispose())
  const [DSH_HOME, downloads] = ['Ann Lee/.dsh', 'Ann Lee/My Downloads'].map((path) => join(bed.wsl.folder, path))
  bed.lane.home = DSH_HOME
  mkdirSync(downloads, { recursive: true })
  const installed = (path: string) => existsSync(join(bed.profile('headless'), 'node_modules/dsh-posix-env', path))
  return {
    downloads,
    installed,
    add: (spec: string) => expect(dshPlugin(DSH_HOME, 'headless', ['add', spec], downloads)).not.toMatch(/approve-builds|Ignored build/),
    async expectDemo() {
      rmSync(downloads, { recursive: true })
      const { texts } = await bed.headless(DEMO_CALLS, { env: { DSH_HOME } })
      expect([demoFaults(texts, bed.distro), installed('runtime-src')]).toEqual([[], false])
    },
  }
}

describe('dsh plugin add', { timeout: 300_000 }, () => {
  it('installs and upgrades from a tarball, with nothing to build', async () => {
    const [copy, user] = [copyCheckout(), await userWithSpaces()]
    const addTarball = (name: string) => {
      renameSync(copy.pack(), join(user.downloads, name))
      user.add(`./${name}`)
      rmSync(join(user.downloads, name))
    }
    addTarball('dsh-posix-env-1.0.0.tgz')
    writeFileSync(join(copy.folder, 'generated/lib/added.js'), '')
    addTarball('dsh-posix-env-1.1.0.tgz')
    expect(user.installed('generated/lib/added.js')).toBe(true)
    await user.expectDemo()
  })

  it('installs from a git URL, with nothing to build', async () => {
    const user = await userWithSpaces()
    renameSync(copyCheckout().folder, join(user.downloads, 'plugin'))
    user.add(`git+${pathToFileURL(join(user.downloads, 'plugin'))}`)
    await user.expectDemo()
  })

  it('brings a new key of the spec to life, after pnpm gen and another add', async () => {
    const copy = copyCheckout()
    const patch = [{ id: 'wsl-shell', config: { greeting: 'from the layer' } }]
    const bed = await install(`file:${copy.folder}`)
    expect((await bed.headless([], { patch })).log).toMatch(/wsl-shell.*greeting/)

    const key = '  greeting: { type: string, default: from the spec, description: { en: A greeting., zh: 问候语。 } }\n'
    copy.edit('spec/rows/wsl-shell.yaml', '\nkeys:\n', `\nkeys:\n${key}`)
    copy.edit('runtime-src/harness/rows/shell.ts', 'super(ctx)\n', 'super(ctx)\nconsole.log(`[${config.greeting}]`)\n')
    copy.run('gen')
    dshPlugin(bed.lane.home, 'headless', ['add', `file:${copy.folder}`])

    const { log, texts } = await bed.headless(DEMO_CALLS, { patch })
    expect(log).toContain('[from the layer]')
    expect(log).not.toContain('greeting')
    expect(demoFaults(texts, bed.distro)).toEqual([])
    expect((await bed.headless([])).log).toContain('[from the spec]')
  })
})
