// 0.2.2 chooses a step's tools before the prompt's listeners run, so those cannot take one out.
import { setTimeout } from 'node:timers/promises'
import { describe, expect, it, onTestFinished } from 'vitest'
import { HARNESS_VERSIONS } from '../../generated/harness.ts'
import { fakeWinBash } from './fake-win-bash.ts'
import { startHarness } from './harness.ts'
import { jsonTool, toolPlugin } from './stand-in/json-tool.ts'

const pwsh = toolPlugin('tool-pwsh', [], () => jsonTool('pwsh', () => 'pwsh ran'))

describe.each(HARNESS_VERSIONS)('harness $version', ({ id }) => {
  it('lists win_bash or pwsh by the mode of a Windows session, and neither in a distro', async () => {
    const lateBash = { ...fakeWinBash, apply: (ctx: unknown) => fakeWinBash.apply(ctx, { mounting: setTimeout(300) }) }
    const harness = await startHarness({ version: id, plugins: [pwsh, lateBash] })
    onTestFinished(harness.dispose)
    const shells = async (options: object) =>
      (await (await harness.open(options)).prompt([])).tools.filter((name) => /pwsh|win_bash/.test(name))
    const cwd = harness.wsl.driveC
    expect(await shells({ cwd, mode: 'danger-full-access' })).toEqual(['win_bash'])
    expect(await shells({ cwd })).toEqual(['pwsh'])
    expect(await shells({ mode: 'danger-full-access' })).toEqual([])
  })
})
