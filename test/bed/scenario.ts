// One scripted turn in a fresh session and workspace.
import { createBed, type RunOptions } from './bed.ts'
import type { Distro } from './distro.ts'
import { type LaneName, PROJECT } from './lanes.ts'
import type { Call } from './model.ts'
import type { Release } from './root.ts'
import { TURN_TIMEOUT_MS } from './web.ts'

export interface Scenario extends Pick<RunOptions, 'mode' | 'patch'> {
  root?: Release
  setup?: string
  steps: Call[]
}

// Through a file, since a script may be longer than an argument.
function runSetup(distro: Distro, input: string): string {
  const script = `cd ${PROJECT} && cat >/dev/shm/setup && sh /dev/shm/setup 2>&1 && rm /dev/shm/setup`
  const { status, stdout } = distro.trySh(script, { input, timeoutMs: TURN_TIMEOUT_MS })
  if (status !== 0) throw new Error(`${stdout}"setup" exited ${status}, so the turn did not run.`)
  return stdout
}

export async function play(lane: LaneName, { root, setup, steps, ...options }: Scenario) {
  const bed = await createBed({ lane, distros: { root }, ...options })
  try {
    const printed = setup ? runSetup(bed.distro, setup) : ''
    const { tools, results, log } = await bed.headless(steps)
    return { tools, results, launches: bed.wsl.launches().length, log: printed + log }
  } finally {
    await bed.dispose()
  }
}
