// Generated from spec/rows/wsl-fs.yaml by `pnpm gen`. Do not edit.

/**
 * Does the file tools' work inside the distro.
 */
export interface Config {
  /**
   * The distro to use where no path names one. Empty means WSL's default.
   */
  distro: string
  /**
   * Makes the file tools refuse other distros and Windows drives. The session's workspace is exempt, and so is reading spill files, skills and attachments.
   */
  restrictToDistro: boolean
  /**
   * Confines writes with bubblewrap, as the session's mode says. When false, every write is unconfined.
   */
  sandbox: boolean
  /**
   * Resolves symbolic links in a path, so that all names of a file count as one file.
   */
  resolveSymlinks: boolean
  /**
   * The Linux folder to start from when a call names none. Empty means the user's home.
   */
  cwd: string
  /**
   * The largest old content that a write returns for its diff, in bytes.
   */
  diffBasisMaxBytes: number
}
