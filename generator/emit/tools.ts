import { StructureKind } from 'ts-morph'
import type { Files, Model, Tool, Value } from '../spec/types.ts'
import { jsonSchema, mapValues, objectSchema } from '../spec/values.ts'
import { constant, interfaceOf, literal, type Member, pascalCase, printModule, type Statement, typeOfSchema, union } from './typescript.ts'

const IMPORTS = `import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import { defineTool } from '@deepseek-ai/dsh-tools'
import type { JsonValue, ToolCallView, ToolDefinition, ToolResult, ToolResultView, ToolRunContext } from '@deepseek-ai/dsh-tools'`

const IMPLEMENTATION: Member[] = [
  { name: 'execute', type: '(args: Args, exec: ToolRunContext) => Promise<Result>' },
  { name: 'render', type: '(args: Args, result: Result) => ContentBlock[]', doc: 'What the model receives.' },
  { name: 'presentationMeta', type: '(args: Args, result: Result) => JsonValue', optional: true },
  { name: 'presentCall', type: '(args: Args) => ToolCallView | undefined', optional: true },
  { name: 'presentResult', type: '(args: Args, result: ToolResult) => ToolResultView | undefined', optional: true },
  { name: 'isConcurrencySafe', type: '(args: Args) => boolean', optional: true },
  { name: 'description', type: 'string', optional: true, doc: 'Replaces `DESCRIPTION`, unless it is empty.' },
]

function plainSpec(value: Value): object {
  switch (value.type) {
    case 'enum':
      return { type: 'string', enum: value.values }
    case 'string-list':
      return { type: 'array', items: { type: 'string' } }
    case 'object':
      return { type: 'object', additionalProperties: false, properties: mapValues(value.fields, valueSpec) }
    default:
      return { type: value.type }
  }
}

/** A value in the schema language of `defineTool`. */
function valueSpec(value: Value): object {
  const shape = value.nullable ? { oneOf: [plainSpec(value), { type: 'null' }] } : plainSpec(value)
  return { ...shape, required: value.required || undefined, description: value.description.en }
}

function factory(fileName: string, tool: Tool): Statement[] {
  const gated = Object.entries(tool.parameters).flatMap(([name, { feature }]) => (feature === undefined ? [] : [{ name, feature }]))
  const features: Member = {
    name: 'features',
    type: `Partial<Record<${union(gated.map(({ feature }) => feature))}, boolean>>`,
    optional: true,
    doc: 'A parameter whose feature is off is not offered. The model may still send it, so `execute` must check.',
  }
  const hasFeatures = gated.length > 0
  return [
    interfaceOf('Implementation', hasFeatures ? [...IMPLEMENTATION, features] : IMPLEMENTATION),
    {
      kind: StructureKind.Function,
      isExported: true,
      name: `define${pascalCase(fileName)}Tool`,
      parameters: [{ name: 'implementation', type: 'Implementation' }],
      returnType: 'ToolDefinition',
      statements: [
        `const { render, presentationMeta, description, ${hasFeatures ? 'features, ' : ''}...handlers } = implementation`,
        'const parameters = { ...PARAMETERS }',
        ...gated.map(({ name, feature }) => `if (!features?.${feature}) Reflect.deleteProperty(parameters, ${literal(name)})`),
        'const output = { schema: RESULT, render, presentationMeta }',
        'return defineTool({ ...handlers, name: NAME, description: description || DESCRIPTION, parameters, output })',
      ],
    },
  ]
}

/** A module of its own, which imports nothing of the harness. */
function hintsModule(fileName: string, { hints }: Tool): Files {
  if (hints === undefined) return {}
  const table = constant('HINTS', `${literal(hints.map(({ when, text }) => ({ when, text })))} as const`)
  return { [`hints/${fileName}.ts`]: printModule(`spec/tools/${fileName}.yaml`, [table]) }
}

export async function generateTool({ fileName, ...tool }: Model['tools'][number]): Promise<Files> {
  return {
    ...hintsModule(fileName, tool),
    [`tools/${fileName}.ts`]: printModule(`spec/tools/${fileName}.yaml`, [
      IMPORTS,
      constant('NAME', literal(tool.name)),
      constant('DESCRIPTION', literal(tool.description.en)),
      await typeOfSchema('Args', objectSchema(tool.parameters)),
      await typeOfSchema('Result', { ...jsonSchema(tool.result), description: tool.result.description.en }),
      constant('PARAMETERS', `${literal(mapValues(tool.parameters, valueSpec))} as const`, { isExported: false }),
      constant('RESULT', `${literal(valueSpec(tool.result))} as const`, { isExported: false }),
      ...factory(fileName, tool),
    ]),
  }
}
