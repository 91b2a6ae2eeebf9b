// Generated from spec/variables.yaml by `pnpm gen`. Do not edit.

export const VARIABLES = {
  DSH_WSL_DISTRO: { description: 'The name of the WSL distro that this session works in.' },
  DSH_WSL_SHELL: { description: 'The Linux user\'s login shell in that distro.' },
  DSH_WSL_HOME: { description: 'The Linux user\'s home folder in that distro.' },
} as const

export type VariableName = keyof typeof VARIABLES
