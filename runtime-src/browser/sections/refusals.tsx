import { type ReactNode, useContext } from 'react'
import type { RefusalRow } from '../../protocol/page.ts'
import { act } from '../api.ts'
import { Action, Literal, Note, Row, Rows, Section } from '../parts.tsx'
import { LanguageContext, useText } from '../texts.ts'

function Refusal({ sessionId, refusal: { at, what, path, command, grant } }: { sessionId: string; refusal: RefusalRow }): ReactNode {
  const t = useText()
  const time = new Date(at).toLocaleTimeString(useContext(LanguageContext), { timeStyle: 'short' })
  const actions = grant && (
    <>
      <Action label={t('pageAllowHere')} subject={grant.path} run={() => act('allow', { sessionId, ...grant, everywhere: false })} />
      <Action label={t('pageAllowEverywhere')} subject={grant.path} run={() => act('allow', { sessionId, ...grant, everywhere: true })} />
    </>
  )
  return (
    <Row actions={actions}>
      {what} {path && <Literal text={path} />}
      <Note>
        <span>{time}</span>
        {command && <Literal text={command} />}
      </Note>
      {grant && grant.path !== path && (
        <Note>
          <span>{t('pageAllowOpens')}</span>
          <Literal text={grant.path} />
        </Note>
      )}
    </Row>
  )
}

export function Refusals({ sessionId, refusals }: { sessionId: string; refusals: RefusalRow[] }): ReactNode {
  const t = useText()
  return (
    <Section title={t('pageRefusals')}>
      <Rows empty={t('pageNoRefusals')}>
        {refusals.map((refusal) => (
          <Refusal key={JSON.stringify(refusal)} sessionId={sessionId} refusal={refusal} />
        ))}
      </Rows>
    </Section>
  )
}
