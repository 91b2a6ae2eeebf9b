// Generated from spec/rows/wsl-session.yaml by `pnpm gen`. Do not edit.

/**
 * Gives each session whose folder is in a distro the file and shell tools that work there.
 */
export interface Config {
  /**
   * The Windows paths under which each distro appears as a folder.
   */
  shareRoots: string[]
  /**
   * Folders whose sessions work in a given distro, or as a given user.
   */
  workspaces: {
    /**
     * The folder, as Windows spells it. Its subfolders count too.
     */
    folder: string
    /**
     * The distro that its sessions work in.
     */
    distro: string
    /**
     * The Linux user. Omit it for the distro's default user.
     */
    user?: string
  }[]
}
