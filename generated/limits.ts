// Generated from spec/limits/ by `pnpm gen`. Do not edit.

export interface Limits {
  /** Distinct warnings that are remembered, so that each is printed once. (count) */
  rememberedWarnings: number
  /** The largest command of a persistent bash. (bytes) */
  shellCommandBytes: number
  /** The largest spill file of a persistent bash. The command runs on past it, and its tail is still shown. (bytes) */
  shellSpillBytes: number
  /** How long a spill file may take no data before it is given up. (ms) */
  shellSpillStallMs: number
  /** How long a persistent bash may take to start. (ms) */
  shellStartMs: number
  /** How long the children of a bash that has exited may still print before they are ended. (ms) */
  shellExitGraceMs: number
  /** How long to wait for a killed bash and its last output. (ms) */
  shellStopMs: number
  /** Commands kept in the history of a persistent bash. (count) */
  shellHistoryEntries: number
  /** Characters kept of each command in that history. (count) */
  shellHistoryEntryCharacters: number
}

export const LIMITS: Readonly<Limits> = {
  rememberedWarnings: 1000,
  shellCommandBytes: 67108864,
  shellSpillBytes: 4294967296,
  shellSpillStallMs: 30000,
  shellStartMs: 120000,
  shellExitGraceMs: 200,
  shellStopMs: 10000,
  shellHistoryEntries: 500,
  shellHistoryEntryCharacters: 4096,
}
