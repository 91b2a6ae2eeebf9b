import { Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { DistroPlace, SessionPlace } from '../protocol/page.ts'
import { useQuery } from './api.ts'
import { type ActionOutcome, Literal, Note, OutcomeContext } from './parts.tsx'
import { Access } from './sections/access.tsx'
import { Doctor } from './sections/doctor.tsx'
import { HomeLayer } from './sections/home-layer.tsx'
import { Processes } from './sections/processes.tsx'
import { Refusals } from './sections/refusals.tsx'
import { Tooling } from './sections/tooling.tsx'
import { useText } from './texts.ts'

interface PanelProps {
  sessionId: string
  place: SessionPlace
  title: string
  onClose(): void
}

function DistroSections({ sessionId, place }: { sessionId: string; place: DistroPlace }): ReactNode {
  const t = useText()
  const { value: sandbox, error } = useQuery('sandbox', { sessionId })
  return (
    <>
      <Note>
        <Literal text={place.folder} />
        {sandbox?.mode && ` · ${sandbox.mode}`}
      </Note>
      {sandbox?.mode === 'danger-full-access' && <Note failed>{t('pageUnconfined')}</Note>}
      {error && <Note failed>{error}</Note>}
      {sandbox && (
        <>
          <Processes sessionId={sessionId} processes={sandbox.processes} />
          <Refusals sessionId={sessionId} refusals={sandbox.refusals} />
          <Access sessionId={sessionId} sandbox={sandbox} />
        </>
      )}
      <HomeLayer sessionId={sessionId} />
      <Tooling sessionId={sessionId} />
    </>
  )
}

/** The dialog behind the chip. What the latest action answered stays in view at its foot. */
export function Panel({ sessionId, place, title, onClose }: PanelProps): ReactNode {
  const t = useText()
  const [outcome, setOutcome] = useState<ActionOutcome>()
  const footer = (
    <p role="status" className={outcome?.failed ? 'posix-outcome posix-failed' : 'posix-outcome'}>
      {outcome?.text}
    </p>
  )
  return (
    <Modal
      open
      title={title}
      closeLabel={t('pageClose')}
      className="posix-panel"
      contentClassName="posix-content"
      footer={footer}
      onClose={onClose}
    >
      <OutcomeContext.Provider value={setOutcome}>
        {place.kind === 'distro' ? (
          <DistroSections sessionId={sessionId} place={place} />
        ) : (
          <Note>{place.noBash ?? t('pageBashReady')}</Note>
        )}
        <Doctor sessionId={sessionId} checkAtOnce={place.kind === 'windows' || place.state !== 'stopped'} />
      </OutcomeContext.Provider>
    </Modal>
  )
}
