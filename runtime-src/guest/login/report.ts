// Reads what report.sh prints: a shell's variables, the real folders of its `PATH`, its umask and its limits.

import { systemProgram } from '../linux/system-programs.ts'
import { parseResources, type Resources } from './resources.ts'

export { default as REPORT_SCRIPT } from './report.sh'

export type Variables = Record<string, string>

export interface Environment {
  variables: Variables
  /** The real folder of each `PATH` entry. */
  pathTargets: Record<string, string>
  resources: Resources
}

const MARK = '\0dsh-posix-env\0'
const OF_THE_REPORTER = /^(?:_|PWD|OLDPWD|SHLVL|DSH_.*)$/

/** The first argument of report.sh. The reported `PATH` may lack `cat`. */
export function catProgram(): string {
  return systemProgram('cat') ?? 'cat'
}

/** `preamble` is whatever was printed before the report. */
export function parseReport(report: string): (Environment & { preamble: string }) | undefined {
  const parts = report.split(MARK)
  if (parts.length < 5) return undefined
  const [preamble, environ, paths, resources] = parts.slice(-5) as [string, string, string, string]
  const variables = environ.split('\0').flatMap((entry) => {
    const name = entry.slice(0, Math.max(0, entry.indexOf('=')))
    return name === '' || OF_THE_REPORTER.test(name) ? [] : [[name, entry.slice(name.length + 1)] as const]
  })
  const fields = paths.split('\0')
  const targets = fields.flatMap((entry, index) =>
    index % 2 === 0 && entry !== '' ? [[entry.replace(/(?<=.)\/+$/, ''), fields[index + 1] ?? entry] as const] : [],
  )
  return {
    variables: Object.fromEntries(variables),
    pathTargets: Object.fromEntries(targets),
    resources: parseResources(resources),
    preamble,
  }
}

export function without(variables: Variables, dropped: (name: string, value: string) => boolean): Variables {
  return Object.fromEntries(Object.entries(variables).filter(([name, value]) => !dropped(name, value)))
}

export function pathEntries({ PATH = '' }: Variables): string[] {
  return PATH.split(':').filter(Boolean)
}
