// Generated from spec/rows/wsl-shell-env.yaml by `pnpm gen`. Do not edit.

export const ROW_ID = 'wsl-shell-env'

/**
 * Supplies the `DSH_WSL_*` variables to the commands of a distro session.
 */
export interface Config {}

export const DEFAULTS: Config = {}
