// The harness's MCP client starts its server itself, with Node's `spawn`. So it is given a small program to start,
// which only joins its stdin and stdout to a pipe of ours.

import { randomBytes, randomUUID, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { LIMITS } from '../../../../generated/limits.ts'
import { packageFile } from '../../../doctor/package-info.ts'

export interface Relay {
  /** The keys of `mcp-client` that start the program. */
  launch: { command: string; args: string[]; env: Record<string, string>; cwd: string }
  close(): void
}

/** The harness's single executable takes no script as an argument, but it does preload one. */
function launchOf(program: string): { args: string[]; env: Record<string, string> } {
  if ('pkg' in process) return { args: [], env: { NODE_OPTIONS: `--require ${JSON.stringify(program)}` } }
  // In the desktop application, `execPath` is Electron.
  return { args: [program], env: { ELECTRON_RUN_AS_NODE: '1' } }
}

/** Other users of the machine can see the pipe, so a connection counts only if it begins with the secret. */
function admit(socket: Socket, secret: Buffer, serve: (socket: Socket) => void): void {
  const check = (): void => {
    const given = socket.read(secret.length) as Buffer | null
    if (given === null) return
    socket.off('readable', check).setTimeout(0)
    if (given.length === secret.length && timingSafeEqual(given, secret)) serve(socket)
    else socket.destroy()
  }
  socket.on('error', () => {}).on('readable', check)
  socket.setTimeout(LIMITS.toolingStartMs, () => socket.destroy())
}

/** `serve` gets a connection each time that the client starts its server. */
export async function openRelay(serve: (socket: Socket) => void): Promise<Relay> {
  const name = `dsh-mcp-${randomUUID().slice(-12)}`
  const address = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name)
  const secret = randomBytes(32).toString('hex')
  const listener = createServer((socket) => admit(socket, Buffer.from(secret), serve))
  await once(listener.listen(address).unref(), 'listening')
  const { args, env } = launchOf(packageFile('payload/mcp-relay.cjs'))
  const launch = { command: process.execPath, args, env: { ...env, RELAY_ADDRESS: address, RELAY_SECRET: secret }, cwd: tmpdir() }
  return { launch, close: () => void listener.close() }
}
