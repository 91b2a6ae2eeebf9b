// packages/core/tools/src/index.ts, and docs/tool-catalog.md for the tools that 0.2.1 lacks.
import { HARNESS_MEMBERS } from '../../../../generated/harness.ts'
import type { StandIn } from '../index.ts'
import { jsonTool } from '../json-tool.ts'
import { harnessPackage, original, showPlugin } from '../plugin-view.ts'

/** 0.2.3 answers from the root registry of a scope, and that of a program preset has one entry. */
function useRootRegistries(tools: any, scopeOf: (ctx: any) => object) {
  const { get, createExecution, restrict } = tools
  const registered = (name: string, scope?: object) => get.call(tools, name, scope)
  const entry = (name: string, scope?: object) =>
    tools.modeFor(scope) === 'ptc' && name !== 'run_code' ? undefined : registered(name, scope)
  showPlugin(tools, 'get', () => entry)
  showPlugin(tools, 'schemas', () => undefined)

  // A name may be denied before anything offers it.
  tools.restrict = function ({ allow, deny }: any) {
    const offered = deny?.filter((name: string) => tools.view(scopeOf(this.ctx)).restrictableNames.has(name))
    return restrict.call(this, { allow, deny: offered })
  }
  tools.setRoot = function (registry: any) {
    registry.include({ get: registered, getAll: (scope?: object) => [...tools.view(scope).visible.values()] })
    registry.getAll()
    return this.ctx.effect(() => () => {})
  }
  tools.createExecution = function (input: any) {
    const created = createExecution.call(this, input)
    created.exec.definition = registered(input.name, input.agent)
    return created
  }
}

export default async function (ctx: any, { version }: StandIn) {
  const { scopeOf } = await harnessPackage(ctx, 'dsh-scope')
  if (version !== '0.2.2') useRootRegistries(original(ctx.tools), scopeOf)

  // They read and write by their own means, so only their names tell what they do.
  const documents = HARNESS_MEMBERS.filter(({ name, versions }) => /^(office|document)_/.test(name) && versions.includes(version))
  for (const { name } of documents) ctx.tools.register(jsonTool(name, () => 'ran on the host'))
}
