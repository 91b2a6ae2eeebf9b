// Generated from spec/rows/directory-picker-wsl.yaml by `pnpm gen`. Do not edit.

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
