import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { createBed } from './bed.ts'
import { checkout } from './cache.ts'
import type { Call } from './model.ts'

const bed = await createBed({ plugin: false })
afterAll(() => bed.dispose())

const bash = (command: string, more = {}): Call => ['bash', { command, description: 'test', ...more }]

describe('the driver, on the stock harness', () => {
  it('plays a headless turn with parallel calls, computed steps and a subagent', async () => {
    const child = bed.model.script([bash('echo child')])
    const turn = await bed.headless(
      [
        [bash('echo one'), bash('echo $EXTRA')],
        ([first]) => bash(`echo got ${first.text}`),
        ['subagent', { description: 'test', prompt: child.prompt }],
        () => child.played(),
      ],
      { env: { EXTRA: 'two' } },
    )
    expect([...turn.texts.slice(0, 3), ...child.texts].map((text) => text.trim())).toEqual(['one', 'two', 'got one', 'child'])
    expect(turn.tools).toContain('read')
    expect(turn.transcript).toContain(bed.lane.workspace)
  })

  it('drives web sessions through approvals, commands, a fork, a live patch and a restart', async () => {
    let web = await bed.web()
    const [id, other] = [await web.createSession(), await web.createSession()]
    await web.selectPreset(other, 'minimal')
    const [first, minimal] = await Promise.all([web.prompt(id, [bash('echo a')]), web.prompt(other, [])])
    expect([first.tools.includes('glob'), minimal.tools.includes('glob')]).toEqual([true, false])

    await web.command(id, '/permission read-only')
    web.onApproval = () => 'allowed-once'
    const wider = { sandbox_permissions: 'workspace-write', justification: 'test' }
    expect((await web.prompt(id, [bash('echo b >b'), bash('echo b >b', wider)])).texts[0]).toContain('Read-only')
    expect([web.approvals.length, readFileSync(join(bed.lane.workspace, 'b'), 'utf8')]).toEqual([1, 'b\n'])
    expect((await web.prompt(await web.fork(id), [])).transcript).toContain(first.prompt)

    bed.setPatch([{ id: 'bash-sandbox', config: { timeoutMs: 50 } }])
    await expect.poll(async () => (await web.prompt(id, [bash('sleep 1')])).texts[0], { timeout: 30_000 }).toContain('after 50ms')

    await web.stop()
    web = await bed.web()
    expect((await web.prompt(id, [bash('cat b')])).texts[0].trim()).toBe('b')
  })
})

describe('scripts/drive', () => {
  function drive(lane: string, content: string) {
    const file = join(bed.wsl.folder, 'turn.json')
    writeFileSync(file, content)
    return spawnSync(join(checkout, 'scripts/drive'), [lane, file], { encoding: 'utf8' })
  }

  it('prints the turn as its last line, from a file with a BOM', () => {
    const { status, stdout, stderr } = drive(
      'wsl',
      `\ufeff${JSON.stringify({ setup: 'id -un >who', steps: [['read', { file_path: 'who' }]] })}\r\n`,
    )
    expect(status, stderr).toBe(0)
    expect(JSON.parse(stdout.trim().split('\n').at(-1)!)).toEqual({
      tools: expect.arrayContaining(['bash']),
      results: [{ text: expect.stringContaining('1: dev'), ms: expect.any(Number) }],
      launches: expect.any(Number),
    })
  })

  it.each([
    ['dos', '{}', 2, /usage: scripts\/drive wsl/],
    ['wsl', '{"steps": [', 2, /cannot be read as JSON/],
    ['wsl', '{"mode": "rw", "step": [], "steps": [["bash"]]}', 2, /properties: step\n.*\/mode .*read-only.*\n.*\/steps\/0/],
    ['wsl', '{"setup": "exit 3", "steps": []}', 1, /"setup" exited 3/],
  ])('names what is wrong with %s %s', (lane, content, status, message) => {
    expect(drive(lane, content)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) })
  })
})
