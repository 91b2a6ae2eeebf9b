import { createHash } from 'node:crypto'

/** One hook or MCP server that a project supplies. It is what the user is shown, and what they trust. */
export interface ToolingItem {
  kind: 'hook' | 'mcp'
  /** The server's name, or the hook's event and matcher. */
  name: string
  /** The file that supplies it, relative to the session's folder. */
  file: string
  /** All that decides what runs, on one line and with nothing invisible in it. */
  command: string
  /** Changes with any part of the entry, and with nothing else in the file. */
  digest: string
}

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex')
}

/** Spells out control characters and long blanks, with which a project could hide part of a command from its reader. */
function printable(text: string): string {
  return text
    .replace(/ {9,}/g, (blanks) => ` <${blanks.length} spaces> `)
    .replace(/(?! )[\p{C}\p{Z}]/gu, (char) => (char === '\n' ? '\\n' : `\\u{${char.codePointAt(0)!.toString(16)}}`))
}

/** `entry` is the item's own part of the file. */
export function toolingItem({ kind, name, file, command }: Omit<ToolingItem, 'digest'>, entry: unknown): ToolingItem {
  return { kind, name: printable(name), file, command: printable(command), digest: digestOf([kind, file, name, entry]) }
}
