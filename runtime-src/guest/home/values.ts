import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { statOf, textOf } from '../linux/quiet-fs.ts'
import type { Variables } from '../login/report.ts'
import { CACHE_VARIABLE, SPEC } from './spec.ts'

const PLACEHOLDER = /\{(\w+)\}/g

const NAMED_IN_SPEC = new Set(JSON.stringify(SPEC).match(/(?<=\{)\w+(?=\})/g))

/** The part of an environment that decides what the layer covers. */
export function layoutVariables(env: Variables): Variables {
  const isNeeded = ([name, value]: [string, string]): boolean =>
    name === 'PATH' || NAMED_IN_SPEC.has(name) || (CACHE_VARIABLE.test(name) && /^[/~]/.test(value))
  return Object.fromEntries(Object.entries(env).filter(isNeeded))
}

export function settingsText(file: string | undefined): string {
  const stats = file === undefined ? undefined : statOf(file)
  return stats?.isFile() && stats.size <= LIMITS.cacheSettingsBytes ? textOf(file!).replace(/^\uFEFF/, '') : ''
}

/** What the placeholders of `spec/caches.yaml` stand for. Each is an absolute path, or has no value. */
export class Values {
  private readonly home: string
  private readonly env: Variables
  private readonly known = new Map<string, string | undefined>()

  constructor(home: string, env: Variables) {
    this.home = home
    this.env = env
  }

  set(name: string, value: string): void {
    this.known.set(name, value)
  }

  /** Nothing if a placeholder has no value. */
  path(template: string): string | undefined {
    let complete = true
    const filled = template.replace(PLACEHOLDER, (_, name: string) => this.get(name) ?? ((complete = false), ''))
    return complete ? this.absolute(filled) : undefined
  }

  all(templates: readonly string[]): string[] {
    return templates.flatMap((template) => this.path(template) ?? [])
  }

  first(templates: string[]): string | undefined {
    return this.all(templates)[0]
  }

  get(name: string): string | undefined {
    if (!this.known.has(name)) this.known.set(name, this.find(name))
    return this.known.get(name)
  }

  private find(name: string): string | undefined {
    const given = this.setting(name) ?? this.env[name] ?? ''
    // Go takes a list, and downloads into its first folder.
    const value = this.absolute(/^gopath$/i.test(name) ? given.split(':')[0]! : given)
    return value ?? this.first(SPEC.defaults[name] ?? [])
  }

  private setting(name: string): string | undefined {
    const setting = SPEC.settings.find((other) => other.name === name)
    for (const file of setting?.files ?? []) {
      // Maven's sample settings name a repository in a comment.
      const text = settingsText(this.path(file)).replace(/<!--[^]*?-->/g, '')
      const written = new RegExp(setting!.pattern, 'm').exec(text)?.[1]?.trim()
      if (written === undefined) continue
      const value = /^(["'])(.*?)\1/.exec(written)?.[2] ?? written.replace(/\s+[#;].*/, '')
      return value.replace(/\$\{(?:env\.)?([\w.]+)\}/g, (whole, variable: string) =>
        ['user.home', 'HOME'].includes(variable) ? this.home : (this.env[variable] ?? this.get(variable) ?? whole),
      )
    }
    return undefined
  }

  private absolute(text: string): string | undefined {
    const path = text.replace(/^~(?=\/|$)/, () => this.home)
    return path.startsWith('/') && !/[\0\n]|\$\{/.test(path) ? posix.resolve(path) : undefined
  }
}
