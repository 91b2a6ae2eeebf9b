// `/posix changes`, `/posix keep` and `/posix drop`.
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { formatSize } from '../../base/size.ts'
import type { LayerChange, LayerChanges } from '../../protocol/caches.ts'
import { parseGrantLine } from './grant-line.ts'
import { dropChange, keepChange, layerRoute, listChanges } from './layer.ts'
import type { Subcommand } from './subcommand.ts'

const KINDS = { added: 'changeAdded', changed: 'changeChanged', deleted: 'changeDeleted' } as const

/** A confined command chose the name, and must not be able to add lines of its own to the list. */
function shown(path: string): string {
  return path.replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, '?')
}

function describe({ path, kind, bytes, outdated }: LayerChange): string {
  const size = kind === 'deleted' ? '' : formatSize(bytes)
  return `  ${say(KINDS[kind], {}).padEnd(7)} ${size.padStart(9)}  ${shown(path)}${outdated ? ` ${say('changeOutdated', {})}` : ''}`
}

function listing({ changes: listed, more }: LayerChanges): string[] {
  return [...listed.map(describe), ...(more > 0 ? [`  ${say('changesMore', { count: more })}`] : [])]
}

/** Reads one path as `/posix allow` does. */
function parsePathLine(command: string, input: string, knownFlags: string[]): { path: string; flags: Set<string> } {
  const usage = new PosixEnvError('LAYER_USAGE', { command, words: input.trim() })
  try {
    const { words, flags } = parseGrantLine(input, knownFlags)
    if (words.length === 1) return { path: words[0]!, flags }
  } catch {
    // Its error speaks of grants.
  }
  throw usage
}

export const changes: Subcommand = {
  describe: () => say('changesCommand', {}),
  async run({ ctx, agent, words }) {
    if (words.length > 0) throw new PosixEnvError('LAYER_USAGE', { command: 'changes', words: words.join(' ') })
    const report = await listChanges(ctx, layerRoute(ctx, agent))
    const size = formatSize(report.bytes)
    if (report.changes.length === 0) return say('changesNone', { size })
    return [say('changesSummary', { size }), ...listing(report), say('changesHint', {})].join('\n')
  },
}

export const keep: Subcommand = {
  describe: () => say('keepCommand', {}),
  async run({ ctx, agent, input }) {
    const { path, flags } = parsePathLine('keep', input, ['--force'])
    const kept = await keepChange(ctx, layerRoute(ctx, agent), path, flags.has('--force'))
    return [say('changesKept', { path }), ...listing(kept)].join('\n')
  },
}

export const drop: Subcommand = {
  describe: () => say('dropCommand', {}),
  async run({ ctx, agent, input }) {
    const { path } = parsePathLine('drop', input, [])
    return [say('changesDropped', { path }), ...listing(await dropChange(ctx, layerRoute(ctx, agent), path))].join('\n')
  },
}
