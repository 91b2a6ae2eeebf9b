import type { ReactNode } from 'react'
import { PAGE_LIMITS } from '../../../generated/page.ts'
import { formatSize } from '../../base/size.ts'
import { act, useQuery } from '../api.ts'
import { Action, Literal, Note, Row, Rows, Section } from '../parts.tsx'
import { useText } from '../texts.ts'

const KINDS = { added: 'pageAdded', changed: 'pageChanged', deleted: 'pageDeleted' } as const

export function HomeLayer({ sessionId }: { sessionId: string }): ReactNode {
  const t = useText()
  const { value: layer, error } = useQuery('layer', { sessionId }, PAGE_LIMITS.pageSlowPollMs)
  return (
    <Section title={t('pageLayer')} aside={layer && <Note>{formatSize(layer.bytes)}</Note>}>
      {error && <Note failed>{error}</Note>}
      {layer === null && <Note>{t('pageLayerUnknown')}</Note>}
      {layer && (
        <Rows empty={t('pageNoChanges')}>
          {layer.changes.map(({ path, kind, bytes }) => (
            <Row
              key={path}
              actions={
                <>
                  <Action label={t('pageKeep')} subject={path} run={() => act('keep', { sessionId, path })} />
                  <Action label={t('pageDrop')} subject={path} run={() => act('drop', { sessionId, path })} />
                </>
              }
            >
              <Literal text={path} />
              <Note>{kind === 'deleted' ? t(KINDS[kind]) : `${t(KINDS[kind])} · ${formatSize(bytes)}`}</Note>
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  )
}
