import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FileReferenceCandidate, FileReferenceService } from '@deepseek-ai/dsh-file-reference'
import type { FileSearchConfig } from '@deepseek-ai/dsh-file-reference-local'
import { PosixEnvError } from '../../base/errors.ts'
import { original } from './contexts.ts'
import { patchMethods } from './patches.ts'

// The harness's `@` search reads the disk with Node's own functions, in two private methods. Each query here gets a
// search of its own with those replaced, so the ranking and the config stay the harness's. No index is kept: the harness
// renews its own only after a tool call, and so misses what the user's editor or terminal has made.

type Candidates = Promise<FileReferenceCandidate[]>

interface StockSearch {
  config: FileSearchConfig
  constructor: new (root: string, config: FileSearchConfig) => StockSearch
  list(query: string, signal: AbortSignal): Candidates
  scanWorkspace(): Candidates
  listDirectory(directory: string, fragment: string): Candidates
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

/** Answers `query` from `source`, like the search that the service has opened for `agent`. */
export async function searchIn(
  source: FileSource,
  service: FileReferenceService,
  agent: Agent,
  query: string,
  signal: AbortSignal,
): Candidates {
  const { searches } = original(service) as { searches?: Map<Agent, { search: StockSearch }> }
  const stock = searches?.get(agent)?.search
  if (stock === undefined) throw new PosixEnvError('WORKSPACE_SEAM_MISSING', { member: 'fileReferences.searches' })
  const { config } = stock
  // It ranks every match anyway, and the best may turn out to be ignored.
  const search = new stock.constructor('', { ...config, maxResults: Number.MAX_SAFE_INTEGER })
  const unpatch = patchMethods(agent.ctx, 'fileSearch', search, {
    // The page aborts a query at the next keystroke, which ends its scan.
    scanWorkspace: () => () => source.index(config, signal),
    listDirectory: () => async (directory, fragment) => {
      const entries = await source.entries(directory, config, signal)
      return (await ranked(search, directory, fragment, entries, signal)).map(({ path, kind }) => ({ path: directory + path, kind }))
    },
  })
  const offered: FileReferenceCandidate[] = []
  for (const { path, kind, ignores } of (await search.list(query, signal).finally(unpatch)) as IndexEntry[]) {
    if (!ignores?.(path) && offered.push({ path, kind }) === config.maxResults) break
  }
  return offered
}
