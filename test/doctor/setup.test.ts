// The package managers here are scripts that record how they were called. Only apt is also run for real, in cli.test.ts.
import { afterAll, beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { PACKAGE_MANAGERS } from '../../generated/doctor.ts'
import { serve } from '../win-bash/archive.ts'
import { installScript, Machine, shortenLimit } from './machine.ts'

const NOTHING = { node: 'none', bubblewrap: 'none', ripgrep: 'none', bash: 'none' } as const
const RECORD = 'echo "$(id -un) ${0##*/} $*" >>/srv/calls'
/** As a package manager would. */
const INSTALL_RIPGREP = 'cp /srv/rg /usr/bin/rg'
const DNF = 'dnf install -y --setopt=install_weak_deps=False'

const machine = new Machine([{ loginShell: 'sh' }, { name: 'Other', ripgrep: 'none' }])
const { distro } = machine.wsl
const asRoot = (script: string) => distro.sh(script, { user: 'root' })
const calls = () => asRoot('cat /srv/calls').split('\n').filter(Boolean)
const identify = (lines: string) => asRoot(`rm /etc/os-release; printf '${lines}\\n' >/etc/os-release`)
asRoot('cp /usr/bin/rg /srv/rg')
afterAll(() => machine.wsl.dispose())

beforeEach(() => {
  machine.reset()
  asRoot(': >/srv/calls')
  identify('ID=debian')
  for (const { program } of PACKAGE_MANAGERS) installScript(distro, program, RECORD)
  distro.setTools({ node: '24', bubblewrap: 'host', bash: 'host', ripgrep: 'none' })
  return vi.unstubAllEnvs
})

it.each([
  [
    'ID=ubuntu',
    [
      'apt-get update -o APT::Update::Error-Mode=any',
      'apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=120 nodejs bash bubblewrap ripgrep',
    ],
  ],
  ['ID=fedora\\nVERSION_ID=44', [`${DNF} /usr/bin/node bash bubblewrap ripgrep`]],
  [
    'ID=almalinux\\nID_LIKE="rhel centos fedora"\\nVERSION_ID="9.5"',
    [`${DNF} nodejs bash bubblewrap`, `${DNF} epel-release`, `${DNF} ripgrep`],
  ],
  [
    'ID=ol\\nID_LIKE=fedora\\nVERSION_ID="8.10"',
    [`${DNF} @nodejs:20/minimal bash bubblewrap`, `${DNF} oracle-epel-release-el8`, `${DNF} ripgrep`],
  ],
  ['ID=arch', ['pacman -Syu --needed --noconfirm nodejs bash bubblewrap ripgrep']],
  [
    'ID=opensuse-leap\\nID_LIKE="suse opensuse"',
    ['zypper --non-interactive install --no-recommends nodejs-default bash bubblewrap ripgrep'],
  ],
  ['ID=alpine', ['apk add --no-cache nodejs bash bubblewrap ripgrep']],
])('in a distro with %s, runs as root exactly what its plan showed', async (identity, commands) => {
  identify(identity)
  distro.setTools(NOTHING)
  const report = await machine.report('setup --yes')
  expect(calls()).toEqual(commands.map((command) => `root ${command}`))
  expect(report.plan).toEqual(commands.map((command) => `in distro Ubuntu, as root, run: /usr/bin/${command}`))
  // These installed nothing, and set-up does not take their word.
  expect([report.result, report.failures.at(-1)]).toEqual(['failed', 'install SETUP_NODE_TOO_OLD'])
})

it('asks about its plan, and changes nothing without a yes', async () => {
  const confirm = vi.fn(async () => false)
  const { result, text } = await machine.text('setup', { confirm })
  expect(confirm.mock.calls).toEqual([[[expect.stringMatching(/apt-get update/), expect.stringMatching(/ ripgrep$/)], false]])
  expect([result, text, calls()]).toEqual(['unconfirmed', expect.stringMatching(/Nothing was changed.*--yes\.$/), []])
})

it('starts the default distro and no other, installs only what is missing, and outlasts a failed refresh', async () => {
  installScript(distro, 'apt-get', `${RECORD}; [ $1 = update ] && exit 100; echo "unpacking $DEBIAN_FRONTEND"; ${INSTALL_RIPGREP}`)
  machine.wsl.stop()
  const report = await machine.report('setup --yes')
  expect([report.result, report.find('install').detail, machine.wsl.distros[1].running]).toEqual(['ok', 'Ubuntu: ripgrep', false])
  expect(report.progress).toContain('unpacking noninteractive')
  expect(calls().at(-1)).toMatch(/=120 ripgrep$/)
})

it("quotes a package manager's failure, less its credentials, and gives it no input to wait for", async () => {
  installScript(distro, 'apt-get', 'read -r answer; echo "E: cannot fetch http://ann:secret@proxy.test/x" >&2; exit 100')
  const report = await machine.report('setup --yes')
  expect(report.failures).toEqual(['ripgrep WSL_PROGRAM_MISSING', 'install SETUP_INSTALL_FAILED'])
  expect(report.find('install').detail).toContain('(exit code 100): E: cannot fetch http://***@proxy.test/x')
  expect(report.progress.join()).not.toContain('secret')
})

it('blames a mirror that is down, and not the packages that the real apt then cannot locate', async () => {
  const mirror = await serve((request) => request.socket.destroy())
  const debian = new Machine({ root: 'debian' })
  onTestFinished(() => (mirror.close(), debian.wsl.dispose()))
  const script = 'cat >/etc/apt/sources.list; echo \'Acquire::Retries "0";\' >/etc/apt/apt.conf.d/99host'
  debian.wsl.distro.sh(script, { user: 'root', input: `deb ${mirror.origin} bookworm main` })
  const { detail } = (await debian.report('setup --yes')).find('install')
  expect(detail).toMatch(/^`\/usr\/bin\/apt-get update.*Failed to fetch http:\/\/127.* After that, .*Unable to locate package/)
})

it('takes the only package manager of a distro that it does not know, and names the packages where there is none', async () => {
  identify('ID=unheard-of')
  asRoot('cd /usr/bin; rm apt-get dnf pacman zypper')
  expect((await machine.report('setup')).plan).toEqual([expect.stringContaining('/usr/bin/apk add')])
  asRoot('rm /usr/bin/apk')
  expect((await machine.report('setup --yes')).findings.at(-1)).toMatchObject({
    code: 'SETUP_MANAGER_MISSING',
    remedy: expect.stringMatching(/^Install ripgrep /),
  })
})

it("does not run from a model's shell", async () => {
  vi.stubEnv('DSH_SHELL', '1')
  expect([(await machine.report('setup --yes')).failures, machine.wsl.launches()]).toEqual([['run SETUP_BY_MODEL'], []])
})

it('ends a package manager that never finishes', async () => {
  shortenLimit('packageManagerMs', 500)
  identify('ID=alpine')
  installScript(distro, 'apk', 'exec sleep 999')
  expect((await machine.report('setup --yes')).find('install')).toMatchObject({
    status: 'fail',
    detail: expect.stringContaining('over 500 ms'),
  })
  await expect.poll(() => distro.processes(), { timeout: 30_000 }).toEqual([])
})
