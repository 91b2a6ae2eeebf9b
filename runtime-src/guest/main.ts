import { writeFileSync } from 'node:fs'
import { HANDSHAKE } from '../protocol/loader.ts'
import { serve } from '../protocol/server.ts'
import { Guest } from './guest.ts'
import { hungMounts } from './linux/hung-mounts.ts'

// A `pkill node` meant for a dev server must miss. On Node 12 the title replaces the command line, but not the name.
process.title = 'dsh-guest'
writeFileSync('/proc/self/comm', process.title)

/** Node's own exit waits for its thread pool, in which a hung mount may hold a thread for ever. */
async function exit(code: number): Promise<void> {
  if ((await hungMounts().catch(() => [])).length > 0) process.kill(process.pid, 'SIGKILL')
  process.exit(code)
}

const guest = new Guest()
const stop = (error?: unknown): void => {
  if (error instanceof Error) process.stderr.write(`${error.stack}\n`)
  void guest.stop().finally(() => exit(error instanceof Error ? 1 : 0))
}
process.stdin.on('end', stop).on('error', stop)
process.stderr.on('error', () => {})
process.on('SIGHUP', stop).on('SIGTERM', stop).on('uncaughtException', stop)
process.stdout.write(HANDSHAKE)
serve({ input: process.stdin, output: process.stdout }, guest.handlers, stop)
