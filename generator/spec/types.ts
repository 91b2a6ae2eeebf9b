// Short names for the types that `pnpm gen` makes from spec/schema/. No field of a spec file is declared here.

import type { BundleFile } from '../../generated/spec/bundle.ts'
import type { SecretsFile } from '../../generated/spec/secrets.ts'
import type { CachesFile } from '../../generated/spec/caches.ts'
import type { Text } from '../../generated/spec/common.ts'
import type { DoctorFile } from '../../generated/spec/doctor.ts'
import type { ErrorsFile } from '../../generated/spec/errors.ts'
import type { HarnessFile } from '../../generated/spec/harness.ts'
import type { LimitsFile } from '../../generated/spec/limits.ts'
import type { NoticesFile } from '../../generated/spec/notices.ts'
import type { Key, RowFile } from '../../generated/spec/row.ts'
import type { SandboxFile } from '../../generated/spec/sandbox.ts'
import type { Field, Parameter, ToolFile } from '../../generated/spec/tool.ts'
import type { VariablesFile } from '../../generated/spec/variables.ts'

export type { Key, Parameter, Text }
export type Bundle = BundleFile
export type Doctor = DoctorFile
export type Row = RowFile
export type Sandbox = SandboxFile
export type Tool = ToolFile
export type CatalogError = ErrorsFile['errors'][number]
export type HarnessUse = NonNullable<HarnessFile['uses']>[number]
export type Limit = LimitsFile['limits'][number]
export type Notice = NoticesFile['notices'][number]
export type Variable = VariablesFile['variables'][number]

export type Language = keyof Text
export const LANGUAGES = ['en', 'zh'] as const satisfies Language[]

/** What a config key, a tool parameter, a tool result and their fields have in common, so that one emitter serves all. */
export interface Value extends Omit<Field, 'type' | 'fields'>, Pick<Key, 'min' | 'max'> {
  type: Key['type'] | Field['type']
  fields?: Record<string, Value>
}

/** A whole spec without faults: what every emitter works from. */
export interface Model extends Bundle {
  packageName: string
  rows: Row[]
  tools: (Tool & { fileName: string })[]
  errors: CatalogError[]
  limits: Limit[]
  notices: Notice[]
  variables: Variable[]
  sandbox: Sandbox
  caches: CachesFile
  secrets: SecretsFile
  doctor: Doctor
  harness: Required<HarnessFile>
}

/** Contents by path, which is relative to generated/ and has forward slashes. */
export type Files = Record<string, string>
