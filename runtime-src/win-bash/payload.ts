import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PosixEnvError } from '../base/errors.ts'
import { curate } from './curate.ts'
import { download, type DownloadOptions } from './download.ts'
import { LIST_FILE, readFileList } from './file-list.ts'
import { findDamage, type Manifest, MANIFEST_FILE, manifestOf, readManifest, sha256, type Tree } from './manifest.ts'
import { publish } from './publish.ts'

/** The package's `payload/`. This module and its bundle are both two folders below the package. */
export const PAYLOAD_FOLDER = fileURLToPath(new URL('../../payload', import.meta.url))

export interface Pin {
  readonly release: string
  readonly url: string
  readonly sha256: string
}

export interface AssembleOptions extends DownloadOptions {
  /** A mirror's URL or a local file, in place of the pinned URL. The pinned hash applies all the same. */
  readonly archive?: string | undefined
}

export interface VerifiedPayload {
  readonly status: 'ready'
  readonly root: string
  readonly manifest: Manifest
}

export type PayloadState = VerifiedPayload | { readonly status: 'missing' | 'damaged'; readonly error: PosixEnvError }

export async function readPin(folder: string = PAYLOAD_FOLDER): Promise<Pin> {
  return JSON.parse(new TextDecoder().decode(await readFile(join(folder, 'pin.json'))))
}

/** Where `pnpm payload` puts the tree that a release ships. */
export function packagedRoot(folder: string = PAYLOAD_FOLDER): string {
  return join(folder, 'dist')
}

/** Downloads, checks and curates the pinned archive, and adds our own files. It writes nothing. */
export async function assemble(options: AssembleOptions, folder: string = PAYLOAD_FOLDER): Promise<Tree> {
  const pin = await readPin(folder)
  const source = options.archive || pin.url
  const archive = await download(source, options)
  const actual = await sha256(archive)
  if (actual !== pin.sha256) throw new PosixEnvError('PAYLOAD_HASH_MISMATCH', { source, actual, expected: pin.sha256, url: pin.url })
  return new Map([...(await curate(archive, await readFileList(folder), options.signal)), ...(await readAdditions(folder))])
}

/** The verified payload: the package's own, else the one that `installPayload` put under `dshHome`. */
export async function inspectPayload(dshHome: string, folder: string = PAYLOAD_FOLDER): Promise<PayloadState> {
  const packaged = await inspectTree(packagedRoot(folder))
  if (packaged?.status === 'ready') return packaged
  const installed = await inspectTree(await installedRoot(dshHome, folder))
  return installed ?? packaged ?? { status: 'missing', error: new PosixEnvError('PAYLOAD_MISSING', {}) }
}

/** Assembles the payload under `dshHome`, unless a sound one is at hand. */
export async function installPayload(dshHome: string, options: AssembleOptions, folder: string = PAYLOAD_FOLDER): Promise<VerifiedPayload> {
  const state = await inspectPayload(dshHome, folder)
  if (state.status === 'ready') return state
  const tree = await assemble(options, folder)
  const [root, manifest] = await Promise.all([installedRoot(dshHome, folder), manifestOf(tree)])
  await publish(root, tree, manifest)
  return { status: 'ready', root, manifest }
}

export function runtimeRoot({ manifest }: VerifiedPayload, dshHome: string): string {
  return join(dshHome, 'win-bash', 'runtime', manifest.key)
}

/** The folder for shells to run from, made or mended as needed. Windows could not update a package from which a bash runs. */
export async function ensureRuntimeCopy(payload: VerifiedPayload, dshHome: string): Promise<string> {
  const { root, manifest } = payload
  const copy = runtimeRoot(payload, dshHome)
  if ((await findDamage(copy, manifest)).length === 0) return copy
  await assertSound(root, manifest)
  await publish(copy, await readTree(root, [...manifest.hashes.keys()]), manifest)
  return copy
}

export async function assertSound(root: string, manifest: Manifest): Promise<void> {
  const damage = await findDamage(root, manifest)
  if (damage.length > 0) throw damaged(root, damage)
}

/** Checks a tree against its manifest. Returns undefined if there is no tree at all. */
async function inspectTree(root: string): Promise<PayloadState | undefined> {
  if (!existsSync(root)) return undefined
  const manifest = await readManifest(root)
  const damage = manifest === undefined ? [MANIFEST_FILE] : await findDamage(root, manifest)
  if (manifest === undefined || damage.length > 0) return { status: 'damaged', error: damaged(root, damage) }
  return { status: 'ready', root, manifest }
}

function damaged(root: string, paths: string[]): PosixEnvError {
  return new PosixEnvError('PAYLOAD_DAMAGED', { root, count: paths.length, first: paths[0]! })
}

/** Where set-up installs the payload. The name hashes the pin, the list and the additions, so another release's tree is never used. */
async function installedRoot(dshHome: string, folder: string): Promise<string> {
  const recipe = new Map([
    ...(await readAdditions(folder)),
    ...(await readTree(folder, [LIST_FILE])),
    ['pin', Buffer.from((await readPin(folder)).sha256)],
  ])
  return join(dshHome, 'win-bash', 'payload', (await manifestOf(recipe)).key)
}

async function readAdditions(folder: string): Promise<Tree> {
  const root = join(folder, 'additions')
  const files = (await readdir(root, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile())
  return readTree(
    root,
    files.map(({ parentPath, name }) => relative(root, join(parentPath, name)).replaceAll(sep, '/')),
  )
}

async function readTree(root: string, paths: string[]): Promise<Tree> {
  return new Map(await Promise.all(paths.map(async (path) => [path, await readFile(join(root, path))] as const)))
}
