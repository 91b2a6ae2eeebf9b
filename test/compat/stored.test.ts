// What each released format version left behind: its spec, a profile layer that sets every key, and the mark of an exposed login.
// Stored grants are opened in test/e2e/grants.test.ts, and cache layers in test/caches/.
import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { generateCatalogs } from '../../generator/emit/catalogs.ts'
import { generateDocs } from '../../generator/emit/docs.ts'
import { generateHarness } from '../../generator/emit/harness.ts'
import { generatePatches } from '../../generator/emit/patch.ts'
import { loadModel } from '../../generator/spec/load.ts'
import { readRows } from '../bed/layer.ts'
import { createWsl } from '../bed/wsl.ts'
import { LAYER, Machine } from '../doctor/machine.ts'
import { Project } from '../generator/project.ts'
import { startHarness } from './harness.ts'

const STORED = join(import.meta.dirname, 'stored')
const VERSIONS = ['1', '2']

function newMachine() {
  const machine = new Machine()
  onTestFinished(() => machine.wsl.dispose())
  return machine
}

it.each(VERSIONS)('the generator reads the spec of version %s', (version) => {
  const project = new Project(['runtime-src', 'spec/schema'])
  execFileSync('tar', ['-xzf', join(STORED, version, 'spec.tar.gz'), '-C', project.root])
  const model = loadModel(project.root)
  const files = { ...generateCatalogs(model), ...generateHarness(model), ...generatePatches(model), ...generateDocs(model) }
  expect(files['errors.ts']).toContain('WSL_TOOL_UNAVAILABLE')
  expect(files['cordis.patch.yml']).toContain('id: wsl-shell')
})

it.each(VERSIONS)('the doctor finds no fault in the layer of version %s', async (version) => {
  const machine = newMachine()
  machine.write(LAYER, readFileSync(join(STORED, version, 'layer.yml')))
  const report = await machine.report('doctor')
  expect([report.find('layer').status, report.find('keys').status]).toEqual(['ok', 'ok'])
})

it.each(VERSIONS)('a session runs under the layer of version %s', async (version) => {
  const wsl = createWsl()
  const here: Record<string, object> = { 'wsl-shell': { wslPath: wsl.wslPath }, 'wsl-session': { shareRoots: [wsl.shareRoot] } }
  const patch = readRows(join(STORED, version, 'layer.yml')).map((row: any) => ({ ...row, config: { ...row.config, ...here[row.id] } }))
  const harness = await startHarness({ wsl, patch })
  onTestFinished(() => harness.dispose().finally(() => wsl.dispose()))
  const { texts } = await (await harness.open()).prompt([['bash', { command: 'id -un', description: 'user' }]])
  expect([harness.failures, texts]).toEqual([[], ['dev\n']])
})

it('a login that version 1 recorded as exposed still counts as that', async () => {
  const machine = newMachine()
  cpSync(join(STORED, '1/home'), machine.home, { recursive: true })
  expect((await machine.report('doctor -d Ubuntu')).find('login').detail).toContain('ubuntu.txt')
})
