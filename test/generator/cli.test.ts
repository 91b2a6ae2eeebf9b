// Not quick: it starts the generator a dozen times.
import { spawn } from 'node:child_process'
import { existsSync, renameSync, statSync, symlinkSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { generate } from '../../generator/generate.ts'
import { CLI, Project } from './project.ts'

const ALPHA = 'spec/rows/alpha.yaml'

test('--check names each missing, outdated and stale file and writes nothing, and a plain run mends them', async () => {
  const project = await Project.fixture().generate()
  const clean = project.files('generated')
  const untouched = statSync(project.path('generated/sandbox.ts')).mtimeMs
  project.remove('generated/errors.ts').write('generated/limits.ts', 'edited').write('generated/old/row.ts', 'left over')
  const drifted = project.files('generated')

  const check = project.cli('--check')
  expect(check.status).toBe(1)
  expect(check.stderr).toContain('generated/errors.ts: missing\ngenerated/limits.ts: outdated\ngenerated/old/row.ts: stale\n')
  expect(project.files('generated')).toEqual(drifted)

  expect(project.cli()).toMatchObject({ status: 0, stdout: 'generated/: 2 written, 1 removed.\n' })
  expect(project.files('generated')).toEqual(clean)
  expect(existsSync(project.path('generated/old'))).toBe(false)
  expect(statSync(project.path('generated/sandbox.ts')).mtimeMs).toBe(untouched)
  expect(project.cli('--check').status).toBe(0)
})

test('--check notices a change to the runtime alone', async () => {
  const project = await Project.fixture().generate()
  project.replace('runtime-src/harness/rows/second.ts', "'beta'", "'changed'")
  expect(project.cli('--check')).toMatchObject({ status: 1, stderr: expect.stringContaining('generated/lib/second.js: outdated') })
})

test.each([
  ['the spec', 'spec/rows/beta.yaml', 'order: 10', 'order: first', 'spec/rows/beta.yaml:5:8: order must be an integer'],
  ['the runtime', 'runtime-src/doctor/cli.ts', 'commands.ts', 'absent.ts', 'runtime-src/doctor/cli.ts:1:32: the spec generates no'],
])('a fault in %s leaves generated/ as it was', async (_where, file, from, to, fault) => {
  const project = await Project.fixture().generate()
  const before = project.files('generated')
  project.replace(ALPHA, 'default: 3', 'default: 4').replace(file, from, to)
  expect(project.cli()).toMatchObject({ status: 1, stderr: expect.stringContaining(fault) })
  expect(project.files('generated')).toEqual(before)
})

test('the output is the same from any folder, through a link, and from files saved with a BOM, CRLF or CR', async () => {
  const clean = await generate(Project.fixture().root)
  const other = Project.fixture('a folder/目录')
  for (const [name, text] of Object.entries({ ...other.files('spec'), ...other.files('runtime-src') })) {
    other.write(name, `\uFEFF${text.replaceAll('\n', '\r\n')}`)
  }
  other.write(ALPHA, other.read(ALPHA).replaceAll('\n', ''))
  symlinkSync(other.root, other.path('../link'), 'junction')
  expect(await generate(other.path('../link'))).toEqual(clean)
})

test('--help explains the options, and a wrong command line says what is wrong', () => {
  const project = Project.fixture()
  expect(project.cli('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--watch') })
  expect(project.cli('--chek')).toMatchObject({ status: 2, stderr: expect.stringContaining("Unknown option '--chek'") })
  expect(project.cli('--check', '--watch')).toMatchObject({ status: 2, stderr: expect.stringContaining('exclude each other') })
  expect(project.remove('spec').cli()).toMatchObject({ status: 2, stderr: expect.stringContaining('it has no spec') })
  expect(existsSync(project.path('generated'))).toBe(false)
})

test('--watch follows the spec and the runtime, outlives a fault, and sees saves that replace the file', async () => {
  const project = Project.fixture()
  const watcher = spawn(process.execPath, [CLI, '--root', project.root, '--watch'], { stdio: ['ignore', 'ignore', 'pipe'] })
  onTestFinished(() => void watcher.kill())
  let stderr = ''
  watcher.stderr.on('data', (chunk) => (stderr += chunk))
  const eventually = (read: () => string) => expect.poll(read, { timeout: 30_000 })
  const config = () => project.read('generated/config/alpha.ts')
  const saveByRename = (from: string, to: string) => {
    project.write('draft', project.read(ALPHA).replace(from, to))
    renameSync(project.path('draft'), project.path(ALPHA))
  }

  await eventually(config).toContain('retries: 3')
  saveByRename('default: 3', 'default: 99')
  await eventually(() => stderr).toContain('above the maximum of 9')
  saveByRename('default: 99', 'default: 4')
  await eventually(config).toContain('retries: 4')
  project.replace(ALPHA, 'default: 4', 'default: 5')
  await eventually(config).toContain('retries: 5')
  project.replace('runtime-src/harness/rows/second.ts', "'beta'", "'changed'")
  await eventually(() => project.read('generated/lib/second.js')).toContain('changed')
})
