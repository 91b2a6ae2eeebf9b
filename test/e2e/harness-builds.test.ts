// The other tests run the harness unpacked. These run it as its makers publish it, and the release that we no longer serve.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { DEMO_CALLS, demoFaults } from '../bed/demo-turn.ts'
import { bash, WHEREABOUTS } from './calls.ts'

test('the executable plays the turn of the demo', async () => {
  const bed = await createBed({ harness: 'executable' })
  onTestFinished(() => bed.dispose())
  const { texts, log } = await bed.headless(DEMO_CALLS)
  expect(demoFaults(texts, bed.distro)).toEqual([])
  expect(log).not.toContain('dsh-posix-env:')
})

test('harness 0.1 refuses a distro session with the upgrade step, and a Windows session keeps its tools', async () => {
  const bed = await createBed({ harness: '0.1', mode: 'danger-full-access' })
  onTestFinished(() => bed.dispose())
  const script = bed.model.script([WHEREABOUTS])
  await expect(bed.headless(script)).rejects.toThrow(/On harness 0\.1\.0-rc\.8 the plugin runs nothing[^]*Upgrade the harness to 0\.2/)
  expect([script.requests, bed.wsl.launches()]).toEqual([[], []])

  const cwd = bed.wsl.driveC
  const { texts } = await bed.headless([['write', { file_path: 'mine', content: 'text' }], bash('id -un')], { cwd })
  expect([readFileSync(join(cwd, 'mine'), 'utf8'), texts[1]]).toEqual(['text', 'root\n'])
})
