// On Windows Node under Wine, where win_bash is on. The archive is a stand-in, served on loopback.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { type Bed, createBed } from '../bed/bed.ts'
import { HARNESS_BIN } from '../bed/harness.ts'
import { NODE_MODULES } from '../bed/wine/windows.ts'
import { serve, standInArchive } from '../win-bash/archive.ts'
import { parseReport } from './machine.ts'

let bed: Bed
let mirror: Awaited<ReturnType<typeof serve>>
let requests = 0

const plugin = () => join(bed.profile('web'), 'node_modules/dsh-posix-env')
const installed = () => join(bed.lane.home, 'win-bash')

async function cli(...args: string[]) {
  const program = bed.windows.spawnNode([bed.windows.windowsPath(join(plugin(), 'generated/lib/cli.js')), ...args, '--json'], {
    env: { DSH_HOME: bed.windows.windowsPath(bed.lane.home), PATH: 'C:\\bed\\harness;C:\\bed\\node;C:\\windows\\system32' },
  })
  const status = await program.wait(300_000)
  return { status, stderr: program.stderr, ...parseReport(program.stdout) }
}

beforeAll(async () => {
  const archive = readFileSync(standInArchive())
  mirror = await serve((_request, response) => response.end(archive, () => requests++))
  bed = await createBed({ lane: 'wine-bash' })
  // The launcher that `npm install --global` writes. No harness has started yet, so `doctor` has nothing else to go by.
  await bed.windows.node([
    '-e',
    `require('C:/bed/node/node_modules/npm/node_modules/cmd-shim')(...process.argv.slice(1))`,
    win32.join(NODE_MODULES, HARNESS_BIN),
    'C:\\bed\\harness\\dsh',
  ])
  rmSync(join(plugin(), 'payload/dist'), { recursive: true })
  const layer = `\ufeff- id: win-bash\r\n  config:\r\n    payloadArchive: ${mirror.url}?key=secret\r\n`
  writeFileSync(join(bed.profile('web'), 'cordis.patch.yml'), layer)
})
afterAll(async () => {
  mirror.close()
  await bed.dispose()
})

it('installs nothing from an archive that is not the pinned one', async () => {
  writeFileSync(bed.windows.hostPath('C:\\other.zip'), 'not it')
  const { status, failures } = await cli('setup', '--yes', '--archive', 'C:\\other.zip')
  expect([status, failures, existsSync(installed()), requests]).toEqual([
    1,
    ['payload PAYLOAD_MISSING', 'install PAYLOAD_HASH_MISMATCH'],
    false,
    0,
  ])
})

it("fetches the payload from the layer's mirror, with progress, and only once", async () => {
  const { status, stderr, plan } = await cli('setup', '--yes')
  expect([status, stderr]).toEqual([0, expect.stringMatching(/bash archive: 100% of [\d.]+ MB/)])
  expect(plan).toEqual([expect.stringContaining(`${mirror.url}?***, check its SHA-256 and unpack it under ~\\.dsh`)])
  expect(await cli('setup', '--yes')).toMatchObject({ status: 0, plan: [] })
  expect(requests).toBe(1)
})

it('passes the self-test of that bash, and of the distro through its UNC path', async () => {
  const report = await cli('doctor', '--self-test', '--distro', 'Ubuntu')
  expect([report.failures, report.status]).toEqual([[], 0])
  expect(report.passed).toEqual(expect.arrayContaining(['harness', 'payload', 'win-bash', 'command', 'share', 'interop-sockets']))
})

it('turns win_bash on without a restart, from /posix', async () => {
  rmSync(installed(), { recursive: true })
  const web = await bed.web({ mode: 'danger-full-access', patch: [{ id: 'win-bash', config: { payloadArchive: mirror.url } }] })
  const session = await web.createSession()
  // First a turn, since a plan that a blank session does not show does not count.
  expect((await web.prompt(session, [])).tools).not.toContain('win_bash')
  expect((await web.command(session, '/posix setup')).result.text).toContain(`take the bash of win_bash from ${mirror.url}`)
  expect((await web.command(session, '/posix setup --yes')).result.kind).toBe('success')
  expect((await web.prompt(session, [['win_bash', { command: 'echo $((6 * 7))' }]])).texts[0]).toContain('42')
  await web.stop()
}, 300_000)
