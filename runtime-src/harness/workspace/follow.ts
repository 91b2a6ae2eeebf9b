// This folder owns what the harness does with a session's files outside its tools: `@`, the sidebar, changed files and images.
import type { Context } from '@deepseek-ai/cordis'
import { phrase } from '../../base/notices.ts'
import { warn } from '../reporting/log.ts'
import { readSkillsInDistro } from '../session/distro-skills.ts'
import { readInstructionsInDistro } from '../session/instructions.ts'
import { endServersOfClosedWorkspaces } from './archiving.ts'
import { nameAttachmentsForDistro } from './attachments.ts'
import { recordChangesInDistro } from './changed-files.ts'
import { inspectCheckoutInDistro } from './git-panel.ts'
import { completeInDistro } from './references.ts'
import { serveReplyImages } from './reply-images.ts'
import { browseInDistro } from './sidebar.ts'
import { openInRemoteVsCode } from './vs-code.ts'

/** Each part of the harness that serves all sessions at once, with the services that show that this harness has it. */
const PARTS: Record<string, { needs: string[]; redirect(ctx: Context): void }> = {
  'AGENTS.md': { needs: [], redirect: readInstructionsInDistro },
  'skills': { needs: [], redirect: readSkillsInDistro },
  '@': { needs: ['fileReferences'], redirect: completeInDistro },
  'workspace-files': { needs: ['workspaceFiles'], redirect: browseInDistro },
  'workspace-changes': { needs: ['workspaceChanges'], redirect: recordChangesInDistro },
  'forge-panel': { needs: ['forgePanel'], redirect: inspectCheckoutInDistro },
  'attachments': { needs: ['attachments'], redirect: nameAttachmentsForDistro },
  'images': { needs: ['connection'], redirect: serveReplyImages },
  'archiving': { needs: ['workspaceRegistry'], redirect: endServersOfClosedWorkspaces },
  'VS Code': { needs: ['sessionController'], redirect: openInRemoteVsCode },
}

/** Sends those parts into the distro, for distro sessions alone. `ctx` lies in the group, and outlives a reload of the providers. */
export function followIntoDistro(ctx: Context): void {
  for (const [part, { needs, redirect }] of Object.entries(PARTS)) {
    const attempt = (ready: Context): void => {
      try {
        redirect(ready)
      } catch (error) {
        warn(ctx, phrase('partStaysOnWindows', { part, detail: error as Error }))
      }
    }
    if (needs.length === 0) attempt(ctx)
    else ctx.inject(needs, attempt)
  }
}
