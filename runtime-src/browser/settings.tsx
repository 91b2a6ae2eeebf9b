import { SettingsForm } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useContext, useState } from 'react'
import { PAGE_LIMITS, type SettingKey, SETTINGS } from '../../generated/page.ts'
import { act, useQuery } from './api.ts'
import { type Draft, draftOf, SettingField, valueOf } from './setting-field.tsx'
import { LanguageContext, useText } from './texts.ts'

/** The edits that are not saved yet. A key without a draft is to be unset. */
type Edits = ReadonlyMap<SettingKey, Draft | undefined>

/** The form for the keys that have a `title` in the spec, on the plugin's own page. */
export function Settings(): ReactNode {
  const [t, language] = [useText(), useContext(LanguageContext)]
  const { value: rows, error } = useQuery('settings', {}, PAGE_LIMITS.pageSlowPollMs)
  const [edits, setEdits] = useState<Edits>(new Map())
  const [saving, setSaving] = useState(false)
  const [failure, setFailure] = useState('')
  if (rows === undefined && error === undefined) return null

  async function save(): Promise<void> {
    const changes = [...edits].map(([setting, draft]) => ({
      row: setting.row,
      key: setting.key,
      value: draft === undefined ? undefined : valueOf(setting, draft),
    }))
    setSaving(true)
    setFailure('')
    await act('saveSettings', { changes }).then(
      () => setEdits(new Map()),
      ({ message }: Error) => setFailure(message),
    )
    setSaving(false)
  }

  function field(setting: SettingKey): ReactNode {
    const { set, fallback } = rows![setting.row]!
    const stored = edits.has(setting) ? edits.get(setting) : set[setting.key]
    const computed = JSON.stringify(stored ?? null).includes('"__jsExpr":')
    const edit = (draft?: Draft): void => setEdits(new Map(edits).set(setting, draft))
    const draft = draftOf(setting, (computed ? undefined : stored) ?? fallback[setting.key])
    const onReset = stored === undefined ? undefined : () => edit()
    return <SettingField key={setting.key} setting={setting} draft={draft} computed={computed} onEdit={edit} onReset={onReset} />
  }

  const invalid = [...edits].some(([setting, draft]) => draft !== undefined && valueOf(setting, draft) === undefined)
  return (
    <SettingsForm
      labels={{ unavailable: error ?? '', saveFailed: failure, save: t('pageSave'), saving: t('pageWorking') }}
      state={{ available: rows !== undefined, writable: true, dirty: edits.size > 0, invalid, saving, failed: failure !== '' }}
      onSave={save}
      onDiscard={() => setEdits(new Map())}
    >
      {SETTINGS.filter(({ row }) => rows?.[row]).map(({ row, title, keys }) => (
        <fieldset key={row} className="posix-settings" disabled={saving}>
          <legend>{title[language]}</legend>
          {keys.map(field)}
        </fieldset>
      ))}
    </SettingsForm>
  )
}
