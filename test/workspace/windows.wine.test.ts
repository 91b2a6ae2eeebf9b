// What follows a session into the distro, with Windows' own path functions and each spelling of a folder.
import { afterAll, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { need } from '../bed/cache.ts'
import { bash } from '../e2e/calls.ts'
import { skillText } from '../gui/steps.ts'
import { changeOf } from './cards.ts'
import { repository } from './repository.ts'

need('apt:git')
const bed = await createBed({ lane: 'wine-wsl' })
afterAll(() => bed.dispose())
const { distro, windows } = bed
windows.mapDrive('W:', 'Ubuntu')
distro.sh(`mkdir -p .agents/skills/own; echo '${skillText('own')}' >.agents/skills/own/SKILL.md; echo 'RULE of the team' >rules`)
// A real drive shows every file as the user's own.
distro.sh('umask 0; mkdir /mnt/c/src')

const mapping = { id: 'wsl-session', config: { workspaces: [{ folder: 'C:\\src', distro: 'Ubuntu' }] } }
const hiding = { id: 'wsl-shell', config: { hiddenPaths: ['/mnt/c/key.txt'] } }
const web = await bed.web({ patch: [mapping, hiding] })
const sidebar = (workspaceFileScopeId: string, method: string, args: object) =>
  web.call(`workspaceFiles/${method}`, { workspaceFileScopeId, ...args })

/** The changed-files card of a session's latest turn. */
async function card(sessionId: string) {
  const { seq } = web.events.findLast(({ event }) => event.type === 'workspace/changes')!.event
  const get = async (route: string): Promise<any> =>
    (await web.gateway.fetch(`/api/changes.${route}&sessionId=${sessionId}&seq=${seq}`)).json()
  return Promise.all((await get('summary?')).files.map(async (_: unknown, index: number) => changeOf(await get(`diff?index=${index}`))))
}

it.each([
  ['\\\\wsl.localhost\\Ubuntu\\home\\dev\\a\\my app', '/home/dev/a', '\\\\wsl.localhost\\Ubuntu\\home\\dev\\a'],
  ['\\\\wsl$\\Ubuntu\\home\\dev\\b\\my app', '/home/dev/b', '\\\\wsl$\\Ubuntu\\home\\dev\\b'],
  ['W:\\home\\dev\\c\\my app', '/home/dev/c', '\\\\wsl.localhost\\Ubuntu\\home\\dev\\c'],
  ['C:\\src\\d\\my app', '/mnt/c/src/d', 'C:\\src\\d'],
])('a session on %s has its instructions, skills, @, sidebar and changed files', { timeout: 300_000 }, async (cwd, root, hostRoot) => {
  repository(
    distro,
    root,
    `mkdir -p 'my app/src'; echo '*.log' >.gitignore; echo 'RULE of the root' >AGENTS.md; cd 'my app'
    echo 'RULE of the app' >rules; ln -s "$PWD/rules" AGENTS.md; echo one >src/main.ts; touch src/main.log`,
  )
  const agentId = await web.createSession({ cwd })
  const first = await web.prompt(agentId, [
    ['skill', { name: 'own' }],
    bash('echo two >src/main.ts'),
    ['write', { file_path: 'src/out.log', content: 'by a tool' }],
  ])
  expect(first.transcript.match(/RULE of [\w ]+/g)).toEqual(['RULE of the root', 'RULE of the app'])
  expect(first.texts[0]).toContain('for this skill: /home/dev/.agents/skills/own\n')
  expect(await web.call('fileReferences/list', { agentId, query: 'main' })).toEqual([{ path: 'src/main.ts', kind: 'file' }])

  expect(await card(agentId)).toEqual([
    ['src/main.ts', ['-one', '+two']],
    ['src/out.log', ['added', '+by a tool']],
  ])
  const listing = await sidebar(agentId, 'list', { path: `${cwd}/src` })
  expect(listing).toMatchObject({ path: 'src', entries: ['main.log', 'main.ts', 'out.log'].map((name) => ({ name, type: 'file' })) })
  const { absolutePath } = await sidebar(agentId, 'stat', { path: `${root}/my app/src/main.ts` })
  expect(absolutePath).toBe(`${hostRoot}\\my app\\src\\main.ts`)
  const shown = (path: string) => web.pageCall('linuxPath', { sessionId: agentId, path })
  expect([await shown(cwd), await shown(absolutePath)]).toEqual([`${root}/my app`, `${root}/my app/src/main.ts`])
})

it('the sidebar shows a Windows file that the file tools may not read, unless it is hidden', { timeout: 300_000 }, async () => {
  distro.sh('echo shown >/mnt/c/spec.txt; echo secret >/mnt/c/key.txt')
  const paths = ['/mnt/c/spec.txt', 'C:\\spec.txt', '/mnt/c/key.txt', 'C:\\key.txt']
  const session = await web.createSession()
  const preview = (path: string) => sidebar(session, 'read', { path, range: {} }).then(({ text }) => text, String)
  const hidden = expect.stringMatching(/^Error.*hid/)
  expect(await Promise.all(paths.map(preview))).toEqual(['shown', 'shown', hidden, hidden])
  expect((await web.prompt(session, [['read', { file_path: paths[0] }]])).texts).toEqual([expect.not.stringContaining('shown')])
})
