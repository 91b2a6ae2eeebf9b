import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-user-approval'
import { LIMITS } from '../../../generated/limits.ts'
import { say } from '../../base/language.ts'
import { redacting } from '../../doctor/report/redact.ts'
import type { Installation } from '../../doctor/setup/packages.ts'
import { inTurn } from '../../doctor/setup/queue.ts'
import type { WslOptions } from '../../wsl/wsl-exe.ts'
import { Reports } from '../page/reports.ts'
import { forUser } from '../page/user-language.ts'

/** Not the name of the call's tool: a standing approval of that must not cover commands as root. */
const ASKER = 'posix-setup'

interface Request {
  /** Aborted when some session agrees, which withdraws the others' questions. */
  agreed: AbortController
  installing?: Promise<void>
}

/** Installs packages once the user has approved the very commands. Sessions that want the same share one approval. */
export class ApprovedInstalls {
  private readonly ctx: Context
  private readonly requests = new Map<string, Request>()

  constructor(ctx: Context) {
    this.ctx = ctx
  }

  /** False if it was not approved. `signal` withdraws the question, but never leaves packages half installed. */
  async run(agent: Agent, options: WslOptions, installation: Installation, signal: AbortSignal): Promise<boolean> {
    const key = JSON.stringify([installation.distro.toLowerCase(), installation.commands])
    const request = this.requests.get(key) ?? { agreed: new AbortController() }
    this.requests.set(key, request)
    if (!request.installing && (await this.ask(agent, installation, AbortSignal.any([signal, request.agreed.signal])))) {
      request.installing ??= forUser(this.ctx, () => this.install(agent, options, installation)).finally(() => this.requests.delete(key))
      request.agreed.abort()
    }
    await request.installing
    return request.installing !== undefined
  }

  private async ask(agent: Agent, { distro, packages, commands }: Installation, signal: AbortSignal): Promise<boolean> {
    const shown = { distro, packages: packages.join(', '), commands: commands.map(({ argv }) => argv.join(' ')).join('; ') }
    const outcome = await this.ctx.get('approval')?.request({
      agent,
      toolName: ASKER,
      reason: forUser(this.ctx, () => say('setupApproval', shown)),
      signal: AbortSignal.any([signal, AbortSignal.timeout(LIMITS.approvalMs)]),
    })
    return outcome === 'allowed-once'
  }

  private async install(agent: Agent, options: WslOptions, installation: Installation): Promise<void> {
    const { install } = await import('../../doctor/setup/packages.ts')
    const progress = new Reports(this.ctx).progress(agent)
    await inTurn(() => install(options, installation, redacting(progress))).finally(() => progress.end())
  }
}
