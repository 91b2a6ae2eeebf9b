// packages/core/system-prompt/src/index.ts
import type { StandIn } from '../index.ts'
import { original } from '../plugin-view.ts'

export default function (ctx: any, { version }: StandIn) {
  const prompt = original(ctx.systemPrompt)

  // The tools were chosen before the listeners run. They neither see nor change them.
  async function present(assembly: any, context: any, next: () => Promise<any>) {
    const { tools } = assembly
    delete assembly.tools
    const sections = prompt.layers.merge(context.scope, (layer: any) => layer.sections)
    if (version !== '0.2.2') for (const section of assembly.sections) section.order = sections.get(section.name).order
    const presented = await next()
    const unplaced = version !== '0.2.2' && presented.sections.find(({ order }: any) => !Number.isFinite(order))
    if (unplaced) throw new TypeError(`The section ${unplaced.name} cannot be admitted without an order.`)
    return { ...presented, tools }
  }

  const { assemble } = prompt
  prompt.assemble = function (context: any) {
    // The listeners are gathered before `assemble` first waits, so this one is the outermost.
    const stop = ctx.on('system-prompt/assemble', present, { global: true, prepend: true })
    try {
      return assemble.call(this, context)
    } finally {
      stop()
    }
  }
}
