// What `hiddenPaths` keeps from a confined command, it keeps from every other part of the session.
import FileReferences from '@deepseek-ai/dsh-file-reference-local'
import * as workspaceChanges from '@deepseek-ai/dsh-workspace-changes'
import { afterAll, describe, expect, it } from 'vitest'
import { need } from '../bed/cache.ts'
import { createWsl } from '../bed/wsl.ts'
import { startHarness } from '../compat/harness.ts'
import { bash } from '../e2e/calls.ts'
import { skillText } from '../gui/steps.ts'
import SearchingFiles from './stand-ins/searching-files.ts'

need('apt:git')
const wsl = createWsl()
wsl.distro.sh(`mkdir -p vault/secret project/.agents/skills/open project/keys; echo 'RULE secret' >vault/rules; cd project
  echo '${skillText('secret')}' >~/vault/secret/SKILL.md; ln -s ~/vault/secret .agents/skills/secret; echo '${skillText('open')}' >.agents/skills/open/SKILL.md
  ln -s ~/vault/rules AGENTS.md; echo 'RULE open' >CLAUDE.md; touch keys/note-secret note-open; echo secret >.env; git init -q`)
const hiddenPaths = ['~/vault', '~/project/keys', '~/project/.env']
const patch = [{ id: 'wsl-shell', config: { wslPath: wsl.wslPath, hiddenPaths } }]
const { root, open, dispose } = await startHarness({
  version: '0.2.3',
  wsl,
  plugins: [FileReferences, SearchingFiles, workspaceChanges],
  patch,
})
afterAll(async () => (await dispose(), wsl.dispose()))
const [files, references] = ['workspaceFiles', 'fileReferences'].map((name) => root.get(name))
const workspaceRoot = wsl.distro.hostPath('/home/dev/project')
const { signal } = new AbortController()

/** Whether what each part gives holds the words `open` and `secret`. */
const words = (answer: unknown) => ['open', 'secret'].filter((word) => JSON.stringify(answer).includes(word))

async function sidebar(sessionId: string) {
  const scope = { sessionId, workspaceRoot }
  const preview = (path: string) => files.read(scope, path, {}).catch(() => 'unread')
  return [
    [await files.list(scope, '.'), await files.list(scope, 'keys').catch(() => 'unlisted')],
    await files.search(scope, { query: 'note' }, signal),
    await Promise.all(['CLAUDE.md', '.env', '~/vault/rules', wsl.distro.hostPath('/home/dev/vault/rules')].map(preview)),
  ].map(words)
}

describe.each([
  ['workspace-write', ['open']],
  ['danger-full-access', ['open', 'secret']],
])('under %s', (mode, seen) => {
  it(`instructions, skills, @ and the sidebar show what is ${seen.join(' and ')}`, async () => {
    const { agent, prompt } = await open({ mode })
    const { transcript } = await prompt([])
    const completions = await Promise.all(['note', 'keys/', ''].map((query) => references.list(agent, query, signal)))
    const answers = [transcript.match(/RULE \w+/g), transcript.match(/About \w+/g), completions[0], completions.slice(1)]
    expect([...answers.map(words), ...(await sidebar(agent.id))]).toEqual(Array(7).fill(seen))
  })
})

it('the changed-files card lists what is open, when both change during a turn', async () => {
  const { agent, prompt } = await open()
  await prompt([bash('true'), () => void wsl.distro.sh('cd project; echo more | tee -a .env keys/note-secret >>note-open'), bash('true')])
  const { seq } = agent.session.snapshotEvents().findLast(({ type }: any) => type === 'workspace/changes')
  expect(root.get('workspaceChanges').summary(agent.id, seq).files).toMatchObject([{ path: 'note-open' }])
})

it('the sidebar of a session that is not running shows only what is open', async () => {
  expect(await sidebar('stored-session')).toEqual([['open'], ['open'], ['open']])
})
