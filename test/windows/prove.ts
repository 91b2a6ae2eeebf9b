// What the Windows workflow runs, on Windows Node. The plugin is in profile `headless` of DSH_HOME.
//   node test/windows/prove.ts --harness BIN --distro NAME    sets up a stock distro, and plays the demo turn in it
//   node test/windows/prove.ts --harness BIN --win-bash a,b   plays a win_bash turn, which also starts these programs
// It changes the distro: it adds the user `dev`, and makes that the default one.
import assert from 'node:assert/strict'
import { spawn, spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { DEMO_CALLS, demoFaults } from '../bed/demo-turn.ts'
import { type Call, Model } from '../bed/model.ts'

const PROFILE = 'headless'
const STEP_MS = 1_200_000
const DRAIN_MS = 2000
/** As a distro's first start would. */
const ADD_USER = `id dev >/dev/null 2>&1 || useradd --create-home --shell /bin/bash dev
mkdir -p /home/dev/project && chown dev: /home/dev/project
sed -i '/^default *=/d' /etc/wsl.conf 2>/dev/null; printf '\\n[user]\\ndefault=dev\\n' >>/etc/wsl.conf`

/** For the real archive only, since the stand-in has no coreutils or tar. */
const REAL_ARCHIVE_STEPS: [command: string, expected: RegExp][] = [
  ['echo a >target; ln -s target link && node -p \'require("fs").readlinkSync("link")\'', /^target$|Developer Mode/m],
  ['tar --version', /GNU tar/],
  [`node -p 'require("child_process").execSync("tar --version").toString()'`, /bsdtar/],
  [`timeout 60 node -p 'require("child_process").execSync("tar --version").toString()'`, /bsdtar/],
  [`echo x | xargs node -p 'require("child_process").execSync("tar --version").toString()'`, /bsdtar/],
  [`find target -exec node -p 'require("child_process").execSync("tar --version").toString()' ';'`, /bsdtar/],
  [`cmd /c 'find /c "a" target'`, /TARGET: 1/i],
]

const { values } = parseArgs({ options: { 'harness': { type: 'string' }, 'distro': { type: 'string' }, 'win-bash': { type: 'string' } } })
const { harness, distro, 'win-bash': programs } = values
const home = process.env.DSH_HOME
assert(harness && home && (distro || programs), 'Set DSH_HOME, and give --harness with --distro or --win-bash.')
const cli = join(home, 'profiles', PROFILE, 'node_modules/dsh-posix-env/generated/lib/cli.js')

async function node(args: string[], cwd: string, env: Record<string, string> = {}): Promise<void> {
  console.log(`> node ${args.join(' ')}`)
  const child = spawn(process.execPath, [...process.execArgv, ...args], { cwd, env: { ...process.env, ...env }, timeout: STEP_MS })
  child.stdin.end()
  // Passed on as it comes, and not read to its end: a system process that the child started may keep the pipes open.
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (bytes) => process.stdout.write(bytes))
  const closed = once(child, 'close')
  const [status] = await once(child, 'exit')
  await Promise.race([closed, setTimeout(DRAIN_MS, undefined, { ref: false })])
  for (const stream of [child.stdout, child.stderr]) stream.destroy()
  assert.equal(status, 0)
}

function wsl(args: string[], input = ''): SpawnSyncReturns<string> {
  return spawnSync('wsl.exe', args, { input, encoding: 'utf8', env: { ...process.env, WSL_UTF8: '1' }, timeout: STEP_MS })
}

async function play(calls: Call[], cwd: string, mode: string): Promise<string[]> {
  const model = new Model()
  const script = model.script(calls)
  const env = {
    DSH_TELEMETRY_DISABLED: '1',
    DSH_PERMISSION_MODE: mode,
    DEEPSEEK_API_KEY: 'scripted',
    DEEPSEEK_BASE_URL: await model.listen(),
  }
  await node([harness!, '--profile', PROFILE, script.prompt], cwd, env).finally(() => model.close())
  for (const [at, result] of script.texts.entries()) console.log(`${JSON.stringify(calls[at])}\n${result}\n`)
  assert.ifError(script.error)
  assert(script.finished, 'The turn did not run to its end.')
  return script.texts
}

async function proveDistro(name: string): Promise<void> {
  const trySh = (script: string, user = 'dev'): SpawnSyncReturns<string> =>
    wsl(['-d', name, '-u', user, '--cd', '~', '--exec', '/bin/sh'], script)
  for (const { status, stdout, stderr } of [trySh(ADD_USER, 'root'), wsl(['--terminate', name])]) assert.equal(status, 0, stdout + stderr)
  await node([cli, 'setup', '--yes', '--profile', PROFILE, '--distro', name], homedir())
  const texts = await play(DEMO_CALLS, `\\\\wsl.localhost\\${name}\\home\\dev\\project`, 'workspace-write')
  assert.deepEqual(demoFaults(texts, { name, trySh }), [])
  await node([cli, 'doctor', '--self-test', '--profile', PROFILE, '--distro', name], homedir())
}

async function proveWinBash(names: string[]): Promise<void> {
  const folder = mkdtempSync(join(homedir(), 'win bash '))
  const steps: [command: string, expected: RegExp][] = [
    ['kept=中文; echo "$OSTYPE"', /^(?:msys|cygwin)$/m],
    [`echo "$kept" | awk '{ print $1 "!" }' >out.txt; echo "status $?"`, /^status 0$/m],
    ['cmd //c echo from cmd', /^from cmd/m],
    ['(exit 7)', /exit code: 7/],
    ['cmd /u /c echo wide-text', /^wide-text/m],
    ...(names.includes('ln') ? REAL_ARCHIVE_STEPS : []),
    ...names.map((name): [string, RegExp] => [`${name} --version >/dev/null && echo started`, /^started$/m]),
  ]
  const texts = await play(
    steps.map(([command]) => ['win_bash', { command }]),
    folder,
    'danger-full-access',
  )
  for (const [at, [, expected]] of steps.entries()) assert.match(texts[at] ?? '', expected)
  assert.equal(readFileSync(join(folder, 'out.txt'), 'utf8'), '中文!\n')
}

if (distro) await proveDistro(distro)
if (programs) await proveWinBash(programs.split(','))
console.log('Every step gave the expected result.')
