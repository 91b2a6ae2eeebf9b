// Generated from spec/rows/directory-picker-wsl.yaml by `pnpm gen`. Do not edit.

export const ROW_ID = 'directory-picker-wsl'

/**
 * A folder picker that lists the WSL distros beside the Windows folders.
 */
export interface Config {
  /**
   * The distro to list first, and the one that a typed Linux path is in. Empty means WSL's default.
   */
  preferredDistro: string
  /**
   * Also lists the Windows home folder.
   */
  includeHostHome: boolean
  /**
   * The most entries that one listing shows.
   */
  maxEntries: number
  /**
   * How long the list of distros is reused, in milliseconds.
   */
  distroCacheMs: number
}

export const DEFAULTS: Config = { preferredDistro: '', includeHostHome: true, maxEntries: 1000, distroCacheMs: 5000 }
