import { rmSync } from 'node:fs'
import { afterAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { Exposure } from '../../runtime-src/wsl/exposure.ts'
import { Machine } from './machine.ts'

const machine = new Machine([
  {},
  { name: 'Bare', node: 'none', bubblewrap: 'none', ripgrep: 'none', bash: 'none', loginShell: 'sh' },
  { name: 'Old', version: 1 },
  { name: 'docker-desktop' },
])
const { wsl } = machine
const [ubuntu, bare] = wsl.distros
const running = () => wsl.distros.filter((distro) => distro.running).map(({ name }) => name)
afterAll(() => wsl.dispose())
beforeEach(() => {
  machine.reset()
  wsl.stop()
  return vi.unstubAllEnvs
})

describe('which distros doctor looks into', () => {
  it('starts none that is stopped', async () => {
    const report = await machine.report('doctor')
    expect([report.result, running()]).toEqual(['ok', []])
    expect(wsl.launches()).toEqual([['--list', '--verbose'], ['--version']])
    expect(report.find('distro', 'Bare')).toMatchObject({ status: 'skip', detail: expect.stringContaining('--distro Bare') })
  })

  it("checks one that runs, but not a container engine's, and leaves nothing behind", async () => {
    for (const distro of [ubuntu, wsl.distros[3]]) distro.sh('true')
    const report = await machine.report('doctor')
    const findings = report.findings.filter(({ subject }) => subject === 'Ubuntu')
    expect(findings.map(({ check, status, detail }) => `${status} ${check} ${detail}`)).toEqual([
      expect.stringMatching(/^ok distro \w.*, WSL 2, kernel \d/),
      expect.stringMatching(/^ok node 24\.\d+\.\d+ at \//),
      ...['bash', 'bubblewrap', 'ripgrep'].map((name) => expect.stringMatching(new RegExp(`^ok ${name} \\d+\\.\\d+`))),
      'ok sandbox ',
      'ok landlock ',
      expect.stringMatching(/^ok login \/bin\/bash, read in [\d.]+ ms$/),
    ])
    expect(wsl.launches().flat()).not.toContain('docker-desktop')
    expect([ubuntu.processes(), ubuntu.sh('find /var/tmp -mindepth 2')]).toEqual([[], ''])
  })

  it('starts those that the profile names, as the user that it names', async () => {
    const workspaces = [
      { folder: 'D:\\a', distro: 'ubuntu', user: 'root' },
      { folder: 'D:\\b', distro: 'Ubuntu', user: 'ghost' },
    ]
    machine.setLayer([{ id: 'wsl-session', config: { workspaces } }])
    const report = await machine.report('doctor')
    expect([running(), report.find('node', 'Ubuntu (user root)').status]).toEqual([['Ubuntu'], 'ok'])
    expect(report.failures).toEqual(['distro WSL_USER_NOT_FOUND'])
  })

  it('names the usable ones for a name that is none of them, and never passes that name on', async () => {
    const report = await machine.report('doctor --distro=--shutdown -d docker-desktop')
    expect(report.failures).toEqual(Array(2).fill('wsl WSL_DISTRO_NOT_FOUND'))
    expect(report.findings.at(-1)!.detail).toContain('Usable distros: Ubuntu, Bare, Old.')
    expect(wsl.launches()).toHaveLength(2)
  })
})

describe('what it finds', () => {
  it('lists all that a distro with no Node lacks, each with the command that mends it', async () => {
    const report = await machine.report('doctor -d bare')
    expect(report.failures).toEqual([
      'node WSL_NODE_MISSING',
      ...['bash', 'bubblewrap', 'ripgrep'].map((name) => `${name} WSL_PROGRAM_MISSING`),
    ])
    const remedies = report.findings.flatMap(({ remedy }) => remedy ?? [])
    expect(remedies).toEqual(Array(4).fill(expect.stringContaining('`dsh plugin --profile web exec dsh-posix-env setup --distro Bare`')))
    expect([report.result, report.find('distro').status, running()]).toEqual(['failed', 'ok', ['Bare']])
  })

  it('does not ask for what the keys make needless', async () => {
    machine.setLayer([
      { id: 'wsl-shell', config: { shell: '/bin/sh', sandbox: false } },
      { id: 'wsl-fs', config: { sandbox: false } },
    ])
    expect((await machine.report('doctor -d Bare')).failures).toEqual(['node WSL_NODE_MISSING', 'ripgrep WSL_PROGRAM_MISSING'])
  })

  it('neither runs nor counts a program that a confined command could have written', async () => {
    bare.sh('install -o dev -m 755 /dev/stdin /usr/local/bin/rg', {
      user: 'root',
      input: '#!/bin/sh\ntouch "$HOME/ran"; echo ripgrep 1.0\n',
    })
    expect([(await machine.report('doctor -d Bare')).find('ripgrep').status, bare.sh('ls')]).toEqual(['fail', 'project\n'])
  })

  it('gives the remedy for WSL 1, for disabled user namespaces, and for a pinned shell that is not there', async () => {
    const old = await machine.report('doctor -d Old')
    expect(old.find('distro')).toMatchObject({ status: 'fail', remedy: expect.stringContaining('--set-version Old 2') })
    ubuntu.setUserNamespaces(false)
    onTestFinished(() => ubuntu.setUserNamespaces(true))
    machine.setShellKeys({ shell: '/opt/none' })
    expect((await machine.report('doctor -d Ubuntu')).failures).toEqual(['sandbox SANDBOX_NEEDS_NAMESPACES', 'login WSL_SHELL_MISSING'])
  })

  it('warns of a startup file that waits', async () => {
    ubuntu.sh('echo "sleep 999" >.bash_profile')
    onTestFinished(() => void ubuntu.sh('rm .bash_profile'))
    machine.setShellKeys({ loginTimeoutMs: 300 })
    expect(await machine.report('doctor -d Ubuntu')).toMatchObject({ result: 'ok', warnings: ['login LOGIN_UNUSABLE'] })
  })

  it('reads startup files only inside the sandbox, once a confined command could have changed them', async () => {
    ubuntu.sh('echo "touch ~/ran" >.bash_profile')
    const exposure = new Exposure(machine.home, 'Ubuntu')
    onTestFinished(() => void ubuntu.sh('rm -f .bash_profile ran'))
    exposure.record('/home/dev')
    const { detail } = (await machine.report('doctor -d Ubuntu --self-test')).find('login')
    rmSync(exposure.marker)
    expect([detail, ubuntu.sh('ls')]).toEqual([expect.stringContaining('inside the sandbox'), 'project\n'])
    await machine.report('doctor -d Ubuntu')
    expect(ubuntu.sh('ls')).toContain('ran')
  })

  it('reads through warnings, junk, UTF-16 and another language', async () => {
    const switches = { warning: 'proxy', stdoutJunk: 'no line end', ignoreUtf8: true, localised: true }
    wsl.set(switches)
    onTestFinished(() => wsl.set(Object.fromEntries(Object.keys(switches).map((name) => [name, false]))))
    const report = await machine.report('doctor -d Ubuntu')
    expect([report.failures, report.find('distro').detail]).toEqual([[], expect.not.stringMatching(/^Linux/)])
    expect(report.find('wsl').detail).toContain('2.6.1.0')
  })

  it('ends with a remedy when wsl.exe hangs', async () => {
    wsl.set({ hang: true })
    onTestFinished(() => wsl.set({ hang: false }))
    machine.setShellKeys({ wslTimeoutMs: 300 })
    const report = await machine.report('doctor -d Ubuntu')
    expect([report.failures, report.find('wsl').remedy]).toEqual([['wsl WSL_UNRESPONSIVE'], expect.stringContaining('wsl --shutdown')])
  })

  it('says how to get a distro when there is none', async () => {
    const empty = new Machine([])
    onTestFinished(() => empty.wsl.dispose())
    expect((await empty.report('doctor')).failures).toEqual(['wsl WSL_DISTROS_MISSING'])
  })
})
