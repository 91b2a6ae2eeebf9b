// Real builds, confined against unconfined. They need no network, and each side has its own copy of the project.
import { match } from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkout, need } from '../test/bed/cache.ts'
import { atMost, type Measured } from './report.ts'
import type { Rig, Session } from './rig.ts'
import { interleave } from './rounds.ts'

interface Build {
  name: string
  /** A folder of the workspace. */
  project: string
  /** The conda-forge environment that has the tool. */
  tools: string
  command: string
  printed: RegExp
  /** Runs after each round, outside the timing. */
  clean: string
}

async function compare(rig: Rig, rounds: number, { name, project, tools, command, printed, clean }: Build): Promise<Measured[]> {
  const unconfined = rig.session('danger-full-access')
  await rig.sh(`cp -r ${project} ${project}-unconfined`)
  const build = (session: Session, folder: string) => async () => {
    const { stdout } = await session.bash(`${withTools(tools)}; cd ${folder} && ${command}`)
    return { folder, text: stdout.text }
  }
  const contenders = { ours: build(rig.ours, project), reference: build(unconfined, `${project}-unconfined`) }
  const samples = await interleave(Math.ceil(rounds / 20), contenders, async ({ folder, text }) => {
    match(text, printed)
    await rig.sh(`cd ${folder} && ${clean}`)
  })
  await rig.sh(`rm -rf ${project} ${project}-unconfined`)
  await unconfined.end()
  return [{ name: `${name}, against unconfined`, ...samples, target: atMost(1.05) }]
}

/** A conda-forge Node looks for OpenSSL's settings where it was installed. */
function withTools(tools: string): string {
  return `export PATH=/opt/tools/${tools}/bin:$PATH OPENSSL_CONF=/dev/null npm_config_offline=true npm_config_audit=false`
}

/** Of the checkout's own packages, some that depend on no other. */
const PACKAGES = ['yaml', 'diff', 'semver', 'undici', 'prettier', 'playwright-core']

/** Installs six packages, of some 800 files, from their tarballs, and formats one of them with another. */
export async function npm(rig: Rig, rounds: number): Promise<Measured[]> {
  need('conda:pnpm=10')
  await rig.sh('mkdir node-app')
  const folder = rig.standIn!.distro.hostPath(`${rig.folder}/node-app`)
  for (const name of PACKAGES) execFileSync('tar', ['-czf', join(folder, `${name}.tgz`), '-C', join(checkout, 'node_modules'), name])
  const dependencies = Object.fromEntries(PACKAGES.map((name) => [name, `file:${name}.tgz`]))
  const build = 'cp -r node_modules/semver/classes dist && prettier --write dist'
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'app', dependencies, scripts: { build } }))
  await rig.sh(`${withTools('pnpm=10')}; cd node-app && npm install --package-lock-only`)
  const command = 'npm ci && npm run build'
  const clean = 'rm -rf node_modules dist'
  return compare(rig, rounds, {
    name: '`npm ci` and a build',
    project: 'node-app',
    tools: 'pnpm=10',
    command,
    printed: /dist\/range.js/,
    clean,
  })
}

const CRATES = 6

/** A program on a chain of libraries. */
export async function cargo(rig: Rig, rounds: number): Promise<Measured[]> {
  need('conda:rust')
  const file = (path: string, text: string): Promise<string> => rig.ours.write(`rust-app/${path}`, text)
  const manifest = (name: string, next: number): string =>
    `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n[dependencies]\n` +
    (next < CRATES ? `next = { package = "lib${next}", path = "${name === 'app' ? '' : '../'}lib${next}" }\n` : '')
  for (let n = 0; n < CRATES; n++) {
    const rest = n + 1 < CRATES ? 'next::count()' : '0'
    const body = `(0..7u${8 << (n % 4)}).map(|key| (key, key.to_string())).collect::<std::collections::BTreeMap<_, _>>().len()`
    await file(`lib${n}/Cargo.toml`, manifest(`lib${n}`, n + 1))
    await file(`lib${n}/src/lib.rs`, `pub fn count() -> usize { ${body} + ${rest} }\n`)
  }
  await file('Cargo.toml', manifest('app', 0))
  await file('src/main.rs', 'fn main() { println!("{}", next::count()) }\n')
  const command = 'cargo build --offline && target/debug/app'
  return compare(rig, rounds, {
    name: '`cargo build`',
    project: 'rust-app',
    tools: 'rust',
    command,
    printed: /^42$/m,
    clean: 'rm -rf target',
  })
}
