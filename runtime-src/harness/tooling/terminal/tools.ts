// This folder gives the agent's `terminal_*` tools a terminal inside the sandbox.
import type {} from '@deepseek-ai/dsh-terminal'
import { overlay } from '../../compat/overlay.ts'
import { type StockPlugin, stockPlugins } from '../../compat/stock-plugins.ts'
import { privateInstance, serviceOfPlugin } from '../../compat/tooling.ts'
import { currentCall } from '../../routing/call.ts'
import type { Lending } from '../../session/lending.ts'
import { policyFor } from '../placement.ts'

/** A backend that was set up for Windows gets the harness's default, which is bash. */
function forLinux(backend: StockPlugin): StockPlugin {
  const { shellDialect, shellPath } = backend.config
  const forWindows = shellDialect === 'pwsh' || /\\|^[a-z]:|\.exe$/i.test(String(shellPath))
  return forWindows ? { ...backend, config: { ...backend.config, shellDialect: 'bash', shellPath: '', shellArgs: [] } } : backend
}

/** Lends the `terminal_*` tools. They get a registry of their own, so that no backend of Windows is within their reach. */
export function lendTerminals(lending: Lending): void {
  const { ctx, agent } = lending
  const [tools] = stockPlugins(ctx, agent, ['tool-terminal'])
  if (tools === undefined) return
  const registry = privateInstance(ctx, 'terminals', serviceOfPlugin(ctx, agent, tools.name, 'terminals'))
  const sandboxPolicy = overlay(ctx.get('sandboxPolicy')!, { resolve: () => policyFor(lending, 'user') })
  const backends = Map.groupBy(stockPlugins(ctx, agent, ['terminal-bash']), ({ config }) => config.backendType)
  for (const [nearest] of backends.values()) lending.apply(forLinux(nearest!), { terminals: registry, sandboxPolicy })
  const terminals = overlay(registry, {
    // The tool joins `~/x` to the session's folder by Windows' rules, so the model's own words are used.
    spawn: (owner, request, signal) =>
      registry.spawn(owner, { ...request, cwd: (currentCall()!.args as { cwd?: string }).cwd || '.' }, signal),
  })
  lending.apply(tools, { terminals })
}
