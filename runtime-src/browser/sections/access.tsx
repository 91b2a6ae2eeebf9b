import type { ReactNode } from 'react'
import { GRANT_SCOPE_TEXTS, type GrantRow, type SandboxStatus } from '../../protocol/page.ts'
import { act } from '../api.ts'
import { Action, Literal, Note, Output, Row, Rows, Section } from '../parts.tsx'
import { useText } from '../texts.ts'

function Grant({ sessionId, grant: { what, path, variable, scope } }: { sessionId: string; grant: GrantRow }): ReactNode {
  const t = useText()
  const revoke = (): Promise<string> => act('revoke', { sessionId, path, variable, everywhere: scope === 'everywhere' })
  return (
    <Row actions={scope !== 'profile' && <Action label={t('pageRevoke')} subject={path} run={revoke} />}>
      <Literal text={path} />
      <Note>
        {what} · {t(GRANT_SCOPE_TEXTS[scope])}
      </Note>
    </Row>
  )
}

/** The grants, the network and what is hidden. */
export function Access({ sessionId, sandbox: { grants, hidden, network } }: { sessionId: string; sandbox: SandboxStatus }): ReactNode {
  const t = useText()
  return (
    <Section title={t('pageAccess')}>
      <Rows empty={t('pageNoGrants')}>
        {grants.map((grant) => (
          <Grant key={JSON.stringify(grant)} sessionId={sessionId} grant={grant} />
        ))}
      </Rows>
      <Note>{t(network ? 'pageNetworkOpen' : 'pageNetworkClosed')}</Note>
      <details>
        <summary>{t('pageHidden', { count: hidden.length })}</summary>
        <Output text={hidden.join('\n')} />
      </details>
    </Section>
  )
}
