// What needs real drive letters and UNC paths: the harness runs on Windows Node, and Chromium is its browser.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, describe, expect, it, onTestFinished } from 'vitest'
import { createBed } from '../bed/bed.ts'
import type { Call, Step } from '../bed/model.ts'
import { bash } from '../e2e/calls.ts'
import { browse, names, untilListed } from './browse.ts'
import { launchChromium, openPage } from './chromium.ts'
import { writePng } from './png.ts'
import { inSkillFolder, read, skillText } from './steps.ts'
import { button, userOf } from './user.ts'

const workspaces = [
  { folder: 'C:\\src', distro: 'Debian' },
  { folder: 'c:/src/app/', distro: 'Ubuntu', user: 'builder' },
  { folder: 'C:\\src\\typo', distro: 'Ubuntu', user: 'nobody-here' },
  { folder: '\\\\wsl$\\Ubuntu\\srv\\ci', distro: 'Ubuntu', user: 'builder' },
]

const bed = await createBed({
  lane: 'wine-wsl',
  distros: [{}, { name: 'Debian', automountRoot: '/' }],
  patch: [
    { id: 'wsl-session', config: { workspaces } },
    { id: 'directory-picker-wsl', config: { distroCacheMs: 3_600_000 } },
  ],
})
afterAll(() => bed.dispose())
const { distro: ubuntu, windows } = bed
windows.mapDrive('W:', 'Debian')
ubuntu.sh('useradd -m -s /bin/bash builder; mkdir -p /srv/ci; chown builder /srv/ci', { user: 'root' })
ubuntu.sh(`umask 0; cd /mnt/c; mkdir -p src/app/lib src/lib src/typo src2; cd src/app
  echo 'RULE of lib' >lib/AGENTS.md; echo 'from Windows' >lib/a.txt`)

let web = await bed.web()
const play = async (cwd: string, steps: Step[]) => web.prompt(await web.createSession({ cwd }), steps)
const list = (path?: string) => browse(web).list(path)
const whereAmI = bash('echo "$(id -un) $WSL_DISTRO_NAME $PWD"')

describe('the web UI', { timeout: 400_000 }, () => {
  it('picks a distro folder, lets the person approve a refused write, and shows Linux paths and an image by its relative path', async () => {
    await untilListed(web, 'Ubuntu')
    const browser = await launchChromium()
    onTestFinished(() => browser.close())
    const { page, click, send } = userOf(await openPage(browser, web.loginUrl), bed.model)
    await click('Continue', 'Add workspace', 'Ubuntu', 'project', 'Open')

    const command = 'echo "alias ll=\'ls -l\'" >> ~/.bash_aliases'
    const addAlias = (more = {}): Call => ['bash', { command, description: 'Add the alias', ...more }]
    const escalation = { sandbox_permissions: 'danger-full-access', justification: 'The alias file is outside the workspace.' }
    const script = bed.model.script([bash(writePng('plot.png', 4)), addAlias(), addAlias(escalation)])
    script.reply = '![plot](plot.png)'
    // The answer is left to the browser.
    web.onApproval = () => new Promise(() => {})
    await send(script.prompt)
    await button(page, 'Allow once').waitFor()
    expect(ubuntu.trySh('cat .bash_aliases').status).toBe(1)
    await click('Allow once')
    await script.played()
    expect(ubuntu.sh('stat -c %U .bash_aliases; cat .bash_aliases')).toBe("dev\nalias ll='ls -l'\n")

    await expect.poll(() => page.getByRole('img', { name: 'plot' }).evaluate((image: any) => image.naturalWidth)).toBe(4)
    await click('Open right sidebar', /^Workspace files/)
    await button(page, 'plot.png').waitFor()
    expect(await page.locator('[data-path-label]').textContent()).toBe('/home/dev/project')
  })

  it('says why a Windows folder has no win_bash', async () => {
    const sessionId = await web.createSession({ cwd: 'C:\\src2' })
    await expect
      .poll(() => web.pageCall('place', { sessionId }))
      .toEqual({ kind: 'windows', noBash: expect.stringContaining('/posix setup') })
  })

  it("tells the model where an attached file is, as each session's own tools spell it", async () => {
    const attach = async (cwd: string, steps: (path: () => string) => Step[]) => {
      const sessionId = await web.createSession({ cwd })
      const upload = { method: 'POST', headers: { 'content-type': 'application/octet-stream' }, body: 'a,b\n' }
      const { value } = (await (
        await web.gateway.fetch(`/api/session/uploadFileBinary?sessionId=${sessionId}&name=my data.csv`, upload)
      ).json()) as any
      const path = (): string => JSON.parse(/saved at ("[^"]+")/.exec(script.transcript)![1])
      const script = bed.model.script(steps(path))
      await web.prompt(sessionId, script, [{ type: 'file', receiptId: value.receiptId }])
      return [path(), ...script.texts]
    }
    expect(await attach(bed.lane.workspace, (path) => [() => bash(`cp '${path()}' copy.csv; cat copy.csv`), () => read(path())])).toEqual([
      expect.stringMatching(/^\/mnt\/c\/users\/dev\/\.dsh\/attachments\/.*my data\.csv$/),
      'a,b\n',
      expect.stringContaining('1: a,b'),
    ])
    expect(await attach('C:\\src2', () => [])).toEqual([expect.stringMatching(/^C:\\users/)])
  })
})

describe('the picker', () => {
  it('lists the distros, the Windows home and the drives', async () => {
    await expect
      .poll(async () => names(await list()), { timeout: 60_000 })
      .toEqual(['Ubuntu', 'Debian', 'C:\\users\\dev', 'C:', 'W:', 'Z:'])
  })

  it("gives way to Windows' own dialog while it is switched off", async () => {
    const dialogsWhen = async (enabled: boolean) => {
      await web.call('pluginManager/setPluginEnabled', { id: 'include:directory-picker-wsl', enabled })
      const plugins: any[] = await web.call('pluginManager/listPlugins')
      return plugins.flatMap(
        ({ moduleName, fiberPhase }) => (fiberPhase === 'active' && /ui-directory-picker-(.*)/.exec(moduleName)?.[1]) || [],
      )
    }
    expect([await dialogsWhen(false), await dialogsWhen(true)]).toEqual([['native'], ['browse']])
  })

  it.each([
    ['/etc', 'Ubuntu'],
    ['\\\\wsl$\\Ubuntu\\etc\\', 'Ubuntu'],
    ['\\\\?\\UNC\\wsl.localhost\\Debian\\etc', 'Debian'],
    ['//WSL.LOCALHOST/debian/etc', 'Debian'],
    ['W:\\etc', 'Debian'],
  ])('understands %s', async (typed, distro) => {
    expect((await list(typed)).path).toBe(`\\\\wsl.localhost\\${distro}\\etc`)
  })

  it("walks from a distro's root onto a Windows drive, which it opens by its letter", async () => {
    let listing = await list('\\\\wsl.localhost\\Ubuntu')
    for (const step of ['mnt', 'c', 'src']) listing = await list(listing.entries.find(({ name }) => name === step)!.path)
    expect([listing.path, names(listing)]).toEqual(['C:\\src', ['app', 'lib', 'typo']])
    expect([(await list('/mnt/c/src')).path, (await list('W:\\c\\src')).path]).toEqual(['C:\\src', 'C:\\src'])
  })
})

describe('a session on the share', { timeout: 300_000 }, () => {
  it('loads nested instructions, completes @, and runs the skills of the project and of the Windows user', async () => {
    ubuntu.sh(
      `mkdir -p repo/.git repo/.agents/skills repo/lib shared/lint; ln -s ~/shared/lint repo/.agents/skills/lint
      echo 'RULE of lib' >repo/lib/AGENTS.md; touch repo/lib/a.txt; echo 'echo linted' >shared/lint/run.sh; cat >shared/lint/SKILL.md`,
      { input: skillText('lint') },
    )
    const personal = windows.hostPath('C:\\users\\dev\\.dsh\\skills\\notes\\SKILL.md')
    mkdirSync(dirname(personal), { recursive: true })
    writeFileSync(personal, skillText('notes'))
    writeFileSync(join(dirname(personal), 'run.sh'), 'echo noted')

    const agentId = await web.createSession({ cwd: '\\\\wsl.localhost\\Ubuntu\\home\\dev\\repo' })
    const use = (name: string): Step[] => [
      ['skill', { name }],
      inSkillFolder((folder) => read(`${folder}/run.sh`)),
      inSkillFolder((folder) => bash(`sh ${folder}/run.sh`)),
    ]
    const { texts, transcript } = await web.prompt(agentId, [...use('lint'), ...use('notes'), read('/home/dev/repo/lib/a.txt')])
    expect(texts.slice(0, 6)).toEqual([
      expect.stringContaining(': /home/dev/repo/.agents/skills/lint\n'),
      expect.stringContaining('1: echo linted'),
      'linted\n',
      expect.stringContaining(': /mnt/c/users/dev/.dsh/skills/notes\n'),
      expect.stringContaining('1: echo noted'),
      'noted\n',
    ])
    expect(transcript).toMatch(/About lint[^]*About notes[^]*RULE of lib/)
    expect(await web.call('fileReferences/list', { agentId, query: 'a.txt' })).toEqual([{ path: 'lib/a.txt', kind: 'file' }])
  })
})

describe('wsl-session.workspaces', { timeout: 300_000 }, () => {
  it.each([
    ['C:\\src\\app\\lib', 'builder Ubuntu /mnt/c/src/app/lib'],
    ['C:\\src\\lib', 'dev Debian /c/src/lib'],
    ['\\\\wsl.localhost\\Ubuntu\\srv\\ci', 'builder Ubuntu /srv/ci'],
  ])('gives %s the distro and user of the nearest mapping', async (cwd, expected) => {
    expect((await play(cwd, [whereAmI])).texts).toEqual([`${expected}\n`])
  })

  it('leaves a folder whose name only starts the same to Windows', async () => {
    expect((await play('C:\\src2', [])).tools).toSatisfy((tools: string[]) => tools.includes('pwsh') && !tools.includes('bash'))
  })

  it('names a user that the distro lacks, and runs nothing', async () => {
    expect((await play('C:\\src\\typo', [whereAmI])).texts[0]).toMatch(/^Error.*nobody-here/)
  })

  it('works in a Windows folder as its mount, confined to it, before and after a restart', async () => {
    const session = await web.createSession({ cwd: 'C:\\src\\app' })
    const first = await web.prompt(session, [
      read('/mnt/c/src/app/lib/a.txt'),
      ['write', { file_path: 'C:\\src\\app\\made.txt', content: 'made\n' }],
      bash('touch ../lib/outside'),
    ])
    expect(first.texts).toEqual([
      expect.stringContaining('1: from Windows'),
      expect.stringContaining('/mnt/c/src/app/made.txt'),
      expect.stringContaining('denied under workspace-write'),
    ])
    expect(first.transcript).toMatch(/\/mnt\/c\/src\/app[^]*RULE of lib/)

    await web.stop()
    bed.wsl.stop()
    web = await bed.web()
    const resumed = await web.prompt(session, [whereAmI, bash('stat -c %U made.txt')])
    expect(resumed.texts).toEqual(['builder Ubuntu /mnt/c/src/app\n', 'builder\n'])
    expect([resumed.transcript, resumed.tools]).toEqual([expect.stringMatching(/working directory\W+\/mnt\/c\/src\/app/i), first.tools])
  })
})
