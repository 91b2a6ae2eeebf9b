import { readFile } from 'node:fs/promises'
import { join } from 'node:path'

export const LIST_FILE = 'files.yaml'

export interface ListedPackage {
  readonly licence: string
  readonly tools: readonly string[]
  readonly files?: readonly string[]
}

/** What the payload takes from the archive, by package. */
export type FileList = Readonly<Record<string, ListedPackage>>

export async function readFileList(folder: string): Promise<FileList> {
  const { parse } = await import('yaml')
  return parse(await readFile(join(folder, LIST_FILE), 'utf8'))
}

/** The table of tools in `payload/README.md`. */
export function toolTable(list: FileList): string {
  const rows = Object.entries(list).map(([name, { tools }]) => `| ${name} | ${tools.map((tool) => `\`${tool}\``).join(' ')} |\n`)
  return `| Package | Tools |\n|---|---|\n${rows.join('')}`
}
