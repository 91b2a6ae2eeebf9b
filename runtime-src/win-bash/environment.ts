import { homedir } from 'node:os'
import { win32 } from 'node:path'
import { QUIET_TERMINAL } from '../shell/quiet-terminal.ts'
import { quote } from '../shell/script.ts'
import { DEFINE_CARRIAGE_RETURN } from './carriage-returns.ts'
import { BIN } from './manifest.ts'

/** Inherited from a harness that was itself started in a bash, these would change how ours starts, parses or converts paths. */
const DROPPED = /^(BASH_ENV|BASH_FUNC_.*|BASHOPTS|SHELLOPTS|ENV|POSIXLY_CORRECT|CDPATH|PWD|OLDPWD|SHLVL|TMPDIR|MSYS.*|LANGUAGE|LC_.*)$/i

export function bashEnvironment(root: string, inherited: Readonly<Record<string, string>>): Record<string, string> {
  // Windows ignores the case of a name, and bash does not.
  const inheritedValue = (name: string): string | undefined => Object.entries(inherited).find(([key]) => key.toUpperCase() === name)?.[1]
  const ours: Record<string, string> = {
    PATH: [win32.join(root, BIN), inheritedValue('PATH')].filter(Boolean).join(';'),
    HOME: inheritedValue('HOME') || homedir(),
    SHELL: '/usr/bin/bash',
    MSYSTEM: 'MSYS',
    ...QUIET_TERMINAL,
    LANG: 'C.UTF-8',
    // On a pipe, Python writes the ANSI code page whatever the console's is.
    PYTHONIOENCODING: 'utf-8',
  }
  const kept = Object.entries(inherited).filter(([name]) => !DROPPED.test(name) && !Object.hasOwn(ours, name.toUpperCase()))
  return { ...Object.fromEntries(kept), ...ours }
}

/**
 * The first lines that a shell reads. The temp variables are set here, not in the environment, for two reasons: MSYS would
 * respell them `/c/…`, which Windows tools misread, and it would mount the first shell's folder as every shell's `/tmp`.
 */
export function setupScript(tempFolder: string): string {
  return [
    `export TMPDIR=${quote(withSlashes(tempFolder))}`,
    'export TMP=$TMPDIR TEMP=$TMPDIR',
    DEFINE_CARRIAGE_RETURN,
    // Native programs print in the code page of the shell's hidden console.
    '"$SYSTEMROOT/System32/chcp.com" 65001 </dev/null >/dev/null 2>&1',
    '',
  ].join('\n')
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
