// How a shell tells the guest its variables.

import { posix } from 'node:path'
import { quote } from '../../base/quote.ts'
import { realPathOf } from '../linux/quiet-fs.ts'
import { systemProgram } from '../linux/system-programs.ts'

export type Variables = Record<string, string>

export interface Environment {
  variables: Variables
  /** The real folder of each `PATH` entry. */
  pathTargets: Record<string, string>
}

const MARK = '\0dsh-posix-env\0'
const OF_THE_REPORTER = /^(?:_|PWD|OLDPWD|SHLVL|DSH_.*)$/

/** For `/bin/sh`. Its own variables would lack bash's exported functions, so it reads what it was started with. */
export function reportScript(): string {
  // NixOS has cat only under /run, which a sandbox masks. The file itself is a link to a program that goes by its name.
  const cat = systemProgram('cat')
  const folder = cat && realPathOf(posix.dirname(cat))
  return `mark() { printf '\\0dsh-posix-env\\0'; }
mark
${folder ? quote(`${folder}/cat`) : 'cat'} /proc/$$/environ || exit
mark
set -f; IFS=:
for entry in $PATH; do case $entry in /*) cd -P "$entry" 2>/dev/null && printf '%s\\0%s\\0' "$entry" "$PWD";; esac; done
mark
`
}

/** Whatever was printed before the report is dropped. */
export function parseReport(report: string): Environment | undefined {
  const parts = report.split(MARK)
  if (parts.length < 4) return undefined
  const [environ, paths] = parts.slice(-3) as [string, string]
  const variables = environ.split('\0').flatMap((entry) => {
    const name = entry.slice(0, Math.max(0, entry.indexOf('=')))
    return name === '' || OF_THE_REPORTER.test(name) ? [] : [[name, entry.slice(name.length + 1)] as const]
  })
  const fields = paths.split('\0')
  const targets = fields.flatMap((entry, index) =>
    index % 2 === 0 && entry !== '' ? [[entry.replace(/(?<=.)\/+$/, ''), fields[index + 1] ?? entry] as const] : [],
  )
  return { variables: Object.fromEntries(variables), pathTargets: Object.fromEntries(targets) }
}

export function without(variables: Variables, dropped: (name: string, value: string) => boolean): Variables {
  return Object.fromEntries(Object.entries(variables).filter(([name, value]) => !dropped(name, value)))
}

export function pathEntries({ PATH = '' }: Variables): string[] {
  return PATH.split(':').filter(Boolean)
}
