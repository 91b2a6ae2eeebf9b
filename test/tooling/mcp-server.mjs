// An MCP server on the protocol's own SDK, which says where it runs.
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { z } from 'zod'

const server = new McpServer({ name: 'whereabouts', version: '1.0.0' }, { instructions: 'Ask where first.' })
const instance = randomUUID()
const answer = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] })
const { WSL_DISTRO_NAME: distro = 'Windows', FROM_LOGIN: login, GIVEN: given } = process.env

server.registerTool('where', {}, () => answer({ distro, cwd: process.cwd(), args: process.argv.slice(2), login, given, instance }))
server.registerTool('write', { inputSchema: { path: z.string(), text: z.string() } }, ({ path, text }) => {
  writeFileSync(path, text)
  return answer(text.length)
})
server.registerTool('grow', {}, () => answer(Boolean(server.registerTool('grown', {}, () => answer('new')))))
server.registerTool('crash', {}, () => {
  process.stderr.write('out of luck\n')
  process.exit(3)
})
server.registerResource('distro', 'note://distro', {}, ({ href }) => ({ contents: [{ uri: href, text: distro }] }))
void server.connect(new StdioServerTransport())
