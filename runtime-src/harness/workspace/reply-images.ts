import type { IncomingMessage } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import { hostService } from '../compat/running-harness.ts'
import { Sessions } from '../routing/sessions.ts'
import { workspaceFiles } from './files.ts'
import { Workspace } from './workspace.ts'

const FILE_ROUTE = '/api/file'

/** Where Windows finds the file that a session knows by `path`. Undefined if there is none, or it is hidden from that session. */
async function hostPathIn(ctx: Context, workspace: Workspace, path: string): Promise<string | undefined> {
  const files = workspaceFiles(workspace, hostService(ctx, 'fs') as never, 'any')
  const target = await files.resolve(path)
  return (await files.stat(target))?.type === 'file' ? files.processPath(target) : undefined
}

/** The request names no session. So the one that the page showed last is asked first, and then the running ones, the newest first. */
async function locate(ctx: Context, path: string): Promise<string | undefined> {
  const { viewed } = Sessions.of(ctx)
  for (const agent of new Set([viewed, ...ctx.get('agents')!.list().toReversed()])) {
    const workspace = Workspace.of(ctx, agent)
    const hostPath = workspace && (await hostPathIn(ctx, workspace, path).catch(() => undefined))
    if (hostPath !== undefined) return hostPath
  }
  return undefined
}

/** The page fetches an image in a reply by the path that the model wrote. This turns a Linux path into the one that Windows can read. */
export function serveReplyImages(ctx: Context): void {
  ctx.on('connection/request', async (request: IncomingMessage, _response, next) => {
    const url = new URL(request.url ?? '/', 'http://harness')
    const path = url.pathname === FILE_ROUTE ? url.searchParams.get('path') : null
    const hostPath = path?.startsWith('/') ? await locate(ctx, path) : undefined
    if (hostPath !== undefined) request.url = `${FILE_ROUTE}?${new URLSearchParams({ path: hostPath })}`
    return next()
  })
}
