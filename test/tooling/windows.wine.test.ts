// What differs on Windows: UNC folders, file URLs, a named pipe, and a profile that is set up for PowerShell.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { need } from '../bed/cache.ts'
import { bash } from '../e2e/calls.ts'
import { AT_AREA, C_PROJECT, CLANGD, hooksFile, mcpServerSource, writeFiles } from './fixtures.ts'
import { addOptInPlugins, LSP_ROWS } from './opt-in-plugins.ts'

need('apt:clangd')
const PROJECT = '/home/dev/project'

it('a session on the share has lsp, hooks, MCP servers and terminals, from Windows Node', { timeout: 300_000 }, async () => {
  const bed = await createBed({ lane: 'wine-wsl' })
  onTestFinished(() => bed.dispose())
  const manifestFile = join(bed.profile('headless'), 'package.json')
  const manifest = JSON.parse(readFileSync(manifestFile, 'utf8'))
  manifest.dsh.profile.bundles.push('@deepseek-ai/dsh-experimental-terminal-bundle')
  writeFileSync(manifestFile, JSON.stringify(manifest))
  addOptInPlugins(bed.profile('headless'))
  writeFiles(bed.distro, PROJECT, {
    ...C_PROJECT,
    'server.cjs': mcpServerSource(),
    '.mcp.json': { mcpServers: { own: { command: 'node', args: ['server.cjs'] } } },
    '.claude/settings.json': hooksFile({ PreToolUse: 'echo "$CLAUDE_PROJECT_DIR" >&2; cat >&2; exit 2' }, 'bash'),
  })
  const clangd = { id: 'lsp-linux', name: '@deepseek-ai/dsh-lsp-stdio', disabled: true, config: { servers: { c: CLANGD } } }
  const patch = [{ insert: [...LSP_ROWS, clangd] }, { id: 'wsl-session', config: { inDistro: ['lsp-linux'], projectTooling: true } }]
  const { texts } = await bed.headless(
    [
      ['lsp', { ...AT_AREA, file_path: `${PROJECT}/main.c` }],
      ['lsp', { ...AT_AREA, line: 4, character: 4 }],
      ['mcp__own__where', {}],
      bash('true'),
      ['terminal_open', { type: 'shell' }],
      ['terminal_send', { sessionId: 'pty-1', text: 'echo "$WSL_DISTRO_NAME $PWD"' }],
    ],
    { patch },
  )
  expect(texts[0]).toBe('shape.h:1:5')
  expect(texts[1]).toMatch(/^\/usr\/include\/stdio\.h:/)
  expect(JSON.parse(texts[2])).toMatchObject({ distro: 'Ubuntu', cwd: PROJECT })
  expect(texts[3]).toMatch(new RegExp(`${PROJECT}\n.*"transcript_path":"/mnt/c/users/dev/.dsh/.*"cwd":"${PROJECT}"`))
  expect(texts[5]).toContain(`\nUbuntu ${PROJECT}\n`)
})
