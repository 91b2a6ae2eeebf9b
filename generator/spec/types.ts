// The shapes that spec/schema/ admits. The schemas say what each field means.

export const LANGUAGES = ['en', 'zh'] as const
export type Language = (typeof LANGUAGES)[number]
export type Text = Record<Language, string>

/** The type of a config key, a tool parameter, a tool result, or a field of one of them. */
export interface Value {
  type: 'string' | 'boolean' | 'integer' | 'number' | 'enum' | 'string-list' | 'object-list' | 'object'
  description: Text
  required?: boolean
  nullable?: boolean
  min?: number
  max?: number
  values?: string[]
  fields?: Record<string, Value>
}

export interface Key extends Value {
  default: unknown
  example?: unknown
  volatile?: boolean
  errors?: string[]
}

export interface Row {
  id: string
  entry: string
  order: number
  description: Text
  group?: string
  windowsOnly?: boolean
  disabledWhen?: string
  replaces?: string
  companions?: { id: string; name: string }[]
  patches?: { id: string; description: Text; config: object }[]
  keys?: Record<string, Key>
  errors?: string[]
}

export interface Parameter extends Value {
  feature?: string
}

export interface Tool {
  name: string
  description: Text
  parameters: Record<string, Parameter>
  result: Value
  errors?: string[]
}

export interface CatalogError {
  code: string
  message: Text
  remedy?: Text
  reportAs?: string
}

export interface Limit {
  id: string
  value: number
  unit: 'bytes' | 'ms' | 'count'
  description: Text
}

export interface Notice {
  id: string
  text: string
}

export interface Variable {
  name: string
  description: Text
}

export interface Sandbox {
  modes: { id: string; description: Text; rules: string[] }[]
  writer: { rules: string[] }
  rules: { id: string; description: Text; each?: string; args: string[] }[]
  paths: Record<string, string[]>
  interopVariables: string[]
  seccomp: object
  denials: string[]
}

export interface Flag {
  short?: string
  value?: string
  repeats?: boolean
  command?: string
  description: Text
}

export interface Doctor {
  commands: Record<string, Text>
  flags: Record<string, Flag>
  exitCodes: Record<string, { code: number; description: Text }>
  checks: Record<string, Text>
  olderPlugins: string[]
  packageManagers: object[]
}

export interface Bundle {
  commands: { setup: string; doctor: string }
  group: { id: string; description: Text; isolate: string[] }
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
  doctor: Doctor
}

/** Contents by path, which is relative to generated/ and has forward slashes. */
export type Files = Record<string, string>
