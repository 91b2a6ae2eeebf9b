import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { LIMITS } from '../../generated/limits.ts'
import { need } from '../bed/cache.ts'
import { failure, GUEST_NODES, mount, mountShared, PROJECT } from './mount.ts'

need('apt:busybox')

const setAttribute = (path: string, name: string, hex: string) =>
  `python3 -c 'import os; os.setxattr("${path}", "${name}", bytes.fromhex("${hex}"))'`
const showAttributes = (path: string) =>
  `stat -c %a ${path}; python3 -c 'import os; print([(name, os.getxattr("${path}", name).hex()) for name in sorted(os.listxattr("${path}"))])'`
/** As the kernel stores `user::rw-, user:1234:rw-, group::---, mask::rw-, other::r--`. */
const ACL = '02000000 01000600ffffffff 02000600d2040000 04000000ffffffff 10000600ffffffff 20000400ffffffff'

describe.each(GUEST_NODES)('files, with the guest on Node %s', async (node) => {
  const { distro, fs, session } = await mountShared({ distros: { node } })

  describe.each(['workspace-write', 'danger-full-access'] as const)('under %s', (mode) => {
    const folder = `${PROJECT}/${mode}`
    distro.sh(`mkdir ${folder}`)
    const { read, write, edit, call, policy } = session(mode, folder)
    const sh = (script: string, user?: string) => distro.sh(`cd ${folder} && ${script}`, { user })
    const bytes = (name: string) => readFileSync(distro.hostPath(`${folder}/${name}`), 'latin1')

    test("a new file is the user's, with the usual mode, in folders made for it", async () => {
      expect(await write('new/deep/file', 'a\r\n')).toMatchObject({ operation: 'create', before: null, after: 'a\n' })
      expect(sh('stat -c "%U %a" new new/deep/file; ls -A new/deep')).toBe('dev 755\ndev 644\nfile\n')
    })

    test.each(['a:b', 'c:d', 'back\\slash', ' edge ', 'new\nline', '*?<>|"', '好😀', '-rf', 'nul', '~tilde', '{item}', 'n'.repeat(255)])(
      'the name %j works',
      async (name) => {
        await write(`names/${name}`, 'x')
        await edit(`names/${name}`, 'x', 'y')
        expect([bytes(`names/${name}`), await read(`${folder}/names/${name}`)]).toEqual(['y', 'y'])
      },
    )

    test('a name that is not UTF-8 does not spoil a listing', async () => {
      sh(`mkdir odd && touch odd/ok "odd/$(printf 'bad\\377')" && ln -s loop odd/loop`)
      const entries = await call(async () => fs.listDir(await fs.resolve('odd')))
      expect(entries.map(({ name, type }) => [name, type])).toEqual([
        ['bad\uFFFD', 'other'],
        ['loop', 'other'],
        ['ok', 'file'],
      ])
    })

    test("the system's symlinks, /proc and ~ can be read", async () => {
      expect(await read('/etc/os-release')).toContain('NAME=')
      expect(await read('/proc/cpuinfo')).toContain('processor')
      expect(await read('~/.bashrc')).toBe(distro.sh('cat .bashrc'))
      expect((await call(async () => fs.listDir(await fs.resolve('/bin')))).find(({ name }) => name === 'sh')?.type).toBe('file')
    })

    test('a write through a symlink changes its target and keeps the link', async () => {
      sh('echo old >target && ln -s target link')
      await write('link', 'new')
      expect(sh('readlink link; cat target')).toBe('target\nnew')
    })

    test('an edit keeps the mode, the BOM and every line ending that it does not touch', async () => {
      sh(`printf '\\357\\273\\277one\\r\\ntwo\\nthree\\r\\nfour\\rfive' >mixed && chmod 2750 mixed`)
      expect(await edit('mixed', 'two\nthree\n', 'two\nthree\nmore\n')).toMatchObject({ before: 'one\ntwo\nthree\nfour\rfive' })
      expect([bytes('mixed'), sh('stat -c %a mixed')]).toEqual(['\xef\xbb\xbfone\r\ntwo\nthree\r\nmore\r\nfour\rfive', '2750\n'])
    })

    test('an edit keeps an owner and a group that are not the user', async () => {
      sh('echo long-old >theirs && chown root:dev theirs && chmod 664 theirs && echo old >grouped && chown dev:nogroup grouped', 'root')
      await edit('theirs', 'long-old', 'new')
      await edit('grouped', 'old', 'longer-new')
      expect(sh('stat -c "%U:%G %a" theirs grouped; cat theirs grouped')).toBe('root:dev 664\ndev:nogroup 644\nnew\nlonger-new\n')
    })

    test("an edit keeps a file's ACL and extended attributes, and takes no ACL from its folder", async () => {
      sh(`mkdir shared-folder && echo old >shared-folder/plain && ${setAttribute('shared-folder', 'system.posix_acl_default', ACL)}
        echo old >tagged && ${setAttribute('tagged', 'system.posix_acl_access', ACL)} && ${setAttribute('tagged', 'user.tag', 'b1')} && ln tagged twin`)
      const attributes = () => sh(`${showAttributes('tagged')}; ${showAttributes('shared-folder/plain')}`)
      const before = attributes()
      for (const path of ['tagged', 'shared-folder/plain']) await edit(path, 'old', 'new')
      expect(before).toMatch(/^664\n.*posix_acl_access.*user.tag.*\n644\n\[]/)
      expect([attributes(), sh('cat tagged twin')]).toEqual([before, 'new\nold\n'])
    })

    test('a moved file takes its ACL along', async () => {
      sh(`echo text >leaving && ${setAttribute('leaving', 'system.posix_acl_access', ACL)}`)
      const before = sh(showAttributes('leaving'))
      await call(async () => fs.moveFile(await fs.resolve('leaving'), await fs.resolve('arrived'), {}, undefined, policy()))
      expect(sh(showAttributes('arrived'))).toBe(before)
    })

    test("a file's other hard links keep the old content", async () => {
      sh('echo old >first && ln first second')
      await edit('first', 'old', 'new')
      expect(sh('cat first second')).toBe('new\nold\n')
    })

    test('of concurrent guarded writers exactly one wins', async () => {
      const { version } = await write('raced', 'start')
      const other = session(mode, folder)
      const race = (path: string, guard: Parameters<typeof fs.writeText>[2]) =>
        Promise.allSettled(
          Array.from({ length: 12 }, (_, n) =>
            (n % 2 ? call : other.call)(async () => fs.writeText(await fs.resolve(path), `writer ${n}`, guard, undefined, policy())),
          ),
        )
      for (const [path, guard, code] of [
        ['raced', { kind: 'replaceIfVersion', version }, 'FS_STALE_VERSION'],
        ['fresh', { kind: 'createIfAbsent' }, 'FS_NOT_OBSERVED'],
      ] as const) {
        const results = await race(path, guard)
        expect(results.flatMap((result) => (result.status === 'rejected' ? result.reason.code : []))).toEqual(Array(11).fill(code))
        expect(bytes(path)).toBe(`writer ${results.findIndex(({ status }) => status === 'fulfilled')}`)
      }
    })

    test('concurrent unguarded edits lose nothing', async () => {
      const words = Array.from({ length: 12 }, (_, n) => `<${n}>`)
      await write('shared', words.join())
      await Promise.all(words.map((word) => edit('shared', word, 'done')))
      expect(bytes('shared')).toBe(words.map(() => 'done').join())
    })

    test('a read-only file and a full disk leave the old content, and no temporary file', async () => {
      distro.mountTmpfs(`${folder}/small`, 65536)
      sh('echo old >small/file && echo old >small/locked && chmod 444 small/locked')
      expect(await failure(write('small/locked', 'new'))).toMatchObject({ code: 'FS_PERMISSION_DENIED' })
      expect(await failure(write('small/file', 'x'.repeat(200_000)))).toMatchObject({
        code: 'FS_IO_ERROR',
        message: expect.stringContaining('no space'),
      })
      expect(sh('ls -A small; cat small/*')).toBe('file\nlocked\nold\nold\n')
    })

    test('what is not a text file gets a typed refusal', async () => {
      sh(`mkfifo fifo; ln -s round round; printf 'a\\0b' >binary; printf '\\377' >latin; truncate -s 3G huge`)
      const codes = {
        'fifo': 'FS_NOT_REGULAR_FILE',
        '/dev/zero': 'FS_NOT_REGULAR_FILE',
        'round': 'FS_IO_ERROR',
        'binary': 'FS_NOT_TEXT',
        'latin': 'FS_NOT_TEXT',
        'huge': 'FS_TOO_LARGE',
        '/root/x': 'FS_PERMISSION_DENIED',
        'binary/x': 'FS_NOT_FOUND',
      }
      for (const [path, code] of Object.entries(codes)) expect([path, (await failure(read(path))).code]).toEqual([path, code])
      for (const path of ['fifo', 'round', 'binary', 'huge'] as const) expect((await failure(edit(path, 'a', 'b'))).code).toBe(codes[path])
      expect((await failure(write('fifo', 'x'))).code).toBe('FS_NOT_REGULAR_FILE')
      expect((await failure(call(async () => Array.fromAsync(await fs.streamText(await fs.resolve('huge')))))).code).toBe('FS_TOO_LARGE')
    })

    test('a large file is streamed whole, though chunks end inside characters', async () => {
      const text = '好'.repeat(3_000_000)
      await write('large', text)
      const chunks = await call(async () => Array.fromAsync(await fs.streamText(await fs.resolve('large'))))
      expect([chunks.length, chunks.join('') === text]).toEqual([3, true])
    })

    test('an aborted call changes nothing', async () => {
      const target = await call(() => fs.resolve('never'))
      expect((await failure(call(() => fs.writeText(target, 'x', undefined, AbortSignal.abort(), policy())))).code).toBe('FS_ABORTED')
      expect((await failure(call(() => fs.stat(target, AbortSignal.abort())))).code).toBe('FS_ABORTED')
      expect(await call(() => fs.stat(target))).toBeUndefined()
    })
  })

  test('large reads that overlap, or follow a larger one, each get their own bytes', async () => {
    const { read, write } = session()
    const contents = [...'abcdef'].map((letter, index) => letter.repeat(900_000 - index * 100_000))
    for (const content of contents) await write(`large-${content[0]}`, content)
    const isOwn = async (content: string) => (await read(`large-${content[0]}`)) === content
    for (let round = 0; round < 3; round++) expect(await Promise.all(contents.map(isOwn))).toEqual(contents.map(() => true))
  })

  test("a confined write does not go into another owner's file that has other hard links", async () => {
    distro.sh(`cd ${PROJECT}; echo old >linked; chmod 666 linked; ln linked twin`, { user: 'root' })
    expect((await failure(session().write('linked', 'new'))).code).toBe('FS_PERMISSION_DENIED')
    expect(distro.sh('cat project/twin')).toBe('old\n')
  })

  test('a write above the limit is refused before it is sent', async () => {
    expect(await failure(session().write('big', 'x'.repeat(LIMITS.fileBytes + 1)))).toMatchObject({ code: 'FS_TOO_LARGE' })
  })

  test('targets answer in Linux terms', async () => {
    const [parent, child, sibling] = await session().call(() =>
      Promise.all(['.', 'a #.txt', '../project2'].map((path) => fs.resolve(path))),
    )
    expect([fs.processPath(child!), fs.fileUrl(child!)]).toEqual([`${PROJECT}/a #.txt`, `file://${PROJECT}/a%20%23.txt`])
    expect([fs.contains(parent!, child!), fs.contains(parent!, sibling!)]).toEqual([true, false])
  })
})

test.each([
  ['077', '700 600'],
  ['002', '775 664'],
])("new files and folders follow the login's umask of %s, and a default ACL outranks it", async (umask, modes) => {
  const { session, distro } = await mount()
  distro.sh(`echo 'umask ${umask}' >>.profile; cd project; mkdir team; ${setAttribute('team', 'system.posix_acl_default', ACL)}`)
  const { write, sh } = session()
  for (const path of ['new/file', 'team/file']) await write(path, 'text')
  expect(await sh('touch team/by-bash; echo $(stat -c %a new new/file team/file team/by-bash)')).toBe(`${modes} 664 664\n`)
})

test("with BusyBox's cp, which copies no attributes, an edit still keeps them", async () => {
  const { session, distro } = await mount()
  distro.sh('mount --bind $(command -v busybox) /usr/bin/cp', { user: 'root' })
  distro.sh(`cd project; echo old >file; ${setAttribute('file', 'user.tag', 'b1')}`)
  await session().edit('file', 'old', 'new')
  expect(distro.sh(`cd project; ls -A; cat file; ${showAttributes('file')}`)).toBe("file\nnew\n644\n[('user.tag', 'b1')]\n")
})

describe('the keys of wsl-fs', () => {
  const distros = [{}, { name: 'Debian' }]

  test('restrictToDistro refuses drives, by any name, and other distros, but not the workspace or a skill', async () => {
    const { session, wsl, distro } = await mount({ distros })
    mkdirSync(join(wsl.folder, 'dsh/skills'), { recursive: true })
    writeFileSync(join(wsl.folder, 'dsh/skills/SKILL.md'), 'skill')
    distro.sh('mkdir /mnt/c/app && echo app >/mnt/c/app/file && echo secret >/mnt/c/secret && ln -s /mnt/c/secret project/link')
    for (const path of ['C:\\secret', 'D:/unmounted', '/mnt/c/secret', 'link', wsl.distros[1]!.hostPath('/etc/passwd')]) {
      expect(await failure(session('danger-full-access').read(path))).toMatchObject({
        code: 'FS_PERMISSION_DENIED',
        message: expect.stringContaining('restrictToDistro'),
      })
    }
    expect(await session('workspace-write', '/mnt/c/app').read('C:\\app\\file')).toBe('app\n')
    expect(await session().read(join(wsl.folder, 'dsh/skills/SKILL.md'))).toBe('skill')
    expect((await failure(session('danger-full-access').write(join(wsl.folder, 'dsh/skills/SKILL.md'), 'x'))).code).toBe(
      'FS_PERMISSION_DENIED',
    )
  })

  test('without it both can be read, and writing them is up to the sandbox', async () => {
    const { session, wsl, distro } = await mount({ distros, fs: { restrictToDistro: false } })
    const other = wsl.distros[1]!.hostPath(`${PROJECT}/file`)
    distro.sh('echo drive >/mnt/c/file; chmod 750 /mnt/c/file')
    const { read, write } = session()
    expect([(await failure(write(other, 'x'))).code, (await failure(write('C:\\file', 'x'))).code]).toEqual([
      'FS_SANDBOX_DENIED',
      'FS_SANDBOX_DENIED',
    ])
    await write(other, 'debian', 'danger-full-access')
    await write('C:\\file', 'changed', 'danger-full-access')
    expect([await read(other), await read('/mnt/c/file'), distro.sh('ls project; stat -c %a /mnt/c/file')]).toEqual([
      'debian',
      'changed',
      '750\n',
    ])
  })

  test('drives are found where wsl.conf mounts them', async () => {
    const { session, distro } = await mount({ distros: { automountRoot: '/' }, fs: { restrictToDistro: false } })
    distro.sh('echo moved >/c/file')
    expect([await session().read('C:\\file'), await session().sh('pwd', { workdir: 'c:/' })]).toEqual(['moved\n', '/c\n'])
  })

  test('resolveSymlinks: false gives each name its own identity, and still writes through the link', async () => {
    const { session, fs, distro } = await mount({ fs: { resolveSymlinks: false } })
    distro.sh('cd project; echo old >target; ln -s target link')
    const { call, write } = session()
    expect(fs.processPath(await call(() => fs.resolve('link')))).toBe(`${PROJECT}/link`)
    await write('link', 'new')
    expect(distro.sh('cat project/target')).toBe('new')
  })

  test('distro, cwd, diffBasisMaxBytes and sandbox: false serve a direct caller', async () => {
    const { fs, wsl } = await mount({
      distros: [{}, { name: 'Debian', bubblewrap: 'none' }],
      fs: { distro: 'Debian', cwd: '~/project', diffBasisMaxBytes: 4, sandbox: false },
    })
    const target = await fs.resolve('file')
    const befores = []
    for (const content of ['abc', 'de', 'long', 'f']) befores.push((await fs.writeText(target, content)).before)
    expect([befores, fs.sandboxMode, wsl.distros[1]!.sh('cat project/file')]).toEqual([[null, 'abc', null, null], undefined, 'f'])
  })
})

test('a write with no command before it follows what has changed outside since the last write', async () => {
  const { session, distro } = await mount()
  const { write } = session()
  await write('file', 'one')
  distro.sh('mv project old; mkdir project')
  await write('file', 'two')
  distro.sh('cd project; mkdir disk; git init -q')
  expect((await failure(write('.git/hooks/pre-commit', 'x'))).code).toBe('FS_SANDBOX_DENIED')
  distro.mountTmpfs(`${PROJECT}/disk`, 65536)
  await write('disk/file', 'three')
  expect(distro.sh('cat old/file project/file project/disk/file')).toBe('onetwothree')
})

test('a change to a recent file goes by what the file is now, whatever has become of it', async () => {
  const { session, distro } = await mount()
  const { read, write, edit } = session('danger-full-access')
  const afterReading = async (script: string) => {
    distro.sh('rm -rf project/*; printf one >project/file')
    await read('file')
    distro.sh(`cd project; ${script}`)
  }
  await afterReading('printf "one two" >file')
  expect(await edit('file', 'one', 'three')).toMatchObject({ before: 'one two', after: 'three two' })
  await afterReading('printf other >file')
  expect((await edit('file', 'other', 'new')).after).toBe('new')
  await afterReading('mv file real; ln -s real file')
  await write('file', 'through the link')
  expect(distro.sh('cd project; readlink file; cat real')).toBe('real\nthrough the link')
  await afterReading('printf one >/mnt/c/file; ln -sf /mnt/c/file file')
  expect([(await failure(write('file', 'x'))).code, distro.sh('cat /mnt/c/file')]).toEqual(['FS_PERMISSION_DENIED', 'one'])
  await afterReading('rm file')
  expect((await failure(edit('file', 'one', 'two'))).code).toBe('FS_STALE_VERSION')
})
