import { chmodSync, copyFileSync, linkSync, unlinkSync, writeFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'
import { quote } from '../../base/quote.ts'
import type { PathHandle } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { requireProgram, systemProgram } from '../linux/system-programs.ts'
import { TAG_SCRIPT } from '../linux/tags.ts'

/** Where the sandbox sees its control folder, read-only. */
export const CONTROL = '/dev/.dsh-posix-env'

/** The socket on which a waiting process is told that its command is there. */
export const GO_FD = 6

// The sandbox's first process, which no signal from inside can reach. It forks a waiter, which forks a child that becomes
// the command. They report on stdout. That is a socket, which /proc cannot open, and the command never holds it. A waiter's
// own stderr tells death by a signal from the same number as an exit code. Bash gives the child a process group, and reaps
// orphans at once; another shell needs setsid for the one, and a trap for the other.
const SCRIPT = `
become() {
  trap : INT QUIT
  exec 3>&1 >"$output" 2>"$errors"
  echo "$id ready" >&3
  until [ "$tag" ]; do read -r _ <&${GO_FD} && [ -e $file ] && . $file || exit; done
  set -- "$tag"; ${TAG_SCRIPT}
  cd -- "$folder" 2>/dev/null || { echo "$id nowhere" >&3; exit; }
  exec <"$input"
  echo "$id started" >&3
  exec 3>&- ${GO_FD}<&-
  unset OLDPWD; SHLVL=0
  program
}
await() {
  trap : HUP INT QUIT TERM
  file=${CONTROL}/call-$id
  . $file
  exec 2>"$complaints"
  [ -z "$BASH" ] || set -m
  become &
  trap '' HUP INT QUIT TERM
  echo "$id child $!"
  wait $!; status=$?
  # With job control, a child that only stops ends the wait too.
  if [ $status -gt 128 ] && kill -0 $! 2>/dev/null; then set +m; wait $!; status=$?; fi
  echo "$id ended $status"
}
[ "$BASH" ] || trap woken=1 CHLD INT
# Not exported. It keeps bash from loading the locale of a LANG that it only passes on.
LC_ALL=C
exec 3>&- 4>&- 5>&-
echo 0 started
# BusyBox leaves the variable as it was when a signal ends the read.
while woken= id=; read -r id || [ "$woken" ]; do
  case $id in -*) kill $id 2>/dev/null ;; ?*) await & echo "$id forked $!" ;; esac
  if [ "$BASH" ]; then disown -a; else jobs >/dev/null; fi
done
`

export interface StartRequest {
  argv: string[]
  /** The whole environment. Each name must be one that a shell can export, and gives no meaning. */
  exports: [string, string][]
  folder: string
  tag: string
  /** The pipe that is its stdin, if it has one. */
  input: string | undefined
}

/** A child that waits for its command. */
export interface Fork {
  give(request: StartRequest): void
  /** Wakes it again, in case a child whose waiter was killed took the first word. */
  nudge(): void
  /** Takes its pipes out of the sandbox's sight, once it has opened them. */
  hidePipes(): void
  /** Once it has read its command. One that has not never will. */
  discard(): void
  forget(): void
}

type WaiterListener = (event: string, value: number) => void

function assignments(entries: [string, string][]): string {
  return entries.map(([name, value]) => `${name}=${quote(value)}`).join(' ')
}

function interpreter(): { source: string; name: string; starter: string[] } {
  const bash = systemProgram('bash')
  // `pkill bash` must miss. BusyBox, which stands in where there is no bash, goes by its name.
  return bash === undefined
    ? { source: '/bin/sh', name: 'sh', starter: [requireProgram('setsid')] }
    : { source: bash, name: 'dsh-sandbox', starter: [] }
}

/** The guest's end of the shell that starts a sandbox's commands. */
export class Supervisor {
  private readonly interpreter = interpreter()
  readonly argv: string[] = [`${CONTROL}/${this.interpreter.name}`, `${CONTROL}/init`]
  private readonly listeners = new Map<number, WaiterListener>()
  private control: PathHandle | undefined
  private input: Writable | undefined
  private go: Writable | undefined
  private lastId = 0

  /** Fills the control folder. Resolves once the shell runs. */
  attach(control: PathHandle, input: Writable, output: Readable, go: Writable): Promise<void> {
    const program = `${control.path}/${this.interpreter.name}`
    copyFileSync(this.interpreter.source, program)
    // The kernel lets no debugger near a program that its user cannot read, nor near its forks.
    chmodSync(program, 0o111)
    writeFileSync(`${control.path}/init`, SCRIPT)
    Object.assign(this, { control, input, go })
    createInterface({ input: output }).on('line', (line) => {
      const [id, event = '', value] = line.split(' ')
      this.listeners.get(Number(id))?.(event, Number(value))
    })
    return new Promise((resolve) => this.listeners.set(0, () => resolve()))
  }

  /** `pid` is as the sandbox numbers it, and negative for a group. */
  signal(name: 'KILL' | 'STOP' | 'CONT', pid: number): void {
    this.input!.write(`-s ${name} -- ${pid}\n`)
  }

  /** `pipes` are paths of the guest's. The sandbox sees each only until it is opened, so no other command finds one there. */
  fork(pipes: Record<'output' | 'errors' | 'complaints', string>, listener: WaiterListener): Fork {
    const id = ++this.lastId
    const file = (name: string): string => `${this.control!.path}/${name}-${id}`
    const shown: string[] = []
    const show = (name: string, pipe: string): string => {
      linkSync(pipe, file(name))
      shown.push(name)
      return `${CONTROL}/${name}-${id}`
    }
    const remove = (names: string[]): void => names.forEach((name) => succeeds(() => unlinkSync(file(name))))
    const own = ['call']
    const discard = (): void => remove([...own.splice(0), ...shown.splice(0)])
    try {
      writeFileSync(file('call'), `${assignments(Object.entries(pipes).map(([name, pipe]) => [name, show(name, pipe)]))}\n`)
    } catch (error) {
      discard()
      throw error
    }
    this.listeners.set(id, listener)
    this.input!.write(`${id}\n`)

    const nudge = (): void => void this.go!.write('\n')
    const give = ({ argv, exports, folder, input, tag }: StartRequest): void => {
      const words = [...this.interpreter.starter, ...argv].map(quote).join(' ')
      const values = Object.entries({ folder, input: input === undefined ? '/dev/null' : show('input', input), tag })
      writeFileSync(file('call'), `program() { export ${assignments(exports)}; exec ${words}; }; ${assignments(values)}\n`)
      nudge()
    }
    const forget = (): void => {
      discard()
      this.listeners.delete(id)
    }
    return { give, nudge, hidePipes: () => remove(shown.splice(0)), discard, forget }
  }
}
