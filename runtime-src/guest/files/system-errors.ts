import type { Parameter } from '../../../generated/notices.ts'
import { hasCode, messageOf, PosixEnvError } from '../../base/errors.ts'

/** Runs a file operation, and gives its system errors their catalogued form. */
export async function withFileErrors<Result>(verb: Parameter, path: string, operation: () => Promise<Result>): Promise<Result> {
  try {
    return await operation()
  } catch (error) {
    if (error instanceof PosixEnvError) throw error
    if (hasCode(error, 'ENOENT')) throw new PosixEnvError('FILE_NOT_FOUND', { verb, path })
    if (hasCode(error, 'ENOTDIR')) throw new PosixEnvError('FILE_PARENT_NOT_DIRECTORY', { verb, path })
    if (hasCode(error, 'EACCES', 'EPERM')) throw new PosixEnvError('FILE_PERMISSION_DENIED', { verb, path })
    if (hasCode(error, 'EROFS')) throw new PosixEnvError('FILE_SYSTEM_READ_ONLY', { verb, path })
    if (hasCode(error, 'ENOSPC', 'EDQUOT')) throw new PosixEnvError('FILE_DISK_FULL', { verb, path })
    // Node appends the call and the real path, which may be a staging file's.
    throw new PosixEnvError('FILE_IO_ERROR', { verb, path, detail: messageOf(error).replace(/, \w+ '[^]*/, '') })
  }
}
