import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CachesFile } from '../../generated/spec/caches.ts'
import type { HarnessFile } from '../../generated/spec/harness.ts'
import type { SecretsFile } from '../../generated/spec/secrets.ts'
import { type Fault, FaultsError, compareText } from '../faults.ts'
import { crossCheck, type Sources } from './check.ts'
import { Cursor } from './cursor.ts'
import { checkHarness } from './harness.ts'
import { expandCommands } from './placeholders.ts'
import { SourceFile } from './source.ts'
import { type Bundle, LANGUAGES, type Model } from './types.ts'
import { Validator } from './validate.ts'

/** Reads the spec's files and checks each against its schema. */
class SpecReader {
  readonly validator = new Validator()
  readonly #root: string
  readonly #files: SourceFile[] = []

  constructor(root: string) {
    this.#root = root
  }

  get faults(): Fault[] {
    return this.#files.flatMap((file) => file.faults)
  }

  file<T>(name: string, schema: string): Cursor<T> {
    const path = join(this.#root, name)
    const file = new SourceFile(name, existsSync(path) ? readFileSync(path) : undefined)
    if (file.data !== undefined) this.validator.check(`${schema}.schema.json`, file.data, file)
    this.#files.push(file)
    return new Cursor(file)
  }

  /** For a file that older specs lack. */
  optionalFile<T>(name: string, schema: string): Cursor<T> | undefined {
    return existsSync(join(this.#root, name)) ? this.file<T>(name, schema) : undefined
  }

  folder<T>(folder: string, schema: string): Cursor<T>[] {
    const path = join(this.#root, folder)
    // Editors keep their locks and backups in dot files.
    const names = (existsSync(path) ? readdirSync(path) : []).filter((name) => /^[^.].*\.ya?ml$/i.test(name)).toSorted()
    const sources = names.map((name) => this.file<T>(`${folder}/${name}`, schema))
    for (const { file } of sources.filter((source) => !/\/[a-z][\w-]*\.yaml$/.test(source.file.name))) {
      file.reportFile('the name must start with a lower-case letter, hold only letters, digits, - and _, and end in .yaml')
    }
    return sources
  }
}

interface OptionalSources {
  caches?: Cursor<CachesFile>
  secrets?: Cursor<SecretsFile>
}

function buildModel(sources: Sources, harness: Cursor<HarnessFile>[], { caches, secrets }: OptionalSources, packageName: string): Model {
  const { commands } = sources.bundle.value as Bundle
  // Block scalars end in a line break, which is no part of the text.
  const finishText = (name: string, value: unknown): unknown =>
    typeof value === 'string' && [...LANGUAGES, 'text'].includes(name) ? expandCommands(value, commands).trim() : value
  const read = <T>(source: Cursor<T>): T => JSON.parse(JSON.stringify(source.value), finishText)
  return {
    ...read(sources.bundle),
    ...read(sources.variables),
    packageName,
    sandbox: read(sources.sandbox),
    caches: caches ? read(caches) : { tools: [] },
    secrets: secrets ? read(secrets) : { credentials: [], secrets: [], secretSettings: [] },
    doctor: read(sources.doctor),
    rows: sources.rows.map(read).toSorted((a, b) => a.order - b.order || compareText(a.id, b.id)),
    tools: sources.tools.map((source) => ({ ...read(source), fileName: source.file.stem })),
    errors: sources.errors.flatMap((source) => read(source).errors),
    limits: sources.limits.flatMap((source) => read(source).limits),
    notices: sources.notices.flatMap((source) => read(source).notices),
    harness: {
      versions: harness.flatMap((source) => read(source).versions ?? []),
      uses: harness.flatMap((source) => read(source).uses ?? []),
    },
  }
}

/** Reads the spec of the project at `root`, or throws all of its faults. */
export function loadModel(root: string): Model {
  const reader = new SpecReader(root)
  const sources: Sources = {
    bundle: reader.file('spec/bundle.yaml', 'bundle'),
    variables: reader.file('spec/variables.yaml', 'variables'),
    sandbox: reader.file('spec/sandbox.yaml', 'sandbox'),
    doctor: reader.file('spec/doctor.yaml', 'doctor'),
    rows: reader.folder('spec/rows', 'row'),
    tools: reader.folder('spec/tools', 'tool'),
    errors: reader.folder('spec/errors', 'errors'),
    limits: reader.folder('spec/limits', 'limits'),
    notices: reader.folder('spec/notices', 'notices'),
  }
  const harness = reader.folder<HarnessFile>('spec/harness', 'harness')
  const optional: OptionalSources = {
    caches: reader.optionalFile('spec/caches.yaml', 'caches'),
    secrets: reader.optionalFile('spec/secrets.yaml', 'secrets'),
  }
  crossCheck(sources, reader.validator, root)
  checkHarness(harness)
  if (reader.faults.length > 0) throw new FaultsError(reader.faults)
  return buildModel(sources, harness, optional, JSON.parse(new TextDecoder().decode(readFileSync(join(root, 'package.json')))).name)
}
