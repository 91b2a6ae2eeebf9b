// /posix allow, the prompt's rules and shared servers, through the real harness.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest'
import { UserGrants } from '../../runtime-src/wsl/grants.ts'
import { type Bed, createBed } from '../bed/bed.ts'
import type { Call } from '../bed/model.ts'
import type { Web } from '../bed/web.ts'
import { connect, LISTEN, named, PATIENT } from '../providers/probes.ts'
import { bash } from './calls.ts'

const DENIED = /\[sandbox: file access denied/
/** As the first releases stored it, under this name. */
const VERSION_1_NAME = 'c094e4566d1ee569ebe289b2.json'
const VERSION_1 = `{
  "version": 1,
  "distro": "ubuntu",
  "workspace": "/home/dev/project",
  "grants": [{ "kind": "folder", "path": "/home/dev/data" }]
}
`
const KEYS = { hiddenPaths: ['~/project/secret'], writableRoots: ['~/shared'] }
let bed: Bed
let web: Web
let session: string

const posix = async (line: string, id = session) => (await web.command(id, `/posix ${line}`)).result
const texts = async (steps: Call[], id = session) => (await web.prompt(id, steps)).texts
const grantFile = () => join(bed.lane.home, 'posix-env/grants', VERSION_1_NAME)

beforeAll(async () => {
  bed = await createBed({ patch: [{ id: 'wsl-shell', config: KEYS }] })
  bed.distro.sh(
    'mkdir -p data shared/sub "my {{data}}" "my data" beside other /mnt/c/docs; echo "the spec" | tee /mnt/c/docs/spec.txt >/mnt/c/other.txt; echo needle | tee project/secret >project/open',
  )
  bed.distro.sh('echo export NPM_TOKEN=made-up OTHER_TOKEN=made-up >>.profile')
  bed.distro.sh('python3 - /run/docker.sock /run/other.sock', { user: 'root', input: LISTEN })
  web = await bed.web()
  session = await web.createSession()
})
afterEach(() => posix('revoke --all --everywhere'))
afterAll(() => bed.dispose())

it('opens one folder to this workspace and its subagents, until it is revoked', async () => {
  const [byCommand, byTool] = await texts([bash('touch ~/data/a'), ['write', { file_path: '/home/dev/data/b', content: 'b' }]])
  for (const text of [byCommand, byTool]) expect(text).toMatch(/\/posix allow \/home\/dev\/data`/)
  expect(await posix('allow ~/data')).toMatchObject({
    kind: 'success',
    text: expect.stringMatching(/^Allowed: writing in \/home\/dev\/data\.\n/),
  })

  const child = bed.model.script([bash('touch ~/data/c; sleep 801 >/dev/null 2>&1 &')])
  const [, , , beside, server] = await texts([
    bash('touch ~/data/a'),
    ['write', { file_path: '/home/dev/data/b', content: 'b' }],
    ['subagent', { description: 'child', prompt: child.prompt, run_in_background: false }],
    bash('touch ~/beside/a'),
    bash('pgrep -c -f "^sleep 801"'),
  ])
  const elsewhere = await web.createSession({ cwd: bed.distro.hostPath('/home/dev/other') })
  expect([bed.distro.sh('ls data'), beside, server, await texts([bash('touch ~/data/d')], elsewhere)]).toEqual([
    'a\nb\nc\n',
    expect.stringMatching(DENIED),
    '1\n',
    [expect.stringMatching(DENIED)],
  ])
  expect([(await posix('allow')).text, (await posix('allow', elsewhere)).text]).toEqual([
    'Open to /home/dev/project:\n  writing in /home/dev/data\nOpen to every workspace, by the profile:\n  writing in ~/shared',
    expect.stringMatching(/^Nothing has been opened to \/home\/dev\/other\./),
  ])

  expect((await posix('revoke ~/data')).text).toMatch(/^Revoked: writing in \/home\/dev\/data\.\nThe sandbox was ended.*sleep 801/)
  expect(named(bed.distro, 'sleep 801')).toEqual([])
  expect(await texts([bash('touch ~/data/e')])).toEqual([expect.stringMatching(/narrowed[^]*sleep 801[^]*file access denied/)])
})

it('opens one socket, with a warning if it is a way out', async () => {
  expect((await posix('allow /var/run/docker.sock')).text).toMatch(/^Allowed: the socket .* Warning: this is a way out/)
  expect((await posix('allow')).text).toMatch(/the socket \/var\/run\/docker\.sock\. Warning: this is a way out/)
  expect(
    await texts([
      bash(`${connect('/var/run/docker.sock')} && echo open`),
      bash(`${connect('/run/other.sock')} 2>/dev/null || echo closed`),
    ]),
  ).toEqual(['open\n', 'closed\n'])
})

it('lets the file tools read what the user names on a Windows drive, and nothing beside it', async () => {
  const read = (file_path: string): Call => ['read', { file_path }]
  const search: Call = ['grep', { pattern: 'spec', path: '/mnt/c/docs' }]
  expect(await texts([read('/mnt/c/docs/spec.txt'), search])).toEqual([
    expect.stringContaining('`/posix allow --read /mnt/c/docs/spec.txt`'),
    expect.stringContaining('`/posix allow --read /mnt/c/docs`'),
  ])
  await posix('allow --read C:\\docs')
  expect(
    await texts([
      read('/mnt/c/docs/spec.txt'),
      read('/mnt/c/other.txt'),
      ['write', { file_path: '/mnt/c/docs/new', content: '' }],
      bash('touch /mnt/c/docs/new'),
    ]),
  ).toEqual([
    expect.stringContaining('the spec'),
    expect.stringContaining('/posix allow'),
    expect.stringContaining('`/posix allow /mnt/c/docs`'),
    expect.stringMatching(DENIED),
  ])
})

it.each([
  ['allow /', 'cannot be opened as a whole'],
  ['allow /run', 'cannot be opened as a whole'],
  ['allow ~/.bashrc', 'is a file'],
  ['allow /run/none.sock', 'start its server first'],
  ['allow planted', 'symbolic link'],
  ['allow --force x', 'needs one path'],
  ['allow ~/data ~/beside', 'one path at a time'],
  ['allow ~/data/*', 'No wildcard'],
  ['allow $XDG_DATA_HOME/x', 'no variable'],
  ['allow ~bob/data', 'no variable'],
  ['allow junk', 'would lie in the workspace'],
  ['allow /etc', 'cannot write /etc'],
  ['allow /opt/new', 'cannot write /opt/new'],
  ['allow --write secret', 'hiddenPaths hides'],
  ['allow ~/.dsh/.credentials.yaml', "harness's own credentials"],
  ['allow --env A=1', 'not the name of a variable'],
  ['revoke ~/shared', "Still open through /home/dev/shared in the profile's writableRoots"],
  ['revoke ~/beside', 'not among'],
])('refuses `%s`, and says why', async (line, why) => {
  bed.distro.sh('ln -sfn ~/beside project/planted')
  expect([await posix(line), (await posix('allow')).text]).toEqual([
    { kind: 'error', text: expect.stringContaining(why) },
    expect.stringMatching(/^Nothing/),
  ])
})

it.each([
  ['$HOME/data', 'data'],
  ['"${HOME}/my data"', 'my data'],
  ["'~/my data'", 'my data'],
  ['~/my\\ data/', 'my data'],
  ['~/my data', 'my data'],
  ['～/data', 'data'],
  ['“~/data”', 'data'],
])('reads `allow %s` as a shell would', async (typed, folder) => {
  expect((await posix(`allow ${typed}`)).text.split('\n')[0]).toBe(`Allowed: writing in /home/dev/${folder}.`)
})

it('says what still covers a revoked folder, and never narrows a grant by allowing', async () => {
  for (const line of ['allow ~/data', 'allow ~/data/sub', 'allow ~/shared/sub']) await posix(line)
  expect([
    (await posix('allow --read ~/data')).text,
    (await posix('revoke ~/data/sub')).text,
    (await posix('revoke ~/data/sub')).text,
    (await posix('revoke ~/shared/sub')).text,
    (await posix('allow')).text,
  ]).toEqual([
    expect.stringMatching(/^Nothing changed.*\nWriting stays allowed.*`\/posix revoke \/home\/dev\/data`/),
    expect.stringMatching(/^Still open through this workspace's grant for writing in \/home\/dev\/data\./),
    expect.stringContaining("Still open through this workspace's grant for writing in /home/dev/data:"),
    expect.stringMatching(/^Still open through \/home\/dev\/shared in the profile's writableRoots/),
    expect.stringMatching(/^Open to \/home\/dev\/project:\n  writing in \/home\/dev\/data\nOpen to every/),
  ])
})

it('opens a folder and a variable to every workspace with --everywhere', async () => {
  const other = await web.createSession({ cwd: bed.distro.hostPath('/home/dev/other') })
  const attempt = () => texts([bash('touch ~/data/all 2>/dev/null; echo "$? [$NPM_TOKEN] [$OTHER_TOKEN]"')], other)
  await posix('allow --everywhere ~/data')
  await posix('allow NPM_TOKEN --everywhere')
  expect(await attempt()).toEqual(['0 [made-up] []\n'])
  await posix('revoke ~/data', other)
  await posix('revoke NPM_TOKEN')
  expect(await attempt()).toEqual([expect.stringMatching(/^1 \[\] \[\]$/m)])
})

it('reveals a secret by the command that its denial names, and makes it writable only when asked', async () => {
  bed.distro.sh('mkdir -p .kube .config/gh; echo made-up | tee .kube/config >.config/gh/hosts.yml')
  const [denial, profile] = await texts([bash('cat ~/.kube/config'), bash('grep NPM_TOKEN ~/.profile')])
  expect(profile).toContain('export NPM_TOKEN=')
  expect(profile).not.toContain('made-up')
  // Those two, project/secret, and ~/.profile for its tokens.
  expect((await posix('status')).text).toContain('Hidden paths: 4')
  const remedy = /`\/posix (allow .*?)`/.exec(denial)![1]
  expect((await posix(remedy)).text).toMatch(/^Allowed: reading the secret \/home\/dev\/\.kube\. Warning/)
  expect(await texts([bash('cat ~/.kube/config'), bash('cat ~/.config/gh/hosts.yml')])).toEqual([
    'made-up\n',
    expect.stringMatching(/^# .*`\/posix allow \/home\/dev\/.config\/gh\/hosts.yml`\n$/),
  ])
  expect((await posix(remedy)).text).toMatch(/^Nothing changed[^]*`\/posix allow --write \/home\/dev\/\.kube`/)
  await posix('allow --write ~/.kube')
  await texts([bash('echo changed >~/.kube/config')])
  expect(bed.distro.sh('cat .kube/config')).toBe('changed\n')
  expect((await posix('allow ~/.config/gh')).text).toContain('stay hidden, such as /home/dev/.config/gh/hosts.yml')
  await posix('allow secret')
  expect(await texts([bash('cat secret')])).toEqual(['needle\n'])
})

it('ends a sandbox with no further call when another harness revokes its grant, or the profile is tightened', async () => {
  await posix('allow ~/data')
  await texts([bash('sleep 803 >/dev/null 2>&1 &')])
  new UserGrants(bed.lane.home, 'Ubuntu', '/home/dev/project').workspace.remove([{ kind: 'folder', path: '/home/dev/data' }])
  await expect.poll(() => named(bed.distro, 'sleep 803'), PATIENT).toEqual([])

  expect(await texts([bash('sleep 804 >/dev/null 2>&1 &')])).toEqual([expect.stringMatching(/narrowed.*sleep 803/)])
  bed.setPatch([{ id: 'wsl-shell', config: { ...KEYS, writableRoots: [] } }])
  await expect.poll(() => named(bed.distro, 'sleep 804'), PATIENT).toEqual([])
  expect(await texts([bash('touch ~/shared/a')])).toEqual([expect.stringMatching(/narrowed.*sleep 804[^]*file access denied/)])
  bed.setPatch([{ id: 'wsl-shell', config: KEYS }])
  await expect.poll(async () => (await posix('allow')).text, PATIENT).toContain('~/shared')
})

it('tells the model what is writable, and how to ask for more', async () => {
  await posix('allow ~/my {{data}}')
  const { system, texts: results } = await web.prompt(session, [bash('cd ~/my*{* && touch a && echo written')])
  expect([system, results]).toEqual([
    expect.stringMatching(/may write the workspace.*Also writable: .*"\/home\/dev\/my .*data\}\}".*`\/posix allow PATH`/),
    ['written\n'],
  ])
})

it('keeps what is hidden out of a search', async () => {
  const [found, listed] = await texts([
    ['grep', { pattern: 'needle' }],
    ['grep', { pattern: 'needle', path: 'secret' }],
  ])
  expect([found, listed]).toEqual([expect.stringMatching(/Found 1 match[^]*open/), expect.stringContaining('hiddenPaths')])
})

it("gives a persistent shell's refusals and servers the same words, and its end spares them", async () => {
  const minimal = await web.createSession({ agentPreset: 'minimal' })
  const run = (command: string): Call => ['bash', { command }]
  expect(
    await texts([run('cd ~/data; touch x'), run('sleep 802 >/dev/null 2>&1 &'), run('exit'), run('pgrep -c -f "^sleep 802"')], minimal),
  ).toEqual([
    expect.stringMatching(/denied a write to \/home\/dev\/data\/x[^]*file access denied/),
    expect.stringContaining('still running'),
    expect.any(String),
    expect.stringMatching(/^1$/m),
  ])
  await posix('allow ~/data')
  expect(await texts([run('touch ~/data/x && echo written')], minimal)).toEqual([expect.stringContaining('written')])
})

it('reads a grants file of version 1 as an editor saves it, fails closed on a broken one, and keeps grants through a restart', async () => {
  await posix('allow ~/data')
  const [file, text] = [grantFile(), readFileSync(grantFile(), 'utf8')]
  for (const broken of [text.slice(0, 20), text.replace('"version": 2', '"version": 3')]) {
    writeFileSync(file, broken)
    expect(await texts([bash('echo ran')])).toEqual([expect.stringMatching(/SANDBOX_UNAVAILABLE.*cannot be read.*delete it/)])
  }
  writeFileSync(file, `\uFEFF${VERSION_1.replaceAll('\n', '\r\n')}`)
  await web.stop()
  web = await bed.web()
  expect(await texts([bash('touch ~/data/kept && echo written')])).toEqual([expect.stringMatching(/^written\n/)])
  rmSync(file)
  expect(await texts([bash('touch ~/data/gone')])).toEqual([expect.stringMatching(DENIED)])
})
