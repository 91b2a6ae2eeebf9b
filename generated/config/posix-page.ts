// Generated from spec/rows/posix-page.yaml by `pnpm gen`. Do not edit.

export const ROW_ID = 'posix-page'

/**
 * Shows and steers the sandbox of a session that lives in a WSL distro, and the bash of a Windows folder.
 */
export interface Config {}

export const DEFAULTS: Config = {}
