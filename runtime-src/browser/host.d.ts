// What the harness's page gives a browser half, as far as this one uses it. The harness publishes no types for it.

declare module '*.css' {
  const text: string
  export default text
}

declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, FC, PropsWithChildren, ReactNode } from 'react'

  export const Button: FC<ButtonHTMLAttributes<HTMLButtonElement> & { variant?: 'ghost' | 'outline' | 'primary'; size?: 'sm' | 'md' }>
  export const StateDot: FC<{ state: 'ongoing' | 'done' | 'warning' | 'error' | 'idle' }>
  export const Tag: FC<PropsWithChildren<{ tone?: 'outline' | 'neutral' }>>
  export const Switch: FC<{ checked: boolean; label: string; disabled?: boolean; onChange(checked: boolean): void }>
  export const Modal: FC<
    PropsWithChildren<{
      open: boolean
      title: string
      closeLabel: string
      className?: string
      contentClassName?: string
      footer?: ReactNode
      onClose(): void
    }>
  >
  export const SettingsForm: FC<
    PropsWithChildren<{
      labels: Record<'unavailable' | 'saveFailed' | 'save' | 'saving', string>
      state: Record<'available' | 'writable' | 'dirty' | 'invalid' | 'saving' | 'failed', boolean>
      onSave(): void
      onDiscard(): void
    }>
  >
}
