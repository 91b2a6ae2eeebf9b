import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import { useQuery } from './api.ts'
import { Panel } from './panel.tsx'
import { useText } from './texts.ts'

const STATES = {
  running: { dot: 'done', text: 'pageRunning' },
  starting: { dot: 'ongoing', text: 'pageStarting' },
  stopped: { dot: 'idle', text: 'pageStopped' },
  failed: { dot: 'error', text: 'pageFailed' },
  bash: { dot: 'done', text: 'pageHasBash' },
  noBash: { dot: 'idle', text: 'pageNoBash' },
} as const

/** Says where the session works and in what state, and opens the panel. */
export function Chip({ sessionId }: { sessionId: string }): ReactNode {
  const t = useText()
  const [open, setOpen] = useState(false)
  const { value: place } = useQuery('place', { sessionId })
  if (place === undefined) return null

  const inDistro = place.kind === 'distro'
  const name = inDistro ? `WSL: ${place.user && `${place.user}@`}${place.distro}` : 'Windows'
  const { dot, text } = STATES[inDistro ? place.state : place.noBash === undefined ? 'bash' : 'noBash']
  const title = `${name} · ${t(text)}`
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
        <StateDot state={dot} />
        <span className="posix-chip-name">{name}</span>
        <span className="posix-chip-state">{t(text)}</span>
      </button>
      {open && <Panel sessionId={sessionId} place={place} title={title} onClose={() => setOpen(false)} />}
    </>
  )
}
