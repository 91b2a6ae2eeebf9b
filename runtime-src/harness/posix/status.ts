import { commandWord } from '../../base/command-word.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { formatSize } from '../../base/size.ts'
import { visibleText } from '../../base/visible-text.ts'
import type { ListedProcess } from '../../protocol/activity.ts'
import { GRANT_SCOPE_TEXTS, type GrantRow, type RefusalRow, STATE_TEXTS } from '../../protocol/page.ts'
import { projectTooling } from '../tooling/trust/trust.ts'
import { peekChanges } from './layer.ts'
import { distroRoute, placeOf, sandboxStatus } from './sandbox-status.ts'
import type { Subcommand } from './subcommand.ts'

function section(title: string, lines: string[], empty?: string): string[] {
  const body = lines.length === 0 && empty !== undefined ? [empty] : lines
  return body.length === 0 ? [] : ['', title, ...body.map((line) => `  ${visibleText(line)}`)]
}

function processLine({ pid, ports, command }: ListedProcess): string {
  return [`PID ${pid}`, ...ports.map((port) => `:${port}`), command].join('  ')
}

function refusalLine({ what, path = '', grant }: RefusalRow): string {
  return `${what} ${path}`.trimEnd() + (grant ? `  →  /posix allow ${commandWord(grant.path)}` : '')
}

function grantLine({ path, what, scope }: GrantRow): string {
  return `${path}  (${what}, ${say(GRANT_SCOPE_TEXTS[scope], {})})`
}

/** The panel as text. */
export const status: Subcommand = {
  describe: () => say('statusHelp', {}),
  async run({ ctx, agent, words }) {
    if (words.length > 0) throw new PosixEnvError('STATUS_USAGE', { words: words.join(' ') })
    const place = await placeOf(ctx, agent)
    if (place.kind === 'windows') return place.noBash ?? say('pageBashReady', {})
    const { mode, processes, refusals, grants, hidden, network } = await sandboxStatus(ctx, agent)
    const route = distroRoute(ctx, agent)
    const { items, problems } = projectTooling(ctx, route)
    const tooling = items.map(
      ({ name, command, trusted }) => `${name}: ${command}  (${say(trusted ? 'pageTrusted' : 'pageUntrusted', {})})`,
    )
    const layer = await peekChanges(ctx, route)
    const layerLines = layer ? [say('statusLayer', { count: layer.changes.length + layer.more, size: formatSize(layer.bytes) })] : []
    const closed = [say(network ? 'pageNetworkOpen' : 'pageNetworkClosed', {}), say('pageHidden', { count: hidden.length })]
    return [
      [`WSL: ${place.distro}`, say(STATE_TEXTS[place.state], {}), place.folder, mode].join(' · '),
      ...section(say('pageProcesses', {}), processes.map(processLine), say('pageNoProcesses', {})),
      ...section(say('pageRefusals', {}), refusals.map(refusalLine)),
      ...section(say('pageAccess', {}), [...grants.map(grantLine), ...closed]),
      ...section(say('pageLayer', {}), layerLines),
      ...section(say('pageTooling', {}), [...tooling, ...problems]),
    ].join('\n')
  },
}
