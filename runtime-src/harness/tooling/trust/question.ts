import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-user-questions'
import { hasCode } from '../../../base/errors.ts'
import { say } from '../../../base/language.ts'
import { forUser } from '../../page/user-language.ts'
import type { Session } from '../placement.ts'
import type { ToolingItem } from './items.ts'

const ID = 'project-trust'

/** `skipped` is a question that the user closed, or that was withdrawn. */
export type TrustReply = 'trusted' | 'refused' | 'skipped' | 'cannot ask'

/** An item's heading and its command, on two lines. */
export function describeItem({ kind, name, file, command }: ToolingItem, state?: string): string {
  const heading = say(kind === 'hook' ? 'trustHook' : 'trustServer', { name, file })
  return `${heading}${state ? ` [${state}]` : ''}\n  ${command}`
}

/** The fence is longer than any run of backticks in `text`, so that a command cannot close it. */
function codeBlock(text: string): string {
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, { length }) => Math.max(longest, length), 2) + 1)
  return `${fence}\n${text}\n${fence}`
}

/** Shows the commands in the place of the message box. A headless session and a subagent have nobody to ask. */
export async function askForTrust(ctx: Context, { agent, route }: Session, items: ToolingItem[], signal: AbortSignal): Promise<TrustReply> {
  const [yes, no, question] = forUser(
    ctx,
    () =>
      [
        { label: say('trustYes', {}) },
        { label: say('trustNo', {}) },
        {
          id: ID,
          header: say('trustHeader', {}),
          question: say('trustQuestion', { folder: route.folder }),
          detail: `${codeBlock(items.map((item) => describeItem(item)).join('\n'))}\n\n${say('trustDetail', {})}`,
        },
      ] as const,
  )
  try {
    const reply = await ctx.get('userQuestions')?.ask({ agent, questions: [{ ...question, options: [no, yes] }], signal })
    if (reply === undefined) return 'cannot ask'
    const choice = reply.answers[0]?.selected[0]
    return choice === yes.label ? 'trusted' : choice === no.label ? 'refused' : 'skipped'
  } catch (error) {
    return signal.aborted || hasCode(error, 'ASK_CANCELLED') ? 'skipped' : 'cannot ask'
  }
}
