import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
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

async function expectDemoWithout(source: string, spec: string) {
  const bed = await install(spec)
  rmSync(source, { recursive: true })
  const { texts } = await bed.headless(DEMO_CALLS)
  expect(demoFaults(texts, bed.distro)).toEqual([])
  expect(existsSync(join(bed.profile('headless'), 'node_modules/dsh-posix-env/runtime-src'))).toBe(false)
}

describe('dsh plugin add', { timeout: 300_000 }, () => {
  it('gives a working plugin from a tarball, with nothing to build', async () => {
    const copy = copyCheckout()
    await expectDemoWithout(copy.folder, copy.pack())
  })

  it('gives a working plugin from a git URL, with nothing to build', async () => {
    const copy = copyCheckout()
    await expectDemoWithout(copy.folder, `git+file://${copy.folder}`)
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

  it('keeps a working plugin when pnpm gen makes a new module, which remove and add then bring', async () => {
    const copy = copyCheckout()
    const bed = await install(`file:${copy.folder}`)
    writeFileSync(join(copy.folder, 'runtime-src/harness/added.ts'), "console.log('[added]')\n")
    for (const row of ['shell', 'guard']) copy.edit(`runtime-src/harness/rows/${row}.ts`, /^/, "import '../added.ts'\n")
    copy.edit('runtime-src/harness/rows/shell-env.ts', /^/, "await import('../added.ts')\n")
    expect(copy.run('gen')).toContain('remove the plugin and add it again')
    expect((await bed.headless([])).log).not.toContain('[added]')
    for (const args of [
      ['remove', 'dsh-posix-env'],
      ['add', `file:${copy.folder}`],
    ])
      dshPlugin(bed.lane.home, 'headless', args)
    expect((await bed.headless([])).log).toContain('[added]')
  })
})
