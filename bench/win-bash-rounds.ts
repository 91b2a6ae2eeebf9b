// The timed part of win-bash.ts. It also runs on Windows Node under Wine, so it imports nothing of the test bed.
import { execFile } from 'node:child_process'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { DEFAULTS } from '../generated/config/win-bash.ts'
import { renderResult } from '../runtime-src/shell/render.ts'
import type { ShellProcess, ShellResult } from '../runtime-src/shell/types.ts'
import { bashEnvironment } from '../runtime-src/win-bash/environment.ts'
import { launchBash } from '../runtime-src/win-bash/launch.ts'
import { BASH } from '../runtime-src/win-bash/manifest.ts'
import { WinBashSession } from '../runtime-src/win-bash/session.ts'

/** Milliseconds, one entry a round. */
export interface Samples {
  ours: number[]
  reference: number[]
}

interface Contest {
  ours(): Promise<string>
  reference(): Promise<string>
  /** Is given what either side returned, outside the timing. */
  check(outcome: string): Promise<void> | void
}

/** A first round warms both sides up, and is dropped. */
export async function interleave(rounds: number, contest: Contest): Promise<Samples> {
  const samples: Samples = { ours: [], reference: [] }
  for (let round = 0; round <= rounds; round++) {
    for (const side of ['ours', 'reference'] as const) {
      const start = performance.now()
      const outcome = await contest[side]()
      if (round > 0) samples[side].push(performance.now() - start)
      await contest.check(outcome)
    }
  }
  return samples
}

export function openSession(tempRoot: string, launch: () => Promise<ShellProcess>): WinBashSession {
  return new WinBashSession({ maxStdoutBytes: DEFAULTS.maxStdoutBytes, maxStderrBytes: DEFAULTS.maxStderrBytes, tempRoot, launch })
}

/** A call as the tool makes it, up to the text for the model. */
export async function call({ shell }: WinBashSession, command: string): Promise<ShellResult & { text: string }> {
  const result = await shell.run({ command, timeoutMs: DEFAULTS.timeoutMs })
  return { ...result, text: renderResult(result) }
}

/** Windows only. `root` holds a payload. */
export async function builtinRounds(root: string, rounds: number): Promise<Samples> {
  const [cwd, env, command] = [tmpdir(), process.env as Record<string, string>, 'echo ok']
  const session = openSession(cwd, () => launchBash({ root, cwd, env, tempRoot: cwd }))
  const options = { cwd, env: bashEnvironment(root, env), windowsHide: true }
  try {
    return await interleave(rounds, {
      ours: async () => (await call(session, command)).text,
      reference: async () => (await promisify(execFile)(join(root, BASH), ['--norc', '--noprofile', '-c', command], options)).stdout,
      check(text) {
        if (text !== 'ok\n') throw new Error(`"${command}" gave ${JSON.stringify(text)}.`)
      },
    })
  } finally {
    await session.dispose()
  }
}
