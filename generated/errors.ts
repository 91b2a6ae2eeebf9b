// Generated from spec/errors/ by `pnpm gen`. Do not edit.

export const ERRORS = {
  BACKGROUND_UNAVAILABLE: {
    message: 'The command was not run, because background jobs are not available: {reason}.',
    remedy: 'Call again without run_in_background.',
  },
  SANDBOX_UNSUPPORTED: {
    message: 'win_bash cannot be confined, so it does not run while this session is in {mode} mode.',
    remedy: 'Use the pwsh tool, which is confined, or ask the user to switch the session to danger-full-access.',
  },
} as const

export type ErrorCode = keyof typeof ERRORS

export interface ErrorParams {
  BACKGROUND_UNAVAILABLE: { reason: string | number }
  SANDBOX_UNSUPPORTED: { mode: string | number }
}
