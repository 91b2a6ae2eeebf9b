// Generated from spec/rows/wsl-sandbox.yaml by `pnpm gen`. Do not edit.

/**
 * Confines the programs that tools start in the distro with bubblewrap.
 */
export interface Config {}
