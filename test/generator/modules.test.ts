import { beforeAll, describe, expect, test } from 'vitest'
import { Project } from './project.ts'

const project = Project.fixture()
beforeAll(() => project.generate())

describe("a row's config", () => {
  const defaults = { label: 'yes', retries: 3, ratio: 0.5, speed: 'slow', shares: ['\\\\wsl$'], places: [], description: false }

  test('has the same defaults in the plain module and in the schema', async () => {
    expect(await project.import('generated/config/alpha.ts')).toMatchObject({ ROW_ID: 'alpha', DEFAULTS: defaults })
    expect(project.read('generated/config/alpha.ts')).not.toMatch(/^import/m)
    const { Config, currentConfig } = await project.import('generated/schemas/alpha.ts')
    expect(currentConfig(Config(undefined))).toEqual(defaults)
    expect(currentConfig(Config({ retries: 9, places: [{ folder: 'a' }] }))).toEqual({ ...defaults, retries: 9, places: [{ folder: 'a' }] })
  })

  test.each([{ retries: 0 }, { retries: 10 }, { retries: 1.5 }, { label: 1 }, { speed: 'warp' }, { shares: [null] }, { places: [{}] }])(
    'refuses %j and names the key',
    async (config) => {
      const { Config } = await project.import('generated/schemas/alpha.ts')
      expect(() => Config(config)).toThrow(Object.keys(config)[0])
    },
  )

  test('marks a key volatile, and no other', async () => {
    const { Config } = await project.import('generated/schemas/alpha.ts')
    const { ratio, retries } = Config({ ratio: 0.25 })
    expect([ratio.get(), retries]).toEqual([0.25, 3])
  })
})

describe('a tool', () => {
  const define = async (more = {}) =>
    (await project.import('generated/tools/run_it.ts')).defineRunItTool({
      execute: async (args: object) => ({ status: null, lines: Object.keys(args) }),
      render: (_args: object, { lines }: { lines: string[] }) => [{ type: 'text', text: lines.join() }],
      ...more,
    })

  test("runs the implementation behind the harness's validation", async () => {
    const tool = await define({ presentCall: ({ command }: { command: string }) => ({ title: command }) })
    expect(tool).toMatchObject({ name: 'run_it', description: 'Runs it.', parameters: { required: ['command'] } })
    expect(tool.output.render({}, await tool.execute({ command: 'x', shell: 'sh' }))).toEqual([{ type: 'text', text: 'command,shell' }])
    expect(tool.output.schema.properties.status.oneOf).toEqual([{ type: 'integer' }, { type: 'null' }])
    expect(tool.presentCall({ command: 'x' })).toEqual({ title: 'x' })
    await expect(tool.execute({})).rejects.toThrow('command')
    await expect(tool.execute({ command: 'x', shell: 'fish' })).rejects.toThrow('shell')
  })

  test('offers a parameter only under its feature, but passes it on so that it can be refused', async () => {
    const plain = await define()
    expect(Object.keys(plain.parameters.properties)).toEqual(['command', 'shell'])
    expect((await plain.execute({ command: 'x', later: true })).lines).toContain('later')
    expect((await define({ features: { background: true } })).parameters.properties).toHaveProperty('later')
  })

  test('takes another description, unless that is empty', async () => {
    expect((await define({ description: 'Mine.' })).description).toBe('Mine.')
    expect((await define({ description: '' })).description).toBe('Runs it.')
  })
})

test('errors and notices have the commands filled in, and their parameters left for run time', async () => {
  const { PosixEnvError } = await project.import('runtime-src/base/errors.ts')
  const { notice } = await project.import('runtime-src/base/notices.ts')
  const { SETUP_COMMAND, DOCTOR_COMMAND } = await project.import('generated/commands.ts')
  expect(new PosixEnvError('TOO_MANY', { count: 4, distro: '{count}' }).message).toBe(`4 is too many. Run ${SETUP_COMMAND} for {count}.`)
  expect(new PosixEnvError('BINARY', {})).toMatchObject({ message: 'Not text.', reportAs: 'FS_NOT_TEXT' })
  expect(notice('restarted', { shell: 'bash' })).toBe(`bash restarted; see ${DOCTOR_COMMAND}.`)
})

test("each mode's rules are expanded in the mode's own order", async () => {
  const root = { args: ['--ro-bind', '/', '/'] }
  expect({ ...(await project.import('generated/sandbox.ts')) }).toEqual({
    MODES: { closed: [{ each: 'hidden', args: ['--tmpfs', '{item}'] }, root], open: [] },
    PATHS: { anyName: ['/run'] },
    INTEROP_VARIABLES: ['WSL_INTEROP'],
    SECCOMP: { vsockFamily: 40, architectures: { x64: { audit: 0xc000003e, socket: 41, refused: [425] } } },
    DENIALS: ['read-only file system'],
    REFUSALS: [],
  })
})

test('the types accept code that follows the spec, and refuse code that does not', () => {
  project.write(
    'runtime-src/uses.ts',
    `import type { Config as Published } from 'dsh-posix-env/first'
    import type { Config } from '../generated/schemas/alpha.ts'
    import type { ErrorParams } from '../generated/errors.ts'
    import type { NoticeParams } from '../generated/notices.ts'
    import type { Mode, RuleList } from '../generated/sandbox.ts'
    import type { Args, Result } from '../generated/tools/run_it.ts'
    import type { VariableName } from '../generated/variables.ts'
    declare const config: Config
    type All = [Published['speed'], Published['places'], ErrorParams['TOO_MANY'], ErrorParams['BINARY'], NoticeParams['restarted'],
      Mode, RuleList, VariableName, Args, Result, number]
    export const good: All = ['fast', [{ folder: '' }], { count: 1, distro: '' }, {}, { shell: '' },
      'open', 'hidden', 'DSH_WSL_HOME', { command: '' }, { status: null }, config.retries]
    ${["'warp'", "[{ user: '' }]", '{ count: 1 }', '{ a: 1 }', '{}', "'x'", "'x'", "'x'", '{}', "{ status: '' }", 'config.ratio']
      .map((bad, index) => `// @ts-expect-error\nexport const bad${index}: All[${index}] = ${bad}`)
      .join('\n')}`,
  )
  expect(project.typecheck()).toBe('')
})

test('a spec without rows, tools, errors or a runtime still generates', async () => {
  const bare = await new Project(['spec/bundle.yaml', 'spec/variables.yaml', 'spec/sandbox.yaml', 'spec/doctor.yaml']).generate()
  expect(bare.compose(['generated/cordis.patch.yml', 'generated/example.cordis.patch.yml'])).toEqual({ rows: [], warnings: [] })
  expect(bare.typecheck()).toBe('')
})
