import type { Review } from '../../protocol/messages.ts'
import { reviewCommand } from '../refusals/review.ts'
import type { FinishedCommand, SandboxExtension } from '../sandbox/plugin.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'

/** Lets the plugins act on a command that has ended, and gives what the model is told of the sandbox's part in it. */
export async function review(sandbox: Sandbox | undefined, outcome: FinishedCommand): Promise<Review> {
  await sandbox?.probeRoots()
  if (!sandbox?.alive) return { notices: [], denied: false }
  const { extensions } = sandbox
  const ofPlugins: string[] = []
  for (const extension of extensions) ofPlugins.push(...((await extension.afterCommand?.(outcome)) ?? []))
  // A new repository must be protected at once from the processes that the command left. With none, the next call does it.
  if (!sandbox.idle) await sandbox.updateMounts().catch(() => {})
  ofPlugins.push(...sandbox.notices.splice(0))
  if (!sandbox.alive) return { notices: ofPlugins, denied: false }
  const first = <Answer>(ask: (extension: SandboxExtension) => Answer | undefined): Answer | undefined =>
    extensions.reduce<Answer | undefined>((answer, extension) => answer ?? ask(extension), undefined)
  const { confinement, files } = sandbox
  const refusal = first((extension) => extension.refusal?.(outcome))
  const found = reviewCommand(
    {
      confinement,
      files,
      refusal: () => refusal,
      hiddenRefusal: (path) => first((extension) => extension.hiddenRefusal?.(path)),
      missingSecret: (line) => first((extension) => extension.missingSecret?.(line)),
      remedy: (...question) => first((extension) => extension.remedy?.(...question)),
    },
    // A command whose change a plugin has undone exits 0, but counts as failed.
    { ...outcome, failed: outcome.failed || refusal !== undefined },
  )
  return { ...found, notices: [...found.notices, ...ofPlugins] }
}
