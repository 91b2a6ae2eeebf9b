import { close, openSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Writable } from 'node:stream'
import { BackgroundCommand } from '../shell/background-command.ts'
import { PersistentShell } from '../shell/persistent-shell.ts'
import type { ShellOptions, ShellProcess, Spill, StreamName } from '../shell/types.ts'
import { withSlashes } from './environment.ts'
import { createOwnedFolder, removeFolder } from './owned-folders.ts'

export interface SessionOptions {
  readonly maxStdoutBytes: number
  readonly maxStderrBytes: number
  /** Where the session's spill folder goes. */
  readonly tempRoot: string
  launch(): Promise<ShellProcess>
}

/** What one session has of `win_bash`: its shell, its background commands, and spill files that outlive them both. */
export class WinBashSession {
  readonly shell: PersistentShell
  readonly #shellOptions: ShellOptions
  readonly #tempRoot: string
  readonly #background = new Set<BackgroundCommand>()
  #spillFolder: string | undefined
  #spills = 0

  constructor({ tempRoot, ...options }: SessionOptions) {
    this.#tempRoot = tempRoot
    this.#shellOptions = { ...options, openSpill: (stream) => this.#openSpill(stream) }
    this.shell = new PersistentShell(this.#shellOptions)
  }

  /** Starts where the session's shell is. */
  startBackground(command: string, workdir: string | undefined): BackgroundCommand {
    const started = new BackgroundCommand({ ...this.#shellOptions, cwd: this.shell.cwd }, command, workdir)
    this.#background.add(started)
    void started.done.then(() => this.#background.delete(started))
    return started
  }

  async dispose(): Promise<void> {
    await Promise.all([this.shell.dispose(), ...[...this.#background].map((command) => command.cancel())])
    if (this.#spillFolder !== undefined) await removeFolder(this.#spillFolder)
  }

  #openSpill(stream: StreamName): Spill {
    this.#spillFolder ??= createOwnedFolder(this.#tempRoot)
    const path = withSlashes(join(this.#spillFolder, `${++this.#spills}-${stream}.log`))
    return { path, sink: fileSink(path) }
  }
}

/** Writes at once, as the harness's own spill files do. A trip to the thread pool for each chunk took half as long again. */
function fileSink(path: string): Writable {
  const file = openSync(path, 'wx')
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      try {
        writeFileSync(file, chunk)
      } catch (error) {
        return done(error as Error)
      }
      done()
    },
    destroy: (error, done) => close(file, (failure) => done(error ?? failure)),
  })
}
