import { createHash, subtle } from 'node:crypto'
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

export const MANIFEST_FILE = 'manifest.sha256'
export const BIN = 'usr/bin'
export const BASH = `${BIN}/bash.exe`

/** Contents by path, with `/` between the parts. */
export type Tree = Map<string, Uint8Array>

/** The files of a payload, in the format of `sha256sum`. */
export interface Manifest {
  readonly text: string
  readonly hashes: ReadonlyMap<string, string>
  /** Depends on the files alone, so releases with the same payload share a runtime copy. */
  readonly key: string
}

/** Hashes off the main thread, so that a boot can go on meanwhile. */
export async function sha256(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)).toString('hex')
}

/** Whether a relative path stays inside its folder on both Windows and POSIX, and names no NTFS stream. */
export function staysInside(path: string): boolean {
  return !/[\\:\n\0]/.test(path) && path.split('/').every((part) => !/^[. ]*$/.test(part))
}

function parseManifest(text: string): Manifest | undefined {
  const hashes = new Map<string, string>()
  for (const line of text.trimEnd().split('\n')) {
    const [, hash, path] = /^([0-9a-f]{64}) {2}(.+)$/.exec(line) ?? []
    if (hash === undefined || path === undefined || !staysInside(path)) return undefined
    hashes.set(path, hash)
  }
  return hashes.has(BASH) ? { text, hashes, key: keyOf(text) } : undefined
}

function keyOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16)
}

export async function manifestOf(tree: Tree): Promise<Manifest> {
  const paths = [...tree.keys()].sort()
  const hashes = new Map(await Promise.all(paths.map(async (path) => [path, await sha256(tree.get(path)!)] as const)))
  const text = paths.map((path) => `${hashes.get(path)}  ${path}\n`).join('')
  return { text, hashes, key: keyOf(text) }
}

/** Returns undefined for a manifest that is absent or malformed. */
export function readManifest(root: string): Promise<Manifest | undefined> {
  return readFile(join(root, MANIFEST_FILE), 'utf8').then(parseManifest, () => undefined)
}

/** The files that are missing or changed, and those that do not belong where programs and DLLs are looked up. */
export async function findDamage(root: string, { hashes }: Manifest): Promise<string[]> {
  const damaged = await Promise.all(
    [...hashes].map(async ([path, expected]) => {
      const actual = await readFile(join(root, path)).then(sha256, () => undefined)
      return actual === expected ? [] : [path]
    }),
  )
  const programs = await readdir(join(root, BIN)).catch(() => [])
  return [...damaged.flat(), ...programs.map((name) => `${BIN}/${name}`).filter((path) => !hashes.has(path))]
}

/** The files that `findDamage` reports, and the manifest file if it differs from `manifest`. */
export async function findDifferences(root: string, manifest: Manifest): Promise<string[]> {
  const stale = (await readManifest(root))?.key === manifest.key ? [] : [MANIFEST_FILE]
  return [...(await findDamage(root, manifest)), ...stale]
}

export async function writeTree(root: string, tree: Tree): Promise<void> {
  for (const [path, bytes] of tree) {
    await mkdir(dirname(join(root, path)), { recursive: true })
    await writeFile(join(root, path), bytes, { mode: path.startsWith(`${BIN}/`) || path.endsWith('.exe') ? 0o755 : 0o644 })
  }
}
