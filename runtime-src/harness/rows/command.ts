import type { Context } from '@deepseek-ai/cordis'
import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { COMMANDS } from '../../../generated/doctor.ts'
import { Config, ROW } from '../../../generated/schemas/posix-command.ts'
import { currentLanguage, say, sayError } from '../../base/language.ts'
import { recordStartedHarness } from '../../doctor/started-harness.ts'
import { contained } from '../compat/containment.ts'
import { runningHarness } from '../compat/running-harness.ts'
import { isBlank, Reports } from '../page/reports.ts'
import { followBrowserLanguage, forUser } from '../page/user-language.ts'
import { COMMAND, DoctorCommands } from '../posix/doctor-commands.ts'
import { offerMissingPackages } from '../posix/missing-packages.ts'
import type { Subcommand, SubcommandCall } from '../posix/subcommand.ts'
import { SUBCOMMANDS } from '../posix/subcommands.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'

export { Config }
export const name = ROW.id

/** Quotes keep a path with spaces in one word. A backslash is no escape, as paths are full of them. */
function splitWords(line: string): string[] {
  return (line.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => word.replaceAll('"', ''))
}

async function runSubcommand(subcommand: Subcommand, call: SubcommandCall): Promise<CommandResult & { text: string }> {
  try {
    return { kind: 'success', text: await subcommand.run(call) }
  } catch (error) {
    return { kind: 'error', text: sayError(error) }
  }
}

/** Stands outside the group, so that it can tell what is wrong with that. */
export function apply(row: Context, config: Config): void {
  const ctx = contained(row)
  warnUnknownKeys(ctx, ROW, config)
  followBrowserLanguage(ctx)
  const harness = runningHarness(ctx)
  // Without the record the command line only skips a check, and says so.
  if (harness !== undefined) recordStartedHarness(dshHomePath(), harness).catch(() => {})
  offerMissingPackages(ctx)
  const [reports, doctor] = [new Reports(ctx), new DoctorCommands(ctx)]
  ctx.on('session/event', (session, { type }) => {
    const agent = type === 'turn/start' ? ctx.get('agents')?.get(session.id) : undefined
    if (agent) reports.withdraw(agent)
  })

  async function handle({ agent, rawInput, signal }: CommandInvocation): Promise<CommandResult> {
    const all = splitWords(rawInput)
    const [first = '', ...words] = all
    if (!Object.hasOwn(SUBCOMMANDS, first)) return doctor.run(agent, all, signal)
    const input = rawInput.trim().replace(/^\S+\s*/, '')
    const result = await runSubcommand(SUBCOMMANDS[first]!, { ctx, agent, input, words, language: currentLanguage(), signal })
    if (isBlank(agent)) reports.showResult(agent, result.text)
    return result
  }

  ctx.inject(['commands'], ({ commands }) => {
    commands.register({
      name: COMMAND,
      description: forUser(ctx, () => say('posixCommand', {})),
      input: { hint: Object.keys({ ...COMMANDS, ...SUBCOMMANDS }).join(' | ') },
      handler: (invocation) => forUser(ctx, () => handle(invocation)),
    })
  })
}
