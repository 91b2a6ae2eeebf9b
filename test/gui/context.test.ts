// The parts of the harness that reach a project's files, and are no tools.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, describe, expect, it, onTestFinished } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { need } from '../bed/cache.ts'
import type { Step } from '../bed/model.ts'
import { bash, PATIENT } from '../e2e/calls.ts'
import { writePng } from './png.ts'
import { inSkillFolder, read, skillText } from './steps.ts'

const bed = await createBed()
afterAll(() => bed.dispose())
const { distro } = bed

function writeOnHost(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

const hostSkills = join(bed.wsl.folder, 'host/preset-skills')
writeOnHost(join(hostSkills, 'house-style/SKILL.md'), skillText('house-style'))
writeOnHost(join(hostSkills, 'house-style/rules.txt'), 'no tabs\n')
const plugins = [
  { id: 'tool-fs', name: '@deepseek-ai/dsh-tool-fs', config: { readLimit: 2 } },
  { id: 'tool-bash', name: '@deepseek-ai/dsh-tool-bash', config: { enableRunInBackground: false } },
  {
    id: 'skill-filesystem',
    name: '@deepseek-ai/dsh-skill-filesystem',
    config: { includeDefaultRoots: false, customSkillDirs: [hostSkills] },
  },
  { id: 'tool-skill', name: '@deepseek-ai/dsh-tool-skill' },
]
const terse = { id: 'preset-terse', name: '@deepseek-ai/dsh-agent-preset', config: { id: 'terse', plugins } }

const [code, notepad, started, log] = ['Code.exe', 'notepad.exe', 'started', 'opened'].map((name) => join(bed.wsl.folder, name))
writeFileSync(code, `#!/bin/sh\necho "$* $ELECTRON_RUN_AS_NODE$DEEPSEEK_API_KEY" >'${started}.new'; mv '${started}.new' '${started}'\n`, {
  mode: 0o755,
})
const desktop = { id: 'desktop', name: join(import.meta.dirname, 'desktop.mjs'), config: { code, notepad, log } }

const agentsHome = join(bed.wsl.folder, 'host/agents')
const web = await bed.web({
  patch: [{ insert: [terse, desktop] }],
  env: {
    ELECTRON_RUN_AS_NODE: '1',
    NODE_OPTIONS: `--require ${join(import.meta.dirname, 'unwatchable-share.cjs')}`,
    UNWATCHABLE_SHARE: bed.wsl.shareRoot,
    DSH_AGENTS_HOME: agentsHome,
  },
})
const open = (folder: string, agentPreset?: string) => web.createSession({ cwd: distro.hostPath(`/home/dev/${folder}`), agentPreset })
const play = async (folder: string, steps: Step[], preset?: string) => web.prompt(await open(folder, preset), steps)

describe('instructions', () => {
  distro.sh(`mkdir -p rules/.git other; cd rules; echo 'RULE of the root' >AGENTS.md; echo 'RULE of the other' >../other/AGENTS.md; touch ../other/f
    for name in a b c d e f; do mkdir -p $name/deep; echo "RULE of $name" >$name/AGENTS.md; echo text >$name/deep/f; done`)
  const rules = ({ transcript }: { transcript: string }) => transcript.match(/(?<=RULE of )[\w ]+/g)

  it('load once from each folder that a call reaches, however it spells the path', async () => {
    const turn = await play('rules', [
      read('/home/dev/rules/a/deep/f'),
      ['write', { file_path: '/home/dev/rules/b/new', content: '' }],
      read('~/rules/c/deep/f'),
      read(distro.hostPath('/home/dev/rules/d/deep/f')),
      read('e/deep/f'),
      ['edit', { file_path: '/home/dev/rules/a/deep/f', old_string: 'text', new_string: 'more' }],
    ])
    expect(turn.texts.join()).not.toContain('Error')
    expect(rules(turn)).toEqual(['the root', 'a', 'b', 'c', 'd', 'e'])
  })

  it('do not load after a failed call, or from outside the workspace', async () => {
    expect(rules(await play('rules', [read('/home/dev/rules/f/missing'), read('/home/dev/other/f')]))).toEqual(['the root'])
  })

  it('load through symlinks, at the top and below, and again once their target changes', async () => {
    distro.sh(`mkdir -p linked/.git linked/sub team; cd linked; touch sub/f; echo 'RULE of the team' >../team/top; echo 'RULE of sub' >../team/sub
      ln -s /home/dev/team/top AGENTS.md; ln -s ~/team/sub sub/AGENTS.md; ln -s missing CLAUDE.md; ln -s AGENTS.local.md AGENTS.local.md`)
    // The harness renews no instructions of a folder in which one cannot be read.
    const change = () => void distro.sh("rm linked/AGENTS.local.md; echo 'RULE of the new team' >team/top")
    const turn = await play('linked', [read('sub/f'), change, bash('true')])
    expect(rules(turn)).toEqual(['the team', 'sub', 'the new team'])
  })

  it("load as the session sees them, so a link leads to its own /tmp and not to the distro's", async () => {
    distro.sh("mkdir -p private/.git; echo 'RULE of another' >/tmp/rules; ln -s /tmp/rules private/AGENTS.md")
    expect(rules(await play('private', [bash("echo 'RULE of its own' >/tmp/rules"), bash('true')]))).toEqual(['its own'])
  })

  it("of the user load from Windows, before the project's, and a Windows session keeps its own", async () => {
    const [own, windows] = [join(bed.lane.home, 'AGENTS.md'), join(bed.wsl.folder, 'host/app')]
    writeOnHost(own, 'RULE of the user')
    onTestFinished(() => rmSync(own))
    writeOnHost(join(windows, 'AGENTS.md'), 'RULE of Windows')
    const turns = [await play('rules', []), await web.prompt(await web.createSession({ cwd: windows }), [])]
    expect(turns.map(rules)).toEqual([
      ['the user', 'the root'],
      ['the user', 'Windows'],
    ])
  })

  it('load after a call from run_code, and in a subagent alone', async () => {
    const code = "await tools.read({ file_path: '/home/dev/rules/a/deep/f' })"
    expect(rules(await play('rules', [['run_code', { code, description: 'read' }]], 'ptc'))).toEqual(['the root', 'a'])
    const child = bed.model.script([read('/home/dev/rules/b/deep/f')])
    const parent = await play('rules', [['subagent', { description: 'child', prompt: child.prompt }], () => child.played()])
    expect([rules(parent), rules(child)]).toEqual([['the root'], ['the root', 'b']])
  })
})

describe('skills', () => {
  const addSkill = (folder: string, name: string) =>
    distro.sh(
      `mkdir -p ${folder}; cd ${folder}; cat >SKILL.md
    printf '#!/bin/sh\\necho ${name} ran as $(id -un)\\n' >run.sh; chmod +x run.sh`,
      { input: skillText(name) },
    )
  const listed = ({ transcript }: { transcript: string }) =>
    transcript
      .split('<available_skills>')
      .at(-1)!
      .match(/(?<=^- `)[\w-]+(?=`: About)/gm)
  addSkill('repo/.agents/skills/deploy', 'deploy')
  addSkill('shared/lint', 'lint')
  distro.sh('cd repo; mkdir -p .git src .dsh/skills; ln -s /home/dev/shared/lint .dsh/skills/lint')

  it.each([
    ['deploy', '.agents'],
    ['lint', '.dsh'],
  ])('of the project are listed, and the files of %s are read and run', async (name, parent) => {
    const turn = await play('repo/src', [
      ['skill', { name }],
      inSkillFolder((folder) => read(`${folder}/run.sh`)),
      inSkillFolder((folder) => bash(`${folder}/run.sh`)),
    ])
    expect(listed(turn)).toEqual(['deploy', 'lint'])
    expect(turn.texts).toEqual([
      expect.stringContaining(`for this skill: /home/dev/repo/${parent}/skills/${name}\n`),
      expect.stringContaining('1: #!/bin/sh'),
      `${name} ran as dev\n`,
    ])
  })

  it('are offered to the person, and come with a Linux folder when named in a prompt', async () => {
    const sessionId = await open('repo')
    expect((await web.call('skills/list', { request: { sessionId } })).skills.map(({ name }: { name: string }) => name)).toEqual([
      'deploy',
      'lint',
    ])
    const script = bed.model.script([])
    const turn = await web.prompt(sessionId, Object.assign(script, { prompt: `/lint ${script.prompt}` }))
    expect(turn.transcript).toContain('for this skill: /home/dev/repo/.dsh/skills/lint\n')
    expect(turn.transcript).not.toContain(bed.wsl.shareRoot)
  })

  it('are listed anew when one comes or goes', async () => {
    addSkill('fresh/.agents/skills/old', 'old')
    const turn = await play('fresh', [() => void addSkill('fresh/.agents/skills/new', 'new'), bash('rm -r .agents/skills/old')])
    expect(listed(turn)).toEqual(['new'])
  })

  it("of the distro's home come after the project's and before Windows' own, in distro sessions alone", async () => {
    const ofWindows = join(agentsHome, 'skills')
    onTestFinished(() => (distro.sh('rm -r .agents'), rmSync(ofWindows, { recursive: true })))
    for (const name of ['deploy', 'both']) addSkill(`.agents/skills/${name}`, name)
    for (const name of ['both', 'windows']) writeOnHost(join(ofWindows, name, 'SKILL.md'), skillText(name))
    const turn = await play('repo', [
      ['skill', { name: 'deploy' }],
      ['skill', { name: 'both' }],
      inSkillFolder((folder) => bash(`${folder}/run.sh`)),
    ])
    expect(listed(turn)).toEqual(['both', 'deploy', 'lint', 'windows'])
    expect(turn.texts).toEqual([
      expect.stringContaining('for this skill: /home/dev/repo/.agents/skills/deploy\n'),
      expect.stringContaining('for this skill: /home/dev/.agents/skills/both\n'),
      'both ran as dev\n',
    ])
    const onWindows = async () => listed(await web.prompt(await web.createSession({ cwd: bed.wsl.driveC }), []))
    await expect.poll(onWindows, PATIENT).toEqual(['both', 'windows'])
  })

  it('are not lost beside one that may not be read', async () => {
    for (const name of ['good', 'locked']) addSkill(`mixed/.agents/skills/${name}`, name)
    distro.sh(
      'cd mixed/.agents/skills; chmod 0 locked/SKILL.md; ln -s loop loop; mkdir /mnt/c/skills ../../.dsh; ln -s /mnt/c/skills ../../.dsh/skills',
    )
    expect(listed(await play('mixed', []))).toEqual(['good'])
    expect(web.log).toMatch(/Some skills .* left out: .*locked\/SKILL.md/)
  })

  it("of a preset are read from Windows once loaded, and the preset may leave out the project's", async () => {
    const rulesFile = read(join(hostSkills, 'house-style/rules.txt'))
    const turn = await play(
      'repo',
      [rulesFile, ['skill', { name: 'house-style' }], inSkillFolder((folder) => read(`${folder}/rules.txt`))],
      'terse',
    )
    expect(listed(turn)).toEqual(['house-style'])
    expect([turn.texts[0], turn.texts[2]]).toEqual([expect.stringMatching(/^Error/), expect.stringContaining('1: no tabs')])
  })
})

it('completes @ with paths that the read tool takes', async () => {
  distro.sh("mkdir -p 'project/src/my lib'; echo found >'project/src/my lib/解析 parser.ts'")
  const agentId = await open('project')
  const complete = (query: string) => web.call('fileReferences/list', { agentId, query })
  expect(await complete('src/')).toEqual([{ path: 'src/my lib', kind: 'directory' }])
  const [{ path }] = await complete('parser')
  expect((await web.prompt(agentId, [read(path)])).texts[0]).toContain('1: found')
})

it('touches nothing on the share while idle, when it still polls the skill folders of a Windows session', async () => {
  need('apt:strace')
  const windows = join(bed.wsl.folder, 'host/polled')
  mkdirSync(join(windows, '.git'), { recursive: true })
  distro.sh('mkdir -p idle/.git idle/.dsh/skills')
  const sessionId = await open('idle')
  await web.prompt(sessionId, [bash('touch file')])
  await web.call('skills/list', { request: { sessionId } })
  await web.call('fileReferences/list', { agentId: sessionId, query: 'file' })
  await web.prompt(await web.createSession({ cwd: windows }), [])

  const strace = spawn('strace', ['-f', '-e', 'trace=%file', '-s', '4096', '-p', String(web.program.child.pid)])
  let trace = ''
  strace.stderr.on('data', (bytes) => (trace += bytes))
  onTestFinished(async () => void (strace.kill() && (await once(strace, 'exit'))))
  await expect.poll(() => trace.split(join(windows, '.agents')).length, PATIENT).toBeGreaterThan(15)
  expect(trace.split('\n').filter((line) => line.includes(bed.wsl.shareRoot))).toEqual([])
})

it('reads an image from the distro', async () => {
  const turn = await play('project', [bash(writePng('/tmp/plot.png', 5)), ['read_image', { file_path: '/tmp/plot.png' }]])
  expect(turn.texts[1]).toContain('image, 5x1 px')
})

it("keeps a preset's own tool config, beside a session that has the usual", async () => {
  distro.sh('seq 5 >project/five')
  const [own, usual] = await Promise.all([play('project', [read('five')], 'terse'), play('project', [read('five')])])
  const traits = ({ texts, requests }: typeof own) => [
    texts[0].match(/^\d: \d$/gm)!.length,
    'run_in_background' in requests[0].tools!.find((tool) => tool.function.name === 'bash')!.function.parameters.properties,
  ]
  expect([traits(own), traits(usual)]).toEqual([
    [2, false],
    [5, true],
  ])
  expect(own.texts[0]).toContain('<path>/home/dev/project/five</path>')
})

describe('VS Code', () => {
  distro.sh("mkdir -p 'app/my lib'; touch 'app/my lib/a#b.ts' app/main.log")
  const [file, logFile, onWindows] = [
    distro.hostPath('/home/dev/app/my lib/a#b.ts'),
    distro.hostPath('/home/dev/app/main.log'),
    join(bed.wsl.driveC, 'main.c'),
  ]
  const openPath = (request: object) => web.call('session/openWorkspacePath', { request })

  it.each([{ application: code }, {}])("opens a distro's file in that distro, given %o", async (choice) => {
    onTestFinished(() => rmSync(started, { force: true }))
    expect(await openPath({ path: file, ...choice })).toEqual({ opened: true })
    await expect
      .poll(() => readFileSync(started, 'utf8'), PATIENT)
      .toBe('--file-uri=vscode-remote://wsl+Ubuntu/home/dev/app/my%20lib/a%23b.ts \n')
    expect(existsSync(log)).toBe(false)
  })

  it('leaves every other opening to Windows, and starts no program that is not registered', async () => {
    writeOnHost(onWindows, '')
    const requests = [
      { path: file, application: notepad },
      { path: file, action: 'reveal' },
      { path: logFile },
      { path: onWindows, application: code },
    ]
    for (const request of requests) await openPath(request)
    await expect(openPath({ path: file, application: distro.hostPath('/home/dev/app/Code.exe') })).rejects.toThrow('path open failed')
    expect([readFileSync(log, 'utf8'), existsSync(started)]).toEqual([
      `${notepad} ${file}\nreveal ${file}\ndefault ${logFile}\n${code} ${onWindows}\n`,
      false,
    ])
  })
})
