// A stand-in WSL and a profile's files, for the core of the command line to work on in this process.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { LIMITS, type Limits } from '../../generated/limits.ts'
import type { Finding } from '../../runtime-src/doctor/report/findings.ts'
import type { Host } from '../../runtime-src/doctor/command/host.ts'
import { run } from '../../runtime-src/doctor/command/run.ts'
import type { Distro, DistroOptions } from '../bed/distro.ts'
import { renderLayer, type Row } from '../bed/layer.ts'
import { createWsl, type Wsl } from '../bed/wsl.ts'

const { PATH } = process.env

export const LAYER = 'profiles/web/cordis.patch.yml'

export class Machine {
  readonly wsl: Wsl
  readonly home: string

  constructor(distros: DistroOptions | DistroOptions[] = {}) {
    this.wsl = createWsl(distros)
    this.home = join(this.wsl.folder, 'dsh')
    this.reset()
  }

  /** A sound profile `web`. */
  reset() {
    this.setHarness('0.2.1-rc.2')
    this.write('profiles/web/node_modules/dsh-posix-env/package.json', '{ "version": "9.9.9" }')
    this.write('cordis.patch.yml', '[]')
    this.setBundles(['dsh-posix-env'])
    this.setLayer([])
    this.wsl.clearLaunches()
  }

  write(name: string, content: string | Buffer) {
    mkdirSync(dirname(join(this.home, name)), { recursive: true })
    writeFileSync(join(this.home, name), content)
  }

  /** Puts a `dsh` of that version first on PATH, with a launcher like pnpm's. */
  setHarness(version: string) {
    this.write('global/@deepseek-ai/dsh/package.json', JSON.stringify({ version }))
    this.write('global/dsh', 'exec node "$basedir/@deepseek-ai/dsh/lib/bin.js" "$@"')
    vi.stubEnv('PATH', `${join(this.home, 'global')}:${PATH}`)
  }

  setBundles(bundles: string[]) {
    this.write('profiles/web/package.json', JSON.stringify({ dsh: { profile: { bundles } } }))
  }

  layer(rows: Row[]) {
    const { wslPath, shareRoot } = this.wsl
    return renderLayer([{ id: 'wsl-shell', config: { wslPath } }, { id: 'wsl-session', config: { shareRoots: [shareRoot] } }, ...rows])
  }

  setLayer(rows: Row[]) {
    this.write(LAYER, this.layer(rows))
  }

  setShellKeys(config: Record<string, unknown>) {
    this.setLayer([{ id: 'wsl-shell', config }])
  }

  async text(line: string, host: Partial<Host> = {}) {
    const progress: string[] = []
    const show = (text: string) => void progress.push(text)
    const base: Host = { program: 'test', home: this.home, progress: { step: show, output: show }, confirm: async (_, yes) => yes }
    return { ...(await run(line.split(' ').filter(Boolean), { ...base, ...host })), progress }
  }

  async report(line: string, host: Partial<Host> = {}) {
    const { text, progress } = await this.text(`${line} --json`, host)
    return { ...parseReport(text), progress }
  }
}

export function parseReport(text: string) {
  const report: { result: string; plan?: string[]; findings: Finding[] } = JSON.parse(text)
  const withStatus = (status: string) => report.findings.filter((finding) => finding.status === status)
  const codes = (status: string) => withStatus(status).map(({ check, code }) => `${check} ${code}`)
  return {
    ...report,
    failures: codes('fail'),
    warnings: codes('warn'),
    passed: withStatus('ok').map(({ check }) => check),
    find: (check: string, subject?: string) =>
      report.findings.find((found) => found.check === check && found.subject === (subject ?? found.subject))!,
  }
}

/** Puts an sh script in the distro's own `/usr/bin`. */
export function installScript(distro: Distro, name: string, script: string) {
  distro.sh(`rm -f /usr/bin/${name}; cat >/usr/bin/${name}; chmod 755 /usr/bin/${name}`, { user: 'root', input: `#!/bin/sh\n${script}\n` })
}

/** For the test that is running. */
export function shortenLimit(id: keyof Limits, value: number) {
  const before = LIMITS[id]
  Object.assign(LIMITS, { [id]: value })
  onTestFinished(() => void Object.assign(LIMITS, { [id]: before }))
}
