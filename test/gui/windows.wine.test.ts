// What needs real drive letters and UNC paths: the harness runs on Windows Node, and Chromium is its browser.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import type { Call, Step } from '../bed/model.ts'
import { bash } from '../e2e/calls.ts'
import { browse, names } from './browse.ts'
import { openPage } from './chromium.ts'
import { inSkillFolder, read, skillText } from './steps.ts'

const SCREENSHOT = join(import.meta.dirname, '../../docs/images/session.png')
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
  it('picks a distro folder, shows what bash printed, and lets the person approve a refused write', async () => {
    // The root does not wait long for wsl.exe, which is slow under Wine.
    await expect.poll(async () => names(await list()), { timeout: 90_000 }).toContain('Ubuntu')
    const page = await openPage(web.url)
    const click = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last().click()
    for (const name of ['Continue', 'Add workspace', 'Ubuntu', 'project', 'Open']) await click(name)

    const command = 'echo "alias ll=\'ls -l\'" >> ~/.bash_aliases'
    const addAlias = (more = {}): Call => ['bash', { command, description: 'Add the alias', ...more }]
    const script = Object.assign(
      bed.model.script([
        ['bash', { command: 'echo "$(whoami) in $PWD on $DSH_WSL_DISTRO"', description: 'Show the user and the folder' }],
        addAlias(),
        addAlias({ sandbox_permissions: 'danger-full-access', justification: 'The alias file is outside the workspace.' }),
      ]),
      { prompt: 'Where are we working? And add an ll alias to my shell.' },
    )
    // The answer is left to the browser.
    web.onApproval = () => new Promise(() => {})
    await page.getByRole('textbox', { name: 'Describe what you want to build' }).fill(script.prompt)
    await click('Send message')

    await page.getByRole('button', { name: 'Allow once' }).waitFor()
    await click('Bash Show the user and the folder')
    await page.getByText('dev in /home/dev/project on Ubuntu').waitFor()
    await click('Failed Bash Add the alias')
    await page.getByText('Read-only file system').waitFor()
    expect(ubuntu.trySh('cat .bash_aliases').status).toBe(1)
    if (process.env.UPDATE_SCREENSHOT) {
      await web.call('session.rename', { sessionId: web.approvals[0].sessionId, title: 'Add an alias' })
      await page.getByRole('treeitem', { name: 'Add an alias' }).waitFor()
      await page.mouse.move(0, 0)
      await page.screenshot({ path: SCREENSHOT, animations: 'disabled' })
    }

    await click('Allow once')
    await expect.poll(() => script.finished, { timeout: 90_000 }).toBe(true)
    expect(ubuntu.sh('stat -c %U .bash_aliases; cat .bash_aliases')).toBe("dev\nalias ll='ls -l'\n")
  })
})

describe('the picker', () => {
  it('lists the distros, the Windows home and the drives', async () => {
    await expect
      .poll(async () => names(await list()), { timeout: 60_000 })
      .toEqual(['Ubuntu', 'Debian', 'C:\\users\\dev', 'C:', 'W:', 'Z:'])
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
    expect(await web.call('fileReferences/list', { args: { agentId, query: 'a.txt' } })).toEqual([{ path: 'lib/a.txt', kind: 'file' }])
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
    expect([first.system, first.transcript]).toEqual([expect.stringContaining('/mnt/c/src/app'), expect.stringContaining('RULE of lib')])

    await web.stop()
    bed.wsl.stop()
    web = await bed.web()
    const resumed = await web.prompt(session, [whereAmI, bash('stat -c %U made.txt')])
    expect(resumed.texts).toEqual(['builder Ubuntu /mnt/c/src/app\n', 'builder\n'])
    expect([resumed.system, resumed.tools]).toEqual([expect.stringContaining('working directory is /mnt/c/src/app.'), first.tools])
  })
})
