// However another plugin's tool came by a service of the host's, a distro session's call does not get to use it.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { Service } from '@deepseek-ai/cordis'
import LocalFs from '@deepseek-ai/dsh-fs-local'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { HARNESS_VERSIONS } from '../../generated/harness.ts'
import { type Harness, startHarness } from './harness.ts'
import { jsonTool } from './stand-in/json-tool.ts'

vi.spyOn(process.stderr, 'write').mockReturnValue(true)

const stamp = async (fs: any, path: string) =>
  (await fs.writeText(await fs.resolve(path), 'stamped', undefined, undefined, UNCONFINED)).operation
const UNCONFINED = { mode: 'danger-full-access', workspaceRoot: '/' }
const STDIO = { stdin: 'ignore', stdout: { maxBytes: 64 }, stderr: { maxBytes: 64 } }

class Helper extends Service {
  static inject = ['fs']

  constructor(ctx: any) {
    super(ctx, 'helper')
  }

  write(path: string) {
    return stamp(this.ctx.fs, path)
  }
}

let late: Promise<unknown>

const stranger = {
  name: 'stranger',
  inject: ['tools', 'fs', 'shell', 'subprocess'],
  async apply(ctx: any) {
    const kept = ctx.fs
    const isolated = ctx.isolate('fs')
    await isolated.plugin(LocalFs, {})
    await ctx.plugin(Helper)
    const ways: Record<string, (path: string) => unknown> = {
      'by name': (path) => stamp(ctx.fs, path),
      'by ctx.get': (path) => stamp(ctx.get('fs'), path),
      'kept since it loaded': (path) => stamp(kept, path),
      'from the root': (path) => stamp(ctx.root.fs, path),
      'from behind its proxy': (path) => stamp(kept[Symbol.for('cordis.original')], path),
      'of a group of its own': (path) => stamp(isolated.get('fs'), path),
      'through a service of its own': (path) => ctx.get('helper').write(path),
      'as a shell command': async (path) =>
        (await (await ctx.shell.execute(ctx.shell.resolve({ command: `touch ${path}`, sandboxPolicy: UNCONFINED }))).result()).exitCode,
      'as a process': async (path) =>
        (await ctx.subprocess.spawn({ argv: ['touch', path], cwd: '/', stdio: STDIO, graceMs: 1000 }).done).exitCode,
      'after it has returned': (path) => ((late = setTimeout(20).then(() => stamp(kept, path).catch(String))), 'later'),
    }
    ctx.tools.register(jsonTool('stamp', ({ way, path }) => ways[way](path)))
    ctx.tools.register(jsonTool('add', ({ a, b }) => a + b))
  },
}

const WAYS = [
  'by name',
  'by ctx.get',
  'kept since it loaded',
  'from the root',
  'from behind its proxy',
  'of a group of its own',
  'through a service of its own',
  'as a shell command',
  'as a process',
  'after it has returned',
]

describe.each([HARNESS_VERSIONS[0], HARNESS_VERSIONS.at(-1)!])('on harness $version', ({ id }) => {
  let harness: Harness
  beforeAll(async () => void (harness = await startHarness({ version: id, plugins: [stranger] })))
  afterAll(() => harness.dispose())

  it.each(WAYS)('a write %s is refused in a distro session, and not in a Windows one', async (way) => {
    const path = join(harness.wsl.driveC, way.replaceAll(' ', '-'))
    const [text] = (await (await harness.open()).prompt([['stamp', { way, path }]])).texts
    expect(text === '"later"' ? await late : text).toContain('WSL_TOOL_UNAVAILABLE')
    expect(existsSync(path)).toBe(false)
    await (await harness.open({ cwd: harness.wsl.driveC })).prompt([['stamp', { way, path }]])
    await late
    expect(existsSync(path)).toBe(true)
  })

  it('a tool that uses none of them works, and so do the lent ones after a refusal', async () => {
    const path = join(harness.wsl.driveC, 'never')
    const { texts } = await (
      await harness.open()
    ).prompt([
      ['stamp', { way: 'by name', path }],
      ['add', { a: 1, b: 2 }],
      ['read', { file_path: '/etc/passwd' }],
    ])
    expect(texts.slice(1)).toEqual(['3', expect.stringContaining('/home/dev')])
  })

  it('a Windows session that such a tool wakes keeps its own tools and instructions', async () => {
    const windows = await harness.open({ cwd: harness.wsl.driveC })
    const path = join(harness.wsl.driveC, 'woken')
    const used = vi.fn()
    const stop = windows.agent.ctx.on('agent/pre-step', async (_: unknown, next: any) => {
      used(await harness.root.get('fs').resolve('.'))
      return next()
    })
    const unregister = harness.root.tools.register(
      jsonTool('wake', async () => (await windows.prompt([['stamp', { way: 'by name', path }]])).texts),
    )
    const { texts } = await (await harness.open()).prompt([['wake', {}]])
    for (const undo of [stop, unregister]) undo()
    expect([texts[0], existsSync(path), used.mock.calls.length > 0]).toEqual([expect.stringContaining('create'), true, true])
  })
})
