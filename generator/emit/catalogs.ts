import { placeholdersOf } from '../spec/placeholders.ts'
import type { CatalogError, Doctor, Files, Limit, Model, Sandbox, Text } from '../spec/types.ts'
import { mapValues } from '../spec/values.ts'
import { chineseModule } from './chinese.ts'
import { rowKeysModule } from './row-keys.ts'
import type { Member, Statement } from './typescript.ts'
import { constant, interfaceOf, literal, printModule, propertyName, typeAlias, union } from './typescript.ts'

function table(name: string, entries: [string, unknown][]): Statement {
  return constant(name, `${literal(Object.fromEntries(entries))} as const`)
}

function parametersOf(name: string, ...texts: (string | undefined)[]): Member {
  const members = placeholdersOf(...texts).map((parameter) => `${propertyName(parameter)}: Parameter`)
  return { name, type: members.length === 0 ? 'Record<string, never>' : `{ ${members.join('; ')} }` }
}

function englishEntry({ message, remedy, reportAs }: CatalogError): object {
  return { message: message.en, remedy: remedy?.en, reportAs }
}

function limitMember({ id, unit, description }: Limit): Member {
  return { name: id, type: 'number', doc: `${description.en} (${unit})` }
}

function sandboxModule(sandbox: Sandbox): string {
  const rules = new Map(sandbox.rules.map(({ id, each, args }) => [id, { each, args }]))
  const expand = (ids: string[]): unknown[] => ids.map((id) => rules.get(id))
  const modes = Object.fromEntries(sandbox.modes.map((mode) => [mode.id, expand(mode.rules)]))
  const { refusals = [] } = sandbox
  return printModule('spec/sandbox.yaml', [
    typeAlias('Mode', union(Object.keys(modes))),
    typeAlias('RuleList', union(sandbox.rules.flatMap((rule) => rule.each ?? []))),
    interfaceOf('Rule', [
      { name: 'each', type: 'RuleList', optional: true, doc: 'The arguments repeat for every item of this list.' },
      { name: 'args', type: 'readonly string[]' },
    ]),
    constant('MODES', literal(modes), { type: 'Readonly<Record<Mode, readonly Rule[]>>' }),
    table('PATHS', Object.entries(sandbox.paths)),
    constant('INTEROP_VARIABLES', literal(sandbox.interopVariables), { type: 'readonly string[]' }),
    table('SECCOMP', Object.entries(sandbox.seccomp)),
    constant('DENIALS', literal(sandbox.denials), { type: 'readonly string[]' }),
    interfaceOf('RefusalWording', [
      { name: 'kind', type: union(refusals.map(({ kind }) => kind)) },
      { name: 'patterns', type: 'readonly string[]' },
      { name: 'sockets', type: 'readonly string[]', optional: true },
      { name: 'programs', type: 'readonly string[]', optional: true },
      { name: 'note', type: 'string', optional: true },
    ]),
    constant('REFUSALS', literal(refusals), { type: 'readonly RefusalWording[]' }),
  ])
}

function doctorModule({ commands, flags, exitCodes, checks, olderPlugins, olderRows = [], packageManagers }: Doctor): string {
  const english = (texts: Record<string, Text>): [string, string][] => Object.entries(mapValues(texts, ({ en }) => en))
  const described = (items: Record<string, { description: Text }>): [string, object][] =>
    Object.entries(mapValues(items, (item) => ({ ...item, description: item.description.en })))
  return printModule('spec/doctor.yaml', [
    table('COMMANDS', english(commands)),
    table('FLAGS', described(flags)),
    table('EXIT_CODES', described(exitCodes)),
    table('CHECKS', english(checks)),
    typeAlias('CheckId', 'keyof typeof CHECKS'),
    constant('OLDER_PLUGINS', literal(olderPlugins), { type: 'readonly string[]' }),
    constant('OLDER_ROWS', literal(olderRows), { type: 'readonly { id: string; module: string; bundle?: string; successor: string }[]' }),
    constant('PACKAGE_MANAGERS', `${literal(packageManagers)} as const`),
  ])
}

/** The tables that the runtime reads. None imports code, so the guest can bundle them. */
export function generateCatalogs({ errors, notices, limits, variables, commands, sandbox, doctor, rows }: Model): Files {
  return {
    'errors.ts': printModule('spec/errors/', [
      "import type { Parameter } from './notices.ts'\nexport type { Parameter }",
      table(
        'ERRORS',
        errors.map((error) => [error.code, englishEntry(error)]),
      ),
      typeAlias('ErrorCode', 'keyof typeof ERRORS'),
      interfaceOf(
        'ErrorParams',
        errors.map(({ code, message, remedy }) => parametersOf(code, message.en, remedy?.en)),
      ),
    ]),
    'notices.ts': printModule('spec/notices/', [
      table(
        'NOTICES',
        notices.map(({ id, text }) => [id, text]),
      ),
      typeAlias('NoticeId', 'keyof typeof NOTICES'),
      typeAlias('Parameter', 'string | number | Error | { notice: NoticeId; params?: object }'),
      interfaceOf(
        'NoticeParams',
        notices.map(({ id, text }) => parametersOf(id, text)),
      ),
    ]),
    'limits.ts': printModule('spec/limits/', [
      interfaceOf('Limits', limits.map(limitMember)),
      constant('LIMITS', literal(Object.fromEntries(limits.map(({ id, value }) => [id, value]))), { type: 'Readonly<Limits>' }),
    ]),
    'variables.ts': printModule('spec/variables.yaml', [
      table(
        'VARIABLES',
        variables.map(({ name, description }) => [name, { description: description.en }]),
      ),
      typeAlias('VariableName', 'keyof typeof VARIABLES'),
    ]),
    'commands.ts': printModule('spec/bundle.yaml', [
      constant('SETUP_COMMAND', literal(commands.setup)),
      constant('DOCTOR_COMMAND', literal(commands.doctor)),
    ]),
    'row-keys.ts': rowKeysModule(rows),
    'chinese.ts': chineseModule({ errors, notices, doctor }),
    'sandbox.ts': sandboxModule(sandbox),
    'doctor.ts': doctorModule(doctor),
  }
}
