import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { routeOf } from '../routing/routes.ts'
import type { Policy } from './features.ts'
import { patchMethods } from './patches.ts'

interface ProgramRequest {
  cwd?: string
  sandboxPolicy?: Policy
}

interface ProgramRuntime {
  resolve(request: ProgramRequest): unknown
}

/**
 * The harness runs the JavaScript of `run_code` and `workflow` in a process on Windows, whose sandbox sets an ACL on the
 * workspace. The share takes none. So a distro session's programs get an empty folder on Windows as their workspace.
 */
export function giveProgramsAFolder(row: Context): void {
  row.inject(['ptcRuntime'], (ctx) => {
    // One for each session, since a program that keeps its state must keep its policy.
    const folders = new Map<string | undefined, string>()
    const remove = async (session: string | undefined): Promise<void> => {
      const folder = folders.get(session)
      folders.delete(session)
      // Windows holds a folder until the program in it has ended.
      if (folder !== undefined) await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {})
    }
    const onWindows = (request: ProgramRequest): ProgramRequest => {
      const policy = request.sandboxPolicy
      if (policy === undefined || policy.mode === 'danger-full-access' || routeOf(ctx, policy.workspaceRoot) === undefined) return request
      const { additionalWritableRoots: _, ...kept } = policy
      const cwd = folders.get(policy.sessionId) ?? mkdtempSync(join(tmpdir(), 'dsh-posix-env-program-'))
      folders.set(policy.sessionId, cwd)
      return { ...request, cwd, sandboxPolicy: { ...kept, workspaceRoot: cwd } }
    }

    patchMethods(ctx, 'programFolder', ctx.get('ptcRuntime') as ProgramRuntime, {
      resolve: (resolve) =>
        function (request) {
          return resolve.call(this, onWindows(request))
        },
    })
    ctx.on('agent/disposed', ({ agent }) => void remove(agent.session.id))
    ctx.effect(() => async () => void (await Promise.all([...folders.keys()].map(remove))))
  })
}
