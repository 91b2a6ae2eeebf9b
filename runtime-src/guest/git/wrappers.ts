// The guest's side of the `git` and `rm` wrappers: it installs them, tells them what is protected, and answers their requests.

import { constants, existsSync, mkdirSync, openSync, renameSync, unlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { Socket } from 'node:net'
import { LIMITS } from '../../../generated/limits.ts'
import { NOTICES } from '../../../generated/notices.ts'
import { quote } from '../../base/quote.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { runSystemProgram, systemProgram } from '../linux/system-programs.ts'
import CLIENT from './client.sh'
import { REVIEWED_TIME } from './config-draft.ts'
import GIT from './git.sh'
import PREFLIGHT from './preflight.sh'
import RM from './rm.sh'

const MESSAGES = [
  'gitNotStarted',
  'gitStashNotStarted',
  'gitNotUnderstood',
  'gitBranchInUse',
  'gitLfsHookMissing',
  'gitNoAnswer',
  'rmNotStarted',
] as const
const REQUEST = /^\d{1,10}-\d{1,5}$/
/** How many requests can wait, and how many answers are kept. */
const BACKLOG = 256

/** The paths that git.sh and rm.sh read, each list under its variable's name. */
type WrapperLists = Record<'drafts' | 'locked' | 'removable' | 'fixed', string[]>

export class Wrappers {
  private readonly folder: string
  private readonly review: () => Promise<string>
  private requests: Socket | undefined
  private waiting: string[] = []
  private readonly answered: string[] = []
  private isServing = false

  /** `folder` is read-only in the sandbox. `review` resolves to what was refused, or to an empty text. */
  constructor(folder: string, review: () => Promise<string>) {
    this.folder = folder
    this.review = review
  }

  get areInstalled(): boolean {
    return this.requests !== undefined
  }

  /** A wrapper is installed when it is first needed, and then stays, since a shell remembers where it found it. */
  async update(paths: WrapperLists, partial: boolean): Promise<void> {
    if (systemProgram('bash') === undefined || (!this.areInstalled && paths.drafts.length === 0 && !partial)) return
    if (!this.areInstalled) await this.install()
    const lists = Object.entries(paths).map(([name, list]) => `${name}=(${list.map(quote).join(' ')})`)
    const messages = MESSAGES.map((id) => `[${id}]=${quote(NOTICES[id])}`)
    const flags = `partial=${partial ? 1 : ''} patience=${Math.ceil(LIMITS.gitConfigMs / 1000)}`
    this.write('state.sh', [...lists, flags, `messages=(${messages.join(' ')})`].join('\n'))
    if (systemProgram('git') !== undefined) this.wrap('git', GIT)
    if (paths.removable.length > 0) this.wrapRm()
  }

  wrapRm(): void {
    if (this.areInstalled) this.wrap('rm', RM)
  }

  close(): void {
    this.requests?.destroy()
  }

  /** With -p, bash ignores BASH_ENV and the caller's options and functions. */
  private wrap(name: string, script: string): void {
    if (!existsSync(`${this.folder}/bin/${name}`)) this.write(`bin/${name}`, `#!${systemProgram('bash')} -p\n${script}`)
  }

  private async install(): Promise<void> {
    const { folder } = this
    for (const name of ['bin', 'answers']) mkdirSync(`${folder}/${name}`, { recursive: true })
    for (const [name, text] of Object.entries({ 'client.sh': CLIENT, 'preflight.sh': PREFLIGHT, 'reviewed': '' })) this.write(name, text)
    utimesSync(`${folder}/reviewed`, REVIEWED_TIME, REVIEWED_TIME)
    await runSystemProgram('mkfifo', ['-m', '600', `${folder}/requests`])
    const fd = openSync(`${folder}/requests`, constants.O_RDWR | constants.O_NONBLOCK)
    this.requests = new Socket({ fd, readable: true, writable: false }).unref().on('error', () => {})
    this.requests.on('data', (bytes: Buffer) => {
      const names = bytes.toString().split('\n')
      this.waiting = [...this.waiting, ...names.filter((name) => REQUEST.test(name))].slice(-BACKLOG)
      if (!this.isServing) void this.serve()
    })
  }

  /** One review answers all the requests that were waiting when it began. */
  private async serve(): Promise<void> {
    this.isServing = true
    while (this.waiting.length > 0) {
      const requests = this.waiting.splice(0)
      const refusal = (await this.review().catch(() => NOTICES.gitNoAnswer)).replace(/\p{Cc}/gu, '?')
      for (const request of requests) succeeds(() => this.write(`answers/${request}`, refusal && `${refusal}\n`))
      this.answered.push(...requests)
      for (const request of this.answered.splice(0, this.answered.length - BACKLOG))
        succeeds(() => unlinkSync(`${this.folder}/answers/${request}`))
    }
    this.isServing = false
  }

  private write(name: string, text: string): void {
    writeFileSync(`${this.folder}/next`, text, { mode: 0o755 })
    renameSync(`${this.folder}/next`, `${this.folder}/${name}`)
  }
}
