import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import { notice } from '../../protocol/notices.ts'
import { parseHostPath } from '../../wsl/mapped-drives.ts'
import { currentFolder } from '../generation.ts'
import { type Route, shareRoots } from '../routing.ts'

/** The contexts in which the harness quotes the session's folder. */
const FOLDER_CONTEXTS = ['sandbox:policy', 'working-directory:current']
const QUOTED = /"(?:[^"\\]|\\.)*"/g

/** Only a folder on a Windows drive needs the distro started, to ask where drives are mounted. */
async function linuxFolder(ctx: Context, agent: Agent, { distro, user, folder }: Route): Promise<string> {
  const current = currentFolder(ctx, agent)
  const text = current === agent.session.header.cwd ? folder : current
  const spelling = parseHostPath(text, shareRoots())
  if (spelling.kind === 'share' || spelling.kind === 'linux') return spelling.path
  // If it cannot start, the first tool call says why.
  return ctx.wslGuests.siteIn(distro, user, text).then(({ cwd }) => cwd, () => text)
}

/** Makes the agent's prompt speak of Linux paths and bash. Returns what undoes it. */
export function describeDistro(ctx: Context, agent: Agent, route: Route): () => void {
  return ctx.on('system-prompt/assemble', async (_, context, next): Promise<PromptAssembly> => {
    const assembly = await next()
    if (context.scope !== agent) return assembly
    const cwd = await linuxFolder(ctx, agent, route)
    const sections = assembly.sections.filter(({ name }) => name !== 'tool:pwsh')
    const contexts = assembly.contexts.map((entry) => {
      if (!FOLDER_CONTEXTS.includes(entry.name)) return entry
      // A policy's text is interpolated, so a folder named `{{x}}` has to come in as a variable's value.
      return { ...entry, text: entry.text.replace(QUOTED, (quoted) => (entry.name === 'sandbox:policy' ? '{{quoted_cwd}}' : quoted && JSON.stringify(cwd))) }
    })
    return {
      ...assembly,
      sections: [...sections, { name: 'wsl:distro', text: notice('distroPrompt', { distro: route.distro }) }],
      contexts,
      variables: { ...assembly.variables, cwd, quoted_cwd: JSON.stringify(cwd) },
    }
  }, { prepend: true })
}
