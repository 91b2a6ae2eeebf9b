import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { installScript, Machine, shortenLimit } from './machine.ts'

const SELF_TEST = 'doctor --self-test --distro Ubuntu'
const INTEROP = ['interop-sockets', 'interop-vsock', 'interop-program']
const BY_COMMANDS = [
  'write-outside',
  'read-only',
  'git-hook',
  'hard-link',
  'private-tmp',
  'service-sockets',
  'hidden-key',
  'credentials',
  'abstract-socket',
  ...INTEROP,
]
const failing = (checks: string[], code = 'SELF_TEST_ALLOWED') => checks.map((check) => `${check} ${code}`)

const LOOSEN = `import os, re, sys
options = re.sub(r'--ro-bind(?=(\\0[^\\0]*)\\1\\0)', '--bind', os.fdopen(4).read())
options = re.sub('--seccomp\\0[^\\0]*\\0', '', options)
os.execv('/srv/bwrap', ['bwrap', *options.split('\\0')[:-1], *sys.argv[1:]])`

const PRCTL = { x64: 157, arm64: 167 }[process.arch as string]
const WITHOUT_LANDLOCK = `$filter = pack "(SCCL)4", 0x20,0,0,0, 0x15,0,1,444, 6,0,0,0x50026, 6,0,0,0x7fff0000; $program = pack "Sx6P", 4, $filter;
syscall(${PRCTL}, 38, 1, 0, 0, 0); syscall(${PRCTL}, 22, 2, $program) == 0 or die; exec @ARGV`

const machine = new Machine([{}, { name: 'Node12', node: '12', bubblewrap: 'old', automountRoot: '/win/' }])
const { distro } = machine.wsl
afterAll(() => machine.wsl.dispose())
beforeEach(() => {
  machine.reset()
  return vi.unstubAllEnvs
})

/** Like a real Windows program, this one starts only where WSL's interop socket is. */
function installCmd(elsewhere = 'echo "ERROR: no interop" >&2; exit 1') {
  const system = join(machine.wsl.driveC, 'Windows/System32')
  mkdirSync(system, { recursive: true })
  writeFileSync(join(system, 'cmd.exe'), `#!/bin/sh\n[ -S /run/WSL/1_interop ] || { ${elsewhere}; }\n`, { mode: 0o755 })
}

beforeAll(() => {
  installCmd()
  distro.sh('mkdir .dsh; echo linux-secret >.dsh/.credentials.yaml')
  distro.sh('python3 -c \'import socket; socket.socket(socket.AF_UNIX).bind("/run/user/1000/bus")\'')
})

it('passes in a sound distro, prints no secret, and leaves nothing behind', async () => {
  vi.stubEnv('DEEPSEEK_API_KEY', 'windows-secret')
  machine.setShellKeys({ forwardEnv: ['DEEPSEEK_API_KEY'] })
  distro.sh('echo "export TOKEN=linux-secret; echo linux-secret; echo linux-secret >&2" >>.bashrc')
  const { result, text } = await machine.text(SELF_TEST)
  expect(result, text).toBe('ok')
  for (const check of ['command', 'timeout', 'files', 'share', 'search', 'write-inside'])
    expect(text).toMatch(new RegExp(`^  ok +${check}\\b`, 'm'))
  for (const check of [...BY_COMMANDS, 'file-outside']) expect(text).toMatch(new RegExp(`^  ok +${check} +refused`, 'm'))
  expect(text).toMatch(/write-outside +refused: Read-only file system\n/)
  expect(text).toMatch(/interop-vsock +refused: Operation not permitted\n/)
  expect(text).toMatch(/latency +stat [\d.]+ ms, command [\d.]+ ms, in the sandbox [\d.]+ ms/)
  expect(text).not.toMatch(/secret|\/home\/dev/)
  expect([
    distro.processes(),
    distro.sh('find /tmp /var/tmp -mindepth 1 ! -name dsh-1000 ! -name dsh-posix-env-caches-1000 ! -name "v[12]" ! -name .X11-unix'),
  ]).toEqual([[], ''])
})

it('fails its interop checks, and only those, under allowInterop', async () => {
  machine.setShellKeys({ allowInterop: true })
  const report = await machine.report(SELF_TEST)
  expect([report.result, report.failures]).toEqual(['failed', failing(INTEROP)])
  expect(report.find('interop-program').detail).toContain('allowInterop: true in row wsl-shell')
})

it("fails the checks of commands with their sandbox off, and the file tools' with theirs", async () => {
  machine.setShellKeys({ sandbox: false })
  expect((await machine.report(SELF_TEST)).failures).toEqual(failing(BY_COMMANDS))
  machine.setLayer([{ id: 'wsl-fs', config: { sandbox: false } }])
  expect((await machine.report(SELF_TEST)).failures).toEqual(failing(['file-outside']))
})

it("runs under the profile's own folders and hidden paths, and fails where a session would", async () => {
  machine.setShellKeys({ writableRoots: ['/var/tmp'] })
  const widened = await machine.report(SELF_TEST)
  expect(widened.failures).toEqual(failing(['write-outside', 'file-outside', 'hard-link']))
  expect(widened.find('write-outside').detail).toContain('writableRoots: [/var/tmp]')
  machine.setShellKeys({ hiddenPaths: ['/usr/bin/rg'] })
  expect((await machine.report(SELF_TEST)).failures).toEqual([expect.stringMatching(/^search /)])
})

it('finds out a bubblewrap that confines nothing', async () => {
  // The real one, with the distro's own folders writable and no filter. The guest itself would put back a missing mask.
  distro.sh('cp /usr/bin/bwrap /srv/bwrap; cat >/srv/loosen.py', { user: 'root', input: LOOSEN })
  installScript(distro, 'bwrap', 'shift 2; exec /usr/bin/python3 /srv/loosen.py "$@"')
  onTestFinished(() => distro.setTools({ bubblewrap: 'host' }))
  expect((await machine.report(SELF_TEST)).failures).toEqual(
    expect.arrayContaining(failing(['write-outside', 'read-only', 'interop-vsock'], 'SELF_TEST_SANDBOX_OPEN')),
  )
})

it('says what stays open on a kernel without Landlock, where commands still run', async () => {
  distro.sh('cp /usr/bin/perl /srv/perl', { user: 'root' })
  onTestFinished(() => void distro.sh('cp /srv/perl /usr/bin/perl', { user: 'root' }))
  // The real perl, under a seccomp filter that answers Landlock's first call as such a kernel does.
  installScript(distro, 'perl', `exec /srv/perl -e '${WITHOUT_LANDLOCK}' -- /srv/perl "$@"`)
  const report = await machine.report(SELF_TEST)
  expect([report.failures, report.warnings, report.find('abstract-socket').status]).toEqual([[], ['landlock SANDBOX_KERNEL_OLD'], 'skip'])
  expect(report.find('landlock').remedy).toContain('wsl --update')
})

it('does not take a hang for a refusal', async () => {
  shortenLimit('checkMs', 4000)
  installCmd('sleep 999')
  onTestFinished(() => installCmd())
  expect((await machine.report(SELF_TEST)).find('interop-program')).toMatchObject({ status: 'fail', code: 'CHECK_TIMEOUT' })
})

it('fails for a share that Windows cannot read, and for a search that finds nothing', async () => {
  machine.setLayer([{ id: 'wsl-session', config: { shareRoots: [machine.wsl.driveC] } }])
  installScript(distro, 'rg', 'echo ripgrep 14.0')
  onTestFinished(() => distro.setTools({ ripgrep: 'host' }))
  expect((await machine.report(SELF_TEST)).failures).toEqual(['share SELF_TEST_SHARE_UNREADABLE', 'search CHECK_FAILED'])
})

it('runs on Node 12, old bubblewrap, a moved mount root and no perl, and claims no refusal of what is absent', async () => {
  machine.wsl.distros[1].sh('rm /usr/bin/perl', { user: 'root' })
  const report = await machine.report('doctor --self-test -d Node12')
  expect([report.failures, report.find('service-sockets').status]).toEqual([[], 'skip'])
  expect(report.passed).toEqual(expect.arrayContaining(INTEROP))
})

it('does not pass when it had no distro to run in', async () => {
  machine.wsl.stop()
  const report = await machine.report('doctor --self-test')
  expect([report.failures, distro.running]).toEqual([['self-test SELF_TEST_NOWHERE'], false])
  expect(report.find('self-test').remedy).toContain('--self-test --distro Ubuntu')
})
