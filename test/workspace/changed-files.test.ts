// The changed-files card, over whole turns.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as workspaceChanges from '@deepseek-ai/dsh-workspace-changes'
import { afterAll, expect, it, onTestFinished, vi } from 'vitest'
import { need } from '../bed/cache.ts'
import type { Call, Step } from '../bed/model.ts'
import { createWsl } from '../bed/wsl.ts'
import { startHarness } from '../compat/harness.ts'
import { bash } from '../e2e/calls.ts'
import { changeOf } from './cards.ts'
import { repository } from './repository.ts'

need('apt:git')
const wsl = createWsl()
const { distro } = wsl
afterAll(() => wsl.dispose())
const write = (file_path: string, content: string): Call => ['write', { file_path, content }]

// The timeout of harness 0.2.3.
const harness = await startHarness({ wsl, plugins: [[workspaceChanges, { timeoutMs: 3000 }]] })
afterAll(() => harness.dispose())
const changes = harness.root.get('workspaceChanges')
const folderOf = (name: string) => `/home/dev/${name}`

/** Each call plays a turn, and returns its card: each file's changed lines. */
async function open(cwd: string, mode?: string) {
  const { agent, prompt } = await harness.open({ cwd, mode })
  return async (...steps: Step[]) => {
    const from = agent.session.snapshotEvents().length
    await prompt(steps)
    const events = agent.session
      .snapshotEvents()
      .slice(from)
      .filter(({ type }: any) => type === 'workspace/changes')
    const card = async ({ seq }: any) => {
      const change = async (_: unknown, at: number) => changeOf(await changes.diff(agent.id, seq, at, new AbortController().signal))
      return Object.fromEntries(await Promise.all(changes.summary(agent.id, seq).files.map(change)))
    }
    return Promise.all(events.map(card))
  }
}

it('lists what commands and file tools changed in each turn, and leaves the repository as it was', async () => {
  const folder = folderOf('a:b é')
  repository(distro, folder, 'echo "*.log" >.gitignore; echo one >kept; echo gone >gone; echo tracked >forced.log; git add -f forced.log')
  distro.sh(`cd '${folder}'; echo before >untouched`)
  // The sandbox's own placeholders are empty, and its drafts last as long as it does.
  const state = () => distro.sh(`cd '${folder}'; find .git -type f ! -empty ! -name '*.sandbox-*' | sort | xargs md5sum`)
  const [turn, before] = [await open(distro.hostPath(folder)), state()]
  expect(
    await turn(bash('echo two >kept; rm gone; echo more >>forced.log; echo x >hidden.log; ln -s /etc link'), write('out.log', 'by a tool')),
  ).toEqual([
    {
      'forced.log': [' tracked', '+more'],
      'gone': ['deleted', '-gone'],
      'kept': ['-one', '+two'],
      'link': ['added', '+/etc'],
      'out.log': ['added', '+by a tool'],
    },
  ])
  expect(await turn(bash('rm -rf /tmp/*; echo three >kept'))).toEqual([{ kept: ['-two', '+three'] }])
  expect([await turn(bash('true')), state()]).toEqual([[], before])
})

it('works in a subfolder and in a linked worktree, with full access too', async () => {
  repository(distro, folderOf('main'), 'mkdir sub; echo one >sub/file')
  distro.sh(`cd ${folderOf('main')}; git worktree add -q ../linked`)
  const change = bash('echo two >file')
  expect(await (await open(distro.hostPath(folderOf('main/sub'))))(change)).toEqual([{ file: ['-one', '+two'] }])
  expect(await (await open(distro.hostPath(folderOf('linked/sub')), 'danger-full-access'))(change)).toEqual([{ file: ['-one', '+two'] }])
})

it("lists the file tools' edits outside a repository, and the commands' too once there is one", async () => {
  distro.sh(`mkdir -p ${folderOf('bare')}`)
  const turn = await open(distro.hostPath(folderOf('bare')))
  expect(await turn(write('a', 'by a tool'), bash('touch b; git init -q'))).toEqual([{ a: ['added', '+by a tool'] }])
  expect(await turn(bash('echo now >b'))).toEqual([{ b: ['+now'] }])
})

it("runs a repository's own programs in the sandbox alone, and never on Windows", async () => {
  const [folder, onHost] = [folderOf('filtered'), join(wsl.driveC, 'ran')]
  // As for a user who has told Windows' git to trust the share.
  writeFileSync(join(wsl.folder, 'gitconfig'), '[safe]\ndirectory = *\n')
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(wsl.folder, 'gitconfig'))
  onTestFinished(() => void vi.unstubAllEnvs())
  repository(distro, folder, 'echo ran >.gitignore')
  distro.sh(`cd ${folder}; echo '* filter=own' >.gitattributes; git config filter.own.clean 'touch ran ../ran ${onHost}; cat'`)
  const ran = () => [distro.hostPath(`${folder}/ran`), distro.hostPath(folderOf('ran')), onHost].map(existsSync)

  await (
    await open(distro.hostPath(folder), 'read-only')
  )(bash('true'))
  expect(ran()).toEqual([false, false, false])
  expect(await (await open(distro.hostPath(folder)))(bash('echo new >file'))).toEqual([{ file: ['added', '+new'] }])
  expect(ran()).toEqual([true, false, false])
})

it("leaves a Windows session to Windows' git", async () => {
  const cwd = join(wsl.driveC, 'app')
  mkdirSync(cwd)
  execFileSync('git', ['init', '-q'], { cwd })
  expect(await (await open(cwd, 'danger-full-access'))(bash('echo new >file'))).toEqual([{ file: ['added', '+new'] }])
})

it('records a turn that has to wait for a cold distro', async () => {
  repository(distro, folderOf('cold'), 'echo one >file')
  const turn = await open(distro.hostPath(folderOf('cold')))
  distro.stop()
  wsl.set({ delayMs: 3500 })
  onTestFinished(() => wsl.set({ delayMs: 0 }))
  expect(await turn(bash('echo two >file'))).toEqual([{ file: ['-one', '+two'] }])
})

it('makes no blocking call on the share, which may hang, to decide whether Windows may run git', async () => {
  repository(distro, folderOf('unasked'), 'touch file')
  const { agent } = await harness.open({ cwd: distro.hostPath(folderOf('unasked')) })
  const stdio = { stdin: 'ignore', stdout: { maxBytes: 99 }, stderr: { maxBytes: 99 } }
  const git = (cwd: string) =>
    harness.root.agents.withInitiator(agent, () => harness.root.subprocess.spawn({ argv: ['git', '--version'], cwd, stdio, graceMs: 1000 }))
  const realpath = vi.spyOn(realpathSync, 'native')
  onTestFinished(() => realpath.mockRestore())
  expect(() => git(agent.session.header.cwd)).toThrow('WORKSPACE_HOST_GIT')
  expect((await git(wsl.driveC).done).exitCode).toBe(0)
  expect(realpath.mock.calls.map(([path]) => path)).toEqual([wsl.driveC])
})
