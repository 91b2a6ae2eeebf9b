import { existsSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROW_ID } from '../../../generated/config/win-bash.ts'
import { LIMITS } from '../../../generated/limits.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { refuseLowIntegrity } from '../../win-bash/integrity.ts'
import { launchBash } from '../../win-bash/launch.ts'
import { BIN } from '../../win-bash/manifest.ts'
import { createOwnedFolder, removeFolder } from '../../win-bash/owned-folders.ts'
import { ensureRuntimeCopy, inspectPayload, PAYLOAD_FOLDER, readPin, runtimeRoot, type VerifiedPayload } from '../../win-bash/payload.ts'
import { WinBashSession } from '../../win-bash/session.ts'
import { expectSame, ok, type Outcome, problem, Section, skip } from '../report/findings.ts'
import type { Profile } from '../profile/profile.ts'
import { medianMilliseconds } from './timing.ts'

/** The tools that the self-test starts. They come from different packages, so that each package's DLLs are loaded. */
const SAMPLE_TOOLS = ['chmod', 'expr', 'find', 'diff', 'patch', 'grep', 'sed', 'gawk', 'tar', 'gzip', 'file', 'cygpath']

export interface PayloadReport {
  section: Section
  /** `lacking` is for set-up to mend. */
  state: 'ready' | 'lacking' | 'unwanted'
}

/** The `payload/` of the plugin in the profile. Its pin may differ from that of a copy that `npx` runs. */
export function payloadFolder({ pluginFolder }: Profile): string {
  const installed = join(pluginFolder, 'payload')
  return existsSync(installed) ? installed : PAYLOAD_FOLDER
}

/** Whether koffi can be loaded. It comes with the harness, and all calls to Windows need it. */
async function hasKoffi(): Promise<boolean> {
  return (await import('koffi').catch(() => undefined)) !== undefined
}

async function testBash(payload: VerifiedPayload, home: string): Promise<Outcome> {
  if (!(await hasKoffi())) return skip(say('checkNeedsHarness', {}))
  const root = await ensureRuntimeCopy(payload, home)
  const cwd = createOwnedFolder(join(tmpdir(), 'dsh-posix-env-self-test'))
  const session = new WinBashSession({
    maxStdoutBytes: LIMITS.checkOutputBytes,
    maxStderrBytes: LIMITS.checkOutputBytes,
    tempRoot: cwd,
    launch: () => launchBash({ root, cwd, env: process.env as Record<string, string>, tempRoot: cwd }),
  })
  const run = async (command: string): Promise<string> => {
    const { exitCode, stdout } = await session.run({ command, timeoutMs: LIMITS.checkMs })
    expectSame({ command, exitCode }, { command, exitCode: 0 })
    return stdout.text.trim()
  }
  try {
    const version = await run('kept=中文; echo "$BASH_VERSION"')
    await run('echo "$kept" | awk \'{ print $1 "!" }\' >out.txt')
    expectSame(readFileSync(join(cwd, 'out.txt'), 'utf8'), '中文!\n')
    for (const tool of SAMPLE_TOOLS) if (payload.manifest.hashes.has(`${BIN}/${tool}.exe`)) await run(`${tool} --version`)
    expectSame(await run("cmd /c 'echo /api'"), '/api')
    return ok(say('checkWinBash', { version, ms: await medianMilliseconds(() => run(':')), samples: LIMITS.latencySamples }))
  } finally {
    await session.dispose()
    await removeFolder(cwd)
  }
}

export async function checkPayload(profile: Profile, selfTest: boolean): Promise<PayloadReport> {
  const section = new Section('win_bash')
  const unwanted = (outcome: Outcome): PayloadReport => ({ section: section.add('payload', outcome), state: 'unwanted' })
  const { platform, arch } = process
  if (profile.rows.isDisabled(ROW_ID)) return unwanted(skip(say('checkRowDisabled', { row: ROW_ID })))
  if (platform !== 'win32' || arch !== 'x64') return unwanted(problem(new PosixEnvError('WIN_BASH_PLATFORM', { platform, arch }), 'warn'))
  const folder = payloadFolder(profile)
  const payload = await inspectPayload(profile.home, folder)
  if (payload.status !== 'ready') return { section: section.add('payload', problem(payload.error)), state: 'lacking' }
  await section.run('payload', async () => {
    // Shells run from the runtime copy. If there is none yet, the first shell makes and checks it.
    const copy = runtimeRoot(payload, profile.home)
    if (await hasKoffi()) await refuseLowIntegrity(existsSync(copy) ? copy : payload.root)
    const { release } = await readPin(folder)
    return ok(profile.session.routeWindowsFolders ? release : say('checkWinBashModes', { release }))
  })
  if (selfTest) await section.run('win-bash', () => testBash(payload, profile.home))
  return { section, state: 'ready' }
}
