import type { Config } from '../../../generated/config/subprocess-wsl.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { sayError } from '../../base/language.ts'
import { isHarnessPathVariable } from '../../wsl/spellings.ts'
import { selectDistro } from '../../wsl/wsl-exe.ts'
import type { Route } from '../routing/routes.ts'
import ENTER from './enter-folder.sh'

/** The arguments of a `wsl.exe` that opens the user's shell in the route's folder. */
export function shellArguments({ distro, user, folder }: Route, { shell, loginShell }: Config): string[] {
  const messages = [
    sayError(new PosixEnvError('TERMINAL_FOLDER_MISSING', { path: folder, distro })),
    sayError(new PosixEnvError('TERMINAL_SHELL_MISSING', { distro })),
  ]
  const options = loginShell ? ['-l'] : []
  return [...selectDistro(distro, user), '--cd', '~', '--exec', '/bin/sh', '-c', ENTER, 'sh', folder, shell, ...messages, ...options]
}

/** The variables that cross into the distro. This `WSLENV` replaces the user's, which may name secrets. */
export function crossingVariables(given: Readonly<Record<string, string>>, forwardEnv: readonly string[]): Record<string, string> {
  const own = Object.entries(given).filter(([name]) => /^DSH_\w+$/.test(name))
  const forwarded = forwardEnv.flatMap((name) => {
    const value = given[name] ?? process.env[name]
    return value === undefined ? [] : [[name, value] as const]
  })
  const variables = Object.fromEntries([...own, ...forwarded])
  // The flag `p` translates a Windows path.
  const flags = (name: string, value: string): string => (isHarnessPathVariable(name, value) ? 'up' : 'u')
  const names = Object.entries(variables).map(([name, value]) => `${name}/${flags(name, value)}`)
  return { ...variables, WSLENV: names.join(':') }
}
