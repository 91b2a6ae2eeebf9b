// Generated from spec/rows/subprocess-wsl.yaml by `pnpm gen`. Do not edit.

/**
 * Opens the terminal of a distro folder inside that distro. Every other process starts as it would without this row.
 */
export interface Config {
  /**
   * The distro to use where no path names one. Empty means WSL's default.
   */
  distro: string
  /**
   * The terminal's shell. Empty means the user's own.
   */
  shell: string
  /**
   * Starts the shell as a login shell.
   */
  loginShell: boolean
  /**
   * The `wsl.exe` to run.
   */
  wslPath: string
  /**
   * The Windows folder that `wsl.exe` starts in. Empty means the Windows home folder.
   */
  hostCwd: string
  /**
   * The names of Windows variables to pass into the distro.
   */
  forwardEnv: string[]
}
