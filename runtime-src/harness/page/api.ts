// This folder owns the harness's side of the web page: the calls of the browser half, the reports of `/posix`, and the user's language.
import type { Context } from '@deepseek-ai/cordis'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import { sayError } from '../../base/language.ts'
import { PAGE_API, type PageArgs, type PageCall, type PageReply, type PageResult } from '../../protocol/page.ts'
import { webService } from '../compat/web-services.ts'
import { forUser } from './user-language.ts'

export interface PageHandler<Name extends PageCall> {
  /** Checks the arguments, and throws at a wrong one. */
  parse(args: never): unknown
  run(args: PageArgs<Name>, signal: AbortSignal): Promise<PageResult<Name>> | PageResult<Name>
}

export type PageHandlers = { [Name in PageCall]: PageHandler<Name> }

async function respond<Name extends PageCall>(name: Name, handler: PageHandler<Name>, request: Request): Promise<PageReply<Name>> {
  try {
    const args = await request
      .json()
      .then((given) => handler.parse(given as never))
      .catch((error: unknown) => {
        throw new PosixEnvError('PAGE_BAD_CALL', { name, detail: messageOf(error) })
      })
    return { value: await handler.run(args as PageArgs<Name>, request.signal) }
  } catch (error) {
    return { error: sayError(error), code: error instanceof PosixEnvError ? error.code : undefined }
  }
}

/**
 * Adds the calls to the harness's own API. The harness admits a request only with its owner's cookie and from its own
 * origin, and the key behind that cookie is hidden from every sandbox. So nothing confined can make these calls.
 */
export function servePageCalls(ctx: Context, handlers: PageHandlers): void {
  function serve<Name extends PageCall>(name: Name): void {
    webService(ctx, 'connection').fetch.register({
      path: PAGE_API + name,
      methods: ['POST'],
      requestBody: 'buffered',
      fetch: async (request) => Response.json(await forUser(ctx, () => respond<Name>(name, handlers[name], request))),
    })
  }
  for (const name of Object.keys(handlers)) serve(name as PageCall)
}
