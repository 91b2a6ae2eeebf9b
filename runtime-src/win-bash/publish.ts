import { existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { findDamage, findDifferences, type Manifest, MANIFEST_FILE, type Tree, writeTree } from './manifest.ts'
import { createOwnedFolder, reclaimFolders, removeFolder } from './owned-folders.ts'

/**
 * Makes `root` hold `tree`. A new folder appears whole, by one rename. One that exists is mended file by file, because
 * Windows will not move a folder from which a program runs. Any number of processes may do this at once.
 */
export async function publish(root: string, tree: Tree, manifest: Manifest): Promise<void> {
  await reclaimFolders(dirname(root))
  const staging = createOwnedFolder(dirname(root))
  try {
    await writeTree(staging, new Map([...tree, [MANIFEST_FILE, Buffer.from(manifest.text)]]))
    await rename(staging, root).catch(() => mend(root, staging, manifest))
  } finally {
    await removeFolder(staging)
  }
}

async function mend(root: string, staging: string, manifest: Manifest): Promise<void> {
  try {
    for (const path of await findDifferences(root, manifest)) {
      const [from, to] = [join(staging, path), join(root, path)]
      await mkdir(dirname(to), { recursive: true })
      await (existsSync(from) ? rename(from, to) : rm(to, { recursive: true, force: true }))
    }
  } catch (error) {
    // Another process may have mended the file first, and be running it.
    if ((await findDamage(root, manifest)).length > 0) throw error
  }
}
