// Instructions, skills and `@`, where later harnesses differ, and where the distro or the plugin is not there.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Service } from '@deepseek-ai/cordis'
import FileReferences from '@deepseek-ai/dsh-file-reference-local'
import { afterAll, expect, it, onTestFinished } from 'vitest'
import { HARNESS_VERSIONS } from '../../generated/harness.ts'
import { createWsl } from '../bed/wsl.ts'
import { type HarnessOptions, startHarness } from '../compat/harness.ts'
import { skillText } from '../gui/steps.ts'

const wsl = createWsl([{}, { name: 'Bare', node: 'none' }])
const [distro, bare] = wsl.distros
afterAll(() => wsl.dispose())
const PROJECT = '/home/dev/project'
const { signal } = new AbortController()

// The links are absolute, so they lead nowhere from outside the distro.
distro.sh(`mkdir -p project/.git project/.agents/skills team/linked .agents/skills/own; echo 'RULE of the team' >team/rules
  echo '${skillText('linked')}' >team/linked/SKILL.md; echo '${skillText('own')}' >.agents/skills/own/SKILL.md; cd project
  ln -s ~/team/rules AGENTS.md; ln -s ~/team/linked .agents/skills/linked; echo '*.log' >.gitignore; touch main.ts main.log`)
bare.sh("mkdir -p project/.git; echo 'RULE of the share' >project/AGENTS.md")

async function start(options: Partial<HarnessOptions>) {
  const harness = await startHarness({ wsl, ...options })
  onTestFinished(harness.dispose)
  return harness
}

const skillNames = async (root: any, cwd: string) => (await root.get('skills').list({ cwd })).map(({ name }: any) => name)

it.each(HARNESS_VERSIONS)('harness $version gives a turn the linked instructions and the skills of the distro', async ({ id }) => {
  const { transcript, texts } = await (await (await start({ version: id })).open()).prompt([['skill', { name: 'own' }]])
  expect(transcript).toMatch(/RULE of the team[^]*`linked`[^]*`own`/)
  expect(texts[0]).toContain('for this skill: /home/dev/.agents/skills/own\n')
})

it("lists the skills of a session that is not running, until the plugin's row is unloaded", async () => {
  const { root } = await start({})
  expect(await skillNames(root, distro.hostPath(PROJECT))).toEqual(['linked', 'own'])
  await [...root.loader.entries()].find(({ options }) => options.id === 'wsl-session').update({ disabled: true })
  expect(await skillNames(root, distro.hostPath(PROJECT))).toEqual([])
})

/** packages/context/agent-instructions/src/{index,files}.ts: it asks another service first, and a failed look for the root ends the turn. */
const strictLoader = {
  name: 'agent-instructions',
  inject: ['folders'],
  apply(ctx: any) {
    ctx.on('agent/pre-step', async ({ agent }: any, next: any) => {
      const [fs, { cwd }] = [ctx.get('fs'), agent.session.header]
      ctx.folders.found.push(await ctx.folders.keyOf(cwd), (await fs.stat(await fs.resolve(join(cwd, '.git')))).type)
      return next()
    })
  },
}

class Folders extends Service {
  static inject = ['fs']
  found: string[] = []

  constructor(ctx: any) {
    super(ctx, 'folders')
  }

  async keyOf(path: string) {
    return (await this.ctx.fs.resolve(path)).targetKey
  }
}

it("plays a turn in a distro that cannot start, with the user's own instructions and skills and none from the share", async () => {
  const { root, home, open } = await start({ plugins: [{ name: 'folders', apply: (ctx: any) => void ctx.plugin(Folders) }, strictLoader] })
  for (const [path, text] of Object.entries({ 'AGENTS.md': 'RULE of the user', 'skills/mine/SKILL.md': skillText('mine') })) {
    mkdirSync(dirname(join(home, path)), { recursive: true })
    writeFileSync(join(home, path), text)
  }
  const { transcript } = await (await open({ cwd: bare.hostPath(PROJECT) })).prompt([])
  expect([transcript.match(/RULE of [\w ]+/g), transcript.includes('`mine`')]).toEqual([['RULE of the user'], true])

  // The service that the loader calls keeps the host's files.
  await (await open()).prompt([])
  expect(root.get('folders').found).toEqual([bare.hostPath(PROJECT), 'directory', distro.hostPath(PROJECT), 'directory'])
})

it("reads nothing over the share while the distro's provider is disabled", async () => {
  distro.sh("mkdir -p plain/.git; echo 'RULE of the share' >plain/AGENTS.md")
  const cwd = distro.hostPath('/home/dev/plain')
  const { root, open } = await start({ plugins: [FileReferences], patch: [{ id: 'wsl-fs', disabled: true }] })
  const { agent, prompt } = await open({ cwd })
  expect((await prompt([])).transcript).not.toContain('RULE of')
  await expect(root.get('fileReferences').list(agent, 'AGENTS', signal)).rejects.toThrow('WORKSPACE_PROVIDER_MISSING')
})

it('completes @ in the folder that a session has moved to', async () => {
  const { root, open } = await start({ plugins: [FileReferences] })
  const { agent } = await open()
  const complete = async (query: string) => (await root.get('fileReferences').list(agent, query, signal)).map(({ path }: any) => path)
  expect(await complete('main')).toEqual(['main.ts'])
  await root.get('workingDirectory').set(agent, '../team')
  expect([await complete('main'), await complete('rules')]).toEqual([[], ['rules']])
})

it.each(HARNESS_VERSIONS)('harness $version offers to install what a call from run_code lacks', async ({ id }) => {
  const { root, open } = await start({ version: id })
  const asked: string[] = []
  root.on('approval/request', ({ reason }: any) => (asked.push(reason), 'rejected'), { prepend: true })
  const code = "await tools.read({ file_path: '/etc/passwd' })"
  await (await open({ cwd: bare.hostPath(PROJECT), programs: true })).prompt([['run_code', { code, description: 'read' }]])
  expect(asked).toEqual([expect.stringContaining('Bare lacks nodejs')])
})
