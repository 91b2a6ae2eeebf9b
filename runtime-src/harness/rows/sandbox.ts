import type { Context } from '@deepseek-ai/cordis'
import { type ConfinedArgv, type SandboxPolicy, SandboxProvider } from '@deepseek-ai/dsh-sandbox'
import { DENIALS } from '../../../generated/sandbox.ts'
import { Config, ROW } from '../../../generated/schemas/wsl-sandbox.ts'
import { wrapArgv } from '../commands/confined-argv.ts'
import type { Without } from '../compat/features.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'

/** Confines a program that the group's subprocess provider then starts. */
export default class WslSandbox extends (SandboxProvider as Without<SandboxProvider, 'confine'>) {
  static readonly Config = Config

  constructor(ctx: Context, config: Config) {
    super(ctx)
    warnUnknownKeys(ctx, ROW, config)
  }

  async confine(argv: readonly string[], policy: SandboxPolicy, signal?: AbortSignal): Promise<ConfinedArgv> {
    signal?.throwIfAborted()
    // A sandbox that fails rejects the spawn, so there is no runner's output to recognise.
    return { argv: wrapArgv(argv, policy), enforcement: 'partial', denialSignatures: DENIALS, runnerFailureRules: [] }
  }
}
