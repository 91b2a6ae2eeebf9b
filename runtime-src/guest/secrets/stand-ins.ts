import { createHash } from 'node:crypto'
import { chmodSync, mkdirSync, rmdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import type { SecretLayout, StandIn } from './layout.ts'

const MODES = { closed: 0, bound: 0o755, rebuilt: 0o700, mountPoint: 0o700, copy: 0o600 } as const

export interface Written {
  path: string
  name: string
  standIn: StandIn
}

function shapeOf(standIn: StandIn): string {
  if (standIn.kind === 'link') return `link to ${standIn.target}`
  return standIn.kind === 'copy' || ('isFolder' in standIn && !standIn.isFolder) ? 'file' : 'folder'
}

function contentOf(standIn: StandIn): Buffer {
  return standIn.kind === 'copy' ? standIn.content : Buffer.alloc(0)
}

/** Keeps the files of a layout in a folder. It changes them in place, so that the mounts of them never have to be lifted. */
export class StandIns {
  private readonly folder: string
  /** By name, with parents first. */
  private written = new Map<string, StandIn>()

  constructor(folder: string) {
    this.folder = folder
  }

  /** Gives each stand-in with its path in the sandbox and its name in the folder. */
  write(layout: SecretLayout): Written[] {
    const all = [...layout].flatMap(([top, standIns]) => {
      const hash = createHash('sha256')
        .update(shapeOf(standIns.get(top)!))
        .update(top)
        .digest('hex')
      return [...standIns].map(([path, standIn]) => ({ path, standIn, name: `secret-${hash.slice(0, 16)}${path.slice(top.length)}` }))
    })
    const wanted = new Map(all.map(({ name, standIn }) => [name, standIn]))
    for (const [name, old] of [...this.written].reverse()) {
      const next = wanted.get(name)
      // What a revealed secret leaves behind stays, since the sandbox finds its mount by that name.
      if (!wanted.has(name.split('/')[0]!) || (next !== undefined && shapeOf(next) === shapeOf(old))) continue
      const remove = shapeOf(old) === 'folder' ? rmdirSync : unlinkSync
      remove(`${this.folder}/${name}`)
      this.written.delete(name)
    }
    for (const [name, standIn] of wanted) {
      this.update(`${this.folder}/${name}`, standIn, this.written.get(name))
      this.written.set(name, standIn)
    }
    return all
  }

  private update(path: string, standIn: StandIn, old: StandIn | undefined): void {
    if (old?.kind === standIn.kind && contentOf(old).equals(contentOf(standIn))) return
    if (standIn.kind === 'link') return symlinkSync(standIn.target, path)
    if (shapeOf(standIn) === 'file') {
      if (old !== undefined) chmodSync(path, MODES.copy)
      writeFileSync(path, contentOf(standIn))
    } else if (old === undefined) mkdirSync(path)
    chmodSync(path, MODES[standIn.kind])
  }
}
