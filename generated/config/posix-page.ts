// Generated from spec/rows/posix-page.yaml by `pnpm gen`. Do not edit.

export const ROW_ID = 'posix-page'

/**
 * Sandboxed sessions inside WSL distros, and bash for Windows folders, with a panel that shows and steers them.
 */
export interface Config {}

export const DEFAULTS: Config = {}
