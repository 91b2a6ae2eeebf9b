import { createHash } from 'node:crypto'
import { chmodSync, mkdirSync, rmdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import type { Layout, StandIn } from './layout.ts'

const MODES = { closed: 0, bound: 0o755, rebuilt: 0o755, copy: 0o600 } as const

function shapeOf(standIn: StandIn): string {
  if (standIn.kind === 'link') return `link to ${standIn.target}`
  return standIn.kind === 'rebuilt' || (standIn.kind !== 'copy' && standIn.isFolder) ? 'folder' : 'file'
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

  /** The name, in the folder, of what is mounted on `top`. */
  static nameOf(top: string, standIn: StandIn): string {
    return `secret-${createHash('sha256').update(shapeOf(standIn)).update(top).digest('hex').slice(0, 16)}`
  }

  write(layout: Layout): void {
    const wanted = new Map<string, StandIn>()
    for (const [top, standIns] of layout) {
      const name = StandIns.nameOf(top, standIns.get(top)!)
      for (const [path, standIn] of standIns) wanted.set(name + path.slice(top.length), standIn)
    }
    for (const [name, old] of [...this.written].reverse()) {
      if (wanted.has(name) && shapeOf(wanted.get(name)!) === shapeOf(old)) continue
      ;(shapeOf(old) === 'folder' ? rmdirSync : unlinkSync)(`${this.folder}/${name}`)
      this.written.delete(name)
    }
    for (const [name, standIn] of wanted) {
      this.update(`${this.folder}/${name}`, standIn, this.written.get(name))
      this.written.set(name, standIn)
    }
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
