// Generated from spec/errors/ by `pnpm gen`. Do not edit.

export const ERRORS = {
  SHELL_NUL: {
    message: 'Nothing was run, because {parameter} holds a NUL character, which bash cannot represent.',
    remedy: 'To produce one, write printf \'\\0\'.',
  },
  SHELL_COMMAND_TOO_LARGE: {
    message: 'The command was not run, because it has {bytes} bytes and the limit is {limit}.',
    remedy: 'Write the content to a file and run that.',
  },
  SHELL_WORKDIR: {
    message: 'The command was not run, because workdir "{workdir}" is not a folder that can be entered. The shell is still in {cwd}.',
    remedy: 'Give an existing folder, or omit workdir.',
  },
  SHELL_START_FAILED: {
    message: 'The command was not run, because bash did not start: {detail}',
    remedy: 'Call again, and if that fails, ask the user to run `npx dsh-posix-env doctor`.',
  },
  SHELL_DISPOSED: {
    message: 'The command was not run, because its shell was closed by the end of the session or a reload of the plugin.',
    remedy: 'Call again.',
  },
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
  SHELL_NUL: { parameter: string | number }
  SHELL_COMMAND_TOO_LARGE: { bytes: string | number; limit: string | number }
  SHELL_WORKDIR: { cwd: string | number; workdir: string | number }
  SHELL_START_FAILED: { detail: string | number }
  SHELL_DISPOSED: Record<string, never>
  BACKGROUND_UNAVAILABLE: { reason: string | number }
  SANDBOX_UNSUPPORTED: { mode: string | number }
}
