// Zips with the layout of MinGit, which tests cannot download, and a server for them.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { cache, cached, checkout, digest, need } from '../bed/cache.ts'

export type Entries = Record<string, string | Uint8Array>

/** What MinGit holds besides its MSYS2 programs. */
const FRAME: Entries = {
  'LICENSE.txt': 'the licence of the archive',
  'cmd/git.exe': 'git',
  'etc/': '',
  'etc/fstab': 'the mounts of the archive',
  'etc/package-versions.txt': 'bash 5',
  'etc/profile': 'exit 99',
  'mingw64/bin/git.exe': 'git',
  'usr/bin/ssh.exe': 'loads msys-crypto-3.dll',
  'usr/bin/msys-crypto-3.dll': 'used by ssh alone',
  'usr/share/licenses/gawk/LICENSE': 'the licence of gawk',
}

/** Text in place of programs, for tests that run none. */
export const TOY_PROGRAMS: Entries = {
  'usr/bin/sh.exe': 'loads msys-2.0.dll',
  'usr/bin/awk.exe': 'loads msys-mpfr-6.dll',
  'usr/bin/msys-gmp-10.dll': 'gmp',
  'usr/bin/msys-mpfr-6.dll': 'loads msys-gmp-10.dll',
  'usr/bin/msys-2.0.dll': 'the runtime',
}

/** The programs of an MSYS2 root. Like MinGit, it has bash only as sh.exe. */
function programsOf(msys2Root: string): Record<string, Buffer> {
  const bin = join(msys2Root, 'usr/bin')
  const names = readdirSync(bin).filter((name) => /\.(exe|dll)$/.test(name) && name !== 'bash.exe')
  return Object.fromEntries(names.map((name) => [`usr/bin/${name}`, readFileSync(join(bin, name))]))
}

export function buildArchive(programs: Entries) {
  const entries = Object.entries({ ...FRAME, ...programs }).map(([name, content]) => [name, Buffer.from(content)])
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1, mtime: '2020-01-01' }))
}

/** Makes `folder` a copy of payload/ whose pin names `archive`. */
export function pinArchive(folder: string, archive: Uint8Array, url: string) {
  if (!existsSync(join(folder, 'additions'))) cpSync(join(checkout, 'payload/additions'), join(folder, 'additions'), { recursive: true })
  // An installed file may be a hard link into pnpm's store.
  rmSync(join(folder, 'pin.json'), { force: true })
  writeFileSync(
    join(folder, 'pin.json'),
    JSON.stringify({ release: 'test', url, sha256: createHash('sha256').update(archive).digest('hex') }),
  )
}

/** The path of a zip with the test bed's real bash and gawk. */
export function standInArchive() {
  need('msys2')
  const programs = programsOf(join(cache, 'msys2/Library'))
  const key = digest(readFileSync(import.meta.filename), ...Object.entries(programs).flat())
  return join(
    cached(`archives/${key}`, (folder) => writeFileSync(join(folder, 'MinGit.zip'), buildArchive(programs))),
    'MinGit.zip',
  )
}

/** Pins that zip in an installed plugin and assembles it there, as `pnpm payload` does before a release. */
export function packStandInPayload(packageFolder: string) {
  const [folder, archive] = [join(packageFolder, 'payload'), standInArchive()]
  pinArchive(folder, readFileSync(archive), 'http://127.0.0.1:1/MinGit.zip')
  execFileSync(process.execPath, [join(checkout, 'scripts/payload.ts'), '--folder', folder, '--archive', archive], { stdio: 'pipe' })
}

export async function serve(answer: Uint8Array | RequestListener) {
  const server = createServer(typeof answer === 'function' ? answer : (_request, response) => response.end(answer))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { server, origin, url: `${origin}/MinGit.zip`, close: () => server.close().closeAllConnections() }
}
