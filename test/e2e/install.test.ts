import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { checkout } from '../bed/cache.ts'
import { DEMO_CALLS, demoFaults } from '../bed/demo-turn.ts'
import { dshPlugin, withPnpm } from '../bed/install.ts'

/** A repository of its own with the checkout's files, less what git ignores. */
function copyCheckout() {
  const copy = mkdtempSync(join(tmpdir(), 'dsh-checkout-'))
  onTestFinished(() => rmSync(copy, { recursive: true, force: true }))
  const script = `git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -xoC "$0"
    cd "$0"; git init -q; git add -A; git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm copy`
  execFileSync('sh', ['-ec', script, copy], { cwd: checkout, stdio: 'pipe' })
  return copy
}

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
    withPnpm('pnpm', ['pack', '--out', 'plugin.tgz'], copy)
    await expectDemoWithout(copy, join(copy, 'plugin.tgz'))
  })

  it('gives a working plugin from a git URL, with nothing to build', async () => {
    const copy = copyCheckout()
    await expectDemoWithout(copy, `git+file://${copy}`)
  })

  it('brings a new key of the spec to life, after pnpm gen, remove and add', async () => {
    const copy = copyCheckout()
    const edit = (file: string, from: string, to: string) =>
      writeFileSync(join(copy, file), readFileSync(join(copy, file), 'utf8').replace(from, to))
    const patch = [{ id: 'wsl-shell', config: { greeting: 'from the layer' } }]
    const bed = await install(`file:${copy}`)
    expect((await bed.headless([], { patch })).log).toMatch(/wsl-shell.*greeting/)

    const key = '  greeting: { type: string, default: from the spec, description: { en: A greeting., zh: 问候语。 } }\n'
    edit('spec/rows/wsl-shell.yaml', '\nkeys:\n', `\nkeys:\n${key}`)
    edit('runtime-src/harness/rows/shell.ts', 'super(ctx)\n', 'super(ctx)\nconsole.log(`[${config.greeting}]`)\n')
    symlinkSync(join(checkout, 'node_modules'), join(copy, 'node_modules'))
    withPnpm('pnpm', ['--config.verify-deps-before-run=false', 'gen'], copy)
    // In a profile, pnpm takes a folder whose version is unchanged for up to date, even under --force.
    dshPlugin(bed.lane.home, 'headless', ['remove', 'dsh-posix-env'])
    dshPlugin(bed.lane.home, 'headless', ['add', `file:${copy}`])

    const { log, texts } = await bed.headless(DEMO_CALLS, { patch })
    expect(log).toContain('[from the layer]')
    expect(log).not.toContain('greeting')
    expect(demoFaults(texts, bed.distro)).toEqual([])
    expect((await bed.headless([])).log).toContain('[from the spec]')
  })
})
