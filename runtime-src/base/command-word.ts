/** Quotes a path as `/posix` reads it. */
export function commandWord(path: string): string {
  if (/^[\p{L}\w@%+=:,./-]+$/u.test(path)) return path
  return /["$]/.test(path) ? `'${path}'` : `"${path}"`
}
