import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'

/** Adds lines to the result of a stock tool that has no place for them, as the file tools have none. */
export class CallNotices {
  private readonly byCall = new WeakMap<ToolExecution, string[]>()

  constructor(ctx: Context) {
    ctx.on('tools/post-execute', async (execution, result, next) => {
      const decision = await next()
      const notices = this.byCall.get(execution) ?? []
      if (notices.length === 0 || decision.kind !== 'accept' || 'value' in decision) return decision
      return { ...decision, content: [...(decision.content ?? result.content), { type: 'text', text: `\n${notices.join('\n')}` }] }
    })
  }

  /** The list to which a provider adds the lines for one call. */
  of(execution: ToolExecution): string[] {
    const notices: string[] = []
    this.byCall.set(execution, notices)
    return notices
  }
}
