import { LIMITS } from '../../../generated/limits.ts'
import { runSystemProgram } from '../linux/system-programs.ts'

/** Each key, as git spells it, with its values in order. */
export type Settings = Map<string, string[]>

/** With `--file`, and in no repository, git reads that one file and obeys nothing in it. */
export async function gitConfig(file: string, args: string[]): Promise<string> {
  const { stdout } = await runSystemProgram('git', ['config', '--file', file, ...args], {
    env: { GIT_DIR: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' },
    timeout: LIMITS.gitConfigMs,
    maxBuffer: 4 * LIMITS.gitConfigBytes,
  })
  return stdout
}

export async function readSettings(file: string): Promise<Settings> {
  const settings: Settings = new Map()
  for (const entry of (await gitConfig(file, ['--null', '--list'])).split('\0').filter(Boolean)) {
    const [key = '', ...lines] = entry.split('\n')
    if (!settings.has(key)) settings.set(key, [])
    settings.get(key)!.push(lines.length === 0 ? 'true' : lines.join('\n'))
  }
  return settings
}
