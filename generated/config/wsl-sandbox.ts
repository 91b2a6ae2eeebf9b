// Generated from spec/rows/wsl-sandbox.yaml by `pnpm gen`. Do not edit.

export const ROW_ID = 'wsl-sandbox'

/**
 * Confines the programs that tools start in the distro with bubblewrap.
 */
export interface Config {}

export const DEFAULTS: Config = {}
