import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import type { Call } from '../bed/model.ts'

const bed = await createBed()
afterAll(() => bed.dispose())
const { wslPath, driveC: hostCwd } = bed.wsl

/** Every row and key of dsh-plugin-wsl-env 0.1.4 and of dsh-win-bash, each with a value that is not the default. */
const OVERRIDES = {
  'wsl-shell': {
    distro: 'Ubuntu',
    shell: '/bin/dash',
    loginShell: false,
    sandbox: false,
    cwd: '/srv',
    timeoutMs: 30_000,
    maxTimeoutMs: 60_000,
    wslPath,
    hostCwd,
    forwardEnv: ['FORWARDED'],
  },
  'wsl-fs': { distro: 'Ubuntu', restrictToDistro: false, sandbox: false, resolveSymlinks: false, cwd: '/srv', diffBasisMaxBytes: 4096 },
  'directory-picker-wsl': { preferredDistro: 'Ubuntu', includeHostHome: false, maxEntries: 2, distroCacheMs: 0 },
  'subprocess-wsl': { distro: 'Ubuntu', shell: '/bin/dash', loginShell: false, wslPath, hostCwd, forwardEnv: ['FORWARDED'] },
  'wsl-shell-env': {},
  'win-bash': {
    timeoutMs: 3_600_000,
    maxStdoutBytes: 1_048_576,
    maxStderrBytes: 1024,
    enableRunInBackground: false,
    description: 'Runs bash.',
    syncWithLiangShen: true,
    replacePwsh: false,
  },
}

/** A tool that returns the config with which each row is running. */
const PROBE = `
export const inject = ['tools', 'loader']
export function apply(ctx) {
  ctx.tools.register({
    name: 'configs', description: 'Shows the rows.', parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    execute: async ({ ids }) => JSON.stringify(Object.fromEntries([...ctx.loader.entries()]
      .filter(({ options }) => ids.includes(options.id)).map(({ options, fiber }) => [options.id, fiber?.config])),
      // A key that can change without a reload is a reference.
      (_, value) => value?.get?.() ?? value),
  })
}`

describe('a layer with overrides by id for the older plugins', async () => {
  const name = join(bed.wsl.folder, 'probe.mjs')
  writeFileSync(name, PROBE)
  const overrides = Object.entries(OVERRIDES).map(([id, config]) => ({ id, config }))
  // Switched on, win-bash reads its config and then refuses Linux.
  const patch = [...overrides, { id: 'win-bash', disabled: false }, { insert: [{ id: 'probe', name }] }]
  const web = await bed.web({ patch, env: { FORWARDED: 'from Windows' } })
  const play = async (call: Call) => (await web.prompt(await web.createSession(), [call])).texts[0]

  it('reaches each row with every value as written', async () => {
    expect(JSON.parse(await play(['configs', { ids: Object.keys(OVERRIDES) }]))).toMatchObject(OVERRIDES)
  })

  it('draws no warning about a row or a key', () => {
    expect(
      web.log
        .trimEnd()
        .split('\n')
        .filter((line) => /posix-env:|\bwsl\b|win-bash/.test(line)),
    ).toEqual([expect.stringContaining('win_bash is off')])
  })

  it('takes effect', async () => {
    const command = 'touch ~/unconfined && echo "$FORWARDED, $(basename "$(readlink /proc/$$/exe)")"'
    expect(await play(['bash', { command, description: 'overrides' }])).toBe('from Windows, dash\n')
    expect(await play(['write', { file_path: '/mnt/c/a.txt', content: 'on C\n' }])).toContain('Created')
    expect((await web.call('directoryPicker/list', { path: bed.distro.hostPath('/') })).entries).toHaveLength(2)
  })
})
