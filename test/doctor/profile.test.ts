import { rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeEach, describe, expect, it, vi } from 'vitest'
import { COMMANDS, EXIT_CODES, FLAGS } from '../../generated/doctor.ts'
import { redact } from '../../runtime-src/doctor/report/redact.ts'
import { Expression } from '../bed/layer.ts'
import { LAYER, Machine } from './machine.ts'

const machine = new Machine()
afterAll(() => machine.wsl.dispose())
beforeEach(() => {
  machine.reset()
  return vi.unstubAllEnvs
})

describe('the command line', () => {
  it('lists every command, flag and exit code in its help', async () => {
    const { result, text } = await machine.text('--help')
    expect(result).toBe('ok')
    for (const name of Object.keys(COMMANDS)) expect(text).toMatch(new RegExp(`^  ${name} `, 'm'))
    for (const name of Object.keys(FLAGS)) expect(text).toContain(` --${name} `)
    for (const { code, description } of Object.values(EXIT_CODES)) expect(text).toContain(`${code}  ${description}`)
    expect((await machine.text('')).text).toBe(text)
    expect((await machine.text('setup --yes -h')).text).toBe(text)
  })

  it.each([
    ['docter', 'no command "docter". The commands are doctor, setup.'],
    ['constructor', 'no command "constructor"'],
    ['doctor --selftest', "Unknown option '--selftest'. Add --help"],
    ['doctor --distro', 'argument missing'],
    ['setup --distro= --yes', '--distro needs a value'],
    ['setup Ubuntu', 'write --distro before it'],
    ['doctor --yes', '--yes belongs to the command setup'],
    ['setup --self-test', '--self-test belongs to the command doctor'],
    ['doctor --profile ../x', 'cannot be the name of a profile'],
    ['--json', 'Usage: '],
  ])('refuses "%s" and starts nothing', async (line, cause) => {
    expect(await machine.text(line)).toMatchObject({ result: 'usage', text: expect.stringContaining(cause) })
    expect(machine.wsl.launches()).toEqual([])
  })
})

describe('the layers', () => {
  it.each([
    ['a BOM and CRLF', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['lone carriage returns', (text: string) => text.replaceAll('\n', '\r')],
    ['a BOM before a comment, and blank lines', (text: string) => `\ufeff# 注释\r\n\r\n${text.replaceAll('\n', '  \n\n')}`],
    ['a comment in a code page', (text: string) => Buffer.concat([Buffer.from([0x23, 0xd7, 0xa2, 0x0a]), Buffer.from(text)])],
  ])('give the same report with %s', async (_, save) => {
    const clean = await machine.report('doctor')
    expect([clean.result, clean.find('wsl').detail]).toEqual(['ok', 'version 2.6.1.0; distros: Ubuntu'])
    machine.write(LAYER, save(machine.layer([])))
    expect((await machine.report('doctor')).findings).toEqual(clean.findings)
  })

  it.each([
    ['UTF-16', Buffer.from('\ufeff[]', 'utf16le'), 'saved as UTF-16'],
    ['empty', '# nothing\n', 'must be a YAML list'],
    ['misindented', '- id: other\n  config:\n    token: SECRET\n   stray: 1\n', 'line 4'],
  ])('are named, and never quoted, when one is %s; set-up then does nothing', async (_, content, cause) => {
    machine.write(LAYER, content)
    const { text } = await machine.text('doctor')
    expect(text).toMatch(new RegExp(`FAIL +keys +Cannot read .*cordis.patch.yml: .*${cause}`))
    expect(text).not.toContain('SECRET')
    expect(await machine.report('setup --yes')).toMatchObject({ result: 'failed', plan: [], failures: ['keys PROFILE_UNREADABLE'] })
  })

  it("are composed as the harness does: the home's last, a whole config at a time", async () => {
    machine.write('cordis.patch.yml', '- id: wsl-shell\n  config: { timeoutMs: 5 }\n')
    const report = await machine.report('doctor')
    expect([report.failures, report.find('wsl').detail]).toEqual([
      ['wsl WSL_NOT_INSTALLED'],
      expect.stringContaining('Cannot start wsl.exe'),
    ])
  })

  it('are told which keys a later entry for the same row drops', async () => {
    const entry = (keys: object) => `- id: wsl-shell\n  config: ${JSON.stringify({ wslPath: machine.wsl.wslPath, ...keys })}\n`
    const first = entry({ hiddenPaths: ['~/vault', '~/notes'], network: false, loginShell: true, timeoutMs: 5000 })
    const lost = async (second: object) => {
      machine.write(LAYER, first + entry(second))
      return (await machine.report('doctor')).findings.filter(({ code }) => code === 'PROFILE_KEYS_LOST')
    }
    expect(await lost({ timeoutMs: 9000 })).toMatchObject([{ status: 'warn', detail: expect.stringContaining(': hiddenPaths, network.') }])
    expect(await lost({ timeoutMs: 9000, network: false, hiddenPaths: ['~/notes'] })).toMatchObject([
      { detail: expect.stringContaining(': hiddenPaths (~/vault).') },
    ])
    expect(await lost({ timeoutMs: 9000, network: false, hiddenPaths: ['~/notes', '~/vault', '~/more'] })).toEqual([])
  })

  it('have their !!js values worked out, or say why not', async () => {
    vi.stubEnv('WSL_EXE', machine.wsl.wslPath)
    machine.setShellKeys({ wslPath: new Expression('process.env.WSL_EXE'), hostCwd: new Expression('ctx.baseUrl') })
    expect(await machine.report('doctor')).toMatchObject({ result: 'ok', warnings: ['keys PROFILE_EXPRESSION_FAILED'] })
  })

  it('name a key of the wrong type, and keys that loosen the sandbox', async () => {
    machine.setShellKeys({ loginShell: 'no', allowInterop: true, allowNestedSandboxes: true })
    const report = await machine.report('doctor')
    expect([report.failures, report.warnings]).toEqual([['keys PROFILE_KEY_INVALID'], ['keys SANDBOX_LOOSENED']])
    expect(report.find('keys').detail).toMatch(/loginShell of row wsl-shell .* must be a boolean/)
    expect(JSON.stringify(report)).toMatch(/allowInterop: true.*allowNestedSandboxes: true/)
  })

  it('warn of a socket that is a way out, and of no other', async () => {
    machine.setShellKeys({ allowSockets: ['/run/app.sock', '/run/docker.sock'] })
    const report = await machine.report('doctor')
    expect(report.warnings).toEqual(['keys SANDBOX_LOOSENED'])
    expect(report.find('keys').detail).toContain('allowSockets: [/run/docker.sock] in row wsl-shell')
    machine.setShellKeys({ allowSockets: ['/run/app.sock'] })
    expect((await machine.report('doctor')).warnings).toEqual([])
  })

  it('tell a disabled row from a disabled group', async () => {
    machine.setLayer([{ id: 'wsl-fs', disabled: true }])
    expect((await machine.report('doctor')).find('layer')).toMatchObject({ status: 'fail', detail: expect.stringContaining(': wsl-fs.') })
    machine.setLayer([{ id: 'wsl', disabled: true }])
    machine.wsl.clearLaunches()
    const report = await machine.report('doctor')
    expect([report.result, report.find('wsl').status, machine.wsl.launches()]).toEqual(['ok', 'skip', []])
  })
})

describe('the profile', () => {
  it.each([
    ['0.1.0-rc.8', 'fail'],
    ['0.2.1-rc.2', 'ok'],
    ['0.2.9', 'warn'],
    ['0.2.3-alpha.3', 'ok'],
    ['0.3.0-rc.1', 'fail'],
  ])('with harness %s: %s', async (version, status) => {
    machine.setHarness(version)
    expect((await machine.report('doctor')).find('harness')).toMatchObject({ status, detail: expect.stringContaining(version) })
  })

  it('without the plugin gets the command that adds it', async () => {
    machine.setBundles([])
    expect((await machine.report('doctor')).find('layer').remedy).toContain('`dsh plugin --profile web add ')
    expect((await machine.report('doctor --profile other')).find('layer').remedy).toContain('--profile other add ')
  })

  it('is the one that has the plugin, when web has not', async () => {
    rmSync(join(machine.home, 'profiles/web/node_modules'), { recursive: true })
    machine.write('profiles/desktop/package.json', '{}')
    machine.write('profiles/desktop/node_modules/dsh-posix-env/package.json', '{}')
    expect((await machine.report('doctor')).find('layer').subject).toBe('Profile desktop')
  })

  it('has each trace of an older plugin listed with its remedy, and an override that names one is skipped', async () => {
    machine.setBundles(['@linxin666/dsh-win-bash', 'dsh-posix-env'])
    machine.write(
      'cordis.patch.yml',
      `
      - { id: wsl-shell, name: dsh-plugin-wsl-env/shell, config: { wslPath: nowhere } }
      - { id: preset-wsl, name: dsh-plugin-wsl-env/preset }
      - insert: [{ id: mine, name: '@linxin666/dsh-win-bash' }, { id: unrelated, name: '@linxin666/dsh-win-bash-themes' }]`,
    )
    const failed = (await machine.report('doctor')).findings.filter(({ status }) => status === 'fail')
    expect(failed.map(({ detail, remedy }) => `${detail} ${remedy}`)).toEqual([
      expect.stringContaining('`dsh plugin --profile web remove @linxin666/dsh-win-bash`'),
      expect.stringMatching(/row wsl-shell .* Delete its `name` line/),
      expect.stringMatching(/^Row preset-wsl .* Delete that entry/),
      expect.stringMatching(/^Row mine .* Delete that entry/),
    ])
  })

  it("may keep the older author's bundle once its row is off, and is told where that row's keys go", async () => {
    const failures = async (layer: string) => {
      machine.setBundles(['@linxin666/dsh-web-all', 'dsh-posix-env'])
      machine.write('cordis.patch.yml', layer)
      const { findings } = await machine.report('doctor')
      return findings.filter(({ status }) => status === 'fail').map(({ detail, remedy }) => `${detail} ${remedy}`)
    }
    expect(
      await failures(`
      - { id: web-ui-win-bash, name: '@linxin666/dsh-web-all/win-bash', config: { timeoutMs: 9000 } }
      - { id: dsh-win-bash, config: { replacePwsh: false } }
      - { id: web-ui-other, name: '@linxin666/dsh-web-all/other', config: {} }`),
    ).toEqual([
      expect.stringMatching(/Keep the bundle.*`id: web-ui-win-bash` and `disabled: true`/),
      expect.stringMatching(/row web-ui-win-bash .*`id: win-bash`/),
      expect.stringMatching(/row dsh-win-bash .*`id: win-bash`/),
    ])
    expect(await failures('[{ id: web-ui-win-bash, disabled: true }, { id: win-bash, config: { timeoutMs: 9000 } }]')).toEqual([])
  })

  it('cannot be seen from inside a distro, which is said', async () => {
    vi.stubEnv('WSL_DISTRO_NAME', 'Ubuntu')
    expect((await machine.report('doctor')).warnings).toEqual(['harness DOCTOR_INSIDE_WSL'])
  })
})

it.each([
  ['from https://ann:p@ss@mirror.test/a.zip?token=abc: HTTP 403.', 'from https://***@mirror.test/a.zip?***: HTTP 403.'],
  ['24.1 at /home/ann/.nvm/bin/node', '24.1 at ~/.nvm/bin/node'],
  [`in ${join(homedir(), '.dsh')}`, 'in ~/.dsh'],
  [`${homedir()}x /srv/home/app \x1b[31mred`, `${homedir()}x /srv/home/app red`],
])('a report shows %j as %j', (text, shown) => {
  expect(redact(text)).toBe(shown)
})
