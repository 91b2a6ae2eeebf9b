// This folder owns the pinned bash of `win_bash`: its payload, its environment, and its processes. It imports nothing of the harness.
import { close, openSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Writable } from 'node:stream'
import { BackgroundCommand } from '../shell/background-command.ts'
import { PersistentShell } from '../shell/persistent-shell.ts'
import { encodingNotes, joinLines } from '../shell/render.ts'
import { quote } from '../base/quote.ts'
import type { ShellOptions, ShellProcess, ShellRequest, ShellResult, Spill, StreamName } from '../shell/types.ts'
import { type Decoder, loadConsoleDecoder } from './code-page.ts'
import { withSlashes } from './environment.ts'
import { hintsFor } from './hints.ts'
import { createOwnedFolder, removeFolder } from './owned-folders.ts'

export interface SessionOptions {
  readonly maxStdoutBytes: number
  readonly maxStderrBytes: number
  /** Where the session's spill folder goes. */
  readonly tempRoot: string
  /** The session's folder. */
  readonly workspace?: string
  launch(): Promise<ShellProcess>
}

/** What one session has of `win_bash`: its shell, its background commands, and spill files that outlive them both. */
export class WinBashSession {
  readonly #shell: PersistentShell
  readonly #shellOptions: ShellOptions
  readonly #tempRoot: string
  readonly #background = new Set<BackgroundCommand>()
  #workspace: string | undefined
  #folder: string | undefined
  #files = 0

  constructor({ tempRoot, launch, ...options }: SessionOptions) {
    this.#tempRoot = tempRoot
    this.#workspace = options.workspace
    let decode: Decoder = String
    this.#shellOptions = {
      ...options,
      launch: async () => {
        if (process.platform === 'win32') decode = await loadConsoleDecoder()
        return launch()
      },
      decode: (bytes) => decode(bytes),
      openSpill: (stream) => this.#openSpill(stream),
    }
    this.#shell = new PersistentShell(this.#shellOptions)
  }

  /** Takes the shell to the session's working directory, if that has changed since the last call. */
  follow(workspace: string): void {
    if (workspace === this.#workspace) return
    this.#workspace = workspace
    void this.#shell.moveTo(workspace)
  }

  run(request: ShellRequest): Promise<ShellResult> {
    return this.#shell.run(request)
  }

  /** Starts where the session's shell is, with what it exports, once the calls already made have ended. */
  startBackground(command: string, workdir: string | undefined): BackgroundCommand {
    const exports = this.#newFile('exports.bash')
    const inheritance = this.#shell.runInternal(`\\__dsh_save_exports ${quote(exports)}`).then((saved) => ({
      cwd: this.#shell.cwd,
      // The file may hold secrets, so it is emptied once read.
      script: saved ? `\\builtin source ${quote(exports)} 2>/dev/null; >|${quote(exports)}` : ':',
    }))
    const explain = (result: ShellResult): string => joinLines([...encodingNotes(result), ...hintsFor(command, result)])
    const started = new BackgroundCommand({ ...this.#shellOptions, workspace: this.#workspace }, { command, workdir, inheritance, explain })
    this.#background.add(started)
    void started.done.then(() => this.#background.delete(started))
    return started
  }

  async dispose(): Promise<void> {
    await Promise.all([this.#shell.dispose(), ...[...this.#background].map((command) => command.cancel())])
    if (this.#folder !== undefined) await removeFolder(this.#folder)
  }

  #newFile(name: string): string {
    this.#folder ??= createOwnedFolder(this.#tempRoot)
    return withSlashes(join(this.#folder, `${++this.#files}-${name}`))
  }

  #openSpill(stream: StreamName): Spill {
    const path = this.#newFile(`${stream}.log`)
    return { path, sink: fileSink(path) }
  }
}

/** Writes synchronously, as the harness's own spill files do, which is faster than a trip to the thread pool for each chunk. */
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
