// What the harness asks the guest about a workspace's home layer.

/** One thing that confined commands changed in the home, other than by filling a cache. */
export interface LayerChange {
  path: string
  kind: 'added' | 'changed' | 'deleted'
  /** The disk space that it takes in the layer. */
  bytes: number
  /** The real file has changed since, so keeping this needs `force`. */
  outdated: boolean
}

export interface LayerChanges {
  changes: LayerChange[]
  /** How many changes the list leaves out. */
  more: number
}

export interface LayerReport extends LayerChanges {
  /** The disk space of the whole layer, caches included. */
  bytes: number
}

/** Names the changes at and below `path`. */
export interface LayerPathRequest {
  workspace: string
  path: string
}

export interface KeepRequest extends LayerPathRequest {
  /** Also replace newer files, and keep lasting settings and links that lead elsewhere. */
  force: boolean
}

/** Asks what the caches in the layers hold, and may drop the workspace's `own`, or `all`. */
export interface CachesRequest {
  workspace: string
  clear?: 'own' | 'all'
}

/** The bytes that one workspace's layer holds for each cache. */
export interface CacheUse {
  workspace: string
  caches: Record<string, number>
}

export interface CachesReport {
  base: string
  /** Free of symlinks, as `uses` name it. */
  workspace: string
  /** After a `clear`, what was dropped. */
  uses: CacheUse[]
}
