import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import { notice } from '../../base/notices.ts'
import { currentFolder, FOLDER_CONTEXTS, rewriteOnRefresh } from '../compat/features.ts'
import { withdrawGuidance } from '../compat/tool-hiding.ts'
import type { Lending, Undo } from './lending.ts'

const QUOTED = /"(?:[^"\\]|\\.)*"/g
/** After each of the harness's own. */
const LAST_SECTION = 20_000

/** Makes the agent's prompt speak of Linux paths and bash. Returns what undoes it. */
export function describeDistro({ ctx, agent, route }: Lending): Undo[] {
  const linuxPath = (hostPath: string): string | undefined => ctx.wslGuests.sessionPath({ agent, route }, hostPath)
  const respell = (text: string): string =>
    text.replace(QUOTED, (quoted) => {
      const path = JSON.parse(quoted) as string
      return JSON.stringify(linuxPath(path) ?? path)
    })

  const stopAssembling = ctx.on(
    'system-prompt/assemble',
    async (_, context, next): Promise<PromptAssembly> => {
      const assembly = await next()
      if (context.scope !== agent) return assembly
      const folder = currentFolder(ctx, agent)
      // Only the distro knows where it mounts a Windows drive. If it cannot start, the first tool call says why.
      if (linuxPath(folder) === undefined) await ctx.wslGuests.openNamed(route.distro, route.user, '/').catch(() => {})
      const variables = { ...assembly.variables, cwd: linuxPath(folder) ?? folder }
      const contexts = assembly.contexts.map((entry) =>
        // A folder may be named `{{x}}`, which must not be taken for a variable.
        FOLDER_CONTEXTS.some(({ name }) => name === entry.name) ? { ...entry, text: respell(entry.text), interpolate: false } : entry,
      )
      return { ...assembly, sections: withdrawGuidance(assembly.sections, 'pwsh'), contexts, variables }
    },
    { prepend: true },
  )
  // The harness tells the model of each change of folder in a message of its own.
  const stopRespelling = ctx.on('agent/pre-step', async (step, next) => {
    const decision = await next()
    if (step.agent !== agent || decision.kind !== 'enter') return decision
    const messages = decision.messages.map((message) => {
      if ((message.source.kind as string) !== 'working-directory') return message
      return { ...message, content: message.content.map((part) => (part.type === 'text' ? { ...part, text: respell(part.text) } : part)) }
    })
    return { ...decision, messages }
  })
  const section = { name: 'wsl:distro', order: LAST_SECTION, text: notice('distroPrompt', { distro: route.distro }) }
  return [stopAssembling, stopRespelling, ctx.systemPrompt.section(section), ...rewriteOnRefresh(ctx, agent, respell)]
}
