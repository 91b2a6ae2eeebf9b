// Moves a layer of format v1, which had one upper folder for each cache and generation, into today's single tree.

import { mkdirSync, renameSync } from 'node:fs'
import { posix } from 'node:path'
import { inFolder, type PathHandle } from '../linux/path-handle.ts'
import { namesIn } from '../linux/quiet-fs.ts'
import type { Variables } from '../login/report.ts'
import { type Layer, type LayerStore, namesLiveProcess, readJson } from './layer.ts'
import { entriesIn, entryAt, moveEntry, moveToTrash, opaqueFolders, removeTrees, unlock, within } from './upper.ts'

interface RecordV1 {
  workspace: string
  made: number
  /** The cache that each part covers. */
  parts: Record<string, string>
  variables: Variables
}

function isLeased(folder: string): boolean {
  return namesIn(`${folder}/leases`).some(namesLiveProcess)
}

/** Moves the entries of the folder `newer` into `older`, so that `older` shows what an overlay of the two did. */
async function merge(newer: string, older: PathHandle, trash: string): Promise<void> {
  await within(newer, '', async (source) => {
    const entries = entriesIn(source)
    const inBoth = entries.filter((entry) => entry.isDirectory() && entryAt(`${older.path}/${entry.name}`)?.isDirectory())
    const names = inBoth.map(({ name }) => name)
    const opaque = (await opaqueFolders(`${newer}/`, names)) ?? []
    unlock(older)
    for (const { name } of entries) {
      if (names.includes(name) && !opaque.includes(name)) {
        await within(older.path, name, (folder) => merge(`${newer}/${name}`, folder, trash))
        continue
      }
      if (entryAt(`${older.path}/${name}`)) moveToTrash(older, name, trash)
      moveEntry(source, name, `${older.path}/${name}`)
    }
  })
}

/** Every step is a rename, so the next attempt goes on where an interrupted one stopped. */
async function migrate(old: string, layer: Layer, { workspace, made, parts, variables }: RecordV1): Promise<void> {
  const merged = `${old}/merged`
  const generations = namesIn(old).filter((name) => /^\d+$/.test(name))
  mkdirSync(merged, { recursive: true })
  for (const generation of generations.sort((a, b) => Number(a) - Number(b))) {
    for (const [part, path] of Object.entries(parts)) {
      inFolder(merged, path, true, () => {})
      await within(merged, path, (folder) => merge(`${old}/${generation}/${part}/upper`, folder, layer.trash))
    }
  }
  // This exists if an older harness still used the layer when a newer one first ran.
  await within(merged, '', (folder) => merge(layer.upper, folder, layer.trash))
  layer.save({ workspace, variables, cachesSince: made })
  await within(layer.folder, '', (folder) => entryAt(layer.upper) && moveToTrash(folder, 'upper', layer.trash))
  renameSync(merged, layer.upper)
  await within(posix.dirname(old), '', (folder) => moveToTrash(folder, posix.basename(old), layer.trash))
}

/** Migrates the workspace's v1 layer, if it has one that no sandbox uses. The caller holds the layer's lock. */
export async function migrateLayer(store: LayerStore, layer: Layer): Promise<void> {
  const old = `${store.base}/v1/${posix.basename(layer.folder)}`
  const { workspace, made = 0, parts, variables = {} } = readJson<RecordV1>(`${old}/layer.json`)
  if (workspace !== undefined && parts !== undefined && !isLeased(old) && !layer.inUse)
    await migrate(old, layer, { workspace, made, parts, variables })
}

/** Migrates every v1 layer, and deletes those that v1 had dropped. One that fails stays as it is. */
export async function migrateAll(store: LayerStore): Promise<void> {
  for (const name of namesIn(`${store.base}/v1`)) {
    const old = `${store.base}/v1/${name}`
    if (name.startsWith('dropped-')) await removeTrees(isLeased(old) ? [] : [old])
    const { workspace } = readJson<RecordV1>(`${old}/layer.json`)
    if (workspace === undefined) continue
    const layer = store.of(workspace)
    await layer.locked(() => migrateLayer(store, layer)).catch(() => {})
  }
}
