import type { Context } from '@deepseek-ai/cordis'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { below } from '../../wsl/spellings.ts'
import { routeDespiteFaults } from '../compat/containment.ts'
import type { HostFileSystem } from '../compat/features.ts'
import { patchMethods } from '../compat/patches.ts'
import { hostService } from '../compat/running-harness.ts'

/** The harness tells the model where an attached file is kept. During a distro session's turn, that is the path which its commands can open. */
export function nameAttachmentsForDistro(ctx: Context): void {
  patchMethods(ctx, 'attachments', hostService(ctx, 'fs') as HostFileSystem, {
    processPathFromHostPath: (stock) =>
      function (hostPath) {
        const isAttachment = below(dshHomePath('attachments'), hostPath) !== undefined
        const route = isAttachment ? routeDespiteFaults(ctx, ctx.get('agents')?.currentInitiator?.()) : undefined
        return (route && ctx.get('wslGuests')?.mountedPath(route.distro, hostPath)) ?? stock.call(this, hostPath)
      },
  })
}
