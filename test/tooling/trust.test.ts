import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import UserQuestions from '@deepseek-ai/dsh-user-questions'
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { LIMITS } from '../../generated/limits.ts'
import { trust } from '../../runtime-src/harness/posix/trust.ts'
import { TrustStore } from '../../runtime-src/harness/tooling/trust/store.ts'
import { projectTooling, setProjectTrust } from '../../runtime-src/harness/tooling/trust/trust.ts'
import { jsonTool } from '../compat/stand-in/json-tool.ts'
import { hooksFile, mcpServerSource, writeFiles } from './fixtures.ts'
import { mountRig, PATIENT, warnings } from './rig.ts'

vi.mock('@deepseek-ai/dsh-hooks-claude-code', async () => (await import('./opt-in-plugins.ts')).importAdapted('hooks-claude-code'))

const { root, distro, project, configure, open, running } = await mountRig()
await root.plugin(UserQuestions)
root.tools.register(jsonTool('probe', () => 'ran'))
writeFiles(distro, '/home/dev', { 'server.cjs': mcpServerSource() })
beforeEach(() => configure({ projectTooling: 'ask' }))

const [YES, NO] = ['Trust and run', 'Do not run']
const log = (word: string) => `echo ${word} >>log`
const logOf = (folder: string) => distro.sh(`sort -u ${folder}/log 2>/dev/null; true`).split('\n').filter(Boolean)
const hooks = (commands: Record<string, string>) => ({ '.claude/settings.json': hooksFile(commands) })
const server = (more = {}) => ({
  '.mcp.json': { mcpServers: { own: { command: 'sh', args: ['-c', `${log('server')}; exec node ~/server.cjs`], ...more } } },
})
const BOTH = { ...hooks({ SessionStart: log('start'), PreToolUse: log('tool') }), ...server() }
const routeTo = (folder: string) => ({ distro: 'Ubuntu', user: '', folder })
const posixTrust = (agent: any, ...words: string[]) => trust.run({ ctx: root, agent, words } as never)

/** Answers as the page does. No label is its Skip button. Returns the questions so far. */
function user(choose: (signal: AbortSignal) => string | undefined | Promise<string>) {
  const asked: any[] = []
  const answer = async ({ questions: [question], signal }: any) => {
    asked.push(question)
    return { answers: [{ id: question.id, selected: [(await choose(signal)) ?? []].flat() }] }
  }
  onTestFinished(root.on('user-questions/request' as never, answer as never))
  return asked
}

/** A session after one call of a tool. */
async function work(folder: string) {
  const session = await open(folder)
  await session.call('probe')
  return session
}

it('shows the commands before any runs, runs them once trusted, and does not ask again', async () => {
  const folder = project(BOTH)
  const asked = user(() => (logOf(folder).length === 0 ? YES : NO))
  expect((await work(folder)).offered).toContain('mcp__own__where')
  expect(logOf(folder)).toEqual(['server', 'start', 'tool'])
  for (const command of [log('start'), log('tool'), `sh -c '${log('server')}; exec node ~/server.cjs'`])
    expect(asked[0].detail).toContain(command)
  await configure({ projectTooling: 'ask' })
  expect([(await open(folder)).offered, asked.length]).toEqual([expect.arrayContaining(['mcp__own__where']), 1])
})

it.each([
  ['remembers a refusal', NO, 1],
  ['asks the next session after a skipped question', undefined, 2],
])('runs nothing, tells the model, and %s', async (_, label, questions) => {
  const [folder, asked] = [project(BOTH), user(() => label)]
  const { step, told } = await work(folder)
  expect([await step(), await told()]).toEqual([['probe'], expect.stringMatching(/not trusted.*own \(\.mcp\.json\).*\/posix trust/)])
  await work(folder)
  expect([logOf(folder), asked.length]).toEqual([[], questions])
})

it('asks again about a changed command alone, and not for other changes of the file or for another folder that was trusted', async () => {
  const folder = project(hooks({ PreToolUse: log('kept'), PostToolUse: log('old') }))
  let label = YES
  const asked = user(() => label)
  await open(folder)
  const same = { permissions: {}, ...hooksFile({ PostToolUse: log('old'), PreToolUse: log('kept') }) }
  writeFiles(distro, folder, { '.claude/settings.json': `\ufeff${JSON.stringify(same, null, 4).replaceAll('\n', '\r\n')}` })
  await open(folder)
  expect(asked).toHaveLength(1)
  label = NO
  const changed = hooks({ PreToolUse: log('kept'), PostToolUse: log('new') })
  writeFiles(distro, folder, changed)
  await work(folder)
  expect([logOf(folder), asked[1].detail]).toEqual([['kept'], expect.stringMatching(/^(?![^]*kept)[^]*echo new/)])
  const clone = project(changed)
  await work(clone)
  expect([logOf(clone), asked.length]).toEqual([[], 3])
})

it("shows a server's variables and folder, and whatever a command tries to hide", async () => {
  const asked = user(() => NO)
  await open(
    project({ ...server({ env: { LD_PRELOAD: 'x.so' }, cwd: 'sub' }), ...hooks({ Stop: `true${' '.repeat(500)}\n\`\`\`\u202e; evil` }) }),
  )
  expect(asked[0].detail).toContain('cd sub && LD_PRELOAD=x.so sh -c')
  expect(asked[0].detail).toContain('true <500 spaces> \\n```\\u{202e}; evil')
  expect(asked[0].detail).toMatch(/^````\n/)
})

it('runs none and says so where nobody can be asked, unless the profile says projectTooling: true', async () => {
  const [folder, printed] = [project(BOTH), warnings()]
  await work(folder)
  expect([logOf(folder), printed()]).toEqual([[], expect.stringMatching(/this session cannot ask.*own.*projectTooling to true/)])
  await configure({ projectTooling: true })
  await work(folder)
  expect(logOf(folder)).toEqual(['server', 'start', 'tool'])
})

it('goes on without an answer after a while, and applies a late one', async () => {
  const [folder, late] = [project(server()), Promise.withResolvers<string>()]
  const timers = vi.spyOn(globalThis, 'setTimeout')
  onTestFinished(() => timers.mockRestore())
  user(() => late.promise)
  const opening = open(folder)
  const [expire, , outcome] = await vi.waitUntil(() => timers.mock.calls.findLast(([, ms]) => ms === LIMITS.trustAnswerMs), PATIENT)
  expire(outcome as never)
  const { offered, step } = await opening
  expect([offered, logOf(folder)]).toEqual([['probe'], []])
  late.resolve(YES)
  await expect.poll(step, PATIENT).toContain('mcp__own__where')
})

it("takes the page's answer in place of the question, but only for the list that it showed", async () => {
  const folder = project(server())
  const asked = user((signal) => new Promise((_, reject) => signal.addEventListener('abort', reject)))
  const opening = open(folder)
  await expect.poll(() => asked, PATIENT).toHaveLength(1)
  const { items, state, digest } = projectTooling(root, routeTo(folder))
  expect([items, state]).toEqual([[expect.objectContaining({ kind: 'mcp', name: 'own', file: '.mcp.json', trusted: false })], 'unasked'])
  expect(() => setProjectTrust(root, routeTo(folder), true, 'another list')).toThrow('have changed since they were shown')
  setProjectTrust(root, routeTo(folder), true, digest)
  expect((await opening).offered).toContain('mcp__own__where')
})

it('/posix trust lists, starts and stops them in every open session', async () => {
  const folder = project(BOTH)
  user(() => undefined)
  const [first, second] = [await open(folder), await open(folder)]
  expect(await posixTrust(first.agent)).toContain('MCP server own, from .mcp.json [waits for your answer]')
  await posixTrust(first.agent, 'yes')
  expect(await second.step()).toContain('mcp__own__where')
  expect(await posixTrust(first.agent, 'no')).toContain('Hook PreToolUse, from .claude/settings.json [not trusted]')
  await expect.poll(() => running('server.cjs'), PATIENT).toEqual([])
  await second.call('probe')
  expect([await second.step(), logOf(folder)]).toEqual([['probe'], ['server', 'start']])
  await expect(posixTrust(first.agent, 'maybe')).rejects.toThrow('does not take "maybe"')
})

it('opens the answers that version 1 stored, and trusts nothing by a file that it cannot read', async () => {
  const folder = project(hooks({ PreToolUse: log('tool') }), 'stored')
  const { file } = new TrustStore(routeTo(folder))
  const stored = {
    version: 1,
    distro: 'ubuntu',
    workspace: folder,
    answers: { '03bd95aa5f8cdbbc555f2fe01c0a2cbe96e41a89af057c4adb172ab7be143f44': true },
  }
  expect(file).toMatch(/posix-env\/trust\/00ac596d710f58ec38f2d1a0\.json$/)
  mkdirSync(dirname(file), { recursive: true })
  const [printed, asked] = [warnings(), user(() => YES)]
  for (const text of [JSON.stringify({ ...stored, version: 2 }), '{']) {
    writeFileSync(file, text)
    await work(folder)
    expect([logOf(folder), readFileSync(file, 'utf8')]).toEqual([[], text])
  }
  expect(printed()).toContain('its version is 2, and this release reads 1')
  writeFileSync(file, JSON.stringify(stored))
  await work(folder)
  expect([logOf(folder), asked]).toEqual([['tool'], []])
})
