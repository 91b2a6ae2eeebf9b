// Generated from spec/limits/ by `pnpm gen`. Do not edit.

export interface Limits {
  /** Distinct warnings that are remembered, so that each is printed once. (count) */
  rememberedWarnings: number
}

export const LIMITS: Readonly<Limits> = { rememberedWarnings: 1000 }
