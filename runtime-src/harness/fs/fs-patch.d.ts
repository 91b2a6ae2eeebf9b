// npm has no release of this package, so its types cannot be installed.
declare module '@deepseek-ai/dsh-fs-patch' {
  export function applyHunks(
    text: string,
    hunks: readonly unknown[],
  ): { ok: true; after: string } | { ok: false; failure: { hunkLineNumber: number; stage: string } }
}
