// Generated from spec/notices/ by `pnpm gen`. Do not edit.

export const NOTICES = {
  unknownKey: 'Row "{row}" has no key "{key}", so it is ignored. The nearest key is "{nearest}".',
  rowTakesNoKeys: 'Row "{row}" takes no keys, so "{key}" is ignored.',
} as const

export type NoticeId = keyof typeof NOTICES

export interface NoticeParams {
  unknownKey: { key: string | number; nearest: string | number; row: string | number }
  rowTakesNoKeys: { key: string | number; row: string | number }
}
