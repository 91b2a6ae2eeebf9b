// Set-up that a session's call asks for. apt-get is a script here; test/gui/first-run.test.ts runs the real one.
import { afterAll, beforeEach, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import type { Call } from '../bed/model.ts'
import { bash } from '../e2e/calls.ts'
import { installScript } from './machine.ts'

const SUPPLY = `for name; do case $name in
  nodejs) ln -s /opt/tools/node24/bin/node /usr/bin/node;; bubblewrap) cp /srv/bwrap /usr/bin;; ripgrep) cp /srv/rg /usr/bin;;
esac; done`
const grep: Call = ['grep', { pattern: 'root', path: '/etc/passwd' }]
const read: Call = ['read', { file_path: '/etc/passwd' }]

const bed = await createBed({ distros: [{}, { name: 'docker-desktop', node: 'none' }] })
afterAll(() => bed.dispose())
const { distro } = bed
const asRoot = (script: string) => distro.sh(script, { user: 'root' })
asRoot('cp /usr/bin/rg /usr/bin/bwrap /srv')
const web = await bed.web()
const setApt = (script: string) => installScript(distro, 'apt-get', `echo "$*" >>/srv/calls; ${script}`)
const installs = () => asRoot('cat /srv/calls').match(/(?<==120 ).*/g) ?? []
const play = async (calls: (Call | Call[])[], session?: string) => (await web.prompt(session ?? (await web.createSession()), calls)).texts

beforeEach(async () => {
  distro.stop()
  asRoot('rm -f /srv/go /usr/bin/node /usr/bin/bwrap /usr/bin/rg; : >/srv/calls')
  setApt(SUPPLY)
  web.approvals.length = 0
  web.onApproval = () => 'allowed-once'
})

it('asks once for calls made at once, names the commands, and then carries them out', async () => {
  const texts = await play([[read, grep], bash('echo ran')])
  expect(texts).toEqual([expect.stringContaining('root:x'), expect.stringContaining('root:x'), expect.stringContaining('ran')])
  expect(web.approvals).toMatchObject([
    { toolName: 'posix-setup', reason: expect.stringMatching(/as root.*apt-get update.*; .*apt-get install/) },
  ])
  expect(installs()).toEqual(['nodejs bubblewrap ripgrep'])
})

it('leaves the error and its remedy after a refusal, and asks again only in the next turn', async () => {
  const session = await web.createSession()
  web.onApproval = () => 'rejected'
  const refused = expect.stringMatching(/WSL_NODE_MISSING.*`\/posix setup --distro Ubuntu`/)
  expect([await play([bash('echo ran'), read], session), web.approvals.length, installs()]).toEqual([[refused, refused], 1, []])
  web.onApproval = () => 'allowed-once'
  expect(await play([bash('echo ran')], session)).toEqual([expect.stringMatching(/^ran/)])
})

it('asks only when a call needs what is missing, and looks no more once it is there', async () => {
  distro.setTools({ node: '24' })
  const session = await web.createSession()
  expect([await play([read, grep], session), web.approvals]).toEqual([Array(2).fill(expect.stringContaining('root:x')), []])
  expect([await play([bash('echo ran')], session), installs()]).toEqual([[expect.stringMatching(/^ran/)], ['bubblewrap ripgrep']])
  bed.wsl.clearLaunches()
  await play([grep, bash('true')], session)
  expect([bed.wsl.launches(), web.approvals.length]).toEqual([[], 1])
})

it('does not ask for what the user has installed meanwhile', async () => {
  distro.setTools({ node: '24' })
  const session = await web.createSession()
  await play([read], session)
  distro.setTools({ bubblewrap: 'host' })
  expect([await play([bash('echo ran')], session), web.approvals]).toEqual([[expect.stringMatching(/^ran/)], []])
})

it("withdraws one session's question when another's is approved", async () => {
  web.onApproval = () => (web.approvals.length === 1 ? new Promise(() => {}) : 'allowed-once')
  const texts = await Promise.all([play([bash('echo one')]), play([bash('echo two')])])
  expect([texts.flat().map((text) => text.trim()), installs().length]).toEqual([['one', 'two'], 1])
})

it("shows the package manager's output, and lets it finish when the turn is cancelled", async () => {
  setApt(`echo "Unpacking from http://ann:secret@mirror.test"; until [ -e /srv/go ]; do sleep 0.1; done; ${SUPPLY}`)
  const sessionId = await web.createSession()
  const turn = play([bash('touch ran')], sessionId)
  const report = () => web.pageCall('report', { sessionId })
  await expect.poll(report, { timeout: 60_000 }).toMatchObject({
    kind: 'progress',
    title: expect.stringContaining('(step 1 of 2)'),
    text: 'Unpacking from http://***@mirror.test',
  })
  expect(web.questions(sessionId)).toEqual([])
  await web.cancel(sessionId)
  await turn
  asRoot('touch /srv/go')
  await expect.poll(async () => [installs().length, await report()], { timeout: 60_000 }).toEqual([1, null])
  expect([await play([bash('ls; echo listed')], sessionId), web.approvals.length]).toEqual([[expect.stringMatching(/^listed/)], 1])
})

it.each([
  ['fails', 'echo "E: no network" >&2; exit 100', /SETUP_INSTALL_FAILED.*E: no network.*\/posix setup/],
  ['gives no usable Node', ':', /SETUP_NODE_TOO_OLD/],
])('tells the model when the package manager %s, and does not ask again in that turn', async (_, script, error) => {
  setApt(script)
  expect([await play([bash('true'), read]), web.approvals.length]).toEqual([Array(2).fill(expect.stringMatching(error)), 1])
})

it('goes on with a call whose packages came, though another failed', async () => {
  setApt(`${SUPPLY}; rm -f /usr/bin/bwrap; exit 100`)
  expect(await play([read, bash('echo ran')])).toEqual([expect.stringContaining('root:x'), expect.stringContaining('SETUP_INSTALL_FAILED')])
})

it("installs nothing where nobody can approve, or in a container tool's distro", async () => {
  expect((await bed.headless([bash('true')])).texts[0]).toContain('WSL_NODE_MISSING')
  const docker = await web.createSession({ cwd: bed.wsl.distros[1].hostPath('/home/dev') })
  expect([await play([bash('true')], docker), web.approvals, installs()]).toEqual([
    [expect.stringContaining('WSL_CONTAINER_ENGINE')],
    [],
    [],
  ])
})
