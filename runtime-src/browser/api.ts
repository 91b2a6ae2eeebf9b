import { useEffect, useState } from 'react'
import { PAGE_LIMITS } from '../../generated/page.ts'
import { PAGE_API, type PageArgs, type PageCall, type PageReply, type PageResult } from '../protocol/page.ts'

export interface Query<Value> {
  /** The latest answer. It stays while a later request fails. */
  value?: Value
  error?: string
}

/** Told of each finished action, so that every live query asks again at once. */
const afterAction = new Set<() => void>()

/** The address is relative, since the page may be served below a path. The browser adds the harness's cookie. An error's `cause` is its code. */
export async function call<Name extends PageCall>(name: Name, args: PageArgs<Name>): Promise<PageResult<Name>> {
  const response = await fetch(`.${PAGE_API}${name}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(args),
    signal: AbortSignal.timeout(PAGE_LIMITS.pageCallMs),
  })
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`)
  const reply = (await response.json()) as PageReply<Name>
  if ('error' in reply) throw new Error(reply.error, { cause: reply.code })
  return reply.value
}

/** A call that changes something. */
export function act<Name extends PageCall>(name: Name, args: PageArgs<Name>): Promise<PageResult<Name>> {
  return call(name, args).finally(() => afterAction.forEach((refresh) => refresh()))
}

/** Asks now, after each action, and every `everyMs` while the tab is visible. It polls, as a stream would hold one of a browser's six connections. */
export function useQuery<Name extends PageCall>(
  name: Name,
  args: PageArgs<Name>,
  everyMs: number = PAGE_LIMITS.pagePollMs,
): Query<PageResult<Name>> {
  const [query, setQuery] = useState<Query<PageResult<Name>>>({})
  useEffect(() => {
    let timer: number | undefined
    let latest = 0
    async function refresh(): Promise<void> {
      clearTimeout(timer)
      const own = ++latest
      const next = await call(name, args).then(
        (value) => ({ value, error: undefined }),
        (error: Error) => ({ error: error.message }),
      )
      if (own !== latest) return
      setQuery((previous) => ({ ...previous, ...next }))
      timer = setTimeout(refreshIfVisible, everyMs)
    }
    const refreshIfVisible = (): void => void (document.hidden || refresh())

    afterAction.add(refreshIfVisible)
    document.addEventListener('visibilitychange', refreshIfVisible)
    void refresh()
    return () => {
      latest++
      clearTimeout(timer)
      afterAction.delete(refreshIfVisible)
      document.removeEventListener('visibilitychange', refreshIfVisible)
    }
  }, [name, JSON.stringify(args), everyMs])
  return query
}
