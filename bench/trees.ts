import { posix } from 'node:path'
import type { Rig } from './rig.ts'

/** One file in this many is a `.md` file that holds the word `needle`. */
export const NEEDLE_EVERY = 100

/** Runs in the distro, so it uses nothing of this module. */
function writeTree(root: string, files: number, perFolder: number, needleEvery: number): void {
  const fs = require('node:fs')
  const text = 'export const value = 1 // an ordinary line of source\n'.repeat(20)
  for (let n = 0; n < files; n++) {
    const folder = `${root}/${Math.floor(n / perFolder)}`
    if (n % perFolder === 0) fs.mkdirSync(folder, { recursive: true })
    if (n % needleEvery === 0) fs.writeFileSync(`${folder}/${n}.md`, `${text}needle\n`)
    else fs.writeFileSync(`${folder}/${n}.ts`, text)
  }
}

/** Makes files of 1 KiB in numbered folders under the returned one, unless they are there. */
export async function tree(rig: Rig, files: number, perFolder = 100, parent = '.'): Promise<string> {
  const root = posix.join(parent, `tree-${files}-${perFolder}`)
  if (await rig.sh(`[ -d ${root} ] || echo missing`)) await rig.node(writeTree, root, files, perFolder, NEEDLE_EVERY)
  return root
}
