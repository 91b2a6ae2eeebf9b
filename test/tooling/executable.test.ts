// The harness as one executable, which cannot be started as Node.
import { expect, it, onTestFinished } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { mcpServerSource, writeFiles } from './fixtures.ts'

it("a project's MCP server runs under the executable, and one that does not start is reported", async () => {
  const bed = await createBed({ harness: 'executable', patch: [{ id: 'wsl-session', config: { projectTooling: true } }] })
  onTestFinished(() => bed.dispose())
  const mcpServers = { own: { command: 'node', args: ['server.cjs'] }, absent: { command: 'no-such-program' } }
  writeFiles(bed.distro, '/home/dev/project', { 'server.cjs': mcpServerSource(), '.mcp.json': { mcpServers } })
  const { texts, log, transcript } = await bed.headless([['mcp__own__where', {}]])
  expect(JSON.parse(texts[0])).toMatchObject({ distro: 'Ubuntu', cwd: '/home/dev/project' })
  for (const told of [log, transcript]) expect(told).toMatch(/MCP server absent did not start.*no-such-program/)
})
