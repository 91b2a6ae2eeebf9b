import {
  closeSync,
  constants,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { Socket } from 'node:net'
import { LIMITS } from '../../../generated/limits.ts'
import { hasCode } from '../../base/errors.ts'
import { PathHandle, inFolder } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { runSystemProgram } from '../linux/system-programs.ts'
import { gitConfig, readSettings, type Settings } from './config-file.ts'
import { type KeyChange, changesBetween, isHarmless } from './harmless-keys.ts'

/** A request names the folder in the sandbox's `/tmp` that holds it. */
const REQUEST = /^dsh-git\.\w{1,32}$/
const PENDING_CHARACTERS = 4096
const LOCK_RETRY_MS = 50
const PLAIN_FILE = constants.O_NOFOLLOW | constants.O_NONBLOCK

function readPlainFile(path: string): Buffer {
  const fd = openSync(path, PLAIN_FILE)
  try {
    const stats = fstatSync(fd)
    if (!stats.isFile() || stats.size > LIMITS.gitConfigBytes) throw new Error(`${path} is no small file`)
    const bytes = Buffer.alloc(stats.size)
    return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, 0))
  } finally {
    closeSync(fd)
  }
}

/** Replacing the file would take its cover away, in every sandbox. */
function writeInPlace(path: string, bytes: Buffer): void {
  const fd = openSync(path, PLAIN_FILE | constants.O_WRONLY)
  try {
    // Blank lines keep a shorter text valid until the file is cut.
    writeFileSync(fd, Buffer.concat([bytes, Buffer.alloc(Math.max(0, fstatSync(fd).size - bytes.length), '\n')]))
    ftruncateSync(fd, bytes.length)
    fsyncSync(fd)
  } finally {
    closeSync(fd)
  }
}

async function takeLock(path: string): Promise<void> {
  const giveUpAt = Date.now() + LIMITS.gitConfigMs / 4
  for (;;) {
    try {
      return writeFileSync(path, '', { flag: 'wx' })
    } catch (error) {
      if (!hasCode(error, 'EEXIST') || Date.now() > giveUpAt) throw error
      await new Promise((resolve) => setTimeout(resolve, LOCK_RETRY_MS))
    }
  }
}

/**
 * Records harmless keys for a confined git, which has changed a copy of the config. Any command
 * can send a request, so only the keys that differ are taken from it, and each is judged here.
 */
export class ConfigDesk {
  private readonly desk: string
  private readonly tmp: string
  private readonly folders: string[]
  private requests: Socket | undefined
  private pending = ''
  private serving = false

  /** `desk` is a folder that the sandbox can only read, `tmp` is its `/tmp`, and `folders` are the git folders that are served. */
  constructor(desk: string, tmp: string, folders: string[]) {
    this.desk = desk
    this.tmp = tmp
    this.folders = folders
  }

  async open(): Promise<void> {
    await runSystemProgram('mkfifo', ['-m', '600', `${this.desk}/requests`])
    const fd = openSync(`${this.desk}/requests`, constants.O_RDWR | constants.O_NONBLOCK)
    this.requests = new Socket({ fd, readable: true, writable: false }).unref().on('error', () => {})
    this.requests.on('data', (bytes: Buffer) => {
      this.pending = (this.pending + bytes.toString()).slice(-PENDING_CHARACTERS)
      if (!this.serving) void this.serve()
    })
  }

  close(): void {
    this.requests?.destroy()
    this.pending = ''
  }

  private async serve(): Promise<void> {
    this.serving = true
    for (let end; (end = this.pending.indexOf('\n')) >= 0;) {
      const name = this.pending.slice(0, end)
      this.pending = this.pending.slice(end + 1)
      if (!REQUEST.test(name)) continue
      const unrecorded = await this.record(name).catch(() => ['the change'])
      succeeds(() => {
        writeFileSync(`${this.desk}/answer`, unrecorded.join(', '))
        renameSync(`${this.desk}/answer`, `${this.desk}/${name}`)
        setTimeout(() => succeeds(() => unlinkSync(`${this.desk}/${name}`)), LIMITS.gitConfigMs).unref()
      })
    }
    this.serving = false
  }

  /** Records all the keys of a request, or none. Gives those that it did not record. */
  private async record(name: string): Promise<string[]> {
    const read = (file: string): Buffer => inFolder(this.tmp, name, false, ({ path }) => readPlainFile(`${path}/${file}`))
    const changes = changesBetween(await this.parse(read('.before')), await this.parse(read('config')))
    const folder = read('.folder').toString()
    const allowed = this.folders.includes(folder) && changes.length <= LIMITS.gitConfigKeys
    const recorded = allowed && (await this.apply(folder, changes).catch(() => false))
    return recorded ? [] : changes.slice(0, LIMITS.gitConfigKeys).map(([key]) => key)
  }

  private get draft(): string {
    return `${this.desk}/draft`
  }

  private parse(bytes: Buffer): Promise<Settings> {
    writeFileSync(this.draft, bytes)
    return readSettings(this.draft)
  }

  private async apply(gitFolder: string, changes: KeyChange[]): Promise<boolean> {
    const folder = PathHandle.below('/', gitFolder, false)
    const config = `${folder.path}/config`
    try {
      await takeLock(`${config}.lock`)
      try {
        const present = await this.parse(readPlainFile(config))
        if (!changes.every((change) => isHarmless(change, present))) return false
        for (const [key, values] of changes) {
          if (present.has(key)) await gitConfig(this.draft, ['--unset-all', '--', key])
          for (const value of values) await gitConfig(this.draft, ['--add', '--', key, value])
        }
        writeInPlace(config, readFileSync(this.draft))
        return true
      } finally {
        unlinkSync(`${config}.lock`)
      }
    } finally {
      folder.close()
    }
  }
}
