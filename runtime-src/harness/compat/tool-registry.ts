import type { Context } from '@deepseek-ai/cordis'
import * as scopes from '@deepseek-ai/dsh-scope'
import type { ToolDefinition, ToolExecution } from '@deepseek-ai/dsh-tools'
import { original } from './contexts.ts'
import { rootOf } from './running-harness.ts'

interface Registrations {
  get(name: string, scope?: object): ToolDefinition | undefined
}

/** What 0.2.3 asks of a root registry. */
interface RootRegistry extends Registrations {
  register(): () => void
  include(source: Registrations): () => void
  getAll(): ToolDefinition[]
}

type Tools = Context['tools'] & { setRoot?(registry: RootRegistry): () => void }

const known = new WeakMap<object, Registrations>()
const undone = (): void => {}

/** Only a root registry is given the registrations, so one is installed for a scope that no agent is in. They outlast it. */
function askAsRoot(ctx: Context): Registrations {
  const scope = scopes.createScope(ctx, {})
  let given: Registrations | undefined
  const include = (source: Registrations): (() => void) => ((given = source), undone)
  try {
    ;(scope.ctx.get('tools') as Tools).setRoot!({ include, register: () => undone, get: () => undefined, getAll: () => [] })
  } finally {
    void scope.dispose()
  }
  return given!
}

/** The tool of this name that `scope` can call, directly or from a program. On 0.2.3, `tools.get` does not see behind `run_code`. */
export function registeredTool(ctx: Context, name: string, scope: object | undefined): ToolDefinition | undefined {
  // The harness builds `run_code` once, around the context that first asks for a tool. That must not be a session's.
  const tools = rootOf(ctx).get('tools') as Tools
  if (tools.setRoot === undefined) return tools.get(name, scope)
  const key = original(tools)
  if (!known.has(key)) known.set(key, askAsRoot(ctx))
  return known.get(key)!.get(name, scope)
}

/** The tool that a call will run. 0.2.3 has already chosen it. */
export function calledTool(ctx: Context, execution: ToolExecution): ToolDefinition | undefined {
  return (execution as { definition?: ToolDefinition }).definition ?? registeredTool(ctx, execution.name, execution.agent)
}

/** Hides these tools from the agent whose scope `ctx` is in, but for its own. Only 0.2.3 takes a name that nothing offers yet. */
export function denyInherited(ctx: Context, agent: object, names: readonly string[]): () => void {
  const tools: Tools = ctx.tools
  const deny = names.filter((name) => tools.setRoot !== undefined || registeredTool(ctx, name, scopes.scopeParentOf(agent)))
  return deny.length > 0 ? tools.restrict({ deny }) : undone
}
