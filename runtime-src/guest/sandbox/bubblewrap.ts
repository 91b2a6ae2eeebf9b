import type { Rule, RuleList } from '../../../generated/sandbox.ts'
import { fillPlaceholders, PosixEnvError } from '../../base/errors.ts'
import { distroName, isWsl1 } from '../linux/facts.ts'

export interface Item {
  item: string
  source?: string
  group?: string
  bind?: 'bind' | 'ro-bind'
}

export type Lists = Record<RuleList, readonly (string | Item)[]>

/** Bubblewrap's options for a list of rules of the mode table. */
export function expandRules(rules: readonly Rule[], lists: Lists, shared: object): string[] {
  return rules.flatMap(({ each, args }) => {
    const items = each === undefined ? [{}] : lists[each].map((item) => (typeof item === 'string' ? { item } : item))
    return items.flatMap((item) => args.map((arg) => fillPlaceholders(arg, { ...shared, ...item })))
  })
}

/** Why the sandbox did not start, from what its programs printed. */
export function bubblewrapFailure(stderr: string): PosixEnvError {
  const params = { distro: distroName(), detail: stderr.trim() || 'no message' }
  if (isWsl1()) return new PosixEnvError('SANDBOX_NEEDS_WSL2', params)
  if (/temporarily unavailable|too many open files|cannot fork/i.test(stderr)) return new PosixEnvError('WSL_LIMIT_REACHED', params)
  if (/namespace|uid.map|unshare/i.test(stderr)) return new PosixEnvError('SANDBOX_NEEDS_NAMESPACES', params)
  return new PosixEnvError('SANDBOX_FAILED', params)
}
