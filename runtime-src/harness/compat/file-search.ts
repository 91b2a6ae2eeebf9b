import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FileReferenceCandidate, FileReferenceService } from '@deepseek-ai/dsh-file-reference'
import type { FileSearchConfig } from '@deepseek-ai/dsh-file-reference-local'
import { LIMITS } from '../../../generated/limits.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { original } from './contexts.ts'
import { patchMethods } from './patches.ts'

// The harness's `@` search reads the disk with Node's own functions, in two private methods. With those replaced,
// its ranking and its config stay its own.

type Candidates = Promise<FileReferenceCandidate[]>

interface StockSearch {
  config: FileSearchConfig
  constructor: new (root: string, config: FileSearchConfig) => StockSearch
  /** The index. Without one, a query waits for a scan. */
  settled: unknown
  list(query: string, signal: AbortSignal): Candidates
  scanWorkspace(signal: AbortSignal): Candidates
  listDirectory(directory: string, fragment: string, signal: AbortSignal): Candidates
}

export interface IndexEntry extends FileReferenceCandidate {
  /** Says whether the entry is ignored after all. Only the best matches of a query are asked. */
  readonly ignores?: (path: string) => boolean
}

export interface FileSource {
  /** Every path, for a query without a slash. */
  index(config: FileSearchConfig, signal: AbortSignal): Promise<IndexEntry[]>
  /** The entries of one folder, by their bare names. */
  entries(directory: string, config: FileSearchConfig, signal: AbortSignal): Candidates
}

/** A query that makes the service open the agent's search, and that it answers without reading a folder. */
export const EMPTY_QUERY = '../'

const adapted = new WeakMap<StockSearch, StockSearch['list']>()

/** The order of a folder's entries. */
async function ranked(
  search: StockSearch,
  directory: string,
  fragment: string,
  entries: FileReferenceCandidate[],
  signal: AbortSignal,
): Candidates {
  if (fragment === '') {
    const place = ({ kind, path }: FileReferenceCandidate): string => (kind === 'directory' ? '0' : '1') + path
    return entries.filter(({ path }) => !path.startsWith('.')).toSorted((a, b) => (place(a) < place(b) ? -1 : 1))
  }
  // A search of the whole index hides what lies in a dot folder, but this one was asked for by name.
  const prefix = fragment.startsWith('.') ? directory : directory.replace(/(?<=^|\/)\./g, '_')
  const ranker = new search.constructor('', search.config)
  ranker.scanWorkspace = async () => entries.map(({ path, kind }) => ({ path: prefix + path, kind }))
  return (await ranker.list(fragment, signal)).map(({ path, kind }) => ({ path: path.slice(prefix.length), kind }))
}

/** Whether the user is still typing the name that the previous query began. */
function isNextKeystroke(previous: { query: string; at: number }, query: string): boolean {
  const [shorter = '', longer = ''] = [previous.query, query].toSorted((a, b) => a.length - b.length)
  return shorter !== '' && shorter !== longer && longer.startsWith(shorter) && performance.now() - previous.at < LIMITS.fileIndexFreshMs
}

function adapt(agent: Agent, search: StockSearch, source: FileSource): StockSearch['list'] {
  const { config } = search
  // It ranks every match anyway, and the best may turn out to be ignored.
  search.config = { ...config, maxResults: Number.MAX_SAFE_INTEGER }
  let previous = { query: '', at: 0 }
  patchMethods(agent.ctx, 'fileSearch', search, {
    scanWorkspace: () => (signal) => source.index(config, signal),
    listDirectory: () => async (directory, fragment, signal) => {
      const entries = directory === EMPTY_QUERY ? [] : await source.entries(directory, config, signal)
      return (await ranked(search, directory, fragment, entries, signal)).map(({ path, kind }) => ({ path: directory + path, kind }))
    },
  })
  return async (query, signal) => {
    // The harness renews its index only after a tool call, and so misses what the user's editor or terminal has made.
    if (!isNextKeystroke(previous, query)) search.settled = undefined
    previous = { query, at: performance.now() }
    const offered: FileReferenceCandidate[] = []
    for (const { path, kind, ignores } of (await search.list(query, signal)) as IndexEntry[]) {
      if (!ignores?.(path) && offered.push({ path, kind }) === config.maxResults) break
    }
    previous.at = performance.now()
    return offered
  }
}

/** The search that the service has opened for `agent`, made to read from `source`. */
export function searchOver(service: FileReferenceService, agent: Agent, source: FileSource): StockSearch['list'] {
  const { searches } = original(service) as { searches?: Map<Agent, { search: StockSearch }> }
  const search = searches?.get(agent)?.search
  if (search === undefined) throw new PosixEnvError('WORKSPACE_SEAM_MISSING', { member: 'fileReferences.searches' })
  if (!adapted.has(search)) adapted.set(search, adapt(agent, search, source))
  return adapted.get(search)!
}
