// Reads what the configs and hooks of one working tree name: more controls, and the programs that git would run.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { programKeys } from './harmless-keys.ts'
import { isLfsHook } from './lfs.ts'
import { versionOf } from './plain-files.ts'
import type { RepositoryReader } from './reader.ts'

/** The lists of a rebase or cherry-pick that has stopped, which the user's `--continue` would carry out. */
const PENDING_STEPS = ['rebase-merge/git-rebase-todo', 'sequencer/todo']

/** No hook that git runs has a dot in its name. */
export const isHookName = (name: string): boolean => !name.includes('.')

export interface WorkingTree {
  top: string
  /** Its own part of the git folder. */
  own: string
  common: string
}

export class NamedControls {
  /** The included files, whatever an include's condition, and the hooks that are symlinks. */
  readonly files: string[] = []
  readonly hookFolders: string[] = []
  /** The remotes on this machine, whose hooks a push runs. */
  readonly remotes: string[] = []
  /** Each program in a writable place, with what tells it from another there. */
  readonly programs = new Map<string, string>()
  private readonly reader: RepositoryReader
  private readonly isWritable: (path: string) => boolean

  constructor(reader: RepositoryReader, isWritable: (path: string) => boolean) {
    this.reader = reader
    this.isWritable = isWritable
  }

  async read({ top, own, common }: WorkingTree, home: string): Promise<this> {
    const { reader } = this
    const userFiles = [`${home}/.gitconfig`, `${home}/.config/git/config`, '/etc/gitconfig']
    const files = new Set([`${common}/config`, `${own}/config.worktree`, ...userFiles])
    const hookFolders = new Set([`${common}/hooks`])
    const isOwnTree = (path: string): boolean => reader.resolve(own, path) === top
    const absolute = (folder: string, path: string): string =>
      path.startsWith('/') ? path : /^~(?:\/|$)/.test(path) ? home + path.slice(1) : `${folder}/${path}`

    for (const file of files) {
      // Parsing takes a process, and of the user's own files only these keys matter.
      if (userFiles.includes(file) && !/hookspath|include/i.test(String(reader.bytes(file) ?? ''))) continue
      const settings = await reader.settings(file)
      for (const [key, values] of settings) {
        if (key === 'core.hookspath') for (const value of values) hookFolders.add(absolute(top, value))
        if (/^remote\..+\.(?:push)?url$/.test(key))
          this.remotes.push(...values.map((url) => url.replace(/^file:\/\//, '')).filter(posix.isAbsolute))
        if (!/^include(?:if\..*)?\.path$/.test(key)) continue
        for (const path of values.map((value) => absolute(posix.dirname(file), value))) {
          if (files.size < LIMITS.gitIncludedFiles) files.add(path)
          this.files.push(path)
        }
      }
      if (userFiles.includes(file) || !this.isWritable(reader.trace(file).real)) continue
      for (const [key, values] of programKeys(settings, isOwnTree))
        this.programs.set(`${key} in ${posix.normalize(file)}`, values.join('\n'))
    }
    for (const folder of hookFolders) this.readHooks(folder)
    for (const file of PENDING_STEPS.map((name) => `${own}/${name}`)) {
      const steps = /^\s*(?:x|exec)\s.*/gm
      const commands = reader.bytes(file)?.toString().match(steps)
      if (commands) this.programs.set(`exec in ${file}`, commands.join('\n'))
    }
    return this
  }

  private readHooks(named: string): void {
    const { reader } = this
    const folder = reader.trace(named).real
    // Husky's hooks, in `.husky/_`, only start the scripts of the same names in `.husky`.
    if (posix.basename(folder) === '_' && reader.entry(folder)) this.hookFolders.push(posix.dirname(folder))
    this.hookFolders.push(named)
    for (const hook of reader.names(folder).flatMap((name) => (isHookName(name) ? `${folder}/${name}` : []))) {
      const { real } = reader.trace(hook)
      if (real !== hook) this.files.push(hook)
      if (!this.isWritable(real) && !this.isWritable(hook)) continue
      const stats = reader.version(real)
      const bytes = reader.bytes(real)
      if (stats?.isFile() && stats.mode & 0o111 && !isLfsHook(hook, bytes)) this.programs.set(hook, bytes?.toString() ?? versionOf(stats))
    }
  }
}
