// This folder joins `win_bash` to the harness: the tool, which sessions see it, its jobs, and its set-up.
import type { Context } from '@deepseek-ai/cordis'
import { resolveDshHome } from '@deepseek-ai/dsh-home-paths'
import type { Config } from '../../../generated/config/win-bash.ts'
import { phrase } from '../../base/notices.ts'
import type { DownloadOptions } from '../../win-bash/download.ts'
import { inspectPayload, installPayload, type VerifiedPayload } from '../../win-bash/payload.ts'
import { announce, warn } from '../reporting/log.ts'
import { liangShenIsDeclared } from './liangshen.ts'
import { shapeListing } from './listing.ts'
import { refuseBashSpellings } from './path-guard.ts'
import { BashSessions } from './sessions.ts'
import { registerTool } from './tool.ts'

export interface WinBashSetup {
  /** Whether the tool is registered. */
  mounted: boolean
  /** What is wrong with the payload, until it is installed. */
  fault?: unknown
  /** Assembles the payload from the row's `payloadArchive`, if need be, and turns the tool on without a restart. */
  install(options: DownloadOptions): Promise<VerifiedPayload>
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    winBashSetup: WinBashSetup
  }
}

/** Registers the tool once its payload is verified. The boot goes on meanwhile, and only the first model request waits. */
export function mountWinBash(ctx: Context, config: Config): void {
  const home = resolveDshHome()
  const unload = new AbortController()
  ctx.effect(() => () => unload.abort())
  const wanted = config.syncWithLiangShen ? liangShenIsDeclared(ctx, unload.signal) : Promise.resolve(true)
  const setup: WinBashSetup = {
    mounted: false,
    async install(options) {
      const payload = await installPayload(home, { ...options, archive: config.payloadArchive })
      await mount(payload)
      return payload
    },
  }
  const mount = async (payload: VerifiedPayload): Promise<void> => {
    setup.fault = undefined
    if (!(await wanted) || setup.mounted || unload.signal.aborted) return
    setup.mounted = true
    const sessions = new BashSessions(ctx, config, payload, home)
    registerTool(ctx, config, sessions)
    refuseBashSpellings(ctx, sessions)
  }
  const settled = Promise.all([inspectPayload(home), wanted])
    .then(async ([state, isWanted]) => {
      if (state.status === 'ready') return mount(state)
      setup.fault = state.error
      if (isWanted) announce(ctx, state.error.message)
    })
    .catch((error) => {
      setup.fault = error
      warn(ctx, phrase('winBashMountFailed', { detail: error }))
    })
  shapeListing(ctx, config.replacePwsh, settled)
  ctx.provide('winBashSetup', setup)
}
