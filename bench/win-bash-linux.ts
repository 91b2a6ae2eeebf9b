// What a Linux machine can measure of win_bash.
import { equal } from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { mkdtemp, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, win32 } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { NODE_MODULES, Windows } from '../test/bed/wine/windows.ts'
import { createWsl } from '../test/bed/wsl.ts'
import { launchBash } from '../test/shell/launch.ts'
import { packStandInPayload } from '../test/win-bash/archive.ts'
import { interleave, type Samples } from './rounds.ts'
import { call, openSession } from './win-bash-rounds.ts'

/** `bytes` of output through the engine and into its spill file, against `| cat >file`. */
export async function engineThroughput(bytes: number, rounds: number): Promise<Samples> {
  const folder = await mkdtemp(join(tmpdir(), 'posix-env-bench-'))
  const session = openSession(folder, () => launchBash(folder))
  const flood = `head -c ${bytes} /dev/zero`
  try {
    return await interleave(
      rounds,
      {
        ours: async () => (await call(session, flood)).stdout.spillPath!,
        reference: () => promisify(execFile)('bash', ['-c', `${flood} | cat >piped`], { cwd: folder }).then(() => join(folder, 'piped')),
      },
      async (file) => {
        equal((await stat(file)).size, bytes)
        await rm(file)
      },
    )
  } finally {
    await session.dispose()
    await rm(folder, { recursive: true })
  }
}

export async function builtinUnderWine(rounds: number): Promise<Samples> {
  const wsl = createWsl([])
  let windows: Windows | undefined
  try {
    windows = await Windows.start(wsl)
    const cwd = win32.dirname(NODE_MODULES)
    const home = windows.hostPath(cwd)
    packStandInPayload(home)
    // Bundled as a package beside the harness, where `koffi` resolves to its Windows build.
    const entryPoints = [join(import.meta.dirname, 'win-bash-rounds.ts')]
    await build({
      entryPoints,
      outfile: join(home, 'generated/lib/rounds.mjs'),
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      loader: { '.sh': 'text' },
    })
    const program = `
      import { builtinRounds } from './generated/lib/rounds.mjs'
      console.log(JSON.stringify(await builtinRounds(process.argv[1], ${rounds})))`
    return JSON.parse(await windows.node(['--input-type=module', '-e', program, `${cwd}\\payload\\dist`], { cwd }))
  } finally {
    await windows?.dispose()
    wsl.dispose()
  }
}
