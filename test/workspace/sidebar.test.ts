// What the web page shows of a session's folder.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { need } from '../bed/cache.ts'
import { createWsl } from '../bed/wsl.ts'
import { startHarness } from '../compat/harness.ts'
import { bash } from '../e2e/calls.ts'
import { failure } from '../providers/mount.ts'
import { repository } from './repository.ts'
import ForgePanel from './stand-ins/forge-panel.ts'
import SearchingFiles from './stand-ins/searching-files.ts'

need('apt:git')
const APP = '/home/dev/app'
const wsl = createWsl([{}, { name: 'Plain', ripgrep: 'none' }])
const { distro, driveC } = wsl
afterAll(() => wsl.dispose())

// The links are absolute, so they lead nowhere from outside the distro.
repository(
  distro,
  APP,
  "mkdir -p 'src/my lib'; echo one >src/main.ts; echo 解析 >'src/my lib/a#b.ts'; printf '%s\\n' '*.log' ran >.gitignore",
)
distro.sh(`cd ${APP}; git checkout -qb topic; echo two >>src/main.ts; echo fresh >new.ts; touch main.log; mkdir -p ../other; echo far >../other/file
  ln -s ${APP}/src/my\\ lib src/linked.log; ln -s /home/dev/other src/out.log; echo '*.ts filter=own' >.git/info/attributes`)
const windows = join(driveC, 'app')
mkdirSync(windows)
writeFileSync(join(windows, 'main.c'), 'on Windows')
execFileSync('sh', ['-c', 'git init -q -b win; git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m first'], {
  cwd: windows,
})

// The search and the git panel come with harness 0.2.2, so those two are stand-ins.
const harness = await startHarness({ version: '0.2.2', wsl, plugins: [SearchingFiles, ForgePanel] })
afterAll(() => harness.dispose())
const [files, panel] = ['workspaceFiles', 'forgePanel'].map((name) => harness.root.get(name))
const read = async (asked: object, path: string) => (await files.read(asked, path, {}, signal)).text
const { signal } = new AbortController()
const cwd = distro.hostPath(APP)
const [running, onWindows] = [await harness.open({ cwd }), await harness.open({ cwd: windows, mode: 'danger-full-access' })]
const scope = { sessionId: running.agent.id, workspaceRoot: cwd }
const names = ({ entries }: any) => entries.map(({ name, type }: any) => `${name} ${type}`)

describe.each([
  ['running', scope],
  ['stored', { sessionId: 'stored-session', workspaceRoot: cwd }],
])('the files of a %s session', (_, asked) => {
  it('are listed, through links that stay in the workspace', async () => {
    expect(names(await files.list(asked, `${cwd}/src`))).toEqual([
      'linked.log directory',
      'main.ts file',
      'my lib directory',
      'out.log directory',
    ])
    expect(await files.list(asked, 'src/linked.log')).toMatchObject({ path: 'src/my lib', entries: [{ name: 'a#b.ts', type: 'file' }] })
    expect((await failure(files.list(asked, 'src/out.log'))).code).toBe('workspace-file/outside-workspace')
  })

  it('are read by a relative, Linux or Windows path, and named as Windows opens them', async () => {
    for (const path of ['src/linked.log/a#b.ts', `${APP}/src/my lib/a#b.ts`, '~/app/src/my lib/a#b.ts', `${cwd}/src/my lib/a#b.ts`]) {
      expect([await read(asked, path), (await files.stat(asked, path)).absolutePath]).toEqual(['解析', `${cwd}/src/my lib/a#b.ts`])
    }
    const { data } = await files.readBytes(asked, '../main.ts', { baseFile: 'src/linked.log/a#b.ts', range: { offset: 4, length: 3 } })
    expect(Buffer.from(data).toString()).toBe('two')
    expect((await failure(files.stat(asked, '/etc/missing'))).code).toBe('workspace-file/not-found')
  })

  it('are searched by name, without the ignored ones', async () => {
    expect(await files.search(asked, { query: 'main' }, signal)).toEqual({ matches: ['src/main.ts'] })
  })
})

it("shows the session's own /tmp, and not the distro's", async () => {
  distro.sh('echo public >/tmp/public')
  await running.prompt([bash('echo private >/tmp/private')])
  const { absolutePath } = await files.stat(scope, '/tmp/private')
  expect([await read(scope, '/tmp/private'), readFileSync(absolutePath, 'utf8')]).toEqual(['private', 'private\n'])
  // `present` records this path, and its card asks for it again.
  expect(await read(scope, absolutePath)).toEqual('private')
  expect((await failure(read(scope, '/tmp/public'))).code).toBe('workspace-file/not-found')
})

it('reports each change of a watched file', async () => {
  distro.sh('echo 0 >other/watched')
  const feed = files.changes(scope, '/home/dev/other/watched', signal)
  onTestFinished(() => feed.return())
  expect((await feed.next()).value).toEqual({ kind: 'ready' })
  const { version: before } = await files.stat(scope, '/home/dev/other/watched')
  distro.sh('echo more >>other/watched')
  const { change } = (await feed.next()).value
  expect(change).toEqual({ absolutePath: distro.hostPath('/home/dev/other/watched'), version: expect.not.stringContaining(before) })
})

it('reports changes again after the distro has stopped, once something else has started it', async () => {
  const feed = files.changes(scope, cwd, signal)
  onTestFinished(() => feed.return())
  expect((await feed.next()).value).toEqual({ kind: 'ready' })
  const resumed = feed.next()
  distro.stop()
  await expect.poll(() => files.stat(scope, 'new.ts').catch(() => undefined)).toBeDefined()
  expect((await resumed).value).toEqual({ kind: 'ready' })
  distro.sh(`touch ${APP}/late.log`)
  expect((await feed.next()).value.kind).toBe('change')
  expect((await failure(files.changes(scope, '/etc', signal).next())).code).toBe('workspace-file/outside-workspace')
})

it('names ripgrep when the distro lacks it, and walks no share instead', async () => {
  const plain = { sessionId: 'plain', workspaceRoot: wsl.distros[1].hostPath('/home/dev') }
  expect((await failure(files.search(plain, { query: 'a' }, signal))).message).toContain('Distro Plain has no program rg')
})

it("shows the branch and the local changes, and runs the repository's own programs in the sandbox", async () => {
  distro.sh(`cd ${APP}; rm -f ran; git config filter.own.clean 'touch ran ../ran; cat'`)
  const status = { root: cwd, branch: 'refs/heads/topic', changed: ['1\t0\tsrc/main.ts'], untracked: { 'new.ts': 'fresh\n' } }
  const ran = () => [`${APP}/ran`, '/home/dev/ran'].map((path) => existsSync(distro.hostPath(path)))
  const inspect = async (mode: string) => panel.inspect((await harness.open({ cwd: `${cwd}/src`, mode })).agent.session)
  expect([await inspect('read-only'), ran()]).toEqual([status, [false, false]])
  expect([await panel.inspect(running.agent.session), ran()]).toEqual([status, [true, false]])
  distro.sh(`cd ${APP}; git config --unset filter.own.clean`)
  expect(await inspect('danger-full-access')).toEqual(status)
})

it('needs no git on Windows for that, while a Windows session still does', async () => {
  const missing = vi
    .spyOn(harness.root.get('subprocess')[Symbol.for('cordis.original')], 'resolveExecutable')
    .mockRejectedValue(new Error('no git here'))
  onTestFinished(() => missing.mockRestore())
  expect((await panel.inspect(running.agent.session)).branch).toBe('refs/heads/topic')
  await expect(panel.inspect(onWindows.agent.session)).rejects.toThrow('no git here')
})

it('serves a Windows session as before', async () => {
  const asked = { sessionId: onWindows.agent.id, workspaceRoot: windows }
  expect([names(await files.list(asked, '.')), await files.search(asked, { query: 'main' }, signal)]).toEqual([
    ['.git directory', 'main.c file'],
    { matches: ['main.c'] },
  ])
  expect(await panel.inspect(onWindows.agent.session)).toEqual({
    root: windows,
    branch: 'refs/heads/win',
    changed: [],
    untracked: { 'main.c': 'on Windows' },
  })
})
