import { type ReactNode, useState } from 'react'
import { PAGE_LIMITS } from '../../../generated/page.ts'
import { formatSize } from '../../base/size.ts'
import type { LayerChange } from '../../protocol/caches.ts'
import { act, useQuery } from '../api.ts'
import { Action, Literal, Note, Row, Rows, Section } from '../parts.tsx'
import { useText } from '../texts.ts'

const KINDS = { added: 'pageAdded', changed: 'pageChanged', deleted: 'pageDeleted' } as const
/** The reasons against keeping a change that the user may overrule, once they have been shown. */
const OVERRULABLE: unknown[] = ['LAYER_KEEP_NEWER', 'LAYER_KEEP_LINK', 'LAYER_KEEP_SETTING']

function Change({ sessionId, change: { path, kind, bytes, outdated } }: { sessionId: string; change: LayerChange }): ReactNode {
  const t = useText()
  const [force, setForce] = useState(false)
  const keep = (): Promise<string> =>
    act('keep', { sessionId, path, force }).catch((error: Error) => {
      setForce(OVERRULABLE.includes(error.cause))
      throw error
    })
  const actions = (
    <>
      <Action label={t(force ? 'pageKeepAnyway' : 'pageKeep')} subject={path} run={keep} />
      <Action label={t('pageDrop')} subject={path} run={() => act('drop', { sessionId, path })} />
    </>
  )
  return (
    <Row actions={actions}>
      <Literal text={path} />
      <Note>{[t(KINDS[kind]), kind !== 'deleted' && formatSize(bytes), outdated && t('pageOutdated')].filter(Boolean).join(' · ')}</Note>
    </Row>
  )
}

/** What confined commands have changed in their private copy of the home's hidden folders. */
export function HomeLayer({ sessionId }: { sessionId: string }): ReactNode {
  const t = useText()
  const { value: layer, error } = useQuery('layer', { sessionId }, PAGE_LIMITS.pageSlowPollMs)
  return (
    <Section title={t('pageLayer')} aside={layer && <Note>{formatSize(layer.bytes)}</Note>}>
      {error && <Note failed>{error}</Note>}
      {layer === null && <Note>{t('pageLayerUnknown')}</Note>}
      {layer && (
        <Rows empty={t('pageNoChanges')}>
          {layer.changes.map((change) => (
            <Change key={change.path} sessionId={sessionId} change={change} />
          ))}
        </Rows>
      )}
      {layer && layer.more > 0 && <Note>{t('pageMoreChanges', { count: layer.more })}</Note>}
    </Section>
  )
}
