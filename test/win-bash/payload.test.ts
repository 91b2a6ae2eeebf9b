import { execFile, execFileSync } from 'node:child_process'
import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { basename, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { toolTable } from '../../runtime-src/win-bash/file-list.ts'
import { findDamage } from '../../runtime-src/win-bash/manifest.ts'
import { createOwnedFolder, reclaimFolders } from '../../runtime-src/win-bash/owned-folders.ts'
import { assemble, ensureRuntimeCopy, inspectPayload, installPayload, readPin } from '../../runtime-src/win-bash/payload.ts'
import { checkout, need } from '../bed/cache.ts'
import { withPnpm } from '../bed/install.ts'
import { scratchFolder } from '../shell/linux-bash.ts'
import { buildArchive, type Entries, LIST, pinArchive, serve, TOY_PROGRAMS, toyProgram } from './archive.ts'

need('apt:bzip2')

const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd: checkout })

async function served(answer: Parameters<typeof serve>[0]) {
  const server = await serve(answer)
  onTestFinished(server.close)
  return server
}

async function pinned(programs = TOY_PROGRAMS) {
  const archive = await buildArchive(programs)
  const [folder, home, server] = [scratchFolder(), scratchFolder(), await served(archive)]
  pinArchive(folder, archive, server.url)
  const pnpmPayload = (...args: string[]) => node('scripts/payload.ts', '--folder', folder, ...args)
  return { archive, folder, home, server, pnpmPayload, install: () => installPayload(home, {}, folder) }
}

function without(...paths: string[]) {
  return Object.fromEntries(Object.entries(TOY_PROGRAMS).filter(([path]) => !paths.includes(path)))
}

beforeEach(() => {
  for (const name of Object.keys(process.env).filter((name) => /_proxy$/i.test(name))) vi.stubEnv(name, undefined)
  return () => vi.unstubAllEnvs()
})

it('the pin names a release archive and a SHA-256', async () => {
  const { url, sha256 } = await readPin()
  expect(`${url} ${sha256}`).toMatch(/^https:.*\/Git-.*-64-bit\.tar\.bz2 [0-9a-f]{64}$/)
})

it("the payload's README has the list's own table of tools, which `pnpm payload --tools` prints", () => {
  expect(readFileSync(join(checkout, 'payload/README.md'), 'utf8')).toContain(`\n\n${toolTable(LIST)}\n`)
})

describe('the assembler', () => {
  it('keeps the listed files, their DLLs and the licences, and adds our files', async () => {
    const { folder, archive } = await pinned()
    const onProgress = vi.fn()
    const tree = await assemble({ onProgress }, folder)
    const licences = ['GPL-2.0.txt', 'GPL-3.0.txt', 'LGPL-2.1.txt', 'LGPL-3.0.txt', 'gawk/LICENSE'].map(
      (name) => `usr/share/licenses/${name}`,
    )
    const ours = ['SOURCE.txt', 'etc/fstab', 'etc/nsswitch.conf', 'etc/package-versions.txt']
    expect([...tree.keys()].sort()).toEqual([...Object.keys(TOY_PROGRAMS), ...licences, ...ours].sort())
    for (const tool of 'chmod tee which stat realpath cygpath ps patch timeout xargs diff tar gzip'.split(' ')) {
      expect([...tree.keys()]).toContain(`usr/bin/${tool}.exe`)
    }
    expect(String(tree.get('etc/fstab'))).toContain('usertemp')
    expect(onProgress).toHaveBeenLastCalledWith(archive.length, archive.length)
  })

  it('takes a script for a tool, and copies what a link names', async () => {
    const { folder } = await pinned({
      ...without('usr/bin/egrep.exe', 'usr/bin/awk.exe', 'usr/bin/sh.exe'),
      'usr/bin/egrep': '#!/bin/sh',
      'usr/bin/awk': { type: 'symlink', linkname: 'gawk' },
      'usr/bin/sh.exe': { type: 'link', linkname: 'usr/bin/bash.exe' },
    })
    const tree = await assemble({}, folder)
    expect(['egrep', 'awk.exe', 'sh.exe'].map((name) => Buffer.from(tree.get(`usr/bin/${name}`)!))).toEqual([
      Buffer.from('#!/bin/sh'),
      TOY_PROGRAMS['usr/bin/gawk.exe'],
      TOY_PROGRAMS['usr/bin/bash.exe'],
    ])
  })

  it.each<[string, Entries]>([
    ['usr/bin/tee, usr/share/misc/magic.mgc', without('usr/bin/tee.exe', 'usr/share/misc/magic.mgc')],
    ['usr/bin/msys-gmp-10.dll (usr/bin/msys-mpfr-6.dll)', without('usr/bin/msys-gmp-10.dll')],
    ['usr/bin/MSYS-Z.DLL (usr/bin/tar.exe)', { ...TOY_PROGRAMS, 'usr/bin/tar.exe': toyProgram('MSYS-2.0.DLL', 'MSYS-Z.DLL') }],
  ])('installs nothing from an archive that lacks %s', async (files, programs) => {
    const { install, home } = await pinned(programs)
    await expect(install()).rejects.toMatchObject({ code: 'PAYLOAD_INCOMPLETE', params: { files } })
    expect(readdirSync(home)).toEqual([])
  })

  it('takes a local file, or a mirror that redirects, in place of the pinned URL', async () => {
    const { folder, archive, home, server } = await pinned()
    const expected = await assemble({}, folder)
    server.close()
    writeFileSync(join(home, 'Git.tar.bz2'), archive)
    const store = await served(archive)
    const mirror = await served((_request, response) => response.writeHead(302, { location: store.url }).end())
    expect(await assemble({ archive: join(home, 'Git.tar.bz2') }, folder)).toEqual(expected)
    expect(await assemble({ archive: mirror.url }, folder)).toEqual(expected)
  })

  it("goes through the user's proxy, unless NO_PROXY says otherwise", async () => {
    const { folder, archive, server } = await pinned()
    const asked: string[] = []
    const proxy = await served((request, response) => {
      asked.push(request.url!)
      response.end(archive)
    })
    proxy.server.on('connect', (request, socket) => {
      asked.push(request.url!)
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket
        .on('error', () => {})
        .pipe(connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {}))
        .pipe(socket)
    })
    vi.stubEnv('HTTP_PROXY', proxy.origin)
    await assemble({}, folder)
    vi.stubEnv('NO_PROXY', '127.0.0.1')
    await assemble({}, folder)
    expect(asked).toEqual([expect.stringContaining(new URL(server.url).host)])
  })

  it('installs nothing from an archive with another hash', async () => {
    const { folder, home } = await pinned()
    const { url } = await served(Buffer.from('<html>Sign in</html>'))
    await expect(installPayload(home, { archive: url }, folder)).rejects.toMatchObject({ code: 'PAYLOAD_HASH_MISMATCH' })
    expect(readdirSync(home)).toEqual([])
  })

  it.each<[string, Parameters<typeof serve>[0]]>([
    ['HTTP 404', (_request, response) => response.writeHead(404).end()],
    ['closed', (_request, response) => response.writeHead(200, { 'content-length': 99 }).write('x', () => response.destroy())],
    ['bytes', (_request, response) => response.writeHead(200, { 'content-length': 2 ** 32 }).write('x')],
  ])('names the cause of a failed download: %s', async (cause, answer) => {
    const [{ folder }, { url }] = [await pinned(), await served(answer)]
    await expect(assemble({ archive: url }, folder)).rejects.toMatchObject({
      code: 'PAYLOAD_DOWNLOAD_FAILED',
      message: expect.stringContaining(cause),
    })
  })

  it('stops when aborted', async () => {
    const abort = new AbortController()
    const [{ folder }, { url }] = [await pinned(), await served(() => abort.abort())]
    await expect(assemble({ archive: url, signal: abort.signal }, folder)).rejects.toMatchObject({ name: 'AbortError' })
  })

  it.each([
    '../evil',
    'usr/bin/../../../evil',
    '/evil',
    'C:/evil',
    'usr/bin/..\\..\\evil',
    'usr/bin/sh.exe:stream',
    'usr/share/licenses/.. /evil',
  ])('refuses the entry %s', async (entry) => {
    await expect((await pinned({ ...TOY_PROGRAMS, [entry]: 'x' })).install()).rejects.toMatchObject({ code: 'PAYLOAD_UNSAFE_ENTRY' })
  })

  it('refuses an archive without a shell', async () => {
    await expect((await pinned({})).install()).rejects.toMatchObject({ code: 'PAYLOAD_NO_SHELL' })
  })
})

describe('pnpm payload', () => {
  it('writes the packaged tree with a manifest that sha256sum accepts, and --verify names a change', async () => {
    const { folder, home, pnpmPayload } = await pinned()
    const root = join(folder, 'dist')
    await expect(pnpmPayload('--verify')).rejects.toMatchObject({ code: 1 })
    await pnpmPayload()
    execFileSync('sha256sum', ['--check', '--strict', 'manifest.sha256'], { cwd: root })
    expect(await inspectPayload(home, folder)).toMatchObject({ status: 'ready', root })
    expect((await pnpmPayload('--verify')).stdout).toMatch(/\d{3} files verified/)
    appendFileSync(join(folder, 'additions/etc/fstab'), '\n')
    await expect(pnpmPayload('--verify')).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('etc/fstab') })
  })

  it('writes a tree that the tarball ships whole, though git ignores it', async () => {
    const [{ folder, home, pnpmPayload }, copy] = [await pinned(), scratchFolder()]
    await pnpmPayload()
    cpSync(folder, join(copy, 'payload'), { recursive: true })
    for (const name of ['package.json', '.gitignore']) cpSync(join(checkout, name), join(copy, name))
    withPnpm('pnpm', ['pack', '--out', 'plugin.tgz'], copy)
    execFileSync('tar', ['-xf', 'plugin.tgz'], { cwd: copy })
    expect((await inspectPayload(home, join(copy, 'package/payload'))).status).toBe('ready')
  })
})

describe('the state of the payload', () => {
  it('is missing in a git install, names setup, and is ready after it, which then needs no network', async () => {
    const { folder, home, install, server } = await pinned()
    expect(await inspectPayload(home, folder)).toMatchObject({ status: 'missing', error: { message: expect.stringContaining('setup') } })
    const installed = await install()
    server.close()
    expect(await inspectPayload(home, folder)).toEqual(installed)
    expect(await install()).toEqual(installed)
  })

  it.each(['additions/etc/fstab', 'files.yaml'])('is missing after a release with another %s, until setup has run', async (path) => {
    const { folder, home, install } = await pinned()
    const { root } = await install()
    appendFileSync(join(folder, path), '\n')
    expect(await inspectPayload(home, folder)).toMatchObject({ status: 'missing' })
    const upgraded = await install()
    expect([upgraded.root === root, await inspectPayload(home, folder)]).toEqual([false, upgraded])
  })

  it.each<[string, (path: string) => void]>([
    ['usr/bin/awk.exe', (path) => appendFileSync(path, 'x')],
    ['usr/bin/msys-2.0.dll', rmSync],
    ['usr/bin/version.dll', (path) => writeFileSync(path, 'x')],
    ['manifest.sha256', (path) => writeFileSync(path, '')],
  ])('is damaged by a change to %s, which setup mends', async (path, damage) => {
    const { folder, home, install } = await pinned()
    damage(join((await install()).root, path))
    expect(await inspectPayload(home, folder)).toMatchObject({ status: 'damaged', error: { message: expect.stringContaining(path) } })
    await install()
    expect((await inspectPayload(home, folder)).status).toBe('ready')
  })
})

describe('the runtime copy', () => {
  it('is keyed by the manifest, and reused by another release with the same files', async () => {
    const [first, second] = [await pinned(), await pinned()]
    const payload = await first.install()
    const copy = await ensureRuntimeCopy(payload, first.home)
    expect(copy).toBe(join(first.home, 'win-bash/runtime', payload.manifest.key))
    const { ino } = statSync(join(copy, 'usr/bin/bash.exe'))
    expect(await ensureRuntimeCopy(await second.install(), first.home)).toBe(copy)
    expect(statSync(join(copy, 'usr/bin/bash.exe')).ino).toBe(ino)
  })

  it('is mended in place, sparing sound files, which may be running', async () => {
    const { home, install } = await pinned()
    const payload = await install()
    const copy = await ensureRuntimeCopy(payload, home)
    const { ino } = statSync(join(copy, 'usr/bin/bash.exe'))
    rmSync(join(copy, 'etc'), { recursive: true })
    writeFileSync(join(copy, 'usr/bin/awk.exe'), 'x')
    await ensureRuntimeCopy(payload, home)
    expect([await findDamage(copy, payload.manifest), statSync(join(copy, 'usr/bin/bash.exe')).ino]).toEqual([[], ino])
  })

  it('is never made from a source that changed after it was verified', async () => {
    const { home, install } = await pinned()
    const payload = await install()
    writeFileSync(join(payload.root, 'usr/bin/bash.exe'), 'x')
    await expect(ensureRuntimeCopy(payload, home)).rejects.toMatchObject({ code: 'PAYLOAD_DAMAGED' })
  })

  it('is whole for each of several processes that make it at once', async () => {
    const { home, folder, install } = await pinned({ ...TOY_PROGRAMS, 'usr/bin/tar.exe': Buffer.alloc(20_000_000) })
    const { manifest } = await install()
    const program = `
      import { findDamage } from './runtime-src/win-bash/manifest.ts'
      import { ensureRuntimeCopy, inspectPayload } from './runtime-src/win-bash/payload.ts'
      const [home, folder] = process.argv.slice(1)
      const payload = await inspectPayload(home, folder)
      for (const copy of await Promise.all([1, 2].map(() => ensureRuntimeCopy(payload, home)))) console.log(await findDamage(copy, payload.manifest))`
    const runs = await Promise.all([1, 2, 3].map(() => node('--input-type=module', '-e', program, home, folder)))
    expect(runs.map(({ stdout }) => stdout).join('')).toBe('[]\n'.repeat(6))
    expect(readdirSync(join(home, 'win-bash/runtime'))).toEqual([manifest.key])
  })
})

it('the folders of a dead process are reclaimed, and no others', async () => {
  const ours = createOwnedFolder(scratchFolder())
  const parent = dirname(ours)
  const orphan = join(parent, `pid${(await node('-p', 'process.pid')).stdout.trim()}-abcdef`)
  for (const folder of [join(orphan, 'nested'), join(parent, 'other')]) mkdirSync(folder, { recursive: true })
  expect(existsSync(orphan)).toBe(true)
  await reclaimFolders(parent)
  expect(readdirSync(parent).sort()).toEqual(['other', basename(ours)])
})
