import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { compareText } from './faults.ts'
import type { Files } from './spec/types.ts'

export interface Drift {
  readonly name: string
  readonly state: 'missing' | 'outdated' | 'stale'
}

function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return []
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
}

/** How `folder` differs from `files`. */
export function findDrift(folder: string, files: Files): Drift[] {
  const present = filesUnder(folder)
  const drift = present.filter((name) => !Object.hasOwn(files, name)).map((name): Drift => ({ name, state: 'stale' }))
  for (const [name, text] of Object.entries(files)) {
    if (!present.includes(name)) drift.push({ name, state: 'missing' })
    else if (readFileSync(join(folder, name), 'utf8') !== text) drift.push({ name, state: 'outdated' })
  }
  return drift.toSorted((a, b) => compareText(a.name, b.name))
}

/** Touches only the files that drifted, so that watchers of the others stay quiet. */
export function mendDrift(folder: string, files: Files, drift: readonly Drift[]): void {
  for (const { name } of drift.filter(({ state }) => state === 'stale')) rmSync(join(folder, name))
  for (const { name } of drift) {
    const text = files[name]
    if (text === undefined) continue
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
  removeEmptyFolders(folder)
}

function removeEmptyFolders(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeEmptyFolders(join(folder, entry.name))
  }
  if (readdirSync(folder).length === 0) rmdirSync(folder)
}
