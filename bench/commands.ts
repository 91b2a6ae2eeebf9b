import { equal } from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { promisify } from 'node:util'
import { atMost, faster, type Measured, NONE } from './report.ts'
import type { Rig, Session } from './rig.ts'
import { interleave } from './rounds.ts'
import type { Side } from './side.ts'

const SIMULATED_LAUNCH_MS = 50

/** A confined command as a plugin without a resident guest runs it. */
async function launchPerCall({ wslPath, distro, folder, standIn }: Rig, command: string, delayMs: number): Promise<string> {
  standIn?.set({ delayMs })
  const sandbox = ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', '--unshare-pid', '--tmpfs', '/tmp', '--bind', folder, folder]
  const args = ['-d', distro, '--cd', folder, '--exec', 'bwrap', ...sandbox, '--die-with-parent', '--', 'bash', '-lc', command]
  return (await promisify(execFile)(wslPath, args).finally(() => standIn?.set({ delayMs: 0 }))).stderr
}

async function slowProfile({ standIn, session }: Rig): Promise<Side> {
  standIn!.addDistro({ name: 'Slow' }).sh('echo "sleep 0.3; export SLOW=profile" >>.bashrc')
  const side = session('workspace-write', 'Slow', '/home/dev/project')
  equal((await side.bash('echo $SLOW')).stdout.text, 'profile\n')
  return side
}

export async function commands(rig: Rig, rounds: number): Promise<Measured[]> {
  const { ours, native } = rig
  const run = (side: Side) => async (): Promise<string> => (await side.bash('true')).stderr.text
  const silent = (stderr: string): void => equal(stderr, '')
  if (native === undefined) {
    const samples = await interleave(rounds, { ours: run(ours), reference: () => launchPerCall(rig, 'true', 0) }, () => {})
    return [{ name: '`true`, confined, against launch-per-call', ...samples, target: faster(4) }]
  }
  const warm = await interleave(rounds, { ours: run(ours), native: run(native), slow: run(await slowProfile(rig)) }, silent)
  const launched = await interleave(
    Math.ceil(rounds / 4),
    {
      ours: run(ours),
      instant: () => launchPerCall(rig, 'true', 0),
      delayed: () => launchPerCall(rig, 'true', SIMULATED_LAUNCH_MS),
    },
    silent,
  )
  return [
    { name: '`true`, confined, against native', ours: warm.ours, reference: warm.native, target: atMost(0.6) },
    { name: '`true`, against launch-per-call at 0 ms', ours: launched.ours, reference: launched.instant },
    {
      name: `\`true\`, against launch-per-call at ${SIMULATED_LAUNCH_MS} ms (simulated)`,
      ours: launched.ours,
      reference: launched.delayed,
      target: faster(4),
    },
    { name: '`true` with a 300 ms login profile, against without', ours: warm.slow, reference: warm.ours, target: atMost(1.1) },
  ]
}

/** From no sandbox to the first result, on a guest that runs. */
export async function firstCommand(rig: Rig, rounds: number): Promise<Measured[]> {
  const { warm } = await interleave(rounds, { warm: () => rig.ours.bash('true') }, () => {})
  const first = async (name: string, nextFolder: () => Promise<string>): Promise<Measured> => {
    const open = async (): Promise<Session> => rig.session('workspace-write', rig.distro, await nextFolder())
    let session = await open()
    const { ours } = await interleave(Math.ceil(rounds / 10), { ours: () => session.bash('true') }, async () => {
      await session.end()
      session = await open()
    })
    return { name: `${name}, against a warm one`, ours, reference: warm, target: atMost(10) }
  }
  const fresh = await first("a new workspace's first command", () => rig.newFolder('first'))
  await rig.ours.end()
  return [fresh, await first('the first command on the large home layer', async () => rig.folder)]
}

/** Of every ten calls, one is a command, one a search, and the rest are reads, writes and edits. */
export async function mixedCalls(side: Side, count: number, file = 'mixed'): Promise<void> {
  const change = [() => side.write(file, 'one\n'), () => side.edit(file, 'one', 'two'), () => side.read(file), () => side.read(file)]
  const calls = [...change, () => side.bash('true'), ...change, () => side.grep('two', file)]
  for (let n = 0; n < count; n++) await calls[n % calls.length]!()
}

export async function launches({ ours }: Rig, calls: number): Promise<Measured[]> {
  let started = 0
  const count = (): void => void started++
  subscribe('child_process', count)
  await mixedCalls(ours, calls).finally(() => unsubscribe('child_process', count))
  return [{ name: `\`wsl.exe\` launches in ${calls.toLocaleString('en')} mixed calls (count)`, ours: started, reference: 0, target: NONE }]
}
