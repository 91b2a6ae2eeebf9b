import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import StockSandbox from '@deepseek-ai/dsh-sandbox-local'
import type { SubprocessTerminalSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import StockProcesses from '@deepseek-ai/dsh-subprocess-local'
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import type { Config } from '../../generated/config/subprocess-wsl.ts'
import { Sessions } from '../../runtime-src/harness/routing/sessions.ts'
import WslTerminals from '../../runtime-src/harness/rows/terminal.ts'
import { createWsl } from '../bed/wsl.ts'

const wsl = createWsl([{ name: 'docker-desktop' }, { node: 'none' }, { name: 'Debian', loginShell: 'fish', automountRoot: '/' }])
afterAll(() => wsl.dispose())
const [, ubuntu, debian] = wsl.distros
const project = ubuntu.hostPath('/home/dev/project')
const CMD = 'C:\\Windows\\System32\\cmd.exe'
const PATIENCE = { timeout: 60_000 }

const ROUTING = {
  shareRoots: [wsl.shareRoot, '\\\\wsl.localhost', '\\\\wsl$'],
  workspaces: [
    { folder: 'C:\\app', distro: 'Debian' },
    { folder: ubuntu.hostPath('/etc'), distro: 'Ubuntu', user: 'root' },
  ],
}

async function mount(keys: Partial<Config> = {}) {
  const ctx = new Context()
  Object.assign(Sessions.of(ctx).keys, ROUTING)
  await ctx.plugin(StockProcesses)
  await ctx.plugin(WslTerminals, { wslPath: wsl.wslPath, hostCwd: wsl.driveC, ...keys } as Config)
  onTestFinished(() => ctx.fiber.dispose())

  async function open(spec: Partial<SubprocessTerminalSpawnSpec>) {
    const handle = await ctx.subprocess.spawnTerminal({
      argv: [CMD],
      cwd: project,
      rows: 31,
      cols: 97,
      graceMs: 1000,
      terminalType: 'xterm',
      ...spec,
    })
    const terminal = { handle, screen: '' }
    handle.output.on('data', (bytes) => (terminal.screen += bytes))
    return terminal
  }

  /** What `line` prints, when typed into a new terminal. */
  async function type(line: string, spec: Partial<SubprocessTerminalSpawnSpec> = {}) {
    const terminal = await open(spec)
    await terminal.handle.write(`printf '%s%s' '<' '<'; ${line}; printf '%s%s' '>' '>'\n`)
    await expect.poll(() => terminal.screen, PATIENCE).toMatch(/<<[^]*>>/)
    return /<<([^]*)>>/.exec(terminal.screen)![1].replaceAll('\r', '').trim()
  }
  return { ctx, open, type }
}

describe("a person's terminal", () => {
  it("is the user's login shell on a real terminal in the folder, unconfined, in a distro without Node", async () => {
    const { type } = await mount()
    expect(
      await type('id -un; pwd; stty size; shopt -q login_shell && touch ~/outside && echo $DSH_WSL_DISTRO $DSH_WSL_HOME $DSH_WSL_SHELL'),
    ).toBe('dev\n/home/dev/project\n31 97\nUbuntu /home/dev /bin/bash')
  })

  it.each(['\\\\?\\UNC\\wsl.localhost\\Debian\\srv\\app', '\\\\WSL$\\debian\\srv\\app\\', '//wsl.localhost/Debian/srv/app'])(
    'starts fish in /srv/app for %s',
    async (cwd) => {
      debian.sh('mkdir -p /srv/app', { user: 'root' })
      expect(await (await mount()).type('pwd; status fish-path', { cwd, argv: ['pwsh.exe', '-NoLogo'] })).toMatch(/^\/srv\/app\n\S*fish$/)
    },
  )

  it('enters a folder whose name has quotes and a substitution', async () => {
    const name = `a "b' $(c) 文`
    mkdirSync(join(project, name))
    expect(await (await mount()).type('pwd', { cwd: join(project, name) })).toBe(`/home/dev/project/${name}`)
  })

  it("asks the distro where a mapped Windows folder is mounted, and takes a mapping's user", async () => {
    mkdirSync(join(wsl.driveC, 'app'))
    const { type } = await mount()
    expect([await type('pwd', { cwd: 'C:\\app' }), await type('id -un', { cwd: ubuntu.hostPath('/etc') })]).toEqual(['/c/app', 'root'])
  })

  it('gets the DSH_* and forwarded variables, and no others', async () => {
    for (const [name, value] of Object.entries({ WSLENV: 'PRIVATE', PRIVATE: 'p', NPM_TOKEN: 'a b' })) vi.stubEnv(name, value)
    onTestFinished(() => void vi.unstubAllEnvs())
    const { type } = await mount({ forwardEnv: ['NPM_TOKEN', 'UNSET'] })
    const env = { DSH_SESSION_ID: 's1', DSH_HOME: 'C:\\dsh', OTHER: 'o' }
    expect(await type('echo "$DSH_SESSION_ID,$DSH_HOME,$NPM_TOKEN,${UNSET-no},${PRIVATE-no},${OTHER-no}"', { env })).toBe(
      's1,/mnt/c/dsh,a b,no,no,no',
    )
  })

  it('follows the keys shell, loginShell and distro', async () => {
    const { type } = await mount({ shell: 'bash', loginShell: false, distro: 'Debian' })
    expect(await type('shopt -q login_shell || echo $WSL_DISTRO_NAME $PWD', { cwd: '~/project' })).toBe('Debian /home/dev/project')
    expect(await type('echo $WSL_DISTRO_NAME')).toBe('Ubuntu')
  })

  it("stays in its session's distro when the folder names none", async () => {
    const { ctx, open, type } = await mount()
    ctx.provide('agents', { list: () => [{ id: 's1', session: { header: { cwd: project } } }] } as never)
    const spec = { cwd: '/var', env: { DSH_SESSION_ID: 's1' } }
    expect(await type('echo $WSL_DISTRO_NAME $PWD', spec)).toBe('Ubuntu /var')
    await expect(open({ ...spec, argv: ['bwrap', '--', 'bash'] })).rejects.toMatchObject({ code: 'TERMINAL_NOT_A_SHELL' })
  })

  it('passes on the exit code, and leaves nothing behind when it is closed', async () => {
    const { open } = await mount()
    const [ending, closed] = [await open({}), await open({})]
    await Promise.all([ending.handle.write('exit 7\n'), closed.handle.write('sleep 987\n')])
    expect((await ending.handle.done).exitCode).toBe(7)
    const commands = () => ubuntu.processes().map(({ command }) => command)
    await expect.poll(commands, PATIENCE).toContain('sleep 987')
    await closed.handle.terminate()
    await expect.poll(commands, PATIENCE).toEqual([])
  })

  it.each([
    [{}, { cwd: join(project, 'gone') }, 1, '/home/dev/project/gone is not a folder'],
    [{ shell: '/bin/nosh' }, {}, 127, '/bin/nosh: Distro Ubuntu does not have'],
  ])('starts no shell, and says why, with %o %o', async (keys, spec, exitCode, complaint) => {
    const terminal = await (await mount(keys)).open(spec)
    expect(await terminal.handle.done).toMatchObject({ exitCode })
    expect(terminal.screen).toContain(complaint)
  })

  it.each([
    [{ wslPath: 'no-wsl.exe' }, project, /no-wsl.exe.*wsl --install/],
    [{ hostCwd: join(wsl.folder, 'gone') }, project, /gone.*hostCwd/],
    [{}, '~', /docker-desktop.*Usable distros: .*Ubuntu/],
  ])('is refused with %o', async (keys, cwd, cause) => {
    await expect((await mount(keys)).open({ cwd })).rejects.toThrow(cause)
  })
})

it("waits for the default distro's name as long as row wsl-shell says", async () => {
  const { ctx, open } = await mount()
  ctx.provide('loader', { entries: () => [{ options: { id: 'wsl-shell', config: { wslTimeoutMs: 1234 } } }] } as never)
  wsl.set({ hang: true })
  onTestFinished(() => wsl.set({ hang: false }))
  await expect(open({ cwd: '~' })).rejects.toThrow(/WSL_UNRESPONSIVE.* 1234 ms/)
})

describe('a terminal that the root sandbox has wrapped', () => {
  const runners = [
    ...['bwrap', 'landlock', 'seatbelt', 'windows-acl'].map((runner) => ({ runner, config: {} })),
    { runner: 'a shell script', config: { runnerCommand: ['bash', 'jail.sh'], runnerFailureSignatures: ['jail: '] } },
  ]

  it.each(runners)('by $runner is refused before anything starts', async ({ runner, config }) => {
    const { ctx, open } = await mount()
    await ctx.plugin(StockSandbox, config)
    Object.assign((ctx.sandbox as StockSandbox).internals, { chain: [runner], landlockLauncher: 'landlock-run' })
    wsl.clearLaunches()
    for (const mode of ['read-only', 'workspace-write'] as const) {
      const { argv } = await ctx.sandbox.confine([CMD], { mode, workspaceRoot: project })
      await expect(open({ argv })).rejects.toMatchObject({ code: 'TERMINAL_NOT_A_SHELL', message: expect.stringContaining('bash tool') })
    }
    expect(wsl.launches()).toEqual([])
  })

  it.each([[['jail.exe']], [['jail', '--quiet']], [['sh', '-c', 'jail']], [['sh', '--']], [[]]])('is assumed of %j', async (argv) => {
    await expect((await mount()).open({ argv })).rejects.toMatchObject({ code: 'TERMINAL_NOT_A_SHELL' })
  })
})

describe('everything else', () => {
  it('is stock: a terminal on a Windows folder, wrapped or not, and any other process', async () => {
    const { ctx, type } = await mount()
    await ctx.plugin(StockSandbox, {})
    wsl.clearLaunches()
    const cwd = wsl.driveC
    expect(await type('pwd; echo $OTHER', { cwd, argv: ['/bin/sh'], env: { OTHER: 'o' } })).toBe(`${cwd}\no`)
    const { argv } = await ctx.sandbox.confine(['/bin/sh'], { mode: 'read-only', workspaceRoot: cwd })
    expect(await type('touch x', { cwd, argv })).toContain('Read-only')
    const stdio = { stdin: 'ignore', stdout: { maxBytes: 100 }, stderr: { maxBytes: 100 } } as const
    await ctx.subprocess.spawn({ argv: ['touch', 'by-host'], cwd: project, stdio, graceMs: 1000 }).done
    expect([existsSync(join(project, 'by-host')), wsl.launches()]).toEqual([true, []])
  })
})
