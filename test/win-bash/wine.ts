import { readdirSync, readFileSync } from 'node:fs'
import type { Bed } from '../bed/bed.ts'
import type { Call, Script } from '../bed/model.ts'

export const PATIENCE = { timeout: 60_000, interval: 200 }

export const bash = (command: string, more = {}): Call => ['win_bash', { command, ...more }]

export const definition = (turn: Script) => turn.requests[0].tools?.find((tool) => tool.function.name === 'win_bash')?.function

export const shellsOf = (turn: Script) => turn.tools.filter((name) => ['bash', 'pwsh', 'win_bash'].includes(name))

/**
 * The command lines of this bed's bash and awk processes, as Linux sees them.
 *
 * Wine's server learns a new process's Linux pid from its first request. If the process is ended just before that, the server
 * cannot signal it, and Wine's loader waits for ever for the reply. That loader is no Windows process: it has not loaded ntdll.dll.
 */
export function msysProcesses(bed: Bed) {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ').trim()
        const isOurs = /\\(bash|awk)\.exe/.test(command) && readFileSync(`/proc/${pid}/environ`, 'utf8').includes(bed.wsl.folder)
        return isOurs && readFileSync(`/proc/${pid}/maps`, 'utf8').includes('/ntdll.dll') ? [`${pid} ${command}`] : []
      } catch {
        return []
      }
    })
}
