import { randomUUID } from 'node:crypto'
import { stripVTControlCharacters } from 'node:util'
import { expect } from 'vitest'
import type { Web } from '../bed/web.ts'

/** Opens a terminal as the sidebar's tab does, and returns what `line` prints in it. */
export async function typeInTerminal(web: Web, agentId: string, line: string): Promise<string> {
  const id = randomUUID()
  await web.call('terminal/create', { agentId, request: { id, cols: 200, rows: 24 } })
  let screen = ''
  await web.gateway.open('terminal/attach', { agentId, id }, ({ type, data }, reply) => {
    if (type === 'snapshot') reply({ type: 'write', sequence: 1, data: `printf '%s%s' '<' '<'; ${line}; printf '%s%s' '>' '>'\r` })
    if (type === 'output') screen += data
  })
  await expect.poll(() => screen).toMatch(/<<[^]*>>/)
  await web.call('terminal/close', { agentId, id })
  return stripVTControlCharacters(/<<([^]*)>>/.exec(screen)![1]).trim()
}
