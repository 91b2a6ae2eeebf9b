import { readFileSync } from 'node:fs'
import { afterAll, describe, expect, it } from 'vitest'
import { createBed } from './bed.ts'
import { NODE_MODULES } from './wine/windows.ts'

const bed = await createBed({ lane: 'wine-wsl', plugin: false })
afterAll(() => bed.dispose())

const evaluate = async (body: string, cwd?: string) => JSON.parse(await bed.windows.node(['-p', `JSON.stringify(${body})`], { cwd }))

describe('Windows under Wine', () => {
  it('reaches the distro through wsl.exe, with whole streams and exit codes', async () => {
    const seen = await evaluate(
      `[
      [['-e', 'sh', '-c', 'pwd >&2; echo "$0" >note; cat; exit 255', '中 "文"'], 'x'.repeat(3e6)],
      [['-d', 'Nope']],
    ].map(([args, input]) => child_process.spawnSync('wsl.exe', args, { input, maxBuffer: 1e7 }))
      .map(({ status, stdout, stderr }) => [status, stdout.length > 1e6 ? stdout.length : stdout.toString('utf16le'), String(stderr)])`,
      'C:\\',
    )
    expect(seen).toEqual([
      [255, 3e6, '/mnt/c\n'],
      [4294967295, expect.stringContaining('WSL_E_DISTRO_NOT_FOUND'), ''],
    ])
    expect(readFileSync(bed.windows.hostPath('C:\\note'), 'utf8')).toBe('中 "文"\n')
  })

  it('hangs up on the command when wsl.exe is killed', async () => {
    const commands = () => bed.distro.processes().map(({ command }) => command)
    const program = bed.windows.spawn(['wsl.exe', '-e', 'sleep', '999'])
    await expect.poll(commands, { timeout: 60_000 }).toEqual(['sleep 999'])
    await program.stop()
    await expect.poll(commands, { timeout: 60_000 }).toEqual([])
  })

  it('resolves the share and a mapped drive to UNC paths', async () => {
    bed.windows.mapDrive('W:', 'Ubuntu')
    const paths = JSON.stringify(['.', '\\\\wsl$\\Ubuntu\\etc', 'W:\\home'])
    expect(await evaluate(`${paths}.map(path => fs.realpathSync.native(path))`, bed.lane.workspace)).toEqual([
      '\\\\wsl.localhost\\Ubuntu\\home\\dev\\project',
      '\\\\wsl$\\Ubuntu\\etc',
      '\\\\wsl.localhost\\Ubuntu\\home',
    ])
  })

  it("lets a child like the harness's Job runner, with koffi and no output, exit as it means to", async () => {
    const koffi = JSON.stringify(`${NODE_MODULES}\\koffi`)
    const script = `child_process.spawn(process.execPath, ['-e', 'require(process.argv[1])', ${koffi}], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
      .on('exit', (code) => console.log(String(code)))`
    expect(await bed.windows.node(['-e', script])).toBe('0\n')
  })

  it('runs the stock harness on a folder of the share', async () => {
    bed.distro.sh('echo needle >project/a.txt')
    const web = await bed.web()
    const turn = await web.prompt(await web.createSession(), [
      ['read', { file_path: 'a.txt' }],
      ['grep', { pattern: 'needle' }],
    ])
    expect(turn.tools).toContain('pwsh')
    expect(turn.transcript).toContain(JSON.stringify(bed.lane.workspace))
    expect(turn.texts).toEqual([expect.stringContaining('1: needle'), expect.stringContaining('a.txt')])
  })
})
