import { useEffect } from 'react'
import { call } from './api.ts'

/** The page's element for a path. Its `title` is the path, and it shows the folder and the name in a span each. */
const LABEL = '[data-path-label]'

function show(label: HTMLElement, path: string): void {
  const spans = [...label.querySelectorAll(':scope > span > span')]
  const cut = spans.length > 1 ? path.lastIndexOf('/') + 1 : 0
  // React keeps the text nodes, so they are changed and not replaced.
  spans.forEach(({ firstChild }, at) => firstChild && (firstChild.nodeValue = at === spans.length - 1 ? path.slice(cut) : path.slice(0, cut)))
  label.title = path
}

/**
 * Shows the paths over the Files tab and its previews as the session's commands spell them. Only the text on the screen
 * changes: the page hands the same paths to Explorer and other Windows programs, which need Windows' spelling.
 */
export function LinuxPaths({ sessionId }: { sessionId: string }): null {
  useEffect(() => {
    const handled = new WeakMap<Element, string>()
    async function respell(label: HTMLElement): Promise<void> {
      const path = label.title
      if (handled.get(label) === path) return
      handled.set(label, path)
      const linuxPath = await call('linuxPath', { sessionId, path }).catch(() => path)
      if (linuxPath === path || label.title !== path) return
      handled.set(label, linuxPath)
      show(label, linuxPath)
    }
    const respellAll = (): void => document.querySelectorAll<HTMLElement>(LABEL).forEach(respell)
    const observer = new MutationObserver(respellAll)
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['title'] })
    respellAll()
    return () => observer.disconnect()
  }, [sessionId])
  return null
}
