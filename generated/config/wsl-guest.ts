// Generated from spec/rows/wsl-guest.yaml by `pnpm gen`. Do not edit.

export const ROW_ID = 'wsl-guest'

/**
 * Owns the connections to the distros: one `wsl.exe` for each distro and user, started on first use.
 */
export interface Config {}

export const DEFAULTS: Config = {}
