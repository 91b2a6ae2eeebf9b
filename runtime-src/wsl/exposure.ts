import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/**
 * Records that a confined command was once allowed to write what a distro's login shell runs. It is kept
 * on Windows, out of that command's reach, and outlasts a restart. Only the file's existence counts.
 */
export class Exposure {
  readonly marker: string

  constructor(dshHome: string, distro: string) {
    this.marker = join(dshHome, 'posix-env', 'exposed', `${encodeURIComponent(distro.toLowerCase())}.txt`)
  }

  get recorded(): boolean {
    return existsSync(this.marker)
  }

  /** Whether it is new. */
  record(root: string): boolean {
    if (this.recorded) return false
    mkdirSync(dirname(this.marker), { recursive: true })
    writeFileSync(this.marker, `${root}\n`)
    return true
  }
}
