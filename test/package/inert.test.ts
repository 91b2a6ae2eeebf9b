import { mkdirSync, symlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { expect, it, onTestFinished } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { checkout } from '../bed/cache.ts'
import { Expression, readRows } from '../bed/layer.ts'
import type { Call } from '../bed/model.ts'

const STEPS: Call[] = [
  ['bash', { command: 'compgen -e | sort', description: 'variables' }],
  ['write', { file_path: 'a.txt', content: 'needle\n' }],
  ['grep', { pattern: 'needle' }],
]

/** What the model and the user meet in an unconfigured web profile, with a wsl.exe on PATH. */
async function observe(plugin: false | undefined) {
  const bed = await createBed({ plugin })
  onTestFinished(() => bed.dispose())
  bed.lane.layer = () => []
  const [bin, cwd] = ['bin', 'app'].map((name) => join(bed.wsl.folder, name))
  for (const folder of [bin, cwd]) mkdirSync(folder)
  symlinkSync(bed.wsl.wslPath, join(bin, 'wsl.exe'))
  const web = await bed.web({ env: { PATH: `${bin}:${dirname(process.execPath)}:/usr/bin:/bin` } })
  const { requests, texts, transcript } = await web.prompt(await web.createSession({ cwd }), STEPS)
  const picker = await web.call('directoryPicker/list', { path: cwd })
  const seen = JSON.stringify({ tools: requests[0].tools, texts, transcript, picker, log: web.log, launches: bed.wsl.launches() })
  return JSON.parse(
    seen
      .replaceAll(basename(bed.wsl.folder), 'BED')
      .replaceAll(web.loginUrl, 'URL')
      .replaceAll(web.url, 'URL')
      .replace(/Time sampled [^\\]*|Elapsed since [^\\]*/g, 'TIME'),
  )
}

it('changes nothing on Linux until it is configured', { timeout: 300_000 }, async () => {
  const installed = await observe(undefined)
  expect(installed.texts[2]).toContain('needle')
  expect(installed).toEqual(await observe(false))
})

it('switches the same rows on and off on macOS as on Linux', () => {
  const rows = readRows(join(checkout, 'generated/cordis.patch.yml'))
  const disabledOn = (platform: string) => {
    const disabledOf = ({ disabled }: any): boolean => {
      const ctx = { [Symbol.for('cordis.entry')]: { parent: { data: rows }, disabledOf } }
      return disabled instanceof Expression ? runInNewContext(disabled.source, { process: { platform }, ctx }) : disabled
    }
    return rows.filter(disabledOf).map(({ id }) => id)
  }
  expect(disabledOn('darwin')).toEqual(disabledOn('linux'))
  expect(disabledOn('darwin')).not.toEqual(disabledOn('win32'))
})
