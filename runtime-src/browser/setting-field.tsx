import { Button, Switch } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ChangeEvent, type ReactNode, useContext, useId } from 'react'
import type { SettingKey } from '../../generated/page.ts'
import { LanguageContext, useText } from './texts.ts'

/** What a control holds: a switch's state, or the text in a box. */
export type Draft = string | boolean

export function draftOf({ type }: SettingKey, value: unknown): Draft {
  if (type === 'boolean') return value === true
  return Array.isArray(value) ? value.join('\n') : String(value)
}

/** The key's value, or undefined if the draft is not one. */
export function valueOf({ type, values, min = -Infinity, max = Infinity }: SettingKey, draft: Draft): unknown {
  if (typeof draft === 'boolean') return draft
  if (type === 'enum') return values!.find((value) => String(value) === draft)
  if (type === 'string-list') return draft.split('\n').flatMap((line) => line.trim() || [])
  if (type !== 'integer' && type !== 'number') return draft.trim()
  const number = draft.trim() === '' ? NaN : Number(draft)
  return number >= min && number <= max && (type === 'number' || Number.isInteger(number)) ? number : undefined
}

interface FieldProps {
  setting: SettingKey
  draft: Draft
  /** The profile works the value out, so the form leaves it alone. */
  computed: boolean
  onEdit(draft: Draft): void
  /** Given if the key is set. */
  onReset?(): void
}

function Control({ id, label, setting, draft, computed, onEdit }: FieldProps & { id: string; label: string }): ReactNode {
  if (typeof draft === 'boolean') return <Switch checked={draft} label={label} disabled={computed} onChange={onEdit} />
  const props = {
    id,
    'value': draft,
    'disabled': computed,
    'spellCheck': false,
    'aria-invalid': valueOf(setting, draft) === undefined,
    'onChange': ({ target }: ChangeEvent<{ value: string }>) => onEdit(target.value),
  }
  if (setting.type === 'string-list') return <textarea rows={Math.max(2, draft.split('\n').length)} {...props} />
  if (setting.type !== 'enum') return <input type="text" {...props} />
  return (
    <select {...props}>
      {setting.values!.map((value) => (
        <option key={String(value)}>{String(value)}</option>
      ))}
    </select>
  )
}

export function SettingField(props: FieldProps): ReactNode {
  const { setting, draft, computed, onReset } = props
  const [t, language, id] = [useText(), useContext(LanguageContext), useId()]
  const label = setting.title[language]
  // In the spec, a pair of backticks marks code.
  const description = setting.description[language].split('`').map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))
  return (
    <div className="posix-field">
      <label htmlFor={id}>{label}</label>
      {onReset && (
        <Button size="sm" aria-label={`${t('pageReset')}: ${label}`} onClick={onReset}>
          {t('pageReset')}
        </Button>
      )}
      <Control {...props} id={id} label={label} />
      {valueOf(setting, draft) === undefined && (
        <p className="posix-failed">{t('pageBadNumber', { min: setting.min ?? '−∞', max: setting.max ?? '∞' })}</p>
      )}
      <p>
        {description} {setting.type === 'string-list' && t('pageOnePerLine')} {computed && t('pageComputed')}
      </p>
    </div>
  )
}
