import { writeFileSync } from 'node:fs'
import { HANDSHAKE, type Loaded } from '../protocol/loader.ts'
import { serve } from '../protocol/server.ts'
import { removeFile, writeFile } from './files/change.ts'
import { Guest } from './guest.ts'

const { role, code } = (globalThis as unknown as { loaded: Loaded }).loaded
const streams = { input: process.stdin, output: process.stdout }

// A `pkill node` meant for a dev server must miss. On Node 12 the title replaces the command line, but not the name.
process.title = `dsh-${role}`
writeFileSync('/proc/self/comm', process.title)

if (role === 'writer') {
  serve<'write' | 'remove'>(streams, { write: writeFile, remove: removeFile }, () => process.exit(1))
} else {
  const guest = new Guest(code)
  const stop = (error?: unknown): void => {
    if (error instanceof Error) process.stderr.write(`${error.stack}\n`)
    void guest.stop().finally(() => process.exit(error instanceof Error ? 1 : 0))
  }
  process.stdin.on('end', stop).on('error', stop)
  process.stderr.on('error', () => {})
  process.on('SIGHUP', stop).on('SIGTERM', stop).on('uncaughtException', stop)
  process.stdout.write(HANDSHAKE)
  serve(streams, guest.handlers, stop)
}
