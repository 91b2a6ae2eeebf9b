import { readFileSync } from 'node:fs'
import { PATHS } from '../../../generated/sandbox.ts'
import { namesIn, succeeds } from '../linux/quiet-fs.ts'

const MESSAGE = 'Read-only file system'
const MO_MAGIC = 0x950412de
let known: string[] | undefined

/** Looks `MESSAGE` up in a catalog of gettext's, whose table of messages is sorted. */
function translationIn(catalog: Buffer): string | undefined {
  if (catalog.readUInt32LE(0) !== MO_MAGIC) return undefined
  const entry = (table: number, index: number): string => {
    const at = catalog.readUInt32LE(table) + 8 * index
    const start = catalog.readUInt32LE(at + 4)
    return catalog.toString('utf8', start, start + catalog.readUInt32LE(at))
  }
  for (let low = 0, high = catalog.readUInt32LE(8); low < high;) {
    const middle = (low + high) >> 1
    const original = entry(12, middle)
    if (original === MESSAGE) return entry(16, middle)
    if (original < MESSAGE) low = middle + 1
    else high = middle
  }
  return undefined
}

/** How the distro's C library words `EROFS`, in each language that it has, in lower case. */
export function readOnlyTranslations(): string[] {
  if (known !== undefined) return known
  const found = new Set<string | undefined>()
  for (const folder of PATHS.translations) {
    for (const language of namesIn(folder))
      succeeds(() => found.add(translationIn(readFileSync(`${folder}/${language}/LC_MESSAGES/libc.mo`))))
  }
  return (known = [...found].flatMap((text) => (text ? text.toLowerCase() : [])))
}
