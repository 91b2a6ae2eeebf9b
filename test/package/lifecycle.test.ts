import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { copyCheckout } from '../bed/checkout-copy.ts'
import { dshPlugin, packedPlugin } from '../bed/install.ts'
import type { Call } from '../bed/model.ts'

const WHERE: Call = ['bash', { command: 'echo "${WSL_DISTRO_NAME:-host}"', description: 'side' }]

it('leaves the web profile working after add, upgrade and remove', { timeout: 400_000 }, async () => {
  const patch = [{ id: 'wsl-shell', config: { timeoutMs: 90_000 } }]
  const bed = await createBed({ plugin: packedPlugin(), mode: 'danger-full-access', patch })
  onTestFinished(() => bed.dispose())
  const { home } = bed.lane
  const read = (file: string) => readFileSync(join(bed.profile('web'), file), 'utf8')
  const bundles = () => JSON.parse(read('package.json')).dsh.profile.bundles.filter((name: string) => !name.startsWith('@deepseek-ai/'))
  const hostFolder = join(bed.wsl.driveC, 'app')
  mkdirSync(hostFolder)

  /** Runs `dsh plugin …`, which must leave the user's layer alone. */
  function plugin(...args: string[]) {
    const layer = read('cordis.patch.yml')
    dshPlugin(home, 'web', args)
    expect(read('cordis.patch.yml')).toBe(layer)
  }

  let web = await bed.web()
  const [inDistro, onHost] = [await web.createSession(), await web.createSession({ cwd: hostFolder })]
  const sideOf = async (session: string) => (await web.prompt(session, [WHERE])).texts[0]
  expect([await sideOf(inDistro), await sideOf(onHost)]).toEqual(['Ubuntu\n', 'host\n'])
  await web.stop()

  const next = copyCheckout()
  next.edit('package.json', /"version": ".*"/, '"version": "99.0.0"')
  next.edit('runtime-src/harness/rows/shell.ts', 'super(ctx)\n', "super(ctx)\nconsole.log('[upgraded]')\n")
  next.run('gen')
  plugin('add', next.pack())
  expect(bundles()).toEqual(['dsh-posix-env'])
  web = await bed.web()
  expect([await sideOf(inDistro), await sideOf(onHost)]).toEqual(['Ubuntu\n', 'host\n'])
  expect(web.log).toContain('[upgraded]')
  await web.stop()

  // The user's override stays behind, and names a row that is gone.
  plugin('remove', 'dsh-posix-env')
  expect(bundles()).toEqual([])
  writeFileSync(join(hostFolder, 'kept.txt'), 'kept\n')
  web = await bed.web()
  const { texts } = await web.prompt(onHost, [WHERE, ['read', { file_path: 'kept.txt' }]])
  expect(texts).toEqual(['host\n', expect.stringContaining('1: kept')])
  expect(await web.call('directoryPicker/list', { path: bed.wsl.driveC })).toMatchObject({ entries: [{ name: 'app' }] })
})
