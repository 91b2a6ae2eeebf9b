import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { LIMITS } from '../../../../generated/limits.ts'
import { hasCode, messageOf, PosixEnvError } from '../../../base/errors.ts'
import type { Route } from '../../routing/routes.ts'
import { digestOf } from './items.ts'

const VERSION = 1

/** Whether the user trusts an item, by its digest. The newest answer comes last. */
export type Answers = Map<string, boolean>

/** The user's answers for one workspace. They are kept on Windows, where no confined command can write. */
export class TrustStore {
  readonly file: string
  private readonly owner: { distro: string; workspace: string }

  constructor({ distro, folder }: Route) {
    this.owner = { distro: distro.toLowerCase(), workspace: folder }
    this.file = dshHomePath('posix-env', 'trust', `${digestOf(this.owner).slice(0, 24)}.json`)
  }

  /** Reads the file each time, so that an answer given in another harness holds here too. */
  read(): Answers {
    try {
      const { version, answers } = JSON.parse(new TextDecoder().decode(readFileSync(this.file)))
      if (version !== VERSION) throw new Error(`its version is ${version}, and this release reads ${VERSION}`)
      const entries = Object.entries(answers)
      if (entries.some(([, answer]) => typeof answer !== 'boolean')) throw new Error('an answer is neither true nor false')
      return new Map(entries as [string, boolean][])
    } catch (error) {
      if (hasCode(error, 'ENOENT')) return new Map()
      throw new PosixEnvError('TRUST_UNREADABLE', { file: this.file, detail: messageOf(error) })
    }
  }

  /** Earlier answers stay, so that a switch back to another branch asks nothing. */
  record(digests: string[], trusted: boolean): void {
    const earlier = [...this.read()].filter(([digest]) => !digests.includes(digest)).slice(-LIMITS.earlierTrustAnswers)
    this.write([...earlier, ...digests.map((digest): [string, boolean] => [digest, trusted])])
  }

  forgetTrusted(): void {
    this.write([...this.read()].filter(([, trusted]) => !trusted))
  }

  private write(answers: [string, boolean][]): void {
    const draft = `${this.file}.${randomUUID()}.tmp`
    mkdirSync(dirname(this.file), { recursive: true })
    writeFileSync(draft, `${JSON.stringify({ version: VERSION, ...this.owner, answers: Object.fromEntries(answers) }, undefined, 2)}\n`)
    renameSync(draft, this.file)
  }
}
