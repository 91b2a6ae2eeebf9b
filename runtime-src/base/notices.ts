import { NOTICES, type NoticeId, type NoticeParams } from '../../generated/notices.ts'
import { fillPlaceholders } from './errors.ts'

/** A line of the catalog in `spec/notices/`, for the model or the log. */
export function notice<Id extends NoticeId>(id: Id, params: NoticeParams[Id]): string {
  return fillPlaceholders(NOTICES[id], params)
}

export interface Phrase {
  notice: NoticeId
  params: object
}

/** A line of the catalog that is worded only when it is read, in the reader's language. It can be a parameter of an error. */
export function phrase<Id extends NoticeId>(id: Id, params: NoticeParams[Id]): Phrase {
  return { notice: id, params }
}
