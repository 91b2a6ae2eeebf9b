/** Keeps colours and pagers out of what the model reads, as the harness's own executor does. */
export const QUIET_TERMINAL = { NO_COLOR: '1', TERM: 'dumb', PAGER: 'cat', GIT_PAGER: 'cat' } as const
