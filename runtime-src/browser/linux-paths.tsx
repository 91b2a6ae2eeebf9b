// The harness's views take a session's paths as Windows spells them. They show those, and load no image from a share's path.
// So the views below are wrapped: they read Linux paths, and what they hand on to Explorer or an editor is Windows' again.
import { type FC, useCallback, useEffect, useMemo, useState } from 'react'
import { call } from './api.ts'
import type { Slots } from './slots.ts'

interface SessionList {
  byId: Record<string, { cwd?: string } | undefined>
}

interface FileResource {
  value?: { absolutePath?: string }
}

/** Those of the props that the page gives each view, in which it names a path. */
interface ViewProps {
  sessionId: string
  useSessions<Selected>(select: (sessions: SessionList) => Selected, ...rest: unknown[]): Selected
  useResource(address: string): FileResource
  renderSlot?(name: string, owner?: { absolutePath?: string }, ...rest: unknown[]): unknown
}

const PREVIEW = '@deepseek-ai/dsh-client-ui-sidebar-documentpreview'

/** `name` is an entry's id or key. A view that `waits` reads the folder only once, so it is not drawn until that is known. */
const VIEWS = [
  { slot: 'conversation.view', name: 'chat', waits: false },
  { slot: 'sidebar.right.pane.tab', name: '@deepseek-ai/dsh-client-ui-sidebar-files', waits: true },
  { slot: 'sidebar.right.pane.tab', name: PREVIEW, waits: false },
  { slot: 'sidebar.right.tab.document', name: `${PREVIEW}/markdown`, waits: false },
]

/** Undefined until the plugin has answered. A Windows session's path stays as it is, and so does any path if the call fails. */
function useLinuxPath(sessionId: string, path: string | undefined, hostPaths: Map<string, string>): string | undefined {
  const [answer, setAnswer] = useState<{ path: string; linuxPath: string }>()
  useEffect(() => {
    if (path === undefined) return
    let current = true
    void call('linuxPath', { sessionId, path })
      .catch(() => path)
      .then((linuxPath) => {
        hostPaths.set(linuxPath, path)
        if (current) setAnswer({ path, linuxPath })
      })
    return () => void (current = false)
  }, [sessionId, path])
  return answer?.path === path ? answer?.linuxPath : undefined
}

function withLinuxPaths(View: FC<ViewProps>, waits: boolean): FC<ViewProps> {
  return function LinuxView(props) {
    const { sessionId } = props
    const [hostPaths] = useState(() => new Map<string, string>())
    const hostFolder = props.useSessions((sessions) => sessions.byId[sessionId]?.cwd)
    const cwd = useLinuxPath(sessionId, hostFolder, hostPaths)

    const useSessions = useMemo((): ViewProps['useSessions'] => {
      if (cwd === undefined || cwd === hostFolder) return props.useSessions
      // A selector must get the same object for the same state.
      const lists = new WeakMap<SessionList, SessionList>()
      const respelt = (list: SessionList): SessionList => {
        if (!lists.has(list)) lists.set(list, { ...list, byId: { ...list.byId, [sessionId]: { ...list.byId[sessionId], cwd } } })
        return lists.get(list)!
      }
      return (select, ...rest) => props.useSessions((list) => select(respelt(list)), ...rest)
    }, [props.useSessions, sessionId, hostFolder, cwd])

    function useResource(address: string): FileResource {
      const resource = props.useResource(address)
      const absolutePath = useLinuxPath(sessionId, resource.value?.absolutePath, hostPaths)
      return useMemo(
        () => (absolutePath ? { ...resource, value: { ...resource.value, absolutePath } } : resource),
        [resource, absolutePath],
      )
    }

    const renderSlot = useCallback<NonNullable<ViewProps['renderSlot']>>(
      (name, owner, ...rest) => {
        const absolutePath = owner?.absolutePath && hostPaths.get(owner.absolutePath)
        return props.renderSlot!(name, absolutePath ? { ...owner, absolutePath } : owner, ...rest)
      },
      [props.renderSlot],
    )

    if (waits && hostFolder !== undefined && cwd === undefined) return null
    return <View {...props} useSessions={useSessions} useResource={useResource} renderSlot={props.renderSlot && renderSlot} />
  }
}

/** Wraps each view now, or when its plugin registers it. Returns what undoes that. */
export function showLinuxPaths(slots: Slots): () => void {
  const originals = new Map<{ component: unknown }, unknown>()
  const unsubscribes = VIEWS.map(({ slot, name, waits }) => {
    function wrap(): void {
      const entry = slots.entries(slot).find(({ options }) => (options.id ?? options.key) === name)
      if (entry === undefined || originals.has(entry)) return
      originals.set(entry, entry.component)
      entry.component = withLinuxPaths(entry.component as FC<ViewProps>, waits)
    }
    wrap()
    return slots.subscribe(slot, wrap)
  })
  return () => {
    unsubscribes.forEach((unsubscribe) => unsubscribe())
    originals.forEach((component, entry) => (entry.component = component))
  }
}
