// Archives with the layout of Git for Windows' own, which tests cannot download, and a server for them.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { packTar } from 'modern-tar'
import { stringify } from 'yaml'
import { type FileList, LIST_FILE, readFileList } from '../../runtime-src/win-bash/file-list.ts'
import { cache, cached, checkout, digest, need } from '../bed/cache.ts'

export type Entries = Record<string, string | Uint8Array | { type: 'link' | 'symlink'; linkname: string }>

const NAME = 'Git.tar.bz2'
export const LIST = await readFileList(join(checkout, 'payload'))

/** A program that is nothing but an import table. */
export function toyProgram(...libraries: string[]) {
  const [table, names] = [0x200, 0x300]
  const bytes = Buffer.alloc(names + 64 * libraries.length)
  const address = (offset: number) => offset - table + 0x1000
  bytes.write('MZ')
  bytes.write('PE', 0x40)
  const fields = { 0x3c: 0x40, 0x46: 1, 0x54: 240, 0x58: 0x20b, 0xd0: address(table), 0x154: address(table), 0x15c: table }
  for (const [offset, value] of Object.entries(fields)) bytes.writeUInt16LE(value, Number(offset))
  for (const [index, name] of libraries.entries()) {
    bytes.writeUInt32LE(address(names + 64 * index), table + 20 * index + 12)
    bytes.write(name, names + 64 * index)
  }
  return bytes
}

/** What the archive holds besides the listed files, after archive/release.sh of git-for-windows/build-extra. It has no LICENSE.txt. */
const FRAME: Entries = {
  'bin/bash.exe': 'a redirector',
  'cmd/git.exe': 'git',
  'dev/fd': { type: 'symlink', linkname: '/proc/self/fd' },
  'etc/': '',
  'etc/fstab': 'the mounts of the archive',
  'etc/package-versions.txt': 'bash 5',
  'etc/profile': 'exit 99',
  'mingw64/bin/git.exe': 'git',
  'mingw64/libexec/git-core/git.exe': { type: 'link', linkname: 'mingw64/bin/git.exe' },
  'usr/bin/ssh.exe': toyProgram('msys-crypto-3.dll'),
  'usr/bin/msys-crypto-3.dll': toyProgram(),
  'usr/share/licenses/gawk/LICENSE': 'the licence of gawk',
}

/** Everything on the list, for tests that run none of it. */
export const TOY_PROGRAMS: Entries = {
  ...Object.fromEntries(
    Object.values(LIST)
      .flatMap(({ tools, files = [] }) => [...tools.map((name) => `usr/bin/${name}.exe`), ...files])
      .map((path) => [path, toyProgram('KERNEL32.dll', 'msys-2.0.dll')]),
  ),
  'usr/bin/gawk.exe': toyProgram('msys-mpfr-6.dll'),
  'usr/bin/msys-gmp-10.dll': toyProgram(),
  'usr/bin/msys-mpfr-6.dll': toyProgram('msys-gmp-10.dll'),
  'usr/bin/msys-2.0.dll': toyProgram('ntdll.dll'),
}

/**
 * After a fork, MSYS2 reserves the child's stack as PAGE_NOACCESS. Windows ignores that, and Wine keeps it for each page that the
 * stack grows into, so a subshell that nests a few functions exits 1. This makes it PAGE_READWRITE.
 */
function letStackGrow(runtime: Buffer) {
  const at = runtime.indexOf('488b897801000041b90100000041b800200000', 0, 'hex')
  if (at === -1) throw new Error('this MSYS2 runtime is not the one that letStackGrow was written for')
  runtime[at + 9] = 4
}

/** The test bed's real bash, gawk and runtime, with scripts in place of the few coreutils that tests cannot do without. */
export function realPrograms(): Record<string, Buffer> {
  need('msys2')
  const read = (from: string, to: string) =>
    readdirSync(from, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => [`${to}/${name}`, readFileSync(join(from, name))])
  const programs = Object.fromEntries([
    ...['usr/bin', 'usr/libexec'].flatMap((folder) => read(join(cache, 'msys2/Library', folder), folder)),
    ...read(join(import.meta.dirname, 'stand-ins'), 'usr/bin'),
  ])
  letStackGrow(programs['usr/bin/msys-2.0.dll'])
  return programs
}

/** Needs Debian's bzip2. */
export async function buildArchive(programs: Entries) {
  const entries = Object.entries({ ...FRAME, ...programs }).map(([name, content]) => {
    const header = { name, size: 0, mtime: new Date(0) }
    if (name.endsWith('/')) return { header: { ...header, type: 'directory' as const } }
    if (typeof content === 'object' && 'linkname' in content) return { header: { ...header, ...content } }
    return { header: { ...header, size: Buffer.byteLength(content) }, body: content }
  })
  return execFileSync('bzip2', ['-1'], { input: await packTar(entries), maxBuffer: Infinity })
}

/** Makes `folder` a copy of payload/ whose pin names `archive`. */
export function pinArchive(folder: string, archive: Uint8Array, url: string, list = LIST) {
  if (!existsSync(join(folder, 'additions'))) cpSync(join(checkout, 'payload/additions'), join(folder, 'additions'), { recursive: true })
  const sha256 = createHash('sha256').update(archive).digest('hex')
  for (const [name, text] of [
    ['pin.json', JSON.stringify({ release: 'test', url, sha256 })],
    [LIST_FILE, stringify(list)],
  ] as const) {
    // An installed file may be a hard link into pnpm's store.
    rmSync(join(folder, name), { force: true })
    writeFileSync(join(folder, name), text)
  }
}

/** The list, less what the stand-in lacks. */
function listOf(programs: Entries): FileList {
  const has = (path: string) => path in programs || `${path}.exe` in programs
  return Object.fromEntries(
    Object.entries(LIST).map(([name, { licence, tools, files = [] }]) => [
      name,
      { licence, tools: tools.filter((tool) => has(`usr/bin/${tool}`)), files: files.filter(has) },
    ]),
  )
}

/** A folder with an archive of the real programs, and `payload/` as `pnpm payload` assembles it from that. */
function standIn() {
  const programs = realPrograms()
  const recipe = ['runtime-src/win-bash', 'payload/additions'].flatMap((folder) =>
    readdirSync(join(checkout, folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name))),
  )
  const key = digest(readFileSync(import.meta.filename), JSON.stringify(LIST), ...recipe, ...Object.entries(programs).flat())
  const folder = cached(`archives/${key}`, (draft) => {
    const [archive, payload] = [join(draft, NAME), join(draft, 'payload')]
    // In a process of its own, since the test bed is synchronous.
    const write = `const { buildArchive, realPrograms } = await import(process.argv[1]); process.stdout.write(await buildArchive(realPrograms()))`
    writeFileSync(
      archive,
      execFileSync(process.execPath, ['--input-type=module', '-e', write, import.meta.filename], { maxBuffer: Infinity }),
    )
    pinArchive(payload, readFileSync(archive), '', listOf(programs))
    execFileSync(process.execPath, [join(checkout, 'scripts/payload.ts'), '--folder', payload, '--archive', archive], { stdio: 'pipe' })
  })
  return { archive: join(folder, NAME), dist: join(folder, 'payload/dist'), list: listOf(programs) }
}

/** The path of an archive with the test bed's real bash and gawk. */
export function standInArchive() {
  return standIn().archive
}

/** Pins that archive in an installed plugin's `payload/`. */
export function pinStandIn(folder: string, url = `http://127.0.0.1:1/${NAME}`) {
  const { archive, list, dist } = standIn()
  pinArchive(folder, readFileSync(archive), url, list)
  return dist
}

/** Also gives the plugin the assembled tree, as a release has it. */
export function packStandInPayload(packageFolder: string) {
  const folder = join(packageFolder, 'payload')
  cpSync(pinStandIn(folder), join(folder, 'dist'), { recursive: true })
}

export async function serve(answer: Uint8Array | RequestListener) {
  const server = createServer(typeof answer === 'function' ? answer : (_request, response) => response.end(answer))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { server, origin, url: `${origin}/${NAME}`, close: () => server.close().closeAllConnections() }
}
