import { spawn, spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, describe, expect, it, onTestFinished } from 'vitest'
import { checkout } from './cache.ts'
import { createWsl } from './wsl.ts'

const wsl = createWsl([{}, { name: 'Odd', automountRoot: '/', defaultUser: 'root', node: 'none', userNamespaces: false }])
const { distro } = wsl
afterAll(() => wsl.dispose())

function run(args: string[], options = {}) {
  const { status, stdout, stderr } = spawnSync(wsl.wslPath, args, { env: {}, cwd: wsl.driveC, maxBuffer: 2 ** 26, ...options })
  return { status, stdout, text: stdout.toString(), own: stdout.toString('utf16le'), stderr: stderr.toString() }
}
const start = (script: string) => spawn(wsl.wslPath, ['--cd', '~', '-e', 'sh', '-c', script])
const commands = () => distro.processes().map(({ command }) => command)
const soon = { timeout: 20_000 }
const BWRAP = 'bwrap --ro-bind / / --dev /dev --unshare-pid --proc /proc id -un'

describe('a distro', () => {
  it('has its own root, and an unprivileged user who owns their files', () => {
    expect(distro.sh(`id -u; touch project/a; test -e ${checkout} || test -e ${wsl.folder} || echo apart`)).toBe('1000\napart\n')
    expect(distro.trySh('touch /etc/a').stderr).toContain('Permission denied')
    const file = distro.hostPath('/home/dev/project/a')
    expect([realpathSync(file), statSync(file).uid]).toEqual([join(wsl.shareRoot, 'Ubuntu/home/dev/project/a'), 1000])
  })

  it('runs bubblewrap for both users, unless user namespaces are off', () => {
    expect(distro.sh(BWRAP) + distro.sh(BWRAP, { user: 'root' })).toBe('dev\nroot\n')
    expect(wsl.distros[1].trySh(BWRAP).stderr).toMatch(/namespace/)
  })

  it('mounts drive C: under the automount root, and translates paths', () => {
    writeFileSync(join(wsl.driveC, 'note'), 'from C')
    expect(distro.sh('cat /mnt/c/note; wslpath -w /mnt/c/note; wslpath -m /home/dev/a:b; wslpath "\\\\\\\\wsl$\\\\ubuntu\\\\etc"')).toBe(
      'from CC:\\note\n//wsl.localhost/Ubuntu/home/dev/a\uf03ab\n/etc\n',
    )
    expect(run(['-d', 'odd', '-e', 'sh', '-c', 'pwd; id -un; readlink /etc/resolv.conf']).text).toBe('/c\nroot\n/wsl/resolv.conf\n')
  })

  it("has WSL's own mounts", () => {
    const same = (a: string, b: string) => `[ "$(stat -c %d:%i ${a})" = "$(stat -c %d:%i ${b})" ]`
    const binds = [
      ['/dev/shm', '/run/shm'],
      ['/', '/mnt/wslg/distro'],
      ['/run/user', '/mnt/wslg/run/user'],
      ['/tmp/.X11-unix', '/mnt/wslg/.X11-unix'],
    ]
    for (const [a, b] of binds) expect(distro.trySh(same(a, b)).status, a).toBe(0)
    const mounts = distro.sh('findmnt -rno TARGET,VFS-OPTIONS')
    for (const path of ['/init', '/mnt/wslg/distro', '/tmp/.X11-unix']) expect(mounts).toContain(`\n${path} ro`)
    for (const path of ['/run/shm', '/run/lock', '/run/user']) expect(mounts).toContain(`\n${path} rw,nosuid,nodev,noatime`)
  })

  it('gains and loses programs while it runs', () => {
    expect(wsl.distros[1].trySh('command -v node nodejs').stdout).toBe('')
    distro.setTools({ ripgrep: 'none', node: '12' })
    expect(distro.sh('command -v rg; node -v')).toMatch(/^v12\.22\.\d+\n$/)
    distro.setTools({ ripgrep: 'host', node: '24' })
    expect(distro.sh('command -v rg; node -v')).toMatch(/^\/usr\/bin\/rg\nv24\./)
  })

  it('can hold a small disk', () => {
    distro.mountTmpfs('/srv/small', 65536)
    expect(distro.trySh('head -c 100000 /dev/zero >/srv/small/a').stderr).toContain('No space left')
  })

  it('ends with the process that made it, even a killed one', async () => {
    const script = `const { distro, folder } = (await import(process.argv[1])).createWsl()
      distro.sh('true'); console.log(folder); setInterval(() => {}, 1000)`
    const owner = spawn(process.execPath, ['--input-type=module', '-e', script, join(import.meta.dirname, 'wsl.ts')])
    const folder = String((await once(owner.stdout, 'data'))[0]).trim()
    const root = `/proc/${readFileSync(join(folder, 'distros/Ubuntu/pid'), 'utf8')}/root/init`
    expect(existsSync(root)).toBe(true)
    owner.kill('SIGKILL')
    await expect.poll(() => existsSync(root), soon).toBe(false)
  })
})

describe('the stand-in wsl.exe', () => {
  it('passes --exec arguments untouched, and gives the rest to the shell', () => {
    const words = ['$HOME', 'a "b" c\\', '', '\\\\"', '中\n文']
    wsl.clearLaunches()
    expect(run(['-e', 'printf', '[%s]', ...words]).text).toBe(words.map((word) => `[${word}]`).join(''))
    expect(wsl.launches()).toEqual([['-e', 'printf', '[%s]', ...words]])
    expect(run(['--', 'echo', '$HOME']).text).toBe('/home/dev\n')
  })

  it('carries binary data through real pipes', () => {
    const input = randomBytes(5_000_000)
    expect(run(['-e', 'sh', '-c', 'test -p /dev/stdin && cat >/dev/stdout'], { input }).stdout.equals(input)).toBe(true)
  })

  it('speaks UTF-16LE on stdout, unless WSL_UTF8 is 1 and heeded', () => {
    onTestFinished(() => wsl.set({ ignoreUtf8: false, localised: false }))
    const env = { WSL_UTF8: '1' }
    expect(run(['-l', '-q']).own).toBe('Ubuntu\r\nOdd\r\n')
    expect(run(['-l', '-v'], { env }).text).toMatch(/^ {2}NAME {6}STATE {11}VERSION\r\n\* Ubuntu {4}\w+ +2\r\n/)
    wsl.set({ ignoreUtf8: true, localised: true })
    expect(run(['-d', 'Nope'], { env })).toMatchObject({
      status: 255,
      own: expect.stringContaining('错误代码: Wsl/Service/WSL_E_DISTRO_NOT_FOUND'),
    })
  })

  it('has the odd exit codes', () => {
    const statuses = ['exit 3', 'exit 67', 'kill -9 $$'].map((script) => run(['-e', 'sh', '-c', script]).status)
    expect([...statuses, run(['-e', 'missing']).status, run(['--bad']).status]).toEqual([3, 255, 9, 1, 255])
    expect(run(['-u', 'nope', '-e', 'true']).own).toContain('WSL_E_USER_NOT_FOUND')
    expect(run(['--cd', '/no where', '-e', 'pwd'])).toMatchObject({ status: 0, text: '/\n', stderr: expect.stringContaining('failed 2') })
  })

  it('forwards only the variables that WSLENV names', () => {
    const env = { WSLENV: 'A:B/p:C/w:HOME', A: 'a', B: 'C:\\b', C: 'c', D: 'd', HOME: 'x' }
    expect(run(['--', 'echo', '$A,$B,$C,$D,$HOME,$WSL_DISTRO_NAME;', 'test', '-S', '$WSL_INTEROP'], { env })).toMatchObject({
      status: 0,
      text: 'a,/mnt/c/b,,,/home/dev,Ubuntu\n',
    })
  })

  it('gives a terminal when it has one', () => {
    const line = `stty rows 31 cols 99; ${wsl.wslPath} --cd / -e sh -c 'tty; stty size'`
    expect(spawnSync('script', ['-qec', line, '/dev/null']).stdout.toString()).toMatch(/\/dev\/pts\/\d+\r\n31 99\r\n/)
  })

  it('hangs up when it is killed, and leaves the orphans to a shutdown', async () => {
    const child = start('setsid sleep 998 & exec sleep 999')
    await expect.poll(() => commands().sort(), soon).toEqual(['sleep 998', 'sleep 999'])
    child.kill('SIGKILL')
    await expect.poll(commands, soon).toEqual(['sleep 998'])
    const victim = start('echo up; sleep 999')
    await once(victim.stdout, 'data')
    wsl.stop()
    expect([(await once(victim, 'exit'))[0], distro.running]).toEqual([1, false])
    expect(run(['-e', 'pgrep', 'sleep']).status).toBe(1)
    expect(distro.running).toBe(true)
  })

  it("spares a daemon of the bed's own scripts that is slow to leave the terminal", async () => {
    onTestFinished(() => distro.stop())
    distro.sh('(sleep 0.2; exec setsid sleep 997) >/dev/null 2>&1 &')
    await expect.poll(commands, soon).toEqual(['sleep 997'])
  })

  it('spares one that stops ignoring SIGHUP, as Node does at its start', async () => {
    onTestFinished(() => distro.stop())
    distro.sh(`rm -f up go answer; node -e "fs.writeFileSync('up', ''); setInterval(() => fs.existsSync('go') && fs.writeFileSync('answer', ''), 10)" \\
      >/dev/null 2>&1 & until [ -e up ]; do sleep 0.01; done`)
    distro.sh('touch go')
    await expect.poll(() => distro.trySh('test -e answer').status, soon).toBe(0)
  })

  it.each(['hang', 'freeze'])('says nothing while %s is on', async (name) => {
    wsl.set({ [name]: true, stdoutJunk: 'junk ' })
    let text = ''
    const child = start('echo done')
    child.stdout.on('data', (chunk) => (text += chunk))
    await sleep(300)
    expect(text).not.toContain('done')
    wsl.set({ [name]: false })
    await once(child, 'close')
    wsl.set({ stdoutJunk: false })
    expect(text).toBe('junk done\n')
  })
})
