import { appendFileSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it, vi } from 'vitest'
import { installPayload } from '../../runtime-src/win-bash/payload.ts'
import { createBed } from '../bed/bed.ts'
import type { Step } from '../bed/model.ts'
import { standInArchive } from './archive.ts'
import { bash, definition, msysProcesses, PATIENCE, shellsOf } from './wine.ts'

const bed = await createBed({ lane: 'wine-bash', mode: 'danger-full-access' })
afterAll(() => bed.dispose())
const web = await bed.web()
const payload = join(bed.profile('web'), 'node_modules/dsh-posix-env/payload')
const onDisk = (path: string) => bed.windows.hostPath(path.trim())
const play = async (steps: Step[] = []) => web.prompt(await web.createSession(), steps)

let reloads = 0

/** Reloads the row, and waits until it has. The marker is a key that it does not know, and so names in a warning. */
async function configure(config: object = {}, ...rows: object[]): Promise<void> {
  const marker = `reload${++reloads}`
  bed.setPatch([{ id: 'win-bash', config: { ...config, [marker]: true } }, ...rows])
  await vi.waitUntil(() => web.log.includes(`"${marker}"`), PATIENCE)
}

describe('keys', () => {
  it('set the timeout, the budgets, the description, the background parameter and the place of pwsh', async () => {
    await configure({
      timeoutMs: 4000,
      maxStdoutBytes: 1024,
      maxStderrBytes: 2048,
      description: 'Mine.',
      enableRunInBackground: false,
      replacePwsh: false,
    })
    const turn = await play([
      bash('printf %3000s; printf %3000s >&2'),
      bash('sleep 999', { timeoutMs: 999_999 }),
      bash(': > ran', { run_in_background: true }),
    ])
    expect([shellsOf(turn), definition(turn)!.description]).toEqual([['pwsh', 'win_bash'], 'Mine.'])
    expect(definition(turn)!.parameters.properties).not.toHaveProperty('run_in_background')
    const expected = [/last 1024 of 3000.*last 2048 of 3000/s, /timed out after 4000ms/, /BACKGROUND_UNAVAILABLE/]
    expect(turn.texts).toEqual(expected.map((text) => expect.stringMatching(text)))
    expect(existsSync(onDisk(`${bed.lane.workspace}\\ran`))).toBe(false)
  })

  it('syncWithLiangShen follows the preset', async () => {
    await configure({ syncWithLiangShen: true })
    expect(shellsOf(await play())).toEqual(['pwsh'])
    expect(web.log).toContain('liangshen is not declared')
    const preset = { id: 'preset-liangshen', name: '@deepseek-ai/dsh-agent-preset', config: { id: 'liangshen', plugins: [] } }
    await configure({ syncWithLiangShen: true }, { insert: [preset] })
    expect(shellsOf(await play())).toEqual(['win_bash'])
  })

  it("leaves the older plugin's win_bash in place, and says how to be rid of it", async () => {
    writeFileSync(
      join(bed.profile('web'), 'older.mjs'),
      `export const inject = ['tools']
      const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }
      export const apply = (ctx) => void ctx.tools.register({ name: 'win_bash', description: 'Older.', parameters: { type: 'object' }, output, execute: async () => 'older' })`,
    )
    const older = { insert: [{ id: 'dsh-win-bash', name: './older.mjs' }] }
    bed.setPatch([{ id: 'win-bash', disabled: true }])
    await expect.poll(async () => shellsOf(await play()), PATIENCE).toEqual(['pwsh'])
    bed.setPatch([{ id: 'win-bash', disabled: true }, older])
    await expect.poll(async () => shellsOf(await play()), PATIENCE).toContain('win_bash')
    bed.setPatch([older])
    await expect.poll(() => web.log, PATIENCE).toMatch(/Another plugin already provides a tool called win_bash.*doctor/)
    expect((await play([bash('true')])).texts).toEqual(['older'])
    bed.setPatch([{ id: 'win-bash', disabled: true }])
    await expect.poll(async () => shellsOf(await play()), PATIENCE).toEqual(['pwsh'])
  })

  it('disabling the row ends its shells and jobs, and gives a live session pwsh again', async () => {
    await configure()
    const session = await web.createSession()
    const { texts } = await web.prompt(session, [bash('echo "$TMPDIR"; sleep 999 &'), bash('sleep 999', { run_in_background: true })])
    expect(msysProcesses(bed)).not.toEqual([])
    bed.setPatch([{ id: 'win-bash', disabled: true }])
    await expect.poll(() => [msysProcesses(bed), existsSync(onDisk(texts[0]))], PATIENCE).toEqual([[], false])
    expect(shellsOf(await web.prompt(session, []))).toEqual(['pwsh'])
  })
})

describe('the payload', () => {
  const rootOf = async () => (await play([bash('cd /; pwd -W')])).texts[0]

  it('runs from a copy that is mended for the next shell, while another runs', async () => {
    await configure()
    const root = onDisk(await rootOf())
    writeFileSync(join(root, 'usr/bin/seq'), 'echo damaged')
    expect((await play([bash('seq 2')])).texts).toEqual(['1\n2\n'])
  })

  it('runs from the package, with one warning, when no copy can be written', async () => {
    await configure()
    const folder = join(bed.lane.home, 'win-bash')
    rmSync(folder, { recursive: true })
    writeFileSync(folder, '')
    expect([await rootOf(), await rootOf()]).toEqual(Array(2).fill(expect.stringContaining('dsh-posix-env/payload/dist')))
    expect(web.log.match(/its copy could not be written/g)).toHaveLength(1)
    rmSync(folder)
  })

  it('keeps the tool off when it is damaged or missing, until setup has run', async () => {
    const state = async () => shellsOf(await configure().then(() => play()))
    appendFileSync(join(payload, 'dist/usr/bin/seq'), '#')
    expect([await state(), web.log]).toEqual([['pwsh'], expect.stringMatching(/does not match its manifest.*usr\/bin\/seq/)])
    rmSync(join(payload, 'dist'), { recursive: true })
    expect([await state(), web.log]).toEqual([['pwsh'], expect.stringMatching(/does not include its bash.*\/posix setup/)])
    await installPayload(bed.lane.home, { archive: standInArchive() }, payload)
    expect([await state(), await rootOf()]).toEqual([['win_bash'], expect.stringContaining('.dsh/win-bash/runtime/')])
  })

  it('is installed from payloadArchive by a plugin that asks, which turns the tool on without a reload', async () => {
    rmSync(join(bed.lane.home, 'win-bash'), { recursive: true })
    const config = { payloadArchive: bed.windows.windowsPath(standInArchive()) }
    await configure(config)
    expect(shellsOf(await play())).toEqual(['pwsh'])
    writeFileSync(
      join(bed.profile('web'), 'asker.mjs'),
      `
      export const inject = ['winBashSetup']
      export const apply = ctx => void ctx.winBashSetup.install({}).then(({ status }) => console.log('setup:', status), console.error)`,
    )
    bed.setPatch([
      { id: 'win-bash', config: { ...config, [`reload${reloads}`]: true } },
      { insert: [{ id: 'asker', name: './asker.mjs' }] },
    ])
    await expect.poll(() => web.log, PATIENCE).toContain('setup: ready')
    expect((await play([bash('echo ok')])).texts).toEqual(['ok\n'])
  })
})

it('a killed harness leaves no process, and the next start reclaims its folders and has the tool at its first request', async () => {
  await configure()
  const { texts } = await play([bash('echo "$TMPDIR"; (sleep 999 &)')])
  await web.stop('SIGKILL')
  await expect.poll(() => msysProcesses(bed), PATIENCE).toEqual([])
  expect(existsSync(onDisk(texts[0]))).toBe(true)
  const turn = await bed.headless([bash('true')], {
    patch: [
      { id: 'jobs', disabled: true },
      { id: 'tool-jobs', disabled: true },
    ],
  })
  expect([shellsOf(turn), definition(turn)!.parameters.properties.run_in_background]).toEqual([['win_bash'], undefined])
  expect(readdirSync(join(onDisk(texts[0]), '..'))).toEqual([])
})
