import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { ListedProcess } from '../../protocol/activity.ts'
import { act, useQuery } from '../api.ts'
import { Action, Literal, Note, Output, Row, Rows, Section } from '../parts.tsx'
import { useText } from '../texts.ts'

/** A browser sends a cookie to every port of its host. So the link names loopback differently from the page, whose cookie opens the harness. */
function PortLink({ port }: { port: number }): ReactNode {
  const address = `${location.hostname === 'localhost' ? '127.0.0.1' : 'localhost'}:${port}`
  return (
    <a href={`http://${address}/`} target="_blank" rel="noopener noreferrer">
      {address}
    </a>
  )
}

function Log({ sessionId, id }: { sessionId: string; id: string }): ReactNode {
  const t = useText()
  const { value, error } = useQuery('log', { sessionId, id })
  return error ? <Note failed>{error}</Note> : <Output text={value === '' ? t('pageLogEmpty') : (value ?? '')} />
}

function Process({
  sessionId,
  process: { id, pid, command, ports, hasLog, confined },
}: {
  sessionId: string
  process: ListedProcess
}): ReactNode {
  const t = useText()
  const [showsLog, setShowsLog] = useState(false)
  const actions = (
    <>
      {hasLog && (
        <Button
          variant="outline"
          size="sm"
          aria-expanded={showsLog}
          aria-label={`${t('pageLog')}: ${command}`}
          onClick={() => setShowsLog(!showsLog)}
        >
          {t('pageLog')}
        </Button>
      )}
      <Action label={t('pageStop')} subject={command} run={() => act('stop', { sessionId, id })} />
    </>
  )
  return (
    <Row actions={actions} below={showsLog && <Log sessionId={sessionId} id={id} />}>
      <Literal text={command} />
      <Note>
        <span>PID {pid}</span>
        {!confined && <span>{t('pageOutsideSandbox')}</span>}
        {ports.map((port) => (
          <PortLink key={port} port={port} />
        ))}
      </Note>
    </Row>
  )
}

export function Processes({ sessionId, processes }: { sessionId: string; processes: ListedProcess[] }): ReactNode {
  const t = useText()
  const stopAll = processes.length > 1 && <Action label={t('pageStopAll')} run={() => act('stop', { sessionId })} />
  return (
    <Section title={t('pageProcesses')} aside={stopAll}>
      <Rows empty={t('pageNoProcesses')}>
        {processes.map((process) => (
          <Process key={process.id} sessionId={sessionId} process={process} />
        ))}
      </Rows>
    </Section>
  )
}
