// The model reads and writes Linux paths, the harness stores Windows paths, and nothing that it shares uses our providers.
import * as terminalBash from '@deepseek-ai/dsh-terminal-bash'
import Terminals from '@deepseek-ai/dsh-terminal'
import * as present from '@deepseek-ai/dsh-tool-present'
import * as toolTerminal from '@deepseek-ai/dsh-tool-terminal'
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import type { Call } from '../bed/model.ts'
import { bash, PATIENT } from '../e2e/calls.ts'
import { PROJECT } from '../providers/mount.ts'
import { startHarness } from './harness.ts'
import { jsonTool, toolPlugin } from './stand-in/json-tool.ts'

vi.spyOn(process.stderr, 'write').mockReturnValue(true)

/** Of the file tools, only what 0.2.2 adds: `apply_patch`, here with a patch that deletes one file. */
const applyPatch = toolPlugin('tool-fs', ['fs', 'workingDirectory'], (ctx) =>
  jsonTool('apply_patch', async ({ remove }, { agent, signal }) => {
    const target = await ctx.fs.resolve(remove, { cwd: await ctx.workingDirectory.ensure(agent) })
    return ctx.fs.deleteFile(target, undefined, signal, ctx.get('sandboxPolicy').resolve({ session: agent.session }))
  }),
)

const harness = await startHarness({ plugins: [present, applyPatch, Terminals, terminalBash, toolTerminal] })
afterAll(harness.dispose)
const { root, distro, wsl, model } = harness
distro.sh(`cd ${PROJECT}; mkdir -p 'src/{{x}}' dir/in ~/extra /mnt/c/data; ln -s ${PROJECT}/src absolute; ln -s dir/in link
  echo outer >text; echo inner >dir/text; echo private >/mnt/c/data/file`)

const play = async (steps: Parameters<Awaited<ReturnType<typeof harness.open>>['prompt']>[0]) => (await harness.open()).prompt(steps)
const cd = (path?: string): Call => ['working_directory', { cd: path }]

it('run_code works for a distro session that is the first to use it, and then for a Windows session', async () => {
  const code: Call = [
    'run_code',
    { code: "return (await tools.bash({ command: 'id -un', description: 'user' })).stdout.text", description: 'who' },
  ]
  const first = await harness.open({ programs: true, mode: 'danger-full-access' })
  expect((await first.prompt([code])).texts).toEqual(['dev\n'])
  await first.close()
  const windows = await harness.open({ programs: true, mode: 'danger-full-access', cwd: wsl.driveC })
  expect((await windows.prompt([code])).texts).toEqual(['root\n'])
})

describe('the working directory', () => {
  it('moves by a Linux path, is stored as a Windows path, and commands and files follow in later turns', async () => {
    const session = await harness.open()
    expect((await session.prompt([cd(), cd(`${PROJECT}/absolute`)])).texts).toEqual([PROJECT, `${PROJECT}/src`])
    expect(root.get('workingDirectory').get(session.agent.session)).toBe(distro.hostPath(`${PROJECT}/src`))
    const { texts } = await session.prompt([bash('pwd'), ['read', { file_path: '../text' }], cd('~/extra')])
    expect(texts).toEqual([`${PROJECT}/src\n`, expect.stringContaining('outer'), '/home/dev/extra'])
  })

  it.each([
    ['absent', 'is not a folder'],
    ['text', 'is not a folder'],
    ['/tmp', 'private to the sandbox'],
    ['/mnt/c/data', '`/posix allow /mnt/c/data`'],
  ])('stays where it is when asked to enter %s', async (path, cause) => {
    expect((await play([cd(path), cd()])).texts).toEqual([expect.stringContaining(cause), PROJECT])
  })

  it('is shown by its Linux path in the prompt and in the message about the change', async () => {
    const { transcript } = await play([cd('src/{{x}}'), bash('true')])
    expect(transcript).toContain(`changed from "${PROJECT}" to "${PROJECT}/src/{{x}}"`)
    expect(transcript).toContain(`Current working directory: "${PROJECT}/src/{{x}}"`)
    expect(transcript).not.toContain(wsl.shareRoot)
  })
})

describe('`..` after a symlink means what it means to bash', () => {
  it('in the file tools, the search and a workdir', async () => {
    const { texts } = await play([
      ['read', { file_path: `${PROJECT}/link/../text` }],
      ['write', { file_path: '~/project/link/../../link/../made', content: 'made' }],
      ['grep', { pattern: 'inner|outer', path: 'link/..' }],
      bash('cat text', { workdir: 'link/..' }),
      cd('link/..'),
    ])
    expect(texts).toEqual([
      expect.stringContaining('1: inner'),
      expect.stringContaining(`${PROJECT}/dir/made`),
      'Found 1 match\n\ndir/text\nLine 1: inner',
      'inner\n',
      `${PROJECT}/dir`,
    ])
  })

  it('and leads no write out of the workspace', async () => {
    distro.sh('ln -s ~/extra project/out')
    expect((await play([['write', { file_path: 'out/../escaped', content: 'x' }]])).texts[0]).toContain('denied')
    expect(distro.sh('find ~ -name escaped')).toBe('')
  })
})

describe('a subagent', () => {
  it.each([
    ['subagent', `${PROJECT}/dir`],
    ['subagent', 'link/..'],
    ['subagent_fork', '~/project/dir'],
  ])('of tool %s starts in %s', async (tool, cwd) => {
    const child = model.script([bash('pwd')])
    await play([[tool, { description: 'child', prompt: child.prompt, cwd }], () => child.played()])
    expect(child.texts).toEqual([`${PROJECT}/dir\n`])
  })

  it('does not start where its parent may not go', async () => {
    const { texts } = await play(['/mnt/c/data', 'absent'].map((cwd): Call => ['subagent', { description: 'child', prompt: 'none', cwd }]))
    expect(texts).toEqual([expect.stringContaining('on a Windows drive'), expect.stringContaining('is not a folder')])
  })

  it("is refused if another agent's program on Windows would run it, which a Windows session may still start", async () => {
    const start = vi.fn(() => Promise.reject(new Error('started on Windows')))
    onTestFinished(root.subagents.registerProvider({ name: 'outside', capabilities: {}, start }))
    const delegate = async (options = {}) => {
      const { agent: parent } = await harness.open(options)
      const spec = { provider: 'outside', label: 'child', request: { parent, prompt: [] }, signal: new AbortController().signal }
      return root.subagents.startActivation(spec).catch(String)
    }
    expect(await delegate()).toContain('WSL_TOOL_UNAVAILABLE')
    expect(start).not.toHaveBeenCalled()
    expect(await delegate({ cwd: wsl.driveC })).toContain('started on Windows')
  })
})

it('an agent is lent nothing that a restriction hides from it', async () => {
  const session = await harness.open({ setup: (ctx) => void ctx.tools.restrict({ allow: ['read'] }) })
  const { tools, texts } = await session.prompt([['read', { file_path: '/etc/passwd' }], bash('touch filtered')])
  expect([tools, texts]).toEqual([['read'], [expect.stringContaining('/home/dev'), expect.stringMatching(/^Error/)]])
  expect(distro.trySh('test -e project/filtered').status).toBe(1)
})

it('present tells the model a Linux path, and records the Windows path for the desktop', async () => {
  const recorded: string[] = []
  onTestFinished(
    root.on('session/event', (_: unknown, { type, data }: any) => type === 'deliverables/presented' && recorded.push(data.files[0].path)),
  )
  expect((await play([['present', { files: [{ path: 'link/../text' }] }]])).texts).toEqual([`Presented ${PROJECT}/dir/text`])
  expect(recorded).toEqual([distro.hostPath(`${PROJECT}/dir/text`)])
})

it("apply_patch changes the distro's files under the session's mode", async () => {
  distro.sh('echo old | tee project/old.txt >old.txt')
  const { texts } = await play(['old.txt', '/home/dev/old.txt'].map((remove): Call => ['apply_patch', { remove }]))
  expect(texts).toEqual([JSON.stringify({ before: 'old\n' }), expect.stringContaining('denied')])
  expect(distro.sh('find . -name old.txt')).toBe('./old.txt\n')
})

it("the skill that mends Windows' sandbox is offered to Windows sessions alone", async () => {
  const invocation = { modelInvocable: true, userInvocable: true }
  const skill = { name: 'diagnose-windows-sandbox-acl', description: 'ACLs', invocation, provider: 'dsh-windows-acl', source: 'bundled' }
  const provider = { name: skill.provider, list: async () => [{ ...skill, rank: 600 }], get: async () => ({ ...skill, content: 'ps1' }) }
  onTestFinished(root.skills.registerProvider(() => provider))
  const load: Call = ['skill', { name: skill.name }]
  expect((await play([])).transcript).not.toContain(skill.name)
  expect((await play([load])).texts[0]).toMatch(/^Error/)
  expect((await (await harness.open({ cwd: wsl.driveC })).prompt([load])).texts[0]).toContain('ps1')
})

describe('under an open session', () => {
  const editor = { insert: [{ id: 'editor', name: '@deepseek-ai/dsh-tool-str-replace-editor' }] }

  it('a tool plugin that comes is lent and one that goes is gone, while the terminals stay open', async () => {
    const session = await harness.open()
    const offered = async () => (await session.prompt([])).tools
    await session.prompt([['terminal_open', { type: 'shell' }]])
    await harness.recompose(editor)
    const view: Call = ['str_replace_editor', { command: 'view', path: `${PROJECT}/text` }]
    await expect.poll(async () => (await session.prompt([view])).texts[0], PATIENT).toContain('outer')
    await harness.recompose()
    await expect.poll(offered, PATIENT).not.toContain('str_replace_editor')
    expect((await session.prompt([['terminal_list', {}]])).texts[0]).toContain('pty-1')
  })

  it('bash stays while the job registry goes and comes', async () => {
    const session = await harness.open()
    const slow = async () => (await session.prompt([bash('id -un; sleep 600', { timeoutMs: 1000 })])).texts[0]
    await harness.recompose({ id: 'jobs', disabled: true })
    await expect.poll(slow, PATIENT).toMatch(/^dev\n[^]*timed out/)
    await harness.recompose()
    await expect.poll(slow, PATIENT).toMatch(/^dev\n[^]*moved to background job/)
  })
})
