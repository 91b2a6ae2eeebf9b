import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { sessionRoute } from '../routing/routes.ts'
import { Sessions } from '../routing/sessions.ts'
import { describeItem } from '../tooling/trust/question.ts'
import { projectTooling, setProjectTrust, type ToolingStatus } from '../tooling/trust/trust.ts'
import type { Subcommand } from './subcommand.ts'

function listing({ items, problems }: ToolingStatus): string[] {
  const stateOf = ({ trusted, answered }: ToolingStatus['items'][number]): string =>
    say(trusted ? 'trustStateTrusted' : answered ? 'trustStateRefused' : 'trustStateUnasked', {})
  return [...items.map((item) => describeItem(item, stateOf(item))), ...problems]
}

/** Alone it reads the project's files again and lists them. `yes` and `no` answer for the list that was last read. */
export const trust: Subcommand = {
  describe: () => say('trustCommand', {}),
  async run({ ctx, agent, words }) {
    const answer = words.join(' ').toLowerCase()
    if (!['', 'yes', 'no'].includes(answer)) throw new PosixEnvError('TRUST_USAGE', { words: words.join(' ') })
    const [route, { tooling }] = [sessionRoute(ctx, agent), Sessions.of(ctx).stateOf(agent)]
    if (route === undefined || tooling === undefined) throw new PosixEnvError('TRUST_NO_DISTRO', {})
    if (answer === '') await tooling.reload()
    else setProjectTrust(ctx, route, answer === 'yes')
    const status = projectTooling(ctx, route)
    const heading =
      status.items.length === 0 ? 'trustNothing' : answer === '' ? 'trustListed' : answer === 'yes' ? 'trustGiven' : 'trustWithdrawn'
    return [say(heading, {}), ...listing(status)].join('\n')
  },
}
