// The harness's own `@` service, over a distro.
import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import FileReferences, { WorkspaceFileSearch } from '@deepseek-ai/dsh-file-reference-local'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { completeInDistro } from '../../runtime-src/harness/workspace/references.ts'
import { Workspace } from '../../runtime-src/harness/workspace/workspace.ts'
import { need } from '../bed/cache.ts'
import { mountShared, type TestSession } from '../providers/mount.ts'

need('apt:git')
const config = { maxResults: 50, maxEntries: 60, excludedDirectories: ['.git', 'node_modules'] }
const { root, group, wsl, distro, session } = await mountShared({ distros: { node: '12', ripgrep: 'none' } })
root.provide('agents', { list: () => [], get: () => undefined } as never)
const folderOf = ({ header }: any) => header.cwd
root.provide('workingDirectory', { get: folderOf, ensure: async ({ session }: any) => folderOf(session) } as never)
await root.plugin(FileReferences, config)
await group.inject(['fileReferences'], completeInDistro)
const { signal } = new AbortController()

const list = ({ agent, call }: TestSession, query: string) => call(() => root.fileReferences.list(agent, query, signal))
const paths = async (open: TestSession, query: string) => (await list(open, query)).map(({ path }) => path).toSorted()

/** A session in a new folder with these files. A name that ends with a slash is a folder. */
function workspace(folder: string, files: string[], more = '') {
  const script = `mkdir -p '${folder}'; cd '${folder}'; while IFS= read -r name; do mkdir -p -- "$(dirname -- "$name"x)"; touch -- "$name"; done; ${more}`
  distro.sh(script, { input: files.map((name) => `${name}\n`).join('') })
  return session('workspace-write', folder.startsWith('/') ? folder : `/home/dev/${folder}`)
}

it("answers as the harness's own search does on Linux, where no file is ignored", async () => {
  const files = [
    'README.md',
    'src/main.ts',
    'src/my lib/解析.ts',
    'src/.env',
    'src/Maps/a',
    '.github/flows/ma.yml',
    'node_modules/m/main.js',
    'empty/',
    'a:b*/ma',
  ]
  const open = workspace('plain', files)
  const stock = new WorkspaceFileSearch(distro.hostPath('/home/dev/plain'), config)
  const directories = [
    '',
    'src/',
    'src\\',
    'src/my lib/',
    '.github/',
    '.github/flows/',
    './',
    '../',
    '/',
    'src/../',
    'node_modules/',
    'no/',
    'README.md/',
  ]
  const fragments = ['', '.', '.e', 'm', 'MA', 's', 'mts', '解', 'empty', 'zz']
  for (const query of directories.flatMap((directory) => fragments.map((fragment) => directory + fragment))) {
    expect(await list(open, query), query).toEqual(await stock.list(query, signal))
  }
  expect(await paths(open, 'main')).toEqual(['src/main.ts'])
})

describe('ignore files', () => {
  const tree = [
    'x.ts',
    'x.log',
    'keep-x.log',
    'X.LOG',
    'x-dist/x',
    'top-x',
    'sub/top-x',
    'sub/x.log',
    'sub/x.tmp',
    'sub/x-dist/x',
    'sub/x.own',
    'x.mine',
  ]
  const rules = String.raw`git init -q; printf '\357\273\277*.log\r\n!keep-*\r\n# x.ts\r\n\r\nx-dist/  \r\n/top-x\r\n' >.gitignore
    printf '%s\n' '*.tmp' '!x-dist/' >sub/.gitignore; echo '*.own' >>.git/info/exclude; mkdir -p ~/.config/git; echo '*.mine' >~/.config/git/ignore`
  const repository = workspace('repo', tree, rules)
  const files = async (open: TestSession) => (await list(open, 'x')).flatMap(({ path, kind }) => (kind === 'file' ? path : [])).toSorted()
  const ofGit = (folder: string) =>
    distro.sh(`cd ${folder}; git ls-files --others --exclude-standard | grep -i x`).trim().split('\n').toSorted()

  it('hide what they hide from git, also with a BOM and CRLF', async () => {
    expect(await files(repository)).toEqual(['X.LOG', 'keep-x.log', 'sub/top-x', 'sub/x-dist/x', 'x.ts'])
    expect(await files(repository)).toEqual(ofGit('repo'))
  })

  it('of the repository hold in a session on its subfolder, unless they hide that folder itself', async () => {
    expect(await files(session('read-only', '/home/dev/repo/sub'))).toEqual(ofGit('repo/sub'))
    expect(await files(session('read-only', '/home/dev/repo/x-dist'))).toEqual(['x'])
  })

  it('hold outside a repository, where those of the folders above do not, and end at a nested one', async () => {
    const open = workspace(
      'all/bare',
      ['x.a', 'x.b', 'x.c', 'in/.git/', 'in/x.a'],
      "echo '*' >../.gitignore; echo x.a >.gitignore; echo x.b >.ignore",
    )
    expect(await files(open)).toEqual(['in/x.a', 'x.c'])
  })

  it('that are unreadable, huge or built to stall the matching hide nothing else', async () => {
    const deep = `${'a/'.repeat(40)}x`
    const stalling = `echo '${'**/a/'.repeat(12)}b' >.gitignore; echo x.b >>.gitignore; mkfifo .ignore; yes x | head -c 200000 >big/.gitignore; chmod 0 locked/.gitignore`
    expect(await files(workspace('odd', [deep, 'x.b', 'big/x', 'locked/x', 'locked/.gitignore'], stalling))).toEqual([
      deep,
      'big/x',
      'locked/x',
    ])
  })

  it('leave room for the other matches, when more files are ignored than are offered', async () => {
    const logs = Array.from({ length: config.maxResults + 1 }, (_, n) => `x${n}.log`)
    expect(await files(workspace('logs', [...logs, 'x-with-a-long-name'], "echo '*.log' >.gitignore"))).toEqual(['x-with-a-long-name'])
  })

  it('do not hide a file in a folder that is named', async () => {
    expect(await paths(repository, 'x-dist/')).toEqual(['x-dist/x'])
  })
})

it('offers links in a named folder, and passes over a folder that may not be read', async () => {
  const open = workspace(
    'links',
    ['real/file', 'shut/file'],
    'ln -s "$PWD/real" link; ln -s . real/loop; ln -s none dangling; chmod 0 shut',
  )
  expect([await paths(open, ''), await paths(open, 'link/f'), await paths(open, 'shut/')]).toEqual([
    ['link', 'real', 'shut'],
    ['link/file'],
    [],
  ])
  expect(await paths(open, 'file')).toEqual(['real/file'])
})

it('keeps the shallowest of too many files', async () => {
  const open = workspace('many', [...Array.from({ length: 100 }, (_, n) => `a/b/deep-${n}`), 'z/near'])
  expect(await paths(open, 'a/b/')).toHaveLength(config.maxResults)
  expect([await paths(open, 'near'), await paths(open, 'deep-99')]).toEqual([['z/near'], []])
})

// The page drops a query that the next keystroke overtakes, so any query can follow any other.
it.each([
  ['notes', 'no'],
  ['no', 'noticed'],
  ['no', 'no'],
  ['old', 'no'],
])('sees what was made and removed outside the agent between @%s and @%s', async (before, after) => {
  const folder = `fresh-${before}-${after}`
  const open = workspace(folder, ['noticed-before'])
  await list(open, before)
  distro.sh(`mv ${folder}/noticed-before ${folder}/noticed-after`)
  expect(await paths(open, after)).toEqual(['noticed-after'])
})

it('stops reading folders for a query that the next keystroke has aborted', async () => {
  const open = workspace('overtaken', ['first/second/third/file'])
  const overtaken = new AbortController()
  const { names } = Workspace.prototype
  const read: string[] = []
  const spy = vi.spyOn(Workspace.prototype, 'names').mockImplementation(function (this: Workspace, folders) {
    read.push(...folders.map((folder) => basename(folder)))
    if (read.includes('first')) overtaken.abort(new Error('overtaken'))
    return names.call(this, folders)
  })
  onTestFinished(() => spy.mockRestore())
  await expect(open.call(() => root.fileReferences.list(open.agent, 'fil', overtaken.signal))).rejects.toThrow('overtaken')
  expect(await paths(open, 'file')).toEqual(['first/second/third/file'])
  expect(read.filter((name) => name === 'second')).toHaveLength(1)
})

it("sees the session's own /tmp, and not the distro's", async () => {
  distro.sh('echo >/tmp/note-of-another')
  const open = session('read-only', '/')
  const unconfined = session('danger-full-access', '/')
  expect([await paths(open, 'tmp/note'), await paths(unconfined, 'tmp/note')]).toEqual([[], ['tmp/note-of-another']])
})

it('leaves a Windows session to the harness', async () => {
  mkdirSync(join(wsl.driveC, 'app'))
  for (const name of ['.gitignore', 'ignored']) writeFileSync(join(wsl.driveC, 'app', name), 'ignored\n')
  const agent = { session: { header: { cwd: join(wsl.driveC, 'app') } } }
  expect(await root.fileReferences.list(agent as never, 'ignored', signal)).toEqual([{ path: 'ignored', kind: 'file' }])
})
