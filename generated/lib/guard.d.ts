// Generated from spec/rows/wsl-guard.yaml by `pnpm gen`. Do not edit.

/**
 * Denies a distro session any file or shell tool that would run on Windows, as while a row is disabled or reloading.
 */
export interface Config {}
