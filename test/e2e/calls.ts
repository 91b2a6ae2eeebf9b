import type { Call } from '../bed/model.ts'

export const PATIENT = { timeout: 60_000 }

export function bash(command: string, more: object = {}): Call {
  return ['bash', { command, description: 'a step of the test', ...more }]
}

/** Prints the distro, the user and the folder. */
export const WHEREABOUTS = bash('echo $WSL_DISTRO_NAME $(id -un) $PWD')
