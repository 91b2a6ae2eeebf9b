import { Button, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { PageReport } from '../protocol/page.ts'
import { act, useQuery } from './api.ts'
import { Output } from './parts.tsx'
import { useText } from './texts.ts'

const DISMISS = { progress: 'pageHide', result: 'pageClose', plan: 'pageNotNow' } as const

export function Report({ sessionId, report: { id, kind, title, text } }: { sessionId: string; report: PageReport }): ReactNode {
  const t = useText()
  // After a failed call the report is still there, and can be answered again.
  const answer = (accepted: boolean): void => void act('answerReport', { sessionId, id, accepted }).catch(() => {})
  return (
    <div className="posix-report" role="region" aria-label="/posix">
      <header>
        {kind === 'progress' && <StateDot state="ongoing" />}
        <strong role="status">{title}</strong>
        <div className="posix-actions">
          {kind === 'plan' && (
            <Button variant="primary" size="sm" onClick={() => answer(true)}>
              {t('pageInstall')}
            </Button>
          )}
          <Button variant="outline" size="sm" onClick={() => answer(false)}>
            {t(DISMISS[kind])}
          </Button>
        </div>
      </header>
      {text && <Output text={text} />}
    </div>
  )
}

/** The session's report, above the message box. */
export function ReportCard({ sessionId }: { sessionId: string }): ReactNode {
  const { value: report } = useQuery('report', { sessionId })
  return (
    report && (
      <div className="posix-dock">
        <Report sessionId={sessionId} report={report} />
      </div>
    )
  )
}
