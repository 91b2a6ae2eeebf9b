// Whole turns on the stand-ins for what only harness 0.2.2 and later have.
import Lsp from '@deepseek-ai/dsh-lsp'
import Terminals from '@deepseek-ai/dsh-terminal'
import * as terminalBash from '@deepseek-ai/dsh-terminal-bash'
import * as toolTerminal from '@deepseek-ai/dsh-tool-terminal'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { need } from '../bed/cache.ts'
import type { Call } from '../bed/model.ts'
import { createWsl } from '../bed/wsl.ts'
import { type Harness, startHarness } from '../compat/harness.ts'
import { bash } from '../e2e/calls.ts'
import { AT_AREA, C_PROJECT, CLANGD, hooksFile, mcpServerSource, writeFiles } from './fixtures.ts'
import { importAdapted } from './opt-in-plugins.ts'
import { toolWorktree, Worktrees } from './worktree-stand-in.ts'

vi.mock('@deepseek-ai/dsh-hooks-claude-code', async () => (await import('./opt-in-plugins.ts')).importAdapted('hooks-claude-code'))
const [lspStdio, toolLsp] = await Promise.all(['lsp-stdio', 'tool-lsp'].map(importAdapted))

need('apt:clangd')
need('apt:git')
const COMMIT = 'git -c user.name=test -c user.email=test@localhost commit -qm'

describe.each(['0.2.2', '0.2.3'])('harness %s', (version) => {
  const wsl = createWsl()
  let harness: Harness
  const open = (folder: string, options = {}) => harness.open({ cwd: harness.distro.hostPath(folder), ...options })
  beforeAll(async () => {
    const lsp = [Lsp, toolLsp, [lspStdio, { servers: { clangd: CLANGD } }]]
    const patch = [{ id: 'wsl-session', config: { shareRoots: [wsl.shareRoot], projectTooling: true } }]
    harness = await startHarness({ version, wsl, patch, plugins: [...lsp, Terminals, terminalBash, toolTerminal, Worktrees, toolWorktree] })
    writeFiles(harness.distro, '/home/dev/tooled', {
      ...C_PROJECT,
      'server.cjs': mcpServerSource(),
      '.mcp.json': { mcpServers: { own: { command: 'node', args: ['server.cjs'] } } },
      '.claude/settings.json': hooksFile({ SessionStart: 'echo >>starts', PreToolUse: 'echo "in $PWD" >&2; exit 2' }, 'bash|startup'),
    })
    harness.distro.sh(`git init -q repository; cd repository; mkdir src; echo a >src/a; git add .; ${COMMIT} first`)
  })
  afterAll(() => harness.dispose().finally(() => wsl.dispose()))

  it("has lsp, terminals, and the project's hooks and servers in its first request", async () => {
    const { prompt } = await open('/home/dev/tooled')
    const { tools, texts } = await prompt([
      ['mcp__own__where', {}],
      ['lsp', AT_AREA],
      bash('true'),
      ['terminal_open', { type: 'shell' }],
      ['terminal_send', { sessionId: 'pty-1', text: 'echo "$WSL_DISTRO_NAME $PWD"' }],
    ])
    expect(tools).toContain('mcp__own__where')
    expect(texts).toEqual([
      expect.stringContaining('"distro":"Ubuntu"'),
      'shape.h:1:5',
      expect.stringContaining('in /home/dev/tooled'),
      expect.stringContaining('pty-1'),
      expect.stringContaining('\nUbuntu /home/dev/tooled\n'),
    ])
    await expect.poll(() => harness.distro.trySh('wc -l <tooled/starts').stdout).toBe('1\n')
  })

  it("gives the project's servers to a preset that calls tools from programs", async () => {
    const { system } = await (await open('/home/dev/tooled', { programs: true })).prompt([])
    expect(system).toContain('mcp__own__where')
  })

  it("makes a worktree with the distro's git, commits in it, and leaves it from a folder below", async () => {
    const [repositoryRoot, path] = ['/home/dev/repository', '/home/dev/repository/.agents/worktrees/fix']
    const { agent, prompt } = await open(repositoryRoot)
    const [enter, exit]: Call[] = [
      ['enter_worktree', { name: 'fix' }],
      ['exit_worktree', {}],
    ]
    const { texts } = await prompt([
      enter,
      bash(`echo b >src/a; git add .; ${COMMIT} second; pwd`),
      async () => void (await harness.root.workingDirectory.set(agent, 'src')),
      exit,
      bash('pwd'),
      exit,
      enter,
    ])
    const entered = JSON.stringify({ path, repositoryRoot })
    expect(texts).toEqual([
      entered,
      `${path}\n`,
      entered,
      `${repositoryRoot}\n`,
      expect.stringContaining(`contains ${repositoryRoot}`),
      entered,
    ])
    expect(harness.distro.sh(`cd repository; git log -1 --format=%s fix; cat ${path}/.git; find . ! -user dev`)).toBe(
      `second\ngitdir: ${repositoryRoot}/.git/worktrees/fix\n`,
    )
  })

  it('makes no worktree under read-only', async () => {
    const { texts } = await (await open('/home/dev/repository', { mode: 'read-only' })).prompt([['enter_worktree', { name: 'refused' }]])
    expect(texts[0]).toContain('EROFS')
    expect(harness.distro.sh('git -C repository branch --list refused')).toBe('')
  })
})
