import { homedir } from 'node:os'
import { win32 } from 'node:path'
import { QUIET_TERMINAL } from '../shell/quiet-terminal.ts'
import { BIN } from './manifest.ts'

/** Inherited from a harness that was itself started in a bash, these would change how ours starts, parses or converts paths. */
const DROPPED = /^(BASH_ENV|BASH_FUNC_.*|BASHOPTS|SHELLOPTS|ENV|POSIXLY_CORRECT|CDPATH|PWD|OLDPWD|SHLVL|TMPDIR|MSYS.*|LANGUAGE|LC_.*)$/i

/** For programs that would write UTF-16 or a legacy code page to a pipe, whatever the console's code page is. */
const UTF8_SWITCHES = { WSL_UTF8: '1', PYTHONIOENCODING: 'utf-8', DOTNET_CLI_FORCE_UTF8_ENCODING: 'true' }

export function bashEnvironment(root: string, inherited: Readonly<Record<string, string>>): Record<string, string> {
  // Windows ignores the case of a name, and bash does not.
  const inheritedValue = (name: string): string | undefined => Object.entries(inherited).find(([key]) => key.toUpperCase() === name)?.[1]
  const ours: Record<string, string> = {
    PATH: [win32.join(root, BIN), inheritedValue('PATH')].filter(Boolean).join(';'),
    HOME: inheritedValue('HOME') || homedir(),
    SHELL: '/usr/bin/bash',
    MSYSTEM: 'MSYS',
    // By default `ln -s` makes a copy and succeeds. With this it makes a Windows symlink, or fails.
    MSYS: 'winsymlinks:nativestrict',
    ...QUIET_TERMINAL,
    LANG: 'C.UTF-8',
    ...UTF8_SWITCHES,
  }
  const kept = Object.entries(inherited).filter(([name]) => !DROPPED.test(name) && !Object.hasOwn(ours, name.toUpperCase()))
  return { ...Object.fromEntries(kept), ...ours }
}

/** `C:/like/this`, which bash and Windows programs both understand. */
export function withSlashes(windowsPath: string): string {
  return windowsPath.replaceAll('\\', '/')
}

/** What bash means by `/c/…` or `/tmp/…`. Windows takes both for a folder at the top of the current drive. */
export function windowsSpelling(path: string, userTemp: string): string | undefined {
  const [, top, rest = ''] = /^\/([a-z]|tmp)(?:\/(.*))?$/is.exec(path) ?? []
  if (top === undefined) return undefined
  return `${top.length === 1 ? `${top.toUpperCase()}:` : withSlashes(userTemp)}/${rest}`
}
