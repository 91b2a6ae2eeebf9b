import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { checkout } from '../bed/cache.ts'
import { scratchFolder } from '../shell/linux-bash.ts'
import { bash } from './wine.ts'

it('scripts/drive plays a turn in the wine-bash lane, without starting wsl.exe or logging a warning', { timeout: 300_000 }, async () => {
  const file = join(scratchFolder(), 'turn.json')
  writeFileSync(
    file,
    JSON.stringify({
      mode: 'danger-full-access',
      patch: [{ id: 'win-bash', config: { replacePwsh: false } }],
      steps: [bash('x=$MSYSTEM'), bash('echo "$x $PWD" > a.txt'), ['read', { file_path: 'a.txt' }]],
    }),
  )
  const { stdout, stderr } = await promisify(execFile)(join(checkout, 'scripts/drive'), ['wine-bash', file])
  expect(JSON.parse(stdout.trim().split('\n').at(-1)!)).toMatchObject({
    tools: expect.arrayContaining(['win_bash', 'pwsh']),
    results: [{ text: '(no output)' }, { text: '(no output)' }, { text: expect.stringContaining('MSYS /c/users/dev/project') }],
    launches: 0,
  })
  // The harness's exit unloads the job registry, which must not look like a fault.
  expect(stderr).not.toContain('dsh-posix-env:')
})
