// The pieces from which each section of the panel is built.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type Context, createContext, type MouseEvent, type PropsWithChildren, type ReactNode, useContext, useId, useState } from 'react'
import { visibleText } from '../base/visible-text.ts'

export interface ActionOutcome {
  text: string
  failed: boolean
}

/** Shows the user what an action answered. */
export const OutcomeContext: Context<(outcome: ActionOutcome) => void> = createContext<(outcome: ActionOutcome) => void>(() => {})

/** A path or a command line. */
export function Literal({ text }: { text: string }): ReactNode {
  return <code className="posix-literal">{visibleText(text)}</code>
}

export function Note({ children, failed }: PropsWithChildren<{ failed?: boolean }>): ReactNode {
  return <p className={failed ? 'posix-note posix-failed' : 'posix-note'}>{children}</p>
}

/** Text of several lines. It scrolls, so the keyboard must be able to reach it. */
export function Output({ text }: { text: string }): ReactNode {
  return (
    <pre className="posix-output" tabIndex={0}>
      {text}
    </pre>
  )
}

export function Section({ title, aside, children }: PropsWithChildren<{ title: string; aside?: ReactNode }>): ReactNode {
  const id = useId()
  return (
    <section className="posix-section" aria-labelledby={id} tabIndex={-1}>
      <header>
        <h3 id={id}>{title}</h3>
        <div className="posix-actions">{aside}</div>
      </header>
      {children}
    </section>
  )
}

export function Rows({ empty, children }: { empty: string; children: ReactNode[] }): ReactNode {
  return children.length === 0 ? <Note>{empty}</Note> : <ul className="posix-rows">{children}</ul>
}

export function Row({ children, actions, below }: PropsWithChildren<{ actions?: ReactNode; below?: ReactNode }>): ReactNode {
  return (
    <li className="posix-row">
      <div className="posix-subject">{children}</div>
      <div className="posix-actions">{actions}</div>
      {below}
    </li>
  )
}

/** A button that makes one call. `subject` tells a screen reader which row it belongs to. */
export function Action({ label, subject, run }: { label: string; subject?: string; run(): Promise<string | void> }): ReactNode {
  const tell = useContext(OutcomeContext)
  const [busy, setBusy] = useState(false)

  async function press({ currentTarget }: MouseEvent<HTMLElement>): Promise<void> {
    // The button is disabled meanwhile, and its row may vanish. Either would send the keyboard back to the top.
    currentTarget.closest('section')?.focus({ preventScroll: true })
    setBusy(true)
    try {
      tell({ text: (await run()) ?? '', failed: false })
    } catch (error) {
      tell({ text: (error as Error).message, failed: true })
    }
    setBusy(false)
  }

  return (
    <Button variant="outline" size="sm" aria-label={subject && `${label}: ${subject}`} disabled={busy} onClick={press}>
      {label}
    </Button>
  )
}
