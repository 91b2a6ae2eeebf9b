// Generated from spec/schema/caches.schema.json by `pnpm gen`. Do not edit.

import type * as CommonSchema from './common.ts'

/**
 * What the home layer covers, and what counts as a cache in it
 */
export interface CachesFile {
  /**
   * What a variable stands for when it is not set: the first of these whose placeholders have values.
   */
  defaults?: {
    [k: string]: Place[]
  }
  home?: {
    /**
     * What stays read-only, if it exists.
     */
    readOnly: Places
    /**
     * Folders that stay read-only, and cannot be made either.
     */
    reserved: Places
    /**
     * Folders that many tools share. Each entry is reported by itself.
     */
    shared: Places
    /**
     * A pattern for the variables whose value is a cache.
     */
    cacheVariables: string
    /**
     * A pattern for the names of caches near the top of a hidden folder.
     */
    cacheNames: string
    /**
     * A pattern for the folders of a cache in which deletions are routine.
     */
    scratchNames: string
    /**
     * New files of these names are no change by themselves.
     */
    bookkeeping: Names
    /**
     * A pattern for the names in the home that are never made as folders.
     */
    fileNames: string
  }
  /**
   * Values that a user's settings files give, for use in a place.
   */
  settings?: {
    name: CommonSchema.Name
    files: Place[]
    /**
     * A regular expression, whose first group is the value.
     */
    pattern: string
  }[]
  tools: {
    id: CommonSchema.Id
    /**
     * A missing folder is made when one of these is on `PATH`. Without them it is always made.
     */
    programs?: Names
    /**
     * It is also made when the workspace has one of these files.
     */
    marks?: Names
    /**
     * Set for confined commands, unless the user has set them.
     */
    variables?: {
      [k: string]: string
    }
    folders: Folder[]
  }[]
}

export type Place = string

export type Places = Place[]

export type Names = string[]

export interface Folder {
  /**
   * The first of these whose placeholders have values.
   */
  at: Place[]
  /**
   * All of it is a cache, or these entries are. A cache can be fetched or built again.
   */
  cache?: boolean | Names
  /**
   * A folder of this cache that holds a file of this name is the user's own work.
   */
  published?: string
  /**
   * Ignored: all of a folder is writable. Older specs have it.
   */
  only?: Names
  /**
   * Folders in it that each sandbox gets empty.
   */
  fresh?: Names
  /**
   * What stays read-only in it.
   */
  keep?: Names
  /**
   * It is never made.
   */
  ifPresent?: boolean
  /**
   * For each of these files, a setting that confined commands see in it unless the user's own has that key.
   */
  fallbacks?: {
    [k: string]: string
  }
}
