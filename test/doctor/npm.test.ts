// A distro with Node but no npm, on a Windows that has both. The launcher is npm's own, as Node's installer lays it out.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { cache, need } from '../bed/cache.ts'
import { bash } from '../e2e/calls.ts'

need('wine')
const bed = await createBed()
afterAll(() => bed.dispose())

it("a session says that the distro lacks npm, where Windows' launcher blames WSL 1", async () => {
  const folder = join(bed.wsl.driveC, 'Program Files/nodejs')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'npm'), readFileSync(join(cache, 'windows-node/bin/npm')), { mode: 0o755 })
  // The sandbox starts no Windows program, so its content does not matter.
  writeFileSync(join(folder, 'node.exe'), 'MZ\0', { mode: 0o755 })
  bed.wsl.set({ windowsPath: 'C:\\Program Files\\nodejs' })
  const { texts } = await bed.headless([bash('npm --version'), bash('node --version')])
  expect(texts).toEqual([expect.stringMatching(/WSL 1 is not supported[^]*distro has no npm/), expect.stringMatching(/^v[\d.]+\s*$/)])
})
