// That the benchmark runs, and what it prints. No figure is compared with a target here.
import { execFile } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { checkout, need } from '../bed/cache.ts'
import { NODE_MODULES, Windows } from '../bed/wine/windows.ts'
import { createWsl } from '../bed/wsl.ts'
import { packStandInPayload } from '../win-bash/archive.ts'

for (const part of ['conda:pnpm=10', 'conda:rust', 'apt:bindfs']) need(part)

const PARTS = ['commands', 'first', 'launches', 'files', 'references', 'neighbours', 'npm', 'cargo', 'git', 'engine', 'builtin', 'boot']
const bench = (...args: string[]) =>
  promisify(execFile)(process.execPath, ['--expose-gc', '--import', './bench/imports.ts', 'bench/run.ts', ...args], { cwd: checkout })

function rowsOf(json: string) {
  const rows = JSON.parse(json)
  for (const row of rows) expect(Object.keys(row)).toEqual(['name', 'ours', 'reference', 'ratio', 'target', 'met'])
  return (words: string) => rows.find(({ name }: any) => name.includes(words))
}

it('measures each part against its reference', { timeout: 600_000 }, async () => {
  const row = rowsOf((await bench('--quick', '--json', ...PARTS)).stdout)
  const timed = [
    '`true`, confined',
    '(simulated)',
    'login profile',
    'edit of 4 KiB',
    'listing',
    '`grep`',
    'flood',
    'builtin',
    'engine',
    'boot',
    'first command',
    '`@`',
    'hung mount',
    '`npm ci`',
    '`cargo build`',
    '`git switch -c`',
  ]
  for (const words of timed) {
    const { ours, reference, ratio, met } = row(words)
    // Each of the three figures is rounded to at least four digits, and so is off by 0.05% at most.
    expect(Math.abs(ratio / (ours / reference) - 1), words).toBeLessThan(0.002)
    expect(met, words).toBeTypeOf('boolean')
  }
  expect(row('launches')).toMatchObject({ ours: 0, met: true })
})

it('runs on Windows Node, through wsl.exe and with no native reference', { timeout: 600_000 }, async () => {
  const wsl = createWsl()
  onTestFinished(() => wsl.dispose())
  const windows = await Windows.start(wsl)
  onTestFinished(() => windows.dispose())
  // Beside them, the harness's packages resolve to their Windows builds.
  const copy = join(windows.hostPath(NODE_MODULES), '../checkout')
  const libraries = Object.keys(manifest.dependencies).map((name) => `node_modules/${name}`)
  for (const path of [
    'package.json',
    'bench',
    'generated',
    'runtime-src',
    'payload',
    'test/providers',
    'test/bed/shell-imports.ts',
    ...libraries,
  ]) {
    cpSync(join(checkout, path), join(copy, path), { recursive: true })
  }
  packStandInPayload(copy)
  const program = ['--expose-gc', '--import', './bench/imports.ts', windows.windowsPath(join(copy, 'bench/run.ts'))]
  const args = [...program, '--quick', '--json', 'commands', 'search', 'builtin', 'soak']
  const row = rowsOf(await windows.node(args, { cwd: windows.windowsPath(copy) }))
  for (const words of ['launch-per-call', 'builtin']) expect(row(words).reference).toBeGreaterThan(0)
  expect(row('`grep`')).toMatchObject({ ours: expect.any(Number), reference: null, met: null })
  expect(wsl.distro.sh('ls')).not.toContain('bench')
})

it('names its parts when it is given an unknown one', async () => {
  await expect(bench('nothing')).rejects.toMatchObject({ code: 2, stdout: expect.stringContaining('commands, first, launches') })
})
