// A harness that nobody has seen: each member of spec/harness/ is taken away in turn.
import { readFileSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { HARNESS_MEMBERS, HARNESS_VERSIONS, type HarnessMember } from '../../generated/harness.ts'
import type { Call } from '../bed/model.ts'
import { createWsl } from '../bed/wsl.ts'
import { type HarnessOptions, startHarness } from './harness.ts'
import { fakeWinBash } from './fake-win-bash.ts'
import { jsonTool, toolPlugin } from './stand-in/json-tool.ts'
import { original, showPlugin } from './stand-in/plugin-view.ts'

const wsl = createWsl()
afterAll(() => wsl.dispose())
vi.spyOn(process.stderr, 'write').mockReturnValue(true)

const WHO: Call = ['bash', { command: 'id -un', description: 'user' }]
const stranger = toolPlugin('stranger', [], (ctx) =>
  jsonTool('stamp', async ({ path }) => ctx.get('fs').writeText(await ctx.get('fs').resolve(path), 'stamped')),
)

async function start(options: HarnessOptions) {
  const harness = await startHarness({ wsl, ...options, plugins: [stranger, fakeWinBash, ...(options.plugins ?? [])] })
  onTestFinished(harness.dispose)
  return harness
}

async function expectWindowsToWork(harness: Awaited<ReturnType<typeof start>>) {
  const session = await harness.open({ cwd: wsl.driveC, mode: 'danger-full-access' })
  const name = basename(harness.home)
  const { texts } = await session.prompt([['write', { file_path: name, content: 'mine' }], WHO])
  expect([readFileSync(join(wsl.driveC, name), 'utf8'), texts[1]]).toEqual(['mine', 'root\n'])
  return session
}

/** The others are not the plugin's to read, or belong to rows that no turn here loads. */
const TAKEN: HarnessMember['kind'][] = ['service', 'member', 'field', 'export', 'event']
const KEPT = [
  // A stand-in has no other place for its version number.
  'profileContext',
  'profileContext.installAnchor',
  // Hiding the host's would hide the group's own too.
  'fs',
  'subprocess',
  // Without these no plugin can tell what happens, or where.
  'ctx.root',
  'ctx.@cordis.root',
  'agent/created',
  'internal/service',
  'tools/execute',
  // The harness's own row could not load either.
  'dsh-subprocess-local#default',
]
const members = HARNESS_MEMBERS.filter(({ kind, name, optional }) => TAKEN.includes(kind) && !optional && !KEPT.includes(name))
const newestWith = ({ versions }: HarnessMember) => HARNESS_VERSIONS.findLast(({ id }) => versions.includes(id))!

describe('without a vital member', () => {
  it.each(members.filter(({ vital }) => vital))('$kind $name', async (member) => {
    const { id, version } = newestWith(member)
    const reports = id === HARNESS_VERSIONS.at(-1)!.id ? '0.2.9' : version
    const harness = await start({ version: id, reports, without: [member.name] })
    await expectWindowsToWork(harness)
    const script = harness.model.script([WHO])
    const error = await (await harness.open()).prompt(script).catch((thrown) => thrown)
    expect(error.message).toMatch(new RegExp(`^Harness ${reports} lacks`))
    expect(/lacks (.*), so/.exec(error.message)![1].split(', ')).toContain(member.name)
    expect(script.requests).toEqual([])
  })
})

describe('without any other member', () => {
  it.each(members.filter(({ vital }) => !vital))('$kind $name', async (member) => {
    const harness = await start({ version: newestWith(member).id, without: [member.name] })
    await expectWindowsToWork(harness)
    const path = join(harness.home, 'stamped')
    const { texts } = await (await harness.open({ mode: 'danger-full-access' })).prompt([['stamp', { path }], WHO])
    expect(texts).toEqual([expect.stringContaining('WSL_TOOL_UNAVAILABLE'), 'dev\n'])
    expect(readdirSync(harness.home)).not.toContain('stamped')
  })
})

describe('/posix doctor', () => {
  async function findings(options: Partial<HarnessOptions>) {
    const session = await expectWindowsToWork(await start({ version: '0.2.3', ...options }))
    const report: { findings: any[] } = JSON.parse((await session.command('/posix doctor --json')).text)
    return report.findings
  }

  it('says that a version is untried, and names what it lacks', async () => {
    const found = await findings({ reports: '0.2.9', without: ['tools.restrict', 'ptcRuntime.resolve', 'dsh-shell#parseExitStatus'] })
    const finding = (status: string, code: string, text: string) =>
      expect.objectContaining({ status, code, detail: expect.stringContaining(text) })
    expect(found).toContainEqual(finding('warn', 'HARNESS_UNTRIED', '0.2.9'))
    expect(found).toContainEqual(finding('fail', 'HARNESS_MEMBER_MISSING', '0.2.9 lacks tools.restrict,'))
    expect(found).toContainEqual(finding('warn', 'HARNESS_FEATURE_MISSING', 'ptcRuntime.resolve'))
    expect(found).toContainEqual(finding('warn', 'HARNESS_FEATURE_MISSING', 'dsh-shell#parseExitStatus'))
  })

  it('holds a version between two listed ones to the list that fits it', async () => {
    expect(await findings({ version: '0.2.2', reports: '0.2.2-rc.2' })).toContainEqual(
      expect.objectContaining({ check: 'members', status: 'ok' }),
    )
  })
})

describe('when the harness throws in a listener of ours', () => {
  it.each([
    ['tools', 'restrict'],
    ['systemPrompt', 'section'],
  ])('at %s.%s, Windows goes on, and a distro session is told why it cannot', async (service, method) => {
    const harness = await start({ version: '0.2.3' })
    showPlugin(original(harness.root.get(service)), method, () => () => {
      throw new TypeError(`${service}.${method} takes other arguments now`)
    })
    const windows = await expectWindowsToWork(harness)
    const read: Call = ['read', { file_path: '/etc/hostname' }]
    const outcome = await (await harness.open()).prompt([read]).then(({ texts }) => texts[0], String)
    expect(outcome).toMatch(new RegExp(`failed on harness 0.2.3-alpha.3: ${service}.${method} takes other`))
    // The desktop application shows no stderr.
    expect((await windows.command('/posix doctor')).text).toContain('HARNESS_WARNED')
  })
})
