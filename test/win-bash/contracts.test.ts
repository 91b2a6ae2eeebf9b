// What the row asks of the harness, where no installable harness can be made to show it.
import { createWriteStream, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { apply, Config } from '../../runtime-src/harness/rows/win-bash.ts'
import { startJob } from '../../runtime-src/harness/win-bash/jobs.ts'
import { liangShenIsDeclared } from '../../runtime-src/harness/win-bash/liangshen.ts'
import { BackgroundCommand } from '../../runtime-src/shell/background-command.ts'
import { launchBash } from '../shell/launch.ts'
import { scratchFolder } from '../shell/linux-bash.ts'

const PATIENCE = { timeout: 30_000 }

function captureWarnings() {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  onTestFinished(() => write.mockRestore())
  return () => write.mock.calls.join('\n')
}

function background(command: string, workdir?: string, more = {}) {
  const folder = scratchFolder()
  const openSpill = (stream: string) => ({ path: join(folder, stream), sink: createWriteStream(join(folder, stream)) })
  const start = () => {
    const options = { launch: () => launchBash(folder), maxStdoutBytes: 1024, maxStderrBytes: 1024, openSpill, ...more }
    const started = new BackgroundCommand(options, command, workdir)
    onTestFinished(() => started.cancel())
    return started
  }
  return { folder, start }
}

/** The producer's side of 0.2's registry, after packages/jobs/jobs/src/types.ts and packages/jobs/jobs-local/src/pump.ts. */
class PullingRegistry {
  spec: any
  hooks: any
  readonly seen: Record<string, { text: string; offset: number; lossy?: boolean; spillPath?: string }> = {}

  readAt() {}

  start(spec: any) {
    if (typeof spec.owner !== 'string') throw new TypeError('an owner is a session id')
    this.spec = spec
    this.hooks = spec.run({ id: 'bash-1a2b', append() {}, updateProgress() {} })
    this.pump()
    return 'bash-1a2b'
  }

  pump() {
    for (const source of this.spec.output) {
      const { text = '', offset = 0 } = this.seen[source.channel] ?? {}
      const read = source.read(offset)
      this.seen[source.channel] = { ...read, text: text + read.text, offset: read.nextOffset }
    }
    return this.seen
  }
}

describe("a job in harness 0.2's registry", () => {
  const submit = (start: () => BackgroundCommand) => {
    const registry = new PullingRegistry()
    const id = startJob(registry as never, { id: 'session-1' } as never, { callId: 'inner', rootCallId: 'outer' } as never, 'label', start)
    return { registry, id }
  }

  it('is owned by a session id, and is read by offset without consuming', async () => {
    const { folder, start } = background(
      String.raw`printf '\e[1m中\xe6'; until [[ -e go ]]; do sleep 0.02; done; printf '\x96\x87'; echo e >&2; exit 3`,
    )
    const { registry, id } = submit(start)
    expect([id, registry.spec]).toMatchObject([
      'bash-1a2b',
      { kind: 'bash', owner: 'session-1', toolCall: { callId: 'inner', rootCallId: 'outer' } },
    ])
    await expect.poll(() => registry.pump().stdout.text, PATIENCE).toBe('中')
    writeFileSync(join(folder, 'go'), '')
    expect(await registry.hooks.done).toEqual({ status: 'completed', detail: 'exit code: 3' })
    expect(registry.pump()).toMatchObject({ stdout: { text: '中文' }, stderr: { text: 'e\n' } })
    expect(registry.spec.output[0].read(0).text).toBe('中文')
  })

  it('reports a gap with its spill file', async () => {
    const { registry } = submit(background('printf %5000s').start)
    await registry.hooks.done
    const { stdout } = registry.pump()
    expect([stdout.lossy, stdout.text.length, stdout.offset, readFileSync(stdout.spillPath!).length]).toEqual([true, 1024, 5000, 5000])
  })

  it('names no spill file that stops short of the stream', async () => {
    const { registry } = submit(background('printf %5000s', undefined, { maxSpillBytes: 2000 }).start)
    await registry.hooks.done
    expect(registry.pump().stdout).not.toHaveProperty('spillPath')
  })

  it('can be cancelled at once, and twice', async () => {
    const { registry } = submit(background('sleep 999').start)
    expect([registry.hooks.cancel(), registry.hooks.cancel('again')]).toEqual([undefined, undefined])
    expect(await registry.hooks.done).toMatchObject({ status: 'killed' })
  })
})

describe('a background command', () => {
  it('gives each piece of output once, and names the spill file when some was dropped', async () => {
    const command = background('printf %5000s; { sleep 0.1; echo late >&2; } &').start()
    await command.done
    expect([command.readNew(), command.readNew()]).toEqual([
      expect.stringMatching(/^ {1024}\n\[stderr\]\nlate\n.*full output: .*stdout\]$/),
      '',
    ])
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

it.each([
  ['linux', 'x64'],
  ['win32', 'arm64'],
])('the row mounts nothing on %s %s, and says why', (platform, arch) => {
  vi.stubGlobal('process', Object.create(process, { platform: { value: platform }, arch: { value: arch } }))
  onTestFinished(() => void vi.unstubAllGlobals())
  const [ctx, warnings] = [new Context(), captureWarnings()]
  apply(ctx, Config({}))
  expect([ctx.get('winBashSetup'), warnings()]).toEqual([undefined, expect.stringContaining(`this is ${platform} on ${arch}`)])
})
