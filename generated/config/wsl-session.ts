// Generated from spec/rows/wsl-session.yaml by `pnpm gen`. Do not edit.

export const ROW_ID = 'wsl-session'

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
  /**
   * Sends every session on a Windows drive to the default distro, where it has confined bash in every mode. An entry of `workspaces` comes first.
   */
  routeWindowsFolders: boolean
  /**
   * Whether the hooks and stdio MCP servers run that a distro session's folder supplies in .claude, .codex and .mcp.json. `ask` runs those that you have trusted, `true` runs them without asking, and `false` never reads them. They always run confined.
   */
  projectTooling: 'ask' | true | false
  /**
   * Ids of hooks, mcp-client and lsp-stdio rows, or names of MCP servers, that run in the distro for distro sessions. A disabled row serves those sessions alone.
   */
  inDistro: string[]
}

export const DEFAULTS: Config = {
  shareRoots: ['\\\\wsl.localhost', '\\\\wsl$'],
  workspaces: [],
  routeWindowsFolders: false,
  projectTooling: 'ask',
  inDistro: [],
}
