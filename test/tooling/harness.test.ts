// The same features in the real harness, with its loader, its loop and its subagents.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { need } from '../bed/cache.ts'
import { Expression } from '../bed/layer.ts'
import type { Call } from '../bed/model.ts'
import { bash, PATIENT } from '../e2e/calls.ts'
import { AT_AREA, C_PROJECT, CLANGD, hooksFile, mcpServerSource, writeFiles } from './fixtures.ts'
import { addOptInPlugins, LSP_ROWS } from './opt-in-plugins.ts'

need('apt:clangd')
need('apt:git')
const PROJECT = '/home/dev/project'
const SERVER = '/home/dev/mcp-server.cjs'
const bed = await createBed()
afterAll(() => bed.dispose())
for (const profile of ['web', 'headless'] as const) addOptInPlugins(bed.profile(profile))

const log = (event: string) => `echo "${event} $WSL_DISTRO_NAME $PWD" >>hooks.log`
const context = { hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: 'The hook says hello.' } }
writeFiles(bed.distro, '/home/dev', { 'mcp-server.cjs': mcpServerSource() })
writeFiles(bed.distro, PROJECT, {
  ...C_PROJECT,
  '.mcp.json': { mcpServers: { own: { command: 'node', args: [SERVER] } } },
  '.claude/settings.json': {
    hooks: {
      ...hooksFile({ SessionStart: `echo '${JSON.stringify(context)}'`, UserPromptSubmit: log('prompt'), Stop: log('stop') }).hooks,
      ...hooksFile({ PreToolUse: 'grep -q forbidden && { echo "not in $PWD" >&2; exit 2; }; true' }, 'bash').hooks,
    },
  },
})
bed.distro.sh('ln -s /usr/bin/clangd linux-only-clangd')
const [movedHooks, distroHooks] = ['moved', 'distro-only'].map((name) => join(bed.wsl.driveC, `${name}.json`))
writeFileSync(movedHooks, JSON.stringify(hooksFile({ SubagentStop: `sleep 0.5; ${log('subagent')}` })))
writeFileSync(distroHooks, JSON.stringify(hooksFile({ Stop: log('distro-only') })))

const linuxServer = {
  transport: 'stdio',
  serverName: 'linux',
  command: 'node',
  args: [SERVER],
  env: { GIVEN: new Expression("'a' + 'b'") },
}
const rows = [
  ...LSP_ROWS,
  {
    id: 'lsp-linux',
    name: '@deepseek-ai/dsh-lsp-stdio',
    disabled: true,
    config: { servers: { c: { ...CLANGD, command: '/home/dev/linux-only-clangd' } } },
  },
  { id: 'mcp-linux', name: '@deepseek-ai/dsh-mcp-client', disabled: true, config: linuxServer },
  { id: 'mcp-off', name: '@deepseek-ai/dsh-mcp-client', disabled: true, config: { ...linuxServer, serverName: 'off' } },
  { id: 'hooks-moved', name: '@deepseek-ai/dsh-hooks-claude-code', config: { configPath: movedHooks } },
  { id: 'hooks-linux', name: '@deepseek-ai/dsh-hooks-claude-code', disabled: true, config: { configPath: distroHooks } },
]
const patch = [{ insert: rows }, { id: 'wsl-session', config: { inDistro: ['lsp-linux', 'mcp-linux', 'hooks-moved', 'hooks-linux'] } }]
const web = await bed.web({ patch })
for (const name of ['terminal-bundle', 'tool-worktree']) {
  await web.call('pluginManager/setBundleEnabled', { name: `@deepseek-ai/dsh-experimental-${name}`, enabled: true })
}
const subagent = ({ prompt }: { prompt: string }): Call => ['subagent', { description: 'child', prompt }]
const hooksLog = () => bed.distro.sh(`cat ${PROJECT}/hooks.log`).trim().split('\n')

it('a first turn asks for trust, and then has the hooks, servers and terminals of the distro', async () => {
  const session = await web.createSession()
  const turn = web.prompt(session, [
    ['lsp', AT_AREA],
    ['mcp__own__where', {}],
    ['mcp__linux__where', {}],
    bash('echo forbidden'),
    bash('echo permitted'),
    ['terminal_open', { type: 'shell' }],
    ['terminal_send', { sessionId: 'pty-1', text: 'touch inside ~/outside; echo "$WSL_DISTRO_NAME $PWD"' }],
  ])
  await expect.poll(() => web.questions(session), PATIENT).toHaveLength(1)
  const [question] = web.questions(session)
  expect(question.detail).toContain(`MCP server own, from .mcp.json\n  node ${SERVER}`)
  expect(bed.distro.trySh(`test -e ${PROJECT}/hooks.log`).status).toBe(1)
  await web.answer(question, 'Trust and run')
  const { texts, tools, transcript } = await turn
  expect(tools).toEqual(expect.arrayContaining(['lsp', 'terminal_open', 'mcp__own__where', 'mcp__linux__where']))
  expect(tools).not.toContain('mcp__off__where')
  expect(texts[0]).toBe('shape.h:1:5')
  expect(JSON.parse(texts[1])).toMatchObject({ distro: 'Ubuntu', cwd: PROJECT })
  expect(JSON.parse(texts[2])).toMatchObject({ distro: 'Ubuntu', given: 'ab' })
  expect(texts[3]).toContain(`not in ${PROJECT}`)
  expect(texts[4]).toContain('permitted')
  expect(texts[6]).toMatch(new RegExp(`outside.*Read-only file system\nUbuntu ${PROJECT}\n`))
  expect(transcript.match(/The hook says hello/g)).toHaveLength(1)
  expect(hooksLog()).toEqual(expect.arrayContaining(['prompt', 'distro-only', 'stop'].map((event) => `${event} Ubuntu ${PROJECT}`)))
  expect(web.log).not.toContain('dsh-posix-env:')
})

it("a subagent shares the session's servers, and its end reaches a moved hook in the distro", async () => {
  const child = bed.model.script([['mcp__own__where', {}]])
  const { texts } = await web.prompt(await web.createSession(), [subagent(child), ['mcp__own__where', {}]])
  await child.played()
  expect(JSON.parse(child.texts[0]).instance).toBe(JSON.parse(texts[1]).instance)
  await expect.poll(hooksLog, PATIENT).toContain(`subagent Ubuntu ${PROJECT}`)
})

it('a later session is not asked, and its first request has the output of its SessionStart hook', async () => {
  const { requests } = await web.prompt(await web.createSession(), [])
  expect(JSON.stringify(requests[0])).toContain('The hook says hello.')
})

it("create_worktree uses the distro's git, and later commands run and commit in the worktree", async () => {
  const commit = 'git -c user.name=test -c user.email=test@localhost commit --allow-empty -qm'
  bed.distro.sh(`git init -q repository; cd repository; ${commit} first`)
  const session = await web.createSession({ cwd: bed.distro.hostPath('/home/dev/repository') })
  const { texts } = await web.prompt(session, [['create_worktree', { name: 'fix' }], bash(`${commit} second; pwd`)])
  const { path } = JSON.parse(texts[0])
  expect([path, texts[1]]).toEqual([expect.stringMatching(/^\/home\/dev\/repository\//), `${path}\n`])
  expect(bed.distro.sh(`git -C ${path} log -1 --format=%s; find repository ! -user dev`)).toBe('second\n')
})

it("preset ptc describes the project's servers in its first request", async () => {
  const { system } = await web.prompt(await web.createSession({ agentPreset: 'ptc' }), [])
  expect(system).toContain('mcp__own__where')
})

it("a project's hooks name the bridge that the profile lacks", async () => {
  writeFiles(bed.distro, '/home/dev/other', { '.codex/hooks.json': hooksFile({ Stop: 'true' }) })
  await web.prompt(await web.createSession({ cwd: bed.distro.hostPath('/home/dev/other') }), [])
  expect(web.log).toMatch(/other\/.codex\/hooks.json were not loaded.*dsh-hooks-codex/)
})

it('the page shows why a trusted server did not start, and /posix trust says so too', async () => {
  writeFiles(bed.distro, '/home/dev/broken', { '.mcp.json': { mcpServers: { absent: { command: 'no-such-program' } } } })
  const sessionId = await web.createSession({ cwd: bed.distro.hostPath('/home/dev/broken') })
  await web.command(sessionId, '/posix trust yes')
  await web.prompt(sessionId, [])
  const cause = /MCP server absent did not start.*no-such-program/
  expect((await web.pageCall('report', { sessionId })).text).toMatch(cause)
  expect(JSON.stringify(await web.command(sessionId, '/posix trust'))).toMatch(cause)
})

it("the page says what it means to open the home, or a folder of one's startup files, before anything runs there", async () => {
  bed.distro.sh('mkdir dotfiles template; mv .bashrc dotfiles; ln -s dotfiles/.bashrc .; cp .bashrc template')
  const open = (folder: string) => web.createSession({ cwd: bed.distro.hostPath(folder) })
  const harmless = await open('/home/dev/template')
  for (const folder of ['/home/dev', '/home/dev/dotfiles']) {
    const sessionId = await open(folder)
    await expect
      .poll(async () => (await web.pageCall('report', { sessionId }))?.title, PATIENT)
      .toContain(`${folder} holds your shell's startup files`)
  }
  expect(await web.pageCall('report', { sessionId: harmless })).toBeNull()
  expect(existsSync(join(bed.lane.home, 'posix-env/exposed'))).toBe(false)
})

it('a Windows session gets none of it', async () => {
  const { tools, texts } = await web.prompt(await web.createSession({ cwd: bed.wsl.driveC }), [['lsp', AT_AREA]])
  expect(tools.filter((name) => name.startsWith('mcp__'))).toEqual([])
  expect(texts[0]).toContain('no LSP provider handles')
})

it('a headless turn runs what was trusted in the page and ends by itself, and in another folder runs nothing and says so', async () => {
  const { texts } = await bed.headless(
    [
      ['mcp__own__where', {}],
      ['lsp', AT_AREA],
    ],
    { patch },
  )
  expect(texts).toEqual([expect.stringContaining('Ubuntu'), 'shape.h:1:5'])
  bed.distro.sh(`mkdir clone; cp ${PROJECT}/.mcp.json clone`)
  const { tools, log, transcript } = await bed.headless([], { cwd: bed.distro.hostPath('/home/dev/clone') })
  expect(tools).not.toContain('mcp__own__where')
  expect(log).toContain('they are not trusted, and this session cannot ask')
  expect(transcript).toContain('has not trusted these hooks and MCP servers')
})
