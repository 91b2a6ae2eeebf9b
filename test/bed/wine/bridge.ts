// The Linux end of wsl.c. Each launch gets three more connections, which become the Linux stand-in's own streams.
import { spawn } from 'node:child_process'
import { on, once } from 'node:events'
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return (server.address() as AddressInfo).port
}

function sendNumber(socket: Socket, value: number): void {
  socket.write(new Uint8Array(Int32Array.of(value).buffer))
}

async function launch(wslPath: string, control: Socket, spell: (folder: string) => string): Promise<void> {
  const gone = new AbortController()
  const { signal } = gone
  control.on('error', () => {}).on('close', () => gone.abort())
  let request = ''
  for await (const [chunk] of on(control.setEncoding('utf16le'), 'data', { signal })) {
    if ((request += chunk).endsWith('\0\0')) break
  }
  const [folder = '', line, ...variables] = request.slice(0, -2).split('\0')
  const server = createServer({ pauseOnConnect: true, noDelay: true })
  const streams: Socket[] = []
  try {
    sendNumber(control, await listen(server))
    for await (const [socket] of on(server, 'connection', { signal })) {
      if (streams.push(socket) === 3) break
    }
    const env = { ...Object.fromEntries(variables.map((entry) => entry.split(/=(.*)/s))), STAND_IN_LINE: line, STAND_IN_CWD: spell(folder) }
    const child = spawn(wslPath, { env, signal, killSignal: 'SIGKILL', stdio: [...streams, 'pipe'] })
    const [code, [status]] = await Promise.all([text(child.stdio[3] as Readable), once(child, 'exit')])
    sendNumber(control, code ? Number(code) : (status ?? 1))
  } finally {
    server.close()
    for (const socket of streams) socket.destroy()
  }
}

export async function startBridge(wslPath: string, spell: (folder: string) => string): Promise<{ port: number; close(): void }> {
  const server = createServer({ noDelay: true }, (control) => void launch(wslPath, control, spell).catch(() => control.destroy()))
  return { port: await listen(server), close: () => server.close() }
}
