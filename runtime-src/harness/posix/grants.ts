import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { isWayOut } from '../../base/socket-warning.ts'
import { type Route, sessionRoute } from '../routing/routes.ts'
import { allowGrant, describeGrant, type ListedGrant, listGrants, revokeAll, revokeGrant, workspaceOf } from './access.ts'
import type { GrantChange } from './grant-choice.ts'
import { type GrantLine, parseGrantLine } from './grant-line.ts'
import type { Subcommand, SubcommandCall } from './subcommand.ts'

const FLAGS = ['--read', '--write', '--env', '--everywhere']
const HEADINGS = { everywhere: 'grantsEverywhere', profile: 'grantsOfProfile' } as const
/** A word that is meant as a withheld variable, even without `--env`. */
const SECRET_VARIABLE = /^\$?(?=[A-Z_][A-Z\d_]*$).*(?:KEY|PASSWORD|SECRET|TOKEN)/

function routeOf({ ctx, agent }: SubcommandCall): Route {
  const route = sessionRoute(ctx, agent)
  if (route === undefined) throw new PosixEnvError('GRANT_NO_SANDBOX', {})
  return route
}

function listed(grant: ListedGrant): string {
  return `  ${describeGrant(grant)}${grant.kind === 'socket' && isWayOut(grant.path) ? `. ${say('grantWarnWayOut', {})}` : ''}`
}

function listing(workspace: string, grants: ListedGrant[]): string {
  const linesOf = (wanted: ListedGrant['scope']): string[] => grants.filter(({ scope }) => scope === wanted).map(listed)
  const own = linesOf('workspace')
  const shared = (['everywhere', 'profile'] as const).flatMap((scope) =>
    linesOf(scope).length === 0 ? [] : [say(HEADINGS[scope], {}), ...linesOf(scope)],
  )
  return [say(own.length === 0 ? 'grantsNone' : 'grantsOfWorkspace', { workspace }), ...own, ...shared].join('\n')
}

/** Several words are one path with spaces, if that path exists. */
function changeOf({ flags, words }: GrantLine): GrantChange {
  if (words.length === 0 || (flags.has('--read') && flags.has('--write'))) throw new PosixEnvError('GRANT_USAGE', {})
  const path = words.join(' ')
  const variable = flags.has('--env') || SECRET_VARIABLE.test(path)
  return {
    path: variable ? path.replace(/^\$/, '') : path,
    variable,
    unquotedSpaces: words.length > 1,
    read: flags.has('--read'),
    write: flags.has('--write'),
    everywhere: flags.has('--everywhere'),
  }
}

export const allow: Subcommand = {
  describe: () => say('grantAllowHelp', {}),
  async run(call) {
    const [{ ctx, input }, route] = [call, routeOf(call)]
    if (input !== '') return allowGrant(ctx, route, changeOf(parseGrantLine(input, FLAGS)))
    return listing((await workspaceOf(ctx, route)).path, listGrants(ctx, route))
  },
}

export const revoke: Subcommand = {
  describe: () => say('grantRevokeHelp', {}),
  run(call) {
    const line = parseGrantLine(call.input, ['--all', ...FLAGS])
    if (!line.flags.has('--all')) return revokeGrant(call.ctx, routeOf(call), changeOf(line))
    if (line.words.length > 0) throw new PosixEnvError('GRANT_USAGE', {})
    return revokeAll(call.ctx, routeOf(call), line.flags.has('--everywhere') ? 'everywhere' : 'workspace')
  },
}
