import { PosixEnvError } from '../base/errors.ts'
import type { FileList } from './file-list.ts'
import { importedLibraries } from './imports.ts'
import { BASH, BIN, type Tree } from './manifest.ts'
import { unpack } from './unpack.ts'

const LICENCES = 'usr/share/licenses/'
/** The list of package versions, to which the offer of source code refers. */
const VERSIONS = 'etc/package-versions.txt'
/** MSYS2's own DLLs have this prefix. All others come with Windows. */
const OWN_LIBRARY = /^msys-/i

/** The listed files, the DLLs that they import and the licence texts, out of Git for Windows' archive. */
export async function curate(archive: Uint8Array, list: FileList, signal?: AbortSignal): Promise<Tree> {
  const packages = Object.values(list)
  const files = [VERSIONS, ...packages.flatMap((listed) => listed.files ?? [])]
  const available = await unpack(archive, (path) => path.startsWith(`${BIN}/`) || path.startsWith(LICENCES) || files.includes(path), signal)
  if (!available.has(BASH)) throw new PosixEnvError('PAYLOAD_NO_SHELL', { entry: BASH })
  const tools = packages.flatMap((listed) => listed.tools).map((name) => `${BIN}/${name}`)
  const licences = [...available.keys()].filter((path) => path.startsWith(LICENCES))
  const paths = [...tools.map((path) => (available.has(`${path}.exe`) ? `${path}.exe` : path)), ...files, ...licences]
  const spellings = new Map([...available.keys()].map((path) => [path.toLowerCase(), path]))
  // Each path with the file that imports it. The loop also visits what it adds.
  const needed = new Map<string, string | undefined>(paths.map((path) => [path, undefined]))
  const tree: Tree = new Map()
  const missing: string[] = []
  for (const [path, importer] of needed) {
    const bytes = available.get(path)
    if (bytes === undefined) {
      missing.push(importer === undefined ? path : `${path} (${importer})`)
      continue
    }
    tree.set(path, bytes)
    for (const name of importedLibraries(bytes)) {
      const library = spellings.get(`${BIN}/${name.toLowerCase()}`) ?? (OWN_LIBRARY.test(name) ? `${BIN}/${name}` : undefined)
      if (library !== undefined && !needed.has(library)) needed.set(library, path)
    }
  }
  if (missing.length > 0) throw new PosixEnvError('PAYLOAD_INCOMPLETE', { files: missing.join(', ') })
  return tree
}
