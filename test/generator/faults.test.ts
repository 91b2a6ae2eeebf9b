import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDocument, visit } from 'yaml'
import { FaultsError } from '../../generator/faults.ts'
import { generate } from '../../generator/generate.ts'
import { Project } from './project.ts'

const ALPHA = 'spec/rows/alpha.yaml'
const BETA = 'spec/rows/beta.yaml'
const GAMMA = 'spec/rows/gamma.yaml'
const ERRORS = 'spec/errors/main.yaml'
const VERSIONS = 'spec/harness/versions.yaml'
const SANDBOX = 'spec/sandbox.yaml'
const TOOL = 'spec/tools/run_it.yaml'

test('every fault is reported at once, in reading order, even beside a schema violation in the same file', async () => {
  const project = Project.fixture()
    .replace(ALPHA, 'order: 20', 'order: soon')
    .replace(ALPHA, 'example:', 'exmaple:')
    .replace(ALPHA, 'default: 3', 'default: 12')
    .replace(ALPHA, '[TOO_MANY]', '[TOO_MAYN]')
    .replace(ERRORS, 'code: BINARY', 'code: TOO_MANY')
  expect(await project.faults()).toEqual([
    'spec/errors/main.yaml:7:11: duplicate error code "TOO_MANY", first at spec/errors/main.yaml:4:11',
    'spec/rows/alpha.yaml:5:8: order must be an integer, not "soon"',
    'spec/rows/alpha.yaml:12:5: unknown field "exmaple"; the nearest is "example"',
    'spec/rows/alpha.yaml:16:14: keys.retries.default is 12, above the maximum of 9',
    'spec/rows/alpha.yaml:19:14: unknown error code "TOO_MAYN"; the nearest is "TOO_MANY"',
  ])
})

test('a flag of the command line has a letter of its own, and a command that exists', async () => {
  const project = Project.fixture()
    .replace('spec/doctor.yaml', 'short: d', 'short: h')
    .replace('spec/doctor.yaml', 'command: setup', 'command: steup')
  expect(await project.faults()).toEqual([
    expect.stringContaining('unknown command "steup"'),
    expect.stringContaining('duplicate short flag "h"'),
  ])
})

test.each([
  [ALPHA, 'default: 3', 'default: 0', '16:14: keys.retries.default is 0, below the minimum of 1'],
  [ALPHA, 'default: 3', 'default: 2.5', '16:14: keys.retries.default must be an integer'],
  [ALPHA, 'default: 3', 'default:', '16:13: keys.retries.default must be an integer, not null'],
  [ALPHA, '    default: 3\n', '', '14:3: keys.retries lacks the field "default"'],
  [ALPHA, 'min: 1', 'min: 1.5', '17:10: the min of an integer must be whole'],
  [ALPHA, 'user: { type: string,', 'user: { type: number, min: 2, max: 1,', '41:34: min 2 is above max 1'],
  [ALPHA, 'default: slow', 'default: warp', '29:14: keys.speed.default must be one of slow, fast, not "warp"'],
  [ALPHA, '    values: [slow, fast]\n', '', '26:3: keys.speed lacks the field "values"'],
  [ALPHA, 'example: C:\\Users', 'example: 7', '12:14: keys.label.example must be a string, not 7'],
  [ALPHA, 'example: C:\\Users', 'min: 7', '12:10: keys.label.min does not apply to this type'],
  [ALPHA, 'default: []', 'default: [{ user: me }]', '37:15: keys.places.default.0 lacks the field "folder"'],
  [ALPHA, '  ratio:', '  label:', '21:3: duplicate field "label"'],
  [ALPHA, '  ratio:', '  the-ratio:', '21:3: the name "the-ratio" must be a letter followed by'],
  [ALPHA, 'group: wsl', 'group: wls', '6:8: unknown group "wls"; the nearest is "wsl"'],
  [BETA, 'id: beta', 'id: delta', '3:5: row "delta" belongs in delta.yaml'],
  [BETA, 'entry: second', 'entry: first', '4:8: duplicate entry "first", first at spec/rows/alpha.yaml:4:8'],
  [BETA, 'entry: second', 'entry: cli', '4:8: the entry "cli" is taken'],
  [BETA, 'entry: second', 'entry: absent', "4:8: the row's source, runtime-src/harness/rows/absent.ts, is missing"],
  [BETA, 'id: beta', 'id:\u00A0beta', '3:1: Implicit keys need to be on a single line; a field needs an ASCII colon'],
  [BETA, 'id: beta', 'id：beta', '3:1: Implicit keys need to be on a single line; a field needs an ASCII colon'],
  [BETA, ', zh: 没有键的行。', '', '6:1: description lacks the field "zh"'],
  [BETA, 'A row without keys.', '"  "', '6:20: description.en must be text that is not blank'],
  [BETA, 'A row without keys.', '*bold*', '6:20: *bold* names no earlier anchor'],
  [GAMMA, 'id: gamma-ui', 'id: beta', '11:11: duplicate row id "beta", first at spec/rows/beta.yaml:3:5'],
  [GAMMA, 'windowsOnly: true', 'windowsOnly: false', '9:11: a row that replaces a stock row needs "windowsOnly: true"'],
  [GAMMA, ' : true"', '"', '8:15: not a JavaScript expression'],
  [TOOL, '[TOO_MANY]', '[NOPE]', '15:10: unknown error code "NOPE"'],
  [TOOL, 'feature: background', 'feature: background, required: true', '8:36: a parameter that is not always offered cannot be'],
  [ERRORS, '{count} 太多了', '{total} 太多了', '5:48: the placeholders differ: en has {count}, zh has {total}'],
  [ERRORS, '    reportAs: FS_NOT_TEXT\n', '', '7:5: errors.1 lacks the field "remedy"'],
  [ERRORS, '  - code: BINARY', '\t- code: BINARY', '7:1: Tabs are not allowed as indentation'],
  [SANDBOX, '[masks, root]', '[mask, root]', '4:66: unknown rule id "mask"; the nearest is "masks"'],
  [SANDBOX, '[masks, root]', '[root, root]', '4:72: duplicate use of rule "root"'],
  [SANDBOX, '[root]', '{ root: null }', '7:10: writer.rules must be a list'],
  [SANDBOX, 'id: open', 'id: closed', '5:11: duplicate mode id "closed"'],
  [SANDBOX, 'each: hidden, ', '', '10:66: a rule has "each" exactly when its arguments use {item}'],
  ['spec/limits/main.yaml', 'frame-size', 'rememberedWarnings', '4:11: duplicate limit id "rememberedWarnings"'],
  ['spec/notices/main.yaml', 'id: restarted', 'id: unknownKey', '4:11: duplicate notice id "unknownKey"'],
])('in %s, changing %j to %j is one fault', async (file, from, to, fault) => {
  expect(await Project.fixture().replace(file, from, to).faults()).toEqual([expect.stringContaining(`${file}:${fault}`)])
})

test.each([
  [VERSIONS, '  - id: 0.2.2', '\t- id: 0.2.2', 'Tabs are not allowed'],
  [VERSIONS, 'id: 0.2.2', 'id: 0.2', 'must be a string'],
  [VERSIONS, 'versions:', 'version:', 'unknown field "version"'],
  [ERRORS, 'code: TOO_MANY', 'code: too many', 'errors.0.code'],
  [SANDBOX, 'id: root', 'id: 7', 'must be a string'],
])('in %s, changing %j to %j is not blamed on what refers to it', async (file, from, to, cause) => {
  const project = file === VERSIONS ? new Project(['spec', 'runtime-src']) : Project.fixture()
  expect(await project.replace(file, from, to).faults()).toEqual([expect.stringMatching(`^${file}:.*${cause}`)])
})

test('a harness version that is not declared is named', async () => {
  const project = new Project(['spec', 'runtime-src']).replace(VERSIONS, 'id: 0.2.2', 'id: 0.0.0')
  expect(await project.faults()).toContainEqual(expect.stringContaining('unknown harness version "0.2.2"'))
})

test('a missing, empty, misnamed or non-UTF-8 file is named', async () => {
  const project = Project.fixture().remove('spec/variables.yaml').write('spec/limits/empty.yaml', '')
  project.write('spec/notices/more.yml', 'notices: []').write(BETA, Buffer.from(`\uFEFF${project.read(BETA)}`, 'utf16le'))
  expect(await project.faults()).toEqual([
    'spec/limits/empty.yaml:1:1: the file is empty',
    expect.stringMatching(/^spec\/notices\/more.yml:1:1: .*end in \.yaml$/),
    'spec/rows/beta.yaml:1:1: the file is not UTF-8; save it in that encoding',
    'spec/variables.yaml:1:1: the file is missing',
  ])
})

test('the guest may not import a package', async () => {
  const project = Project.fixture().replace('runtime-src/guest/main.ts', 'node:path', 'yaml')
  expect(await project.faults()).toEqual([expect.stringContaining('runtime-src/guest/main.ts:1:26: the guest cannot import "yaml"')])
})

test('a value of the wrong shape anywhere gives faults or output, never a crash', async () => {
  const project = Project.fixture()
  const files = Object.entries(project.files('spec')).toSorted()
  const junk = fc.constantFrom(null, 7, true, 'x', [], [null], {}, { a: null })
  const property = fc.asyncProperty(fc.constantFrom(...files), fc.nat(), junk, async ([name, text], pick, value) => {
    const document = parseDocument(text)
    const pairs: { value: unknown }[] = []
    visit(document, { Pair: (_key, pair) => void pairs.push(pair) })
    pairs[pick % pairs.length]!.value = document.createNode(value)
    project.write(name, String(document))
    await generate(project.root).catch((error) => expect(error).toBeInstanceOf(FaultsError))
    project.write(name, text)
  })
  await fc.assert(property, { seed: 2, numRuns: 60, endOnFailure: true })
})
