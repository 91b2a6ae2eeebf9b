// This folder is the plugin's browser half: the chip, the panel behind it, the reports of `/posix` and the settings form.
// It runs in the harness's page, which gives it React. It reaches the plugin only through the calls in protocol/page.ts.
import { type FC, useSyncExternalStore } from 'react'
import { PACKAGE_NAME } from '../../generated/page.ts'
import { Chip } from './chip.tsx'
import { showLinuxPaths } from './linux-paths.tsx'
import { ReportCard } from './report.tsx'
import { Settings } from './settings.tsx'
import type { SlotOptions, Slots } from './slots.ts'
import STYLES from './styles.css'
import { LanguageContext } from './texts.ts'

interface PageContext {
  effect(start: () => () => void): void
  locale: { getSnapshot(): { active: string }; subscribe(changed: () => void): () => void }
  slots: Slots
}

export const inject: string[] = ['slots', 'locale']

export function apply(ctx: PageContext): void {
  const subscribe = (changed: () => void): (() => void) => ctx.locale.subscribe(changed)

  function mount(options: SlotOptions, Component: FC<{ sessionId: string }>): void {
    const Entry: FC<{ sessionId: string }> = ({ sessionId }) => {
      const locale = useSyncExternalStore(subscribe, () => ctx.locale.getSnapshot().active)
      return (
        <LanguageContext.Provider value={locale.startsWith('zh') ? 'zh' : 'en'}>
          <Component key={sessionId} sessionId={sessionId} />
        </LanguageContext.Provider>
      )
    }
    ctx.slots.inject(options.name, () => ctx.slots.register(options, Entry))
  }

  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: STYLES })
    document.head.append(style)
    return () => style.remove()
  })
  ctx.effect(() => showLinuxPaths(ctx.slots))
  mount({ name: 'conversation.session.header.utilities', id: 'posix-chip', order: -100 }, Chip)
  // A session has no header before its first turn.
  mount({ name: 'conversation.hero.options', id: 'posix-chip' }, Chip)
  mount({ name: 'conversation.input.dock', id: 'posix-report' }, ReportCard)
  mount({ name: 'plugins.bundle.config', key: PACKAGE_NAME }, Settings)
}
