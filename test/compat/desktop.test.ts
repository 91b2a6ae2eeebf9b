// The desktop application adds a plugin to a harness that runs, under a profile that takes no command line.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { DESKTOP_PROFILE, spellCommandsForTerminal } from '../../runtime-src/base/command-spelling.ts'
import { checkout } from '../bed/cache.ts'
import type { Call } from '../bed/model.ts'
import { createWsl } from '../bed/wsl.ts'
import { PROJECT } from '../providers/mount.ts'
import { type HarnessOptions, startHarness } from './harness.ts'
import { STAND_INS } from './stand-in/layer.ts'
import { original } from './stand-in/plugin-view.ts'

const wsl = createWsl([{}, { name: 'Bare', node: 'none' }])
afterAll(() => wsl.dispose())
vi.spyOn(process.stderr, 'write').mockReturnValue(true)

const WHO: Call = ['bash', { command: 'id -un', description: 'user' }]

async function start(options: HarnessOptions) {
  const harness = await startHarness({ wsl, ...options })
  onTestFinished(harness.dispose)
  return harness
}

describe.each(STAND_INS)('on harness %s', (version) => {
  it('a plugin that is added while it runs serves open sessions, and leaves the rest whole', async () => {
    const harness = await start({ version, installed: false })
    const provider = () => original(harness.root.get('subprocess'))
    const stock = provider()
    const [distro, windows] = [await harness.open(), await harness.open({ cwd: wsl.driveC, mode: 'danger-full-access' })]
    const job = stock.spawn({
      argv: ['cat'],
      cwd: '/',
      stdio: { stdin: 'pipe', stdout: { maxBytes: 64 }, stderr: { maxBytes: 64 } },
      graceMs: 1000,
    })

    await harness.install()
    expect(harness.failures).toEqual([])
    expect(provider() === stock).toBe(true)
    job.stdin.end('still running')
    expect([(await job.done).exitCode, job.collected.stdout.readFrom(0).text]).toEqual([0, 'still running'])
    expect([(await distro.prompt([WHO])).texts, (await windows.prompt([WHO])).texts]).toEqual([['dev\n'], ['root\n']])

    await harness.uninstall()
    expect(provider() === stock).toBe(true)
    expect((await windows.prompt([WHO])).texts).toEqual(['root\n'])
  })

  it('a remedy names what can be typed there', async () => {
    const harness = await start({ version })
    const { texts } = await (await harness.open({ cwd: wsl.distros[1].hostPath(PROJECT) })).prompt([WHO])
    expect(texts[0]).toContain('`/posix setup --distro Bare`')
  })
})

it('a remedy in a headless profile, where nobody can type, is a command line for that profile', async () => {
  onTestFinished(() => spellCommandsForTerminal(DESKTOP_PROFILE))
  const patch = [{ insert: [{ id: 'headless-runner', name: 'cordis:none', disabled: true }] }]
  const harness = await start({ profile: 'night', patch })
  const { texts } = await (await harness.open({ cwd: wsl.distros[1].hostPath(PROJECT) })).prompt([WHO])
  expect(texts[0]).toContain('`dsh plugin --profile night exec dsh-posix-env setup --distro Bare`')
})

it('no message names a profile that the user may not have', () => {
  const catalogs = globSync('{spec/**/*.yaml,generated/lib/*.js}', { cwd: checkout })
  expect(catalogs.length).toBeGreaterThan(20)
  expect(catalogs.filter((file) => readFileSync(join(checkout, file), 'utf8').includes('--profile web'))).toEqual([])
})
