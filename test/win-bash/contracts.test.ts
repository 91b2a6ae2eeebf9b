// The parts of the row that need no Windows.
import { createWriteStream, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { apply, Config } from '../../runtime-src/harness/rows/win-bash.ts'
import { liangShenIsDeclared } from '../../runtime-src/harness/win-bash/liangshen.ts'
import { registerTool } from '../../runtime-src/harness/win-bash/tool.ts'
import { BackgroundCommand } from '../../runtime-src/shell/background-command.ts'
import { harnessModules } from '../bed/harness.ts'
import { launchBash } from '../shell/launch.ts'
import { scratchFolder } from '../shell/linux-bash.ts'

const PATIENCE = { timeout: 30_000 }

function captureWarnings() {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  onTestFinished(() => write.mockRestore())
  return () => write.mock.calls.join('\n')
}

function background(command: string, workdir?: string, { cwd, ...more }: { cwd?: string; maxSpillBytes?: number } = {}) {
  const folder = scratchFolder()
  const openSpill = (stream: string) => ({ path: join(folder, stream), sink: createWriteStream(join(folder, stream)) })
  const start = () => {
    const options = { launch: () => launchBash(folder), maxStdoutBytes: 1024, maxStderrBytes: 1024, openSpill, ...more }
    const started = new BackgroundCommand(options, {
      command,
      workdir,
      inheritance: Promise.resolve({ cwd, script: ':' }),
      explain: () => '',
    })
    onTestFinished(() => started.cancel())
    return started
  }
  return { folder, start }
}

describe('a background command', () => {
  it('is read by offset, in whole characters, and reading consumes nothing', async () => {
    const { folder, start } = background(
      String.raw`printf '\e[1m中\xe6'; until [[ -e go ]]; do sleep 0.02; done; printf '\x96\x87'; { sleep 0.1; echo e >&2; } & (exit 3)`,
    )
    const command = start()
    await expect.poll(() => command.readFrom('stdout', 0).text, PATIENCE).toBe('中')
    const { nextOffset } = command.readFrom('stdout', 0)
    writeFileSync(join(folder, 'go'), '')
    expect(await command.done).toEqual({ status: 'completed', detail: 'exit code: 3' })
    const reads = [command.readFrom('stdout', nextOffset), command.readFrom('stdout', 0), command.readFrom('stderr', 0)]
    expect(reads.map(({ text }) => text)).toEqual(['文', '中文', 'e\n'])
  })

  it('reports a gap with its spill file', async () => {
    const command = background('printf %5000s').start()
    await command.done
    const { lossy, text, nextOffset, spillPath } = command.readFrom('stdout', 0)
    expect([lossy, text.length, nextOffset, readFileSync(spillPath!).length]).toEqual([true, 1024, 5000, 5000])
  })

  it('names no spill file that stops short of the stream', async () => {
    const command = background('printf %5000s', undefined, { maxSpillBytes: 2000 }).start()
    await command.done
    expect(command.readFrom('stdout', 0)).not.toHaveProperty('spillPath')
  })

  it('can be cancelled at once, and twice', async () => {
    const command = background('sleep 999').start()
    await Promise.all([command.cancel(), command.cancel()])
    expect(await command.done).toMatchObject({ status: 'killed' })
  })

  it('fails with the cause when its workdir is missing', async () => {
    expect(await background('true', 'missing').start().done).toEqual({
      status: 'failed',
      detail: expect.stringContaining('workdir "missing"'),
    })
  })

  it("runs nowhere else when the shell's directory is gone", async () => {
    expect(await background('true', undefined, { cwd: '/no/such' }).start().done).toMatchObject({ status: 'failed' })
  })
})

describe('syncWithLiangShen', () => {
  const { signal } = new AbortController()

  it('asks only once the tree has settled, and finds a preset that comes late', async () => {
    const [ctx, tree] = [new Context(), Promise.withResolvers<void>()]
    const list = vi
      .fn()
      .mockRejectedValueOnce(new Error('not ready'))
      .mockResolvedValueOnce([])
      .mockResolvedValue([{ id: 'liangshen' }])
    const settle = vi.fn(() => tree.promise)
    ctx.provide('loader', { await: settle })
    ctx.provide('agentPresets', { list })
    const logged = vi.fn()
    ctx.logger.exporter({ export: ({ args }) => logged(args.join()) })
    const verdict = liangShenIsDeclared(ctx, signal)
    await vi.waitUntil(() => settle.mock.calls.length > 0, PATIENCE)
    expect(list).not.toHaveBeenCalled()
    tree.resolve()
    expect(await verdict).toBe(true)
    expect(logged).toHaveBeenCalledWith(expect.stringContaining('liangshen is declared'))
  })

  it('says when there is no registry', async () => {
    const warnings = captureWarnings()
    expect([await liangShenIsDeclared(new Context(), signal), warnings()]).toEqual([false, expect.stringContaining('no preset registry')])
  })
})

it('registers on a later harness, whose tools.get throws until its registry has started', () => {
  const [ctx, register] = [new Context(), vi.fn()]
  ctx.provide('tools', { register, get: () => expect.unreachable('the registry has not started') })
  registerTool(ctx, Config({}), {} as never)
  expect(register.mock.calls).toMatchObject([[{ name: 'win_bash' }]])
})

it.each([
  ['linux', 'x64'],
  ['win32', 'arm64'],
])('the row mounts nothing on %s %s, and says why', (platform, arch) => {
  vi.stubGlobal('process', Object.create(process, { platform: { value: platform }, arch: { value: arch } }))
  onTestFinished(() => void vi.unstubAllGlobals())
  const [ctx, warnings] = [new Context(), captureWarnings()]
  ctx.provide('profileContext', { installAnchor: join(harnessModules('linux'), '@deepseek-ai/dsh-tools/package.json') })
  apply(ctx, Config({}))
  expect([ctx.get('winBashSetup'), warnings()]).toEqual([undefined, expect.stringContaining(`this is ${platform} on ${arch}`)])
})
