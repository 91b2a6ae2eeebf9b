import { LIMITS } from '../../../generated/limits.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { formatSize } from '../../base/size.ts'
import type { CachesReport, CachesRequest, CacheUse } from '../../protocol/caches.ts'
import { layerRoute, openLayer } from './layer.ts'
import type { Subcommand } from './subcommand.ts'

const ACTIONS = new Map<string, CachesRequest['clear']>([
  ['', undefined],
  ['clear', 'own'],
  ['clear all', 'all'],
])

function total(uses: CacheUse[]): number {
  return uses.flatMap(({ caches }) => Object.values(caches)).reduce((sum, bytes) => sum + bytes, 0)
}

/** The largest first. */
function sizeLines(sizes: [path: string, bytes: number][]): string[] {
  return sizes.toSorted((a, b) => b[1] - a[1]).map(([path, bytes]) => `  ${formatSize(bytes).padStart(9)}  ${path}`)
}

function listing({ base, workspace, uses }: CachesReport): string[] {
  const own = uses.filter((use) => use.workspace === workspace)
  const others = uses.filter((use) => !own.includes(use)).map((use): [string, number] => [use.workspace, total([use])])
  return [
    say('cachesSummary', { size: formatSize(total(own)), limit: formatSize(LIMITS.cacheLayerBytes) }),
    ...sizeLines(own.flatMap((use) => Object.entries(use.caches))),
    ...(others.length === 0 ? [] : [say('cachesOthers', {}), ...sizeLines(others)]),
    say('cachesHint', { path: base }),
  ]
}

export const caches: Subcommand = {
  describe: () => say('cachesCommand', {}),
  async run({ ctx, agent, words }) {
    const action = words.join(' ')
    if (!ACTIONS.has(action)) throw new PosixEnvError('SANDBOX_CACHES_USAGE', { words: action })
    const opened = await openLayer(ctx, layerRoute(ctx, agent))
    const clear = ACTIONS.get(action)
    const { value } = await opened.guest.connection.ask('caches', { workspace: opened.cwd, clear })
    if (clear === undefined) return listing(value).join('\n')
    return say('cachesCleared', { size: formatSize(total(value.uses)) })
  },
}
