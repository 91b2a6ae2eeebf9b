import * as stockBash from '@deepseek-ai/dsh-tool-bash'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { PersistentShells } from '../commands/persistent-bash.ts'
import { type StockPlugin, stockPlugins } from '../compat/stock-plugins.ts'
import { adaptSearchTool } from '../search/results.ts'
import { lendHooksAndServers } from '../tooling/hooks-and-servers.ts'
import { lendLsp } from '../tooling/lsp.ts'
import { lendTerminals } from '../tooling/terminal/tools.ts'
import { lendWorktrees } from '../tooling/worktrees.ts'
import { lendPresent } from './border.ts'
import { explainHomeWorkspace } from './home-workspace.ts'
import { HOST_SHELLS } from './host-tools.ts'
import { loadNestedInstructions } from './instructions.ts'
import type { Lending, SessionPart } from './lending.ts'
import { describeDistro } from './prompt.ts'
import { stateSandboxRules } from './sandbox-rules.ts'

const FRESH_SHELLS = ['tool-bash', 'tool-pwsh']
const PERSISTENT_SHELLS = ['tool-bash-persistent', 'tool-pwsh-persistent']

/** A part that applies each running instance of one of the harness's plugins again. */
function stock(name: string, replaces: string[], adapt?: (tool: ToolDefinition) => void): SessionPart {
  const start = ({ providers, agent, apply }: Lending): void =>
    stockPlugins(providers, agent, [name]).forEach((plugin) => apply(plugin, {}, adapt))
  return { name, replaces, start }
}

/** Lends `bash`, of the kind and with the config of the preset's own shell. On Windows that shell is `pwsh`. */
function lendBash({ providers, agent, apply, lend }: Lending, shells: PersistentShells): void {
  const [shell] = stockPlugins(providers, agent, [...FRESH_SHELLS, ...PERSISTENT_SHELLS])
  if (shell && PERSISTENT_SHELLS.includes(shell.name)) return void lend(shells.tool(providers, shell))
  const { name, inject, Config } = stockBash
  apply({ name, inject, apply: stockBash.apply as StockPlugin['apply'], config: Config(shell?.config ?? {}) as never })
}

/** All that a distro session gets. */
export function sessionParts(shells: PersistentShells): SessionPart[] {
  return [
    stock('tool-fs', ['read', 'read_image', 'write', 'edit', 'apply_patch']),
    stock('tool-fs-search', ['glob', 'grep'], adaptSearchTool),
    stock('tool-str-replace-editor', ['str_replace_editor']),
    stock('tool-working-directory', ['working_directory']),
    { name: 'present', replaces: ['present'], start: lendPresent },
    { name: 'bash', replaces: HOST_SHELLS, start: (lending) => lendBash(lending, shells) },
    { name: 'lsp', replaces: ['lsp'], start: lendLsp },
    { name: 'terminals', replaces: ['terminal_open'], start: lendTerminals },
    { name: 'worktrees', replaces: ['create_worktree', 'enter_worktree'], start: lendWorktrees },
    { name: 'instructions', start: ({ ctx, agent, route }) => loadNestedInstructions(ctx, agent, route) },
    { name: 'sandbox rules', start: stateSandboxRules },
    { name: 'hooks and MCP servers', start: lendHooksAndServers },
    { name: 'home workspace', start: explainHomeWorkspace },
    { name: 'prompt', start: describeDistro },
  ]
}
