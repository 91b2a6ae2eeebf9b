import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { composeEntries, loadOverlayPatches } from '@deepseek-ai/dsh-app-boot'
import { afterAll, expect } from 'vitest'
import { FaultsError } from '../../generator/faults.ts'
import { generate } from '../../generator/generate.ts'
import { findDrift, mendDrift } from '../../generator/output.ts'

const REPOSITORY = join(import.meta.dirname, '../..')
export const CLI = join(REPOSITORY, 'generator/cli.ts')
const DEADLINE_MS = 100_000

/** What the fixture takes from the product. */
const BORROWED = [
  'spec/bundle.yaml',
  'spec/doctor.yaml',
  'spec/variables.yaml',
  'spec/limits/log.yaml',
  'spec/notices/config.yaml',
  'runtime-src/harness/reporting/log.ts',
  'runtime-src/harness/reporting/unknown-keys.ts',
  'runtime-src/doctor/profile/nearest.ts',
  'runtime-src/base/command-spelling.ts',
  'runtime-src/base/errors.ts',
  'runtime-src/base/language.ts',
  'runtime-src/base/notices.ts',
]

const folders: string[] = []
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })))

/** A project in a temporary folder. */
export class Project {
  readonly root: string

  constructor(borrowed: string[], name = 'project') {
    const folder = mkdtempSync(join(tmpdir(), 'generator-'))
    folders.push(folder)
    this.root = join(folder, name)
    for (const path of ['package.json', 'tsconfig.json', ...borrowed]) {
      cpSync(join(REPOSITORY, path), this.path(path), { recursive: true })
    }
    symlinkSync(join(REPOSITORY, 'node_modules'), this.path('node_modules'), 'junction')
  }

  static fixture(name?: string) {
    const project = new Project(BORROWED, name)
    cpSync(join(import.meta.dirname, 'fixture'), project.root, { recursive: true })
    return project
  }

  path(name: string) {
    return join(this.root, name)
  }

  read(name: string) {
    return readFileSync(this.path(name), 'utf8')
  }

  write(name: string, content: string | Buffer) {
    mkdirSync(dirname(this.path(name)), { recursive: true })
    writeFileSync(this.path(name), content)
    return this
  }

  replace(name: string, from: string, to: string) {
    expect(this.read(name)).toContain(from)
    return this.write(
      name,
      this.read(name).replace(from, () => to),
    )
  }

  remove(name: string) {
    rmSync(this.path(name), { recursive: true })
    return this
  }

  /** The text of every file under a folder. */
  files(folder: string): Record<string, string> {
    const entries = readdirSync(this.path(folder), { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
    const names = entries.map((entry) => relative(this.root, join(entry.parentPath, entry.name)))
    return Object.fromEntries(names.map((name) => [name, this.read(name)]))
  }

  async generate() {
    const files = await generate(this.root)
    mendDrift(this.path('generated'), files, findDrift(this.path('generated'), files))
    return this
  }

  async faults() {
    const error = await generate(this.root).then(
      () => 'no fault',
      (thrown) => thrown,
    )
    expect(error).toBeInstanceOf(FaultsError)
    return error.message.split('\n')
  }

  import(name: string) {
    return import(pathToFileURL(this.path(name)).href)
  }

  /** The rows that the harness makes of some stock rows and these layers. */
  compose(layers: string[], stock: object[] = []): { rows: any[]; warnings: string[] } {
    const warnings: string[] = []
    const patches = layers.map((layer) => loadOverlayPatches('test', this.path(layer)))
    return { rows: composeEntries([[{ insert: stock }], ...patches], (warning) => warnings.push(warning)), warnings }
  }

  run(program: string, ...args: string[]) {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: this.root, encoding: 'utf8', timeout: DEADLINE_MS })
    return { status, stdout, stderr }
  }

  cli(...args: string[]) {
    return this.run(process.execPath, CLI, '--root', this.root, ...args)
  }

  /** The type checker's complaints. */
  typecheck() {
    const { status, stdout, stderr } = this.run(process.execPath, 'node_modules/typescript/bin/tsc', '--pretty', 'false')
    return status === 0 ? '' : `failed: ${stdout}${stderr}`
  }
}
