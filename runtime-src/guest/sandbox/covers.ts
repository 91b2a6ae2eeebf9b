import { accessSync, constants, lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { hasCode } from '../../base/errors.ts'
import { parseMounts } from '../linux/mounts.ts'
import { statOf, textOf } from '../linux/quiet-fs.ts'
import { requireProgram, runSystemProgram } from '../linux/system-programs.ts'
import { isRoot } from '../linux/user.ts'
import { CONTROL } from './supervisor.ts'

/** `closed` can be neither read nor entered nor connected to. */
export type Cover = { path: string; kind: 'closed' | 'read-only' }

// Takes the mount program, then a source and a target for each cover.
const MOUNT = `mount=$1; shift
while [ $# != 0 ]; do "$mount" -n --rbind "$1" "$2" && { [ "$1" != "$2" ] || "$mount" -n -o remount,bind,ro "$2"; }; shift 2; done; exit 0`

function isReadOnly(root: string, path: string, pid: number): boolean {
  try {
    accessSync(root + path, constants.W_OK)
    return false
  } catch (error) {
    if (hasCode(error, 'EROFS')) return true
    // The kernel reports a missing permission first, and the owner could give it.
    const mounts = parseMounts(textOf(`/proc/${pid}/mountinfo`)).filter(({ point }) => point === path)
    return mounts.pop()?.writable === false
  }
}

/**
 * Mounts over single paths of a running sandbox. Such a mount is lost when its file is replaced from
 * outside, and a socket may appear at any time, so they are laid again whenever one is missing.
 */
export class Covers {
  private readonly root: string
  private readonly pids: { outer: number; inner: number }
  private readonly device: number
  private laying: Promise<unknown> = Promise.resolve()

  constructor(root: string, control: string, pids: { outer: number; inner: number }) {
    this.root = root
    this.pids = pids
    writeFileSync(`${control}/closed-file`, '', { mode: 0 })
    mkdirSync(`${control}/closed-folder`, { mode: 0 })
    this.device = statSync(control).dev
  }

  missing(covers: Cover[]): Cover[] {
    return covers.filter(({ path, kind }) => {
      const stats = statOf(this.root + path, lstatSync)
      if (stats === undefined || stats.isSymbolicLink() || stats.dev === this.device) return false
      return kind === 'closed' || !isReadOnly(this.root, path, this.pids.inner)
    })
  }

  /** Gives those that are still missing afterwards. */
  lay(covers: Cover[]): Promise<Cover[]> {
    const laid = this.laying.then(async () => {
      const pairs = this.missing(covers).flatMap(({ path, kind }) => [kind === 'closed' ? this.blank(path) : path, path])
      if (pairs.length > 0)
        await runSystemProgram('nsenter', [...this.entry(), '/bin/sh', '-c', MOUNT, 'sh', requireProgram('mount'), ...pairs])
      return this.missing(covers)
    })
    this.laying = laid.catch(() => {})
    return laid
  }

  private blank(path: string): string {
    return `${CONTROL}/closed-${statOf(this.root + path)?.isDirectory() ? 'folder' : 'file'}`
  }

  /** The guest's user is root of the outer namespace, and so may mount in the inner one. Since 2.41, nsenter would enter those of `--target` first. */
  private entry(): string[] {
    const { outer, inner } = this.pids
    const asRoot = isRoot() ? [] : [`--user=/proc/${outer}/ns/user`, '--preserve-credentials']
    return [...asRoot, `--mount=/proc/${inner}/ns/mnt`, `--pid=/proc/${inner}/ns/pid`]
  }
}
