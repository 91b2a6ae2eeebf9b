// Whole turns, on the real harness and on each stand-in.
import { existsSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { HARNESS_VERSIONS } from '../../generated/harness.ts'
import { DEMO_CALLS, demoFaults } from '../bed/demo-turn.ts'
import type { Call } from '../bed/model.ts'
import { PROJECT } from '../providers/mount.ts'
import { type Harness, startHarness } from './harness.ts'
import { original } from './stand-in/plugin-view.ts'

const WHO: Call = ['bash', { command: 'id -un; pwd', description: 'who and where' }]
const program = (code: string): Call => ['run_code', { code, description: 'a program' }]

describe.each(HARNESS_VERSIONS)('harness $version', ({ id, version }) => {
  let harness: Harness
  beforeAll(async () => void (harness = await startHarness({ version: id })))
  afterAll(() => harness.dispose())

  it('plays the turn of the demo', async () => {
    const { texts } = await (await harness.open()).prompt(DEMO_CALLS)
    expect(demoFaults(texts, harness.distro)).toEqual([])
  })

  it('tells the model of the distro, and of its folders by their Linux paths', async () => {
    const { system, transcript } = await (await harness.open()).prompt([])
    expect(system).toContain('Ubuntu')
    expect(transcript).toContain(`"${PROJECT}"`)
    expect(transcript).not.toContain(harness.wsl.shareRoot)
  })

  it('keeps a subagent in the distro', async () => {
    const child = harness.model.script([WHO, ['write', { file_path: 'child.txt', content: 'mine' }]])
    await (await harness.open()).prompt([['subagent', { description: 'child', prompt: child.prompt }], () => child.played()])
    expect(child.texts[0]).toBe(`dev\n${PROJECT}\n`)
    expect(harness.distro.sh('stat -c %U project/child.txt')).toBe('dev\n')
  })

  it("leaves a session on a Windows folder the host's tools", async () => {
    const { texts } = await (await harness.open({ cwd: harness.wsl.driveC, mode: 'danger-full-access' })).prompt([WHO])
    expect(texts).toEqual([`root\n${harness.wsl.driveC}\n`])
  })

  it("searches with the host's ripgrep in a distro that has none", async () => {
    const bare = harness.wsl.addDistro({ name: 'Bare', ripgrep: 'none' })
    bare.sh('echo needle >project/hay.txt')
    const { texts } = await (await harness.open({ cwd: bare.hostPath(PROJECT) })).prompt([['grep', { pattern: 'needle' }]])
    expect(texts[0]).toContain('hay.txt')
  })

  it('lends the tools that only a program can call', async () => {
    const session = await harness.open({ programs: true, mode: 'danger-full-access' })
    const { tools, texts } = await session.prompt([program(`return await tools.bash({ command: 'id -un', description: 'user' })`)])
    expect(tools).toEqual(['run_code'])
    expect(texts[0]).toContain('dev')
  })

  it('runs a program and a workflow of a confined session', async () => {
    const { texts } = await (await harness.open({ programs: true })).prompt([program('return 6 * 7')])
    expect(texts[0]).toBe('42')
    const child = harness.model.script([WHO])
    const script = `return await agent(${JSON.stringify(child.prompt)})`
    const flow = await (await harness.open()).prompt([['workflow', { script, meta: { name: 'flow', description: 'one child' } }]])
    expect([flow.texts[0], child.texts]).toEqual([expect.stringContaining('Done.'), [`dev\n${PROJECT}\n`]])
  })

  it('answers /posix doctor with the profile and the version that run', async () => {
    const { text } = await (await harness.open()).command('/posix doctor --json')
    const { findings } = JSON.parse(text)
    expect(findings).toContainEqual({
      subject: 'Profile desktop',
      check: 'harness',
      status: 'ok',
      detail: expect.stringContaining(version),
    })
    expect(findings).toContainEqual(expect.objectContaining({ check: 'members', status: 'ok' }))
    expect(findings).not.toContainEqual(expect.objectContaining({ check: 'restart' }))
  })

  it("gives a confined program an empty folder on Windows, and leaves a Windows session's program its own", async () => {
    const resolved = vi.spyOn(original(harness.root.get('ptcRuntime')), 'resolve')
    onTestFinished(() => resolved.mockRestore())
    const runs = () => resolved.mock.results.map(({ value: { cwd, sandboxPolicy } }) => ({ cwd, sandboxPolicy }))
    const session = await harness.open({ programs: true })
    await session.prompt([program('return 1'), program('return 2')])
    const [first, second] = runs().slice(-2)
    expect(second).toEqual(first)
    expect(first.sandboxPolicy).toMatchObject({ mode: 'workspace-write', workspaceRoot: first.cwd })
    expect([first.cwd.startsWith(harness.wsl.folder), existsSync(first.cwd)]).toEqual([false, true])
    await session.close()
    await vi.waitFor(() => expect(existsSync(first.cwd)).toBe(false), { timeout: 30_000 })

    await (await harness.open({ cwd: harness.wsl.driveC, programs: true })).prompt([program('return 3')])
    expect(runs().at(-1)!.sandboxPolicy.workspaceRoot).toBe(harness.wsl.driveC)
  })

  it('lends working_directory, and commands follow it', async () => {
    harness.distro.sh('mkdir -p project/inner')
    const { texts } = await (await harness.open()).prompt([['working_directory', { cd: `${PROJECT}/inner` }], WHO])
    expect(texts).toEqual([`${PROJECT}/inner`, `dev\n${PROJECT}/inner\n`])
  })

  if (id === '0.2.1') return

  it('withholds the tools for documents from a distro session alone', async () => {
    const name = id === '0.2.2' ? 'office_render' : 'document_render'
    const { tools, texts } = await (await harness.open()).prompt([[name, {}]])
    expect(tools.filter((tool) => /^(office|document)_/.test(tool))).toEqual([])
    expect(texts[0]).toContain('WSL_TOOL_UNAVAILABLE')
    expect((await (await harness.open({ cwd: harness.wsl.driveC })).prompt([[name, {}]])).texts[0]).toContain('ran on the host')
  })
})
