import { Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { act, useQuery } from '../api.ts'
import { Action, Literal, Note, Row, Rows, Section } from '../parts.tsx'
import { useText } from '../texts.ts'

/** The hooks and MCP servers that the project's own files name. */
export function Tooling({ sessionId }: { sessionId: string }): ReactNode {
  const t = useText()
  const { value: tooling, error } = useQuery('tooling', { sessionId })
  const items = tooling?.items ?? []
  const trusted = items.every((item) => item.trusted)
  const toggle = tooling && items.length > 0 && (
    <Action
      label={t(trusted ? 'pageDistrust' : 'pageTrust')}
      run={() => act('trust', { sessionId, trusted: !trusted, digest: tooling.digest })}
    />
  )
  return (
    <Section title={t('pageTooling')} aside={toggle}>
      {error && <Note failed>{error}</Note>}
      <Rows empty={t('pageNoTooling')}>
        {items.map((item, at) => (
          <Row key={at} actions={<Tag>{t(item.trusted ? 'pageTrusted' : 'pageUntrusted')}</Tag>}>
            <Literal text={item.command} />
            <Note>
              <span>{t(item.kind === 'hook' ? 'pageHook' : 'pageServer')}</span>
              <Literal text={item.name} />
              <Literal text={item.file} />
            </Note>
          </Row>
        ))}
      </Rows>
      {tooling?.problems.map((problem) => (
        <Note key={problem} failed>
          {problem}
        </Note>
      ))}
    </Section>
  )
}
