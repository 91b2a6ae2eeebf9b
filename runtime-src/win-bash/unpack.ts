import { posix } from 'node:path'
import { ReadableStream } from 'node:stream/web'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { PosixEnvError } from '../base/errors.ts'
import { staysInside, type Tree } from './manifest.ts'

const SLICE_BYTES = 65_536

/** Decompresses in small slices. The decompressor is synchronous, and the whole archive would block the harness for seconds. */
async function* decompress(archive: Uint8Array, signal: AbortSignal | undefined): AsyncGenerator<Uint8Array> {
  const blocks: Uint8Array[] = []
  const decompressor = (await import('unbzip2-stream')).default().on('data', (block: Uint8Array) => blocks.push(block))
  for (let at = 0; at < archive.length; at += SLICE_BYTES) {
    decompressor.write(await nextTurn(archive.subarray(at, at + SLICE_BYTES), { signal }))
    yield* blocks.splice(0)
  }
  decompressor.end()
  yield* blocks
}

/** The wanted files of a .tar.bz2. A link becomes a copy of its target, if that is wanted too. */
export async function unpack(archive: Uint8Array, isWanted: (path: string) => boolean, signal?: AbortSignal): Promise<Tree> {
  const { unpackTar } = await import('modern-tar')
  let unsafe: string | undefined
  const entries = await unpackTar(ReadableStream.from(decompress(archive, signal)) as Parameters<typeof unpackTar>[0], {
    filter({ name, type }) {
      if (!staysInside(name.replace(/\/$/, ''))) unsafe ??= name
      return type !== 'directory' && isWanted(name)
    },
  })
  if (unsafe !== undefined) throw new PosixEnvError('PAYLOAD_UNSAFE_ENTRY', { entry: unsafe })
  const tree: Tree = new Map()
  for (const { header, data } of entries) if (header.type === 'file') tree.set(header.name, data ?? new Uint8Array())
  for (const { header } of entries) {
    const { name, type, linkname = '' } = header
    const target = type === 'symlink' ? posix.resolve('/', posix.dirname(name), linkname).slice(1) : linkname
    // To MSYS, `gawk` also means `gawk.exe`.
    const [suffix, bytes] = tree.has(target) ? ['', tree.get(target)] : ['.exe', tree.get(`${target}.exe`)]
    if (bytes !== undefined) tree.set(`${target}${suffix}`.endsWith('.exe') ? name.replace(/(\.exe)?$/, '.exe') : name, bytes)
  }
  return tree
}
