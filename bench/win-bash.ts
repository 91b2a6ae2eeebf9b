import { resolveDshHome } from '@deepseek-ai/dsh-home-paths'
import { inspectPayload } from '../runtime-src/win-bash/payload.ts'
import { atMost, faster, type Measured } from './report.ts'

const BUILTIN = { name: '`win_bash`, a warm builtin, against a fresh `bash -c`', target: faster(15) }
const ENGINE = { name: '`win_bash` engine, 100 MiB of output, against a pipe', target: atMost(3) }

/** Where set-up put the bash. It is read before the rig moves `DSH_HOME`. */
const USERS_HOME = resolveDshHome()

async function onWindows(rounds: number): Promise<Measured[]> {
  const payload = await inspectPayload(USERS_HOME)
  if (payload.status === 'ready') {
    const { builtinRounds } = await import('./win-bash-rounds.ts')
    return [{ ...BUILTIN, ...(await builtinRounds(payload.root, rounds)) }]
  }
  console.error(`bench: win_bash is not measured. ${payload.error.message}`)
  return []
}

export async function warmBuiltin(rounds: number): Promise<Measured[]> {
  if (process.platform === 'win32') return onWindows(rounds)
  const { builtinUnderWine } = await import('./win-bash-linux.ts')
  return [{ ...BUILTIN, ...(await builtinUnderWine(rounds)) }]
}

export async function engine(rounds: number): Promise<Measured[]> {
  if (process.platform === 'win32') return []
  const { engineThroughput } = await import('./win-bash-linux.ts')
  return [{ ...ENGINE, ...(await engineThroughput(100 * 2 ** 20, rounds)) }]
}
