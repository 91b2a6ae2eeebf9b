// What the first version of the plugin left behind: its spec, a profile layer that sets every key, and its record of an exposed login.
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

function newMachine() {
  const machine = new Machine()
  onTestFinished(() => machine.wsl.dispose())
  return machine
}

it('the generator reads that spec, which has no list of the harness', () => {
  const project = new Project(['runtime-src', 'spec/schema'])
  execFileSync('tar', ['-xzf', join(STORED, 'spec.tar.gz'), '-C', project.root])
  const model = loadModel(project.root)
  const files = { ...generateCatalogs(model), ...generateHarness(model), ...generatePatches(model), ...generateDocs(model) }
  expect(files['errors.ts']).toContain('WSL_TOOL_UNAVAILABLE')
  expect(files['cordis.patch.yml']).toContain('id: wsl-shell')
})

it('the doctor finds no fault in that layer', async () => {
  const machine = newMachine()
  machine.write(LAYER, readFileSync(join(STORED, 'layer.yml')))
  const report = await machine.report('doctor')
  expect([report.find('layer').status, report.find('keys').status]).toEqual(['ok', 'ok'])
})

it('a session runs under that layer', async () => {
  const wsl = createWsl()
  const here: Record<string, object> = { 'wsl-shell': { wslPath: wsl.wslPath }, 'wsl-session': { shareRoots: [wsl.shareRoot] } }
  const patch = readRows(join(STORED, 'layer.yml')).map((row: any) => ({ ...row, config: { ...row.config, ...here[row.id] } }))
  const harness = await startHarness({ wsl, patch })
  onTestFinished(() => harness.dispose().finally(() => wsl.dispose()))
  const { texts } = await (await harness.open()).prompt([['bash', { command: 'id -un', description: 'user' }]])
  expect([harness.failures, texts]).toEqual([[], ['dev\n']])
})

it('a login that it recorded as exposed still counts as that', async () => {
  const machine = newMachine()
  cpSync(join(STORED, 'home'), machine.home, { recursive: true })
  expect((await machine.report('doctor -d Ubuntu')).find('login').detail).toContain('ubuntu.txt')
})
