import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { findHarness } from '../../runtime-src/doctor/installed-harness.ts'
import { recordStartedHarness } from '../../runtime-src/doctor/started-harness.ts'
import { scratchFolder } from '../shell/linux-bash.ts'

afterEach(() => void vi.unstubAllEnvs())

function install() {
  const home = scratchFolder()
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(home, name)), { recursive: true })
    writeFileSync(join(home, name), text)
    return join(home, name)
  }
  const manifest = write('lib/node_modules/@deepseek-ai/dsh/package.json', '{ "version": "0.2.7" }')
  const program = write('lib/node_modules/@deepseek-ai/dsh/lib/bin.js', '')
  mkdirSync(join(home, 'bin'))
  vi.stubEnv('PATH', `${home}/absent::${home}/bin`)
  return { home, write, program, harness: { manifest, version: '0.2.7' } }
}

it("follows npm's link on PATH, ahead of the record", async () => {
  const { home, program, harness } = install()
  await recordStartedHarness(home, { manifest: '/gone/package.json', version: '0.2.1' })
  symlinkSync(program, join(home, 'bin/dsh'))
  expect(findHarness(home)).toEqual(harness)
})

it("follows pnpm's launcher on PATH, and passes over another program called dsh", () => {
  const { home, write, harness } = install()
  write('bin/dsh', '#!/bin/sh\nexec node  "$basedir/../lib/node_modules/@deepseek-ai/dsh/lib/bin.js" "$@"\n')
  expect(findHarness(home)).toEqual(harness)
  write('bin/dsh', '#!/bin/sh\necho a distributed shell\n')
  expect(findHarness(home)).toBeUndefined()
})

it('else takes the harness that last started: as it is now, or as recorded if it is a single executable', async () => {
  const { home, write, harness } = install()
  await recordStartedHarness(home, { ...harness, version: '0.2.1' })
  expect(findHarness(home)).toEqual(harness)
  rmSync(harness.manifest)
  expect(findHarness(home)?.version).toBe('0.2.1')
  write('posix-env/harness.json', '{ "vers')
  expect(findHarness(home)).toBeUndefined()
})
