// The packed plugin's command line, from a minimal Debian with nothing in it to a working session.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { PLUGIN } from '../../runtime-src/doctor/package-info.ts'
import { type Bed, createBed } from '../bed/bed.ts'
import { dshPlugin } from '../bed/install.ts'
import { parseReport } from './machine.ts'

const APT_MS = 900_000

let bed: Bed
beforeAll(async () => {
  bed = await createBed({ distros: { root: 'debian' } })
  bed.setPatch([], 'headless')
  const layer = join(bed.profile('headless'), 'cordis.patch.yml')
  writeFileSync(layer, `\ufeff${readFileSync(layer, 'utf8').replaceAll('\n', '\r\n')}`)
})
afterAll(() => bed.dispose())

function cli(args: string[], input = '', LANG = 'C.UTF-8') {
  const program = join(bed.profile('headless'), 'node_modules/.bin/dsh-posix-env')
  const env = { LANG, DSH_HOME: bed.lane.home, HOME: bed.wsl.folder, PATH: `${join(process.execPath, '..')}:/usr/bin:/bin` }
  return spawnSync(program, args, { cwd: bed.wsl.folder, env, input, encoding: 'utf8', timeout: APT_MS })
}

it("runs with none of the harness's packages in reach", () => {
  expect(existsSync(join(bed.lane.home, 'profiles/node_modules'))).toBe(false)
  expect(cli(['--version'])).toMatchObject({ status: 0, stdout: `${PLUGIN.version}\n` })
  expect(cli(['mend'])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('no command "mend"') })
  const { status, stdout } = cli(['doctor', '--json', '--distro', 'Ubuntu'])
  expect(status).toBe(1)
  expect(parseReport(stdout).failures).toEqual(['node WSL_NODE_MISSING', 'bubblewrap WSL_PROGRAM_MISSING', 'ripgrep WSL_PROGRAM_MISSING'])
})

it("speaks the system's language, and keeps the JSON's names", () => {
  const { stdout, stderr } = cli(['setup'], 'n\n', 'zh_CN.UTF-8')
  expect(stderr).toMatch(/^安装程序将会：\n.*以 root 身份运行[^]*是否继续/)
  expect(stdout).toMatch(/^Ubuntu\n +失败 +node +发行版 Ubuntu 中没有 Node.*\n +请运行 `dsh plugin --profile headless exec/)
  expect(parseReport(cli(['doctor', '--json'], '', 'zh_TW').stdout).failures).toContain('node WSL_NODE_MISSING')
  expect(cli(['mend'], '', 'fr_FR.UTF-8').stderr).toContain('no command "mend"')
})

it.each(['', 'n\n', '\n', 'yesterday\n'])('takes the answer %j for no', (answer) => {
  bed.wsl.clearLaunches()
  expect(cli(['setup'], answer)).toMatchObject({ status: 3, stderr: expect.stringMatching(/nodejs bubblewrap ripgrep\nGo ahead\?/) })
  expect(bed.wsl.launches().flat()).not.toContain('root')
})

it(
  'installs with the real apt, and does nothing the second time',
  () => {
    const first = cli(['setup', '--yes'])
    expect(first, first.stdout + first.stderr).toMatchObject({ status: 0, stderr: expect.stringMatching(/Setting up ripgrep/) })
    expect(first.stdout).toMatch(/ok +install +Ubuntu: nodejs, bubblewrap, ripgrep\n/)
    bed.wsl.clearLaunches()
    expect(cli(['setup', '--yes'])).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('nothing to install') })
    expect(bed.wsl.launches().flat()).not.toContain('root')
  },
  APT_MS,
)

it('leaves a distro in which a session works', async () => {
  const { texts } = await bed.headless([
    ['bash', { command: 'id -un; pwd; dpkg-query -Wf "\\${Status}" nodejs', description: 'look' }],
    ['write', { file_path: 'a.txt', content: 'old needle\n' }],
    ['edit', { file_path: 'a.txt', old_string: 'old', new_string: 'new' }],
    ['grep', { pattern: 'needle' }],
    ['write', { file_path: '/home/dev/outside.txt', content: 'x' }],
    ['bash', { command: 'touch ~/outside.txt', description: 'write outside' }],
  ])
  expect(texts[0]).toContain('dev\n/home/dev/project\ninstall ok installed')
  expect(texts[3]).toMatch(/a\.txt.*new needle/s)
  expect(texts.slice(4)).toEqual(Array(2).fill(expect.stringContaining('file access denied')))
  expect(bed.distro.sh('cat project/a.txt; ls')).toBe('new needle\nproject\n')
})

it('passes its self-test there through dsh plugin exec, on the profile that it is run in', () => {
  bed.profile('web')
  const output = dshPlugin(bed.lane.home, 'headless', ['exec', 'dsh-posix-env', 'doctor', '--self-test', '--json'])
  // pnpm speaks first, as the profile is a copy.
  const report = parseReport(output.slice(output.search(/^\{$/m)))
  expect([report.result, report.find('harness')]).toMatchObject(['ok', { subject: 'Profile headless', status: 'ok' }])
  expect(report.passed).toEqual(expect.arrayContaining(['search', 'write-outside', 'interop-sockets', 'interop-vsock']))
})

it(
  'goes ahead on a typed yes',
  () => {
    bed.distro.sh('PATH=$PATH:/usr/sbin:/sbin dpkg --remove ripgrep', { user: 'root' })
    const answered = cli(['setup', '--profile', 'headless'], ' Y\r\n')
    expect(answered).toMatchObject({ status: 0, stdout: expect.stringMatching(/ok +install +Ubuntu: ripgrep\n/) })
  },
  APT_MS,
)
