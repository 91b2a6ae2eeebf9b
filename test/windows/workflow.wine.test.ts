// The scripts of the Windows workflow, on Windows Node under Wine.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { checkout } from '../bed/cache.ts'
import { HARNESS_BIN } from '../bed/install.ts'
import { NODE_MODULES } from '../bed/wine/windows.ts'
import { installScript } from '../doctor/machine.ts'
import { packStandInPayload } from '../win-bash/archive.ts'

const HARNESS = win32.join(NODE_MODULES, HARNESS_BIN)

const bed = await createBed({ lane: 'wine-wsl', distros: [{}, { name: 'FedoraLinux-44', defaultUser: 'root' }] })
afterAll(() => bed.dispose())
const { windows } = bed

describe('prove.ts', { timeout: 900_000 }, () => {
  const prove = (...args: string[]) =>
    windows.node([windows.windowsPath(join(import.meta.dirname, 'prove.ts')), '--harness', HARNESS, ...args], {
      env: { DSH_HOME: windows.windowsPath(bed.lane.home) },
    })

  it('sets up a distro, and plays the demo turn there and a win_bash turn on Windows', async () => {
    packStandInPayload(join(bed.profile('headless'), 'node_modules/dsh-posix-env'))
    const distro = bed.wsl.distros[1]
    distro.sh('mv /usr/bin/rg /srv', { user: 'root' })
    installScript(distro, 'apt-get', 'cp /srv/rg /usr/bin')
    const output = await prove('--distro', distro.name, '--win-bash', 'awk')
    expect(output).toMatch(/install +FedoraLinux-44: ripgrep[^]*on FedoraLinux-44[^]*ok +write-outside[^]*from cmd[^]*Every step gave/)
  })

  it('fails when a step does', async () => {
    await expect(prove('--distro', 'Absent')).rejects.toThrow(/exited 1[^]*no distribution with the supplied name/)
  })
})

// pnpm cannot install under Wine, so a script records what the real harness gives it. test/e2e/install.test.ts runs the real one.
describe('adding the plugin under a user name with a space, from a clone in a distro', { timeout: 300_000 }, () => {
  const USER = 'C:\\users\\Ann Lee'
  const env = { DSH_HOME: `${USER}\\.dsh`, PATH: 'C:\\shims;C:\\bed\\node;C:\\windows\\system32' }
  const added = () => JSON.parse(readFileSync(windows.hostPath('C:\\shims\\added.json'), 'utf8'))
  const shims = {
    'dsh.cmd': `@node --require C:\\bed\\mends.cjs "${HARNESS}" %*\r\n`,
    'pnpm.cmd': '@node C:\\shims\\pnpm.cjs %*\r\n',
    'pnpm.cjs': `const [verb, ...words] = process.argv.slice(2)
      if (verb === 'root') require('fs').writeSync(1, require('path').resolve('node_modules') + '\\n')
      else require('fs').writeFileSync('C:/shims/added.json', JSON.stringify(words))`,
  }
  for (const folder of ['C:\\shims', USER]) mkdirSync(windows.hostPath(folder))
  for (const [name, text] of Object.entries(shims)) writeFileSync(windows.hostPath(`C:\\shims\\${name}`), text)

  it('reaches pnpm whole from a tarball', async () => {
    await windows.node([HARNESS, 'plugin', '--profile', 'web', 'add', './dsh-posix-env.tgz'], { cwd: USER, env })
    expect(added()).toEqual([`${USER}\\dsh-posix-env.tgz`])
  })

  it('reaches pnpm whole with scripts/install.ts', async () => {
    const clone = bed.distro.hostPath('/home/dev/my clone')
    for (const path of ['package.json', 'scripts/install.ts', 'generated/cordis.patch.yml']) cpSync(join(checkout, path), join(clone, path))
    await windows.node([windows.windowsPath(join(clone, 'scripts/install.ts'))], { cwd: windows.windowsPath(clone), env })
    expect(added()).toEqual([expect.stringContaining(`file:${USER}\\.dsh\\profiles\\web\\`)])
    expect(existsSync(windows.hostPath(`${added()[0].slice(5)}\\generated\\cordis.patch.yml`))).toBe(true)
  })
})
