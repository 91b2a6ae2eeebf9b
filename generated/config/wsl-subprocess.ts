// Generated from spec/rows/wsl-subprocess.yaml by `pnpm gen`. Do not edit.

export const ROW_ID = 'wsl-subprocess'

/**
 * Runs the programs that tools start, such as ripgrep, inside the distro.
 */
export interface Config {}

export const DEFAULTS: Config = {}
