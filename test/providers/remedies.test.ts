// Each denial's remedy is typed into the real harness as it stands, and the command runs again.
import { afterAll, expect, test } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { need } from '../bed/cache.ts'

need('apt:sqlite3')
need('conda:pnpm=10')
need('apt:openssh-client')

const bed = await createBed()
afterAll(() => bed.dispose())
bed.distro.sh(`git config --global user.name test; git config --global user.email test@example.test
  git config --global init.defaultBranch main; ssh-agent -a /tmp/agent.sock >/dev/null; echo 'export SSH_AUTH_SOCK=/tmp/agent.sock' >>.profile
  mkdir -p data 'my data' 'app/[id]' a b db trees scratch unpacked/sub old/build/deep prefix/bin prefix/lib/node_modules other/src
  touch old/build/deep/file; git init -q other; git init -q --bare remote.git
  mkdir -p mono/packages/ui mono/node_modules; cd mono; git init -q; cd packages/ui
  echo '{"name":"ui","version":"1.0.0","bin":"cli.js"}' >package.json; echo '#!/bin/sh' >cli.js; mkdir sub; touch sub/a top; tar cf files.tar sub top
  git add .; git commit -qm first`)
const web = await bed.web()
const session = await web.createSession({ cwd: bed.distro.hostPath('/home/dev/mono/packages/ui') })
const call = async (tool: string, args: object) => (await web.prompt(session, [[tool, args]])).texts[0]!

async function expectRemedyToWork(attempt: () => Promise<string>, grants: string[]) {
  const denial = await attempt()
  const remedies = [...denial.matchAll(/`(\/posix allow [^`]+)`/g)].map(([, line]) => line!).sort()
  expect(remedies, denial).toEqual(grants.map((path) => `/posix allow ${path}`))
  for (const line of remedies) await web.command(session, line)
  expect(await attempt()).not.toMatch(/sandbox|exit code|Error/)
}

test.each([
  [`python3 -c 'import os; open(os.path.expanduser("~/data/x"), "w")'`, ['/home/dev/data']],
  ['echo x >~/my\\ data/x', ['"/home/dev/my data"']],
  ["touch ~/app/'[id]'/page", ['"/home/dev/app/[id]"']],
  ['touch ~/a/x ~/b/x', ['/home/dev/a', '/home/dev/b']],
  [`sqlite3 ~/db/new.db 'create table t (a)'`, ['/home/dev/db']],
  ['mktemp -d ~/scratch/build.XXXXXX', ['/home/dev/scratch']],
  ['tar -C ~/unpacked -xf files.tar', ['/home/dev/unpacked']],
  ['rm -r ~/old/build', ['/home/dev/old']],
  ['cd ~/other/src && touch a && git add a && git commit -qm a', ['/home/dev/other']],
  ['git push -q ~/remote.git main', ['/home/dev/remote.git']],
  ['git -C ~/other worktree add -q --detach ~/trees/feature', ['/home/dev/trees']],
  ['npm_config_prefix=$(echo ~/prefix) node /opt/tools/pnpm=10/bin/npm install -g --offline .', ['/home/dev/prefix']],
  ['ssh-add -D', ['/tmp/agent.sock']],
  [`node -e 'fs.mkdirSync("../../node_modules/.cache", { recursive: true }); fs.writeFileSync("../../report", "")'`, ['/home/dev/mono']],
])('%s', (command, grants) => expectRemedyToWork(() => call('bash', { command, description: 'try' }), grants))

test('the write tool, in a folder that it must make', () =>
  expectRemedyToWork(() => call('write', { file_path: '/home/dev/notes/a.txt', content: 'text' }), ['/home/dev/notes']))

test("git mv out of a monorepo's package, after which the package itself stays where it is", async () => {
  await web.command(session, '/posix revoke --all')
  await expectRemedyToWork(() => call('bash', { command: 'git mv top ..', description: 'move' }), ['/home/dev/mono'])
  for (const folder of ['packages', 'packages/ui'])
    expect(await call('bash', { command: `cd ~/mono; mv ${folder} moved`, description: 'move' })).toContain(
      'This session works in that folder',
    )
})
