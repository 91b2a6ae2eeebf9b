// Generated from spec/rows/wsl-shell-env.yaml by `pnpm gen`. Do not edit.

/**
 * Supplies the `DSH_WSL_*` variables to the commands of a distro session.
 */
export interface Config {}
