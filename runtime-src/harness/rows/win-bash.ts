import type { Context } from '@deepseek-ai/cordis'
import { Config, ROW } from '../../../generated/schemas/win-bash.ts'
import { describeError } from '../../base/errors.ts'
import { contained } from '../compat/containment.ts'
import { oldHarnessRefusal } from '../compat/running-harness.ts'
import { announce } from '../reporting/log.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'
import { mountWinBash } from '../win-bash/mount.ts'

export { Config }

export const name = ROW.id
export const inject = ['tools', 'systemPrompt']

export function apply(row: Context, config: Config): void {
  const ctx = contained(row)
  warnUnknownKeys(ctx, ROW, config)
  const { platform, arch } = process
  const tooOld = oldHarnessRefusal(ctx)
  if (tooOld) announce(ctx, tooOld.message)
  else if (platform === 'win32' && arch === 'x64') mountWinBash(ctx, config)
  else announce(ctx, describeError('WIN_BASH_PLATFORM', { platform, arch }))
}
