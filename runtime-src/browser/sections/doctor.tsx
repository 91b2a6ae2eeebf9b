import { Button, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useState } from 'react'
import type { PageResult } from '../../protocol/page.ts'
import { act, call, useQuery } from '../api.ts'
import { Action, Note, Output, Section } from '../parts.tsx'
import { Report } from '../report.tsx'
import { useText } from '../texts.ts'

function Verdict({ failed, text }: PageResult<'doctor'>): ReactNode {
  const [verdict, ...findings] = text.split('\n')
  return (
    <details open={failed}>
      <summary>
        <StateDot state={failed ? 'error' : 'done'} /> {verdict}
      </summary>
      <Output text={findings.join('\n').trim()} />
    </details>
  )
}

/** The doctor's verdict, and set-up. The checks start the distro, so for a stopped one they wait to be asked for. */
export function Doctor({ sessionId, checkAtOnce }: { sessionId: string; checkAtOnce: boolean }): ReactNode {
  const t = useText()
  const [verdict, setVerdict] = useState<PageResult<'doctor'> | 'checking'>()
  const { value: report } = useQuery('report', { sessionId })

  function check(): void {
    setVerdict('checking')
    call('doctor', { sessionId }).then(setVerdict, (error: Error) => setVerdict({ failed: true, text: error.message }))
  }
  useEffect(() => void (checkAtOnce && check()), [])

  function setUp(): Promise<void> {
    // Set-up ends with a verdict of its own.
    setVerdict(undefined)
    return act('setUp', { sessionId })
  }

  const actions = (
    <>
      <Button variant="outline" size="sm" onClick={() => verdict === 'checking' || check()}>
        {t('pageCheck')}
      </Button>
      <Action label={t('pageSetUp')} run={setUp} />
    </>
  )
  return (
    <Section title={t('pageDoctor')} aside={actions}>
      {verdict === 'checking' ? <Note>{t('pageWorking')}</Note> : verdict && <Verdict {...verdict} />}
      {report ? <Report sessionId={sessionId} report={report} /> : verdict === undefined && <Note>{t('pageUnchecked')}</Note>}
    </Section>
  )
}
