import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import { STATE_TEXTS } from '../protocol/page.ts'
import { useQuery } from './api.ts'
import { Panel } from './panel.tsx'
import { useText } from './texts.ts'

const DOTS = { running: 'done', starting: 'ongoing', stopped: 'idle', failed: 'error' } as const

/** Says where the session works and in what state, and opens the panel. */
export function Chip({ sessionId }: { sessionId: string }): ReactNode {
  const t = useText()
  const [open, setOpen] = useState(false)
  const { value: place } = useQuery('place', { sessionId })
  if (place === undefined) return null

  const inDistro = place.kind === 'distro'
  const name = inDistro ? `WSL: ${place.user && `${place.user}@`}${place.distro}` : 'Windows'
  const state = inDistro ? place.state : place.noBash === undefined ? 'running' : 'stopped'
  const detail = t(inDistro ? STATE_TEXTS[state] : state === 'running' ? 'pageHasBash' : 'pageNoBash')
  const title = `${name} · ${detail}`
  return (
    <>
      <button
        type="button"
        className="posix-chip"
        aria-haspopup="dialog"
        aria-label={title}
        title={inDistro ? place.folder : place.noBash}
        onClick={() => setOpen(true)}
      >
        <StateDot state={DOTS[state]} />
        <span className="posix-chip-name">{name}</span>
        <span className="posix-chip-state">{detail}</span>
      </button>
      {open && <Panel sessionId={sessionId} place={place} title={title} onClose={() => setOpen(false)} />}
    </>
  )
}
