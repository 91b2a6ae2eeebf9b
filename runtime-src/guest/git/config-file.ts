// Reads and edits git config text with the distro's git, so that no second parser can disagree with it.

import { LIMITS } from '../../../generated/limits.ts'
import { runSystemProgram } from '../linux/system-programs.ts'

/** Each key, as git spells it, with its values in order. */
export type Settings = Map<string, string[]>

/** With `--file`, and in no repository, git reads that one file and obeys nothing in it. */
export async function gitConfig(file: string, args: string[], input?: Buffer): Promise<string> {
  const { stdout } = await runSystemProgram('git', ['config', '--file', file, ...args], {
    env: { GIT_DIR: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' },
    timeout: LIMITS.gitConfigMs,
    maxBuffer: 4 * LIMITS.gitConfigBytes,
    input,
  })
  return stdout
}

/** Rejects if git does not accept the text, or is not installed. */
export async function parseSettings(text: Buffer): Promise<Settings> {
  const settings: Settings = new Map()
  const listed = text.length === 0 ? '' : await gitConfig('-', ['--no-includes', '--null', '--list'], text)
  for (const entry of listed.split('\0').filter(Boolean)) {
    const [key = '', ...lines] = entry.split('\n')
    if (!settings.has(key)) settings.set(key, [])
    settings.get(key)!.push(lines.length === 0 ? 'true' : lines.join('\n'))
  }
  return settings
}

/** Remembers the texts that it has parsed, since each costs a process. */
export class SettingsCache {
  private recent = new Map<string, Promise<Settings>>()
  private older = new Map<string, Promise<Settings>>()

  parse(text: Buffer): Promise<Settings> {
    const key = text.toString('latin1')
    const settings = this.recent.get(key) ?? this.older.get(key) ?? parseSettings(text)
    this.recent.set(key, settings)
    settings.catch(() => this.recent.delete(key))
    return settings
  }

  /** Forgets the texts that were not asked for since the last call of this. */
  age(): void {
    this.older = this.recent
    this.recent = new Map()
  }
}
