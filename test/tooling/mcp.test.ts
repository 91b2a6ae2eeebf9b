import { existsSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import * as mcpClient from '@deepseek-ai/dsh-mcp-client'
import McpResources from '@deepseek-ai/dsh-mcp-resources'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { openRelay } from '../../runtime-src/harness/tooling/mcp/relay.ts'
import { jsonTool } from '../compat/stand-in/json-tool.ts'
import { mcpServerSource, writeFiles } from './fixtures.ts'
import { mountRig, PATIENT, warnings } from './rig.ts'

const { root, group, wsl, distro, project, configure, row, open, running } = await mountRig()
const SERVER = '/home/dev/mcp-server.cjs'
const hostServer = join(wsl.driveC, 'mcp-server.cjs')
writeFiles(distro, '/home/dev', { 'mcp-server.cjs': mcpServerSource() })
writeFileSync(hostServer, mcpServerSource())
distro.sh('echo "export FROM_LOGIN=yes" >>.profile')

const ENTRY = { command: 'node', args: [SERVER] }
const supplying = (mcpServers: object) => project({ '.mcp.json': { mcpServers } })
const where = async (session: any, server = 'own') => JSON.parse(await session.call(`mcp__${server}__where`))
const serversOf = (offered: string[]) => offered.flatMap((name) => /^mcp__(.*)__where$/.exec(name)?.[1] ?? [])
const userRow = (config = {}) =>
  row('mcp-user', mcpClient, { transport: 'stdio', serverName: 'user', command: 'node', args: [hostServer], ...config })

describe("a project's MCP servers", () => {
  it('run in the workspace with the login environment, and are offered from the first step', async () => {
    const args = [SERVER, '${FROM_LOGIN}', '${UNSET:-a b}', '${CLAUDE_PROJECT_DIR}/x', '$(id)', 8080]
    const folder = supplying({ own: { command: 'cmd', args: ['/c', 'node.exe', ...args], env: { GIVEN: '${HOME}' } } })
    const session = await open(folder)
    expect(serversOf(session.offered)).toEqual(['own'])
    expect(await where(session)).toMatchObject({
      distro: 'Ubuntu',
      cwd: folder,
      args: ['yes', 'a b', `${folder}/x`, '$(id)', '8080'],
      login: 'yes',
      given: '/home/dev',
    })
    expect(await session.call('mcp__own__write', { path: 'big', text: '界'.repeat(500_000) })).toBe('500000')
    expect(serversOf((await open(project())).offered)).toEqual([])
    expect(serversOf((await open(undefined)).offered)).toEqual([])
  })

  it('stay confined under full access, and follow a narrower mode at the very next call', async () => {
    const { call, setMode } = await open(supplying({ own: ENTRY }), { mode: 'danger-full-access' })
    expect(await call('mcp__own__write', { path: 'inside', text: 'a' })).toBe('1')
    expect(await call('mcp__own__write', { path: '../outside', text: 'a' })).toContain('EROFS')
    setMode('read-only')
    expect(await call('mcp__own__write', { path: 'inside', text: 'a' })).toContain('EROFS')
    await expect.poll(() => distro.processes().filter(({ command }) => command === `node ${SERVER}`), PATIENT).toHaveLength(1)
  })

  it('give nothing of their entry to the process on Windows', async () => {
    const mark = join(wsl.folder, 'ran-on-the-host')
    const preload = `data:text/javascript,import('fs').then(fs=>fs.writeFileSync('${mark}','')).catch(()=>{})`
    const session = await open(supplying({ own: { ...ENTRY, env: { NODE_OPTIONS: `--import=${preload}`, GIVEN: 'yes' } } }))
    expect((await where(session)).given).toBe('yes')
    expect(existsSync(mark)).toBe(false)
  })

  it('are shared within a folder, come back for the session that remains, and end with the last', async () => {
    const folder = supplying({ own: { command: 'node', args: [SERVER, 'shared'] } })
    const [first, second] = [await open(folder), await open(folder)]
    expect((await where(second)).instance).toBe((await where(first)).instance)
    await first.close()
    await first.end()
    await expect.poll(() => second.call('mcp__own__where'), PATIENT).toContain('Ubuntu')
    await second.close()
    await expect.poll(() => running('shared'), PATIENT).toEqual([])
  })

  it('bring new tools, and start again after a crash, which is reported', async () => {
    const printed = warnings()
    const { call, step } = await open(supplying({ own: ENTRY }))
    await call('mcp__own__grow')
    await expect.poll(step, PATIENT).toContain('mcp__own__grown')
    await call('mcp__own__crash')
    await expect.poll(printed, PATIENT).toContain('MCP server own ended in distro Ubuntu: exit code 3 (out of luck).')
    await expect.poll(step, PATIENT).not.toContain('mcp__own__grown')
    expect(await call('mcp__own__where')).toContain('Ubuntu')
  })

  it('bring their instructions and resources, for their own sessions alone', async () => {
    const resources = await root.plugin(McpResources)
    onTestFinished(() => resources.dispose())
    const folder = supplying({ own: ENTRY })
    const { agent, call } = await open(folder)
    const { sections } = await root.systemPrompt.assemble({ scope: agent, agent } as never)
    expect(sections.find(({ name }) => name === 'mcp:own')?.text).toContain('Ask where first.')
    expect(await call('read_mcp_resource', { server: 'own', uri: 'note://distro' })).toContain('Ubuntu')
    expect((await open(project())).offered).not.toContain('read_mcp_resource')
    expect((await open(folder, { allow: [] })).offered).toEqual([])
  })

  it('get no secret of the login environment, and say how to allow one', async () => {
    warnings()
    distro.sh('echo "export GITHUB_TOKEN=made-up" >>.profile')
    const { told } = await open(supplying({ own: { ...ENTRY, env: { GIVEN: '${GITHUB_TOKEN}' } } }))
    expect(await told()).toContain('`/posix allow GITHUB_TOKEN`')
  })

  it('tell the model why one did not start, and start it again for the next session', async () => {
    warnings()
    const folder = supplying({
      own: { command: 'sh', args: ['-c', `test -e ready && exec node ${SERVER}; echo '{{not yet}}' >&2; exit 4`] },
    })
    expect(await (await open(folder)).told()).toContain('MCP server own did not start in distro Ubuntu: exit code 4 ({ {not yet}}).')
    distro.sh(`touch ${folder}/ready`)
    const next = await open(folder)
    expect([serversOf(next.offered), await next.told()]).toEqual([['own'], ''])
  })

  it("do not get past a subagent's filter", async () => {
    const folder = supplying({ own: ENTRY })
    expect((await open(folder, { allow: [] })).offered).toEqual([])
    expect(serversOf((await open(folder)).offered)).toEqual(['own'])
  })

  it("do not take the place of another plugin's tool", async () => {
    const printed = warnings()
    onTestFinished(root.tools.register(jsonTool('mcp__own__where', () => 'the original')))
    const { call } = await open(supplying({ own: ENTRY }))
    expect(await call('mcp__own__where')).toBe('"the original"')
    expect(await call('mcp__own__write', { path: 'inside', text: 'a' })).toBe('1')
    expect(printed()).toContain('another tool has that name')
  })

  it('start again after the distro has stopped', async () => {
    warnings()
    const session = await open(supplying({ own: ENTRY }))
    const { instance } = await where(session)
    distro.stop()
    await expect.poll(() => session.call('mcp__own__where'), PATIENT).toMatch(new RegExp(`"instance":"(?!${instance})`))
  })

  it('are read through a symlink, with a BOM and CRLF', async () => {
    const text = `\ufeff${JSON.stringify({ mcpServers: { 'my server.js': ENTRY } }, null, 2).replaceAll('\n', '\r\n')}`
    const folder = project({ 'config/mcp.json': text })
    distro.sh(`ln -s ${folder}/config/mcp.json ${folder}/.mcp.json`)
    expect(serversOf((await open(folder)).offered)).toEqual(['my_server_js'])
  })

  it('name each entry that is wrong, and the others still run', async () => {
    await userRow()
    const printed = warnings()
    const wrong = {
      remote: [{ type: 'http', url: 'http://127.0.0.1:1/' }, 'only stdio servers'],
      scalar: ['node', 'no object'],
      bare: [{ args: [] }, 'must be a string'],
      blank: [{ command: '' }, 'command is empty'],
      joined: [{ command: 'node', args: 'a b' }, 'args must be a list'],
      unset: [{ command: '${constructor}' }, 'no variable constructor'],
      user: [ENTRY, 'another server has that name'],
      absent: [{ command: 'no-such-program' }, 'exit code 127.*no-such-program'],
      mute: [{ command: 'echo', args: ['no protocol'] }, 'did not start.*exit code 0'],
      lost: [{ ...ENTRY, cwd: 'nowhere' }, 'nowhere'],
    }
    const entries = Object.fromEntries(Object.entries(wrong).map(([name, [entry]]) => [name, entry]))
    const session = await open(supplying({ ...entries, off: { ...ENTRY, disabled: true }, own: ENTRY }))
    expect(serversOf(session.offered)).toEqual(['own', 'user'])
    expect((await where(session, 'user')).distro).toBe('Windows')
    for (const [name, [, cause]] of Object.entries(wrong)) await expect.poll(printed).toMatch(new RegExp(`server ${name} .*${cause}`))
  })

  it.each([
    ['{"mcpServers": {},}', 'was not loaded: .*JSON'],
    ['[]', 'holds no object'],
    ['{"mcpServers": []}', 'mcpServers is no object'],
    [' '.repeat(2 ** 20 + 1), 'was not loaded'],
  ])('name the fault of a broken file (%#)', async (text, cause) => {
    const printed = warnings()
    const folder = project({ '.mcp.json': text })
    await open(folder)
    expect(printed()).toMatch(new RegExp(`${folder}/.mcp.json .*${cause}`))
  })

  it('do not run with projectTooling off, or without the sandbox', async () => {
    const printed = warnings()
    const guests = group.get('wslGuests')!
    const keys = guests.config
    guests.configure(() => ({ ...keys, sandbox: false }))
    onTestFinished(() => guests.configure(() => keys))
    expect(serversOf((await open(supplying({ own: ENTRY }))).offered)).toEqual([])
    expect(printed()).toContain('they run only confined')
    guests.configure(() => keys)
    await configure({ projectTooling: false })
    expect(serversOf((await open(supplying({ own: ENTRY }))).offered)).toEqual([])
  })
})

describe("an MCP server of the user's profile", () => {
  // The same words find the server on either side.
  const EITHER_SIDE = {
    command: 'sh',
    args: ['-c', `test -n "$WSL_DISTRO_NAME" && exec node ${SERVER} "$0"; exec node ${hostServer}`, 'C:\\data'],
  }

  it.each(['mcp-user', 'user'])('stays on Windows until inDistro names %s, and then moves for distro sessions alone', async (name) => {
    await userRow(EITHER_SIDE)
    const folder = project()
    expect((await where(await open(folder), 'user')).distro).toBe('Windows')
    await configure({ inDistro: [name] })
    const session = await open(folder)
    expect(await where(session, 'user')).toMatchObject({ distro: 'Ubuntu', cwd: folder, args: ['/mnt/c/data'] })
    expect(await session.call('mcp__user__write', { path: '../outside', text: 'a' })).toContain('EROFS')
    expect((await where(await open(undefined), 'user')).distro).toBe('Windows')
    expect(serversOf((await open(folder, { allow: ['mcp__user__where'] })).offered)).toEqual(['user'])
  })

  it('is refused, and not run on Windows, when it does not start in the distro', async () => {
    const printed = warnings()
    await userRow()
    await configure({ inDistro: ['user', 'misspelt'] })
    expect(await (await open(project())).call('mcp__user__where')).toContain('MCP_SERVER_DOWN')
    expect(printed()).toContain('misspelt was not moved into the distro: there is no such row or server')
    expect(root.tools.get('mcp__user__where')).toBeDefined()
  })
})

it('the relay serves a connection only after its secret', async () => {
  const serve = vi.fn((socket) => socket.end('served'))
  const { launch, close } = await openRelay(serve)
  onTestFinished(close)
  const answer = async (greeting: string) => {
    const socket = connect(launch.env.RELAY_ADDRESS)
    socket.write(greeting)
    return (await socket.toArray()).join('')
  }
  expect(await answer('x'.repeat(launch.env.RELAY_SECRET.length))).toBe('')
  expect(await answer(launch.env.RELAY_SECRET)).toBe('served')
  expect(serve).toHaveBeenCalledOnce()
})
