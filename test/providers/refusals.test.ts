import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { routeOf } from '../../runtime-src/harness/routing/routes.ts'
import { LIMITS } from '../../generated/limits.ts'
import { need } from '../bed/cache.ts'
import { failure, mountShared, PROJECT } from './mount.ts'
import { LISTEN } from './probes.ts'

for (const part of [
  'apt:sqlite3',
  'apt:openssh-client',
  'apt:gnupg',
  'apt:libc-l10n',
  'apt:locales',
  'apt:systemd',
  'apt:sudo',
  'apt:curl',
  'apt:postgresql',
])
  need(part)

const { distro, session, group, root } = await mountShared({ distros: { node: '12' } })
distro.sh(`mkdir -p data/sub 'my data' locales tools; sqlite3 notes.db 'create table t (a)'; localedef -i C -f UTF-8 locales/xx_XX.UTF-8
  ssh-agent -a /tmp/agent.sock >/dev/null; echo 'export SSH_AUTH_SOCK=/tmp/agent.sock LOCPATH=~/locales' >>.profile
  gpg -q --batch --passphrase '' --quick-gen-key test@example.test ed25519 sign
  git config --global user.name test; git config --global user.email test@example.test
  printf 'import errno, os, sys\\nraise OSError(errno.EROFS, os.strerror(errno.EROFS), *sys.argv[1:])\\n' >tools/raises.py
  cd project; git init -q; mkdir logs; echo 'backup: /srv: Read-only file system' | tee old.log >logs/a.log
  echo "Error: EROFS: read-only file system, open '/home/dev/x'" >>logs/a.log
  git add .; git commit -qm 'Mend: touch /srv/x: Read-only file system'
  setsid sleep 600 >/dev/null 2>&1 </dev/null & echo $! >outside.pid
  sqlite3 frozen.db 'create table t (a)'; chmod 444 frozen.db; touch -d yesterday old.log logs/a.log; echo text >/tmp/users-own`)
distro.sh('mkdir -p /run/dbus; python3 - /run/postgresql/.s.PGSQL.5432 /run/docker.sock /run/dbus/system_bus_socket', {
  user: 'root',
  input: LISTEN,
})
const { run, read, write } = session()
const told = async (command: string) => {
  const { sandbox, stderr } = await run(command)
  return { denied: sandbox?.denied, line: stderr.text.match(/^\[sandbox.*/gm)?.join('\n') }
}

// remedies.test.ts types each grant, and runs the command again.
describe('a denial names what was refused, and the remedy', () => {
  test.each([
    ['touch ~/data/x', 'a write to /home/dev/data/x. The user can open its folder to this workspace with `/posix allow /home/dev/data`'],
    ['touch ~/x', 'a write to /home/dev/x. Use the workspace or $TMPDIR'],
    ['mkdir -p ~/new/sub', 'a write to /home/dev/new. Use the workspace or $TMPDIR'],
    ['mktemp -d /var/tmp/build.XXXXXX', 'Use the workspace or $TMPDIR'],
    ['cd ~/data && touch x; s=$?; cd ~/project; exit $s', 'a write to /home/dev/data/x'],
    ['cp old.log "$HOME/data/a b"', 'a write to /home/dev/data/a b'],
    ['touch /etc/x', 'could not write there without the sandbox either'],
    ['touch ~/data/x 2>&1', 'a write to /home/dev/data/x'],
    ['touch ~/data/x; for i in $(seq 60); do echo "  at step (/home/dev/tools/a.js:$i:1)" >&2; done; false', 'a write to /home/dev/data/x'],
    [`sqlite3 ~/notes.db 'insert into t values (1)'`, 'a write to /home/dev/notes.db'],
    // In the words of pyenv, and of Bundler.
    [`test -w ~/data || { echo "cannot rehash: $HOME/data isn't writable" >&2; false; }`, '`/posix allow /home/dev/data`'],
    [
      'mkdir ~/data/new 2>/dev/null || { echo "error while trying to create $HOME/data/new." >&2; false; }',
      '`/posix allow /home/dev/data`',
    ],
    ['git config --global a.b c', 'a write to /home/dev/.gitconfig'],
    ['git -c user.signingkey=test@example.test commit -S --allow-empty -m signed', '/posix allow'],
    ['ssh-add -l', 'the socket /tmp/agent.sock, which is closed. The user can open it with `/posix allow /tmp/agent.sock`'],
    ['psql -c ""', '/posix allow /var/run/postgresql/.s.PGSQL.5432`'],
    [`node -e "net.connect('/run/docker.sock')"`, '/posix allow /run/docker.sock`'],
    ['systemctl status', 'the service manager'],
    ['systemctl --user start app', 'the service manager'],
    ['sudo -n true', "root's powers"],
    ['cat /tmp/users-own', "the distro's own /tmp"],
  ])('%s', async (command, text) => {
    expect(await told(command)).toEqual({ denied: true, line: expect.stringContaining(text) })
  })

  test('in each language of the C library', async () => {
    const touch = (language: string) => run(`LC_ALL=xx_XX.UTF-8 LANGUAGE=${language} touch ~/data/x`)
    const languages = readdirSync('/usr/share/locale', { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('/libc.mo'))
    expect((await touch('de')).stderr.text).toContain('Dateisystem')
    expect(languages.length).toBeGreaterThan(20)
    for (const path of languages) expect((await touch(path.split('/')[0]!)).stderr.text).toContain('denied a write to /home/dev/data/x.')
  })

  test("in a monorepo that is not in git, the remedy is the outermost project's root", async () => {
    distro.sh(
      'mkdir -p mono/packages/ui mono/packages/lib; touch mono/package.json mono/packages/ui/package.json mono/packages/lib/package.json',
    )
    const { stderr } = await session('workspace-write', '/home/dev/mono/packages/ui').run('touch ../lib/built')
    expect(stderr.text).toContain('`/posix allow /home/dev/mono`')
  })

  test('under read-only, the remedy is the next mode', async () => {
    expect((await session('read-only').run('touch x')).stderr.text).toContain('a write to /home/dev/project/x. This session is read-only')
  })

  test.each([
    ['a here-document of 1 MB', `cd ~/data; cat >/dev/null <<'END'\n${'a "line" of $text/with/slashes\n'.repeat(35_000)}END\ntouch x`],
    ['170 KB of cd lines', `${'cd .\n'.repeat(34_000)}touch ~/data/x`],
    ['one word of 10 MB', `: ${'a'.repeat(10_000_000)}; touch ~/data/x`],
    ['a flood of quotes and errors', `yes "'\\"(/ ENOENT kill renam" | tr -d '\\n' | fold -w 3000 | head -20 >&2; touch ~/data/x`],
  ])('after %s', async (_, command) => {
    expect(await told(command)).toEqual({ denied: true, line: expect.stringContaining('a write to /home/dev/data/x') })
  })
})

test.each(['touch ~/data/x 2>&1 | tail -1', 'touch ~/data/x; true', 'ssh-add -l || true'])(
  'after exit 0, `%s` is explained and no denial',
  async (command) => {
    expect(await told(command)).toEqual({ denied: false, line: expect.stringMatching(/^\[sandbox note: .*posix allow/) })
  },
)

test.each([
  ['kill $(cat outside.pid)', 'a process outside the sandbox'],
  ['pkill -x sleep', 'only the processes that were started in this sandbox'],
  [`node -e "fs.renameSync(fs.mkdtempSync(os.tmpdir() + '/a'), 'moved')"`, 'separate mounts'],
  [`python3 -c 'import os, tempfile; os.rename(tempfile.mkdtemp(), "moved")'`, 'separate mounts'],
  ['python3 ~/tools/raises.py', 'names no path'],
  ['python3 ~/tools/raises.py $(printf /etc/app%s .conf)', '/etc/app.conf is read-only here'],
  ['kill $(cat outside.pid) 2>/dev/null', 'only the processes that were started in this sandbox'],
  [
    `python3 -c 'import os,sqlite3; sqlite3.connect(os.environ["HOME"] + "/notes" + ".d" + "b").execute("insert into t values (1)")'`,
    'names no path',
  ],
])('`%s` gets a note and no denial', async (command, text) => {
  expect(await told(command)).toEqual({ denied: false, line: expect.stringContaining(text) })
})

test.each([
  'cat old.log',
  'cat old.log; false',
  'cat old.log >&2; false',
  'cat logs/*.log 2>&1; false',
  'grep -rn -i read-only logs 2>&1; false',
  'tail -n 2 logs/a.log | sort; exit 1',
  `python3 -c 'import sys; print(open(sys.argv[1]).read()); sys.exit(1)' old.log`,
  'git log --format=%s; git show; false',
  'echo "touch: /srv: Read-only file system"; false',
  'python3 ~/tools/raises.py /data/made/up',
  'python3 ~/tools/raises.py $PWD/file',
  'cat /srv/missing',
  'cat /etc/shadow',
  'mkdir ~/data',
  'rm ~/data/missing',
  '~/tools/raises.py',
  'kill 3999999',
  'mkdir -p locked; chmod 500 locked; touch locked/x',
  `sqlite3 frozen.db 'insert into t values (1)'`,
  'SSH_AUTH_SOCK= false',
  `printf 'probing /run/%s: No such file or directory\\n' dbus postgresql >&2`,
  `node -e "net.connect('/tmp/nobody.sock')"`,
  'ls /run/docker.sock 2>/dev/null; echo /run/docker.sock; false',
  `printf '[9:9:ERROR:bus.cc(407)] Failed to %s to the bus: Failed to connect to socket %s: No such file or directory\\n' connect /run/dbus/system_bus_socket >&2; false`,
])('`%s` is none of the sandbox', async (command) => {
  expect(await told(command)).toEqual({ denied: false, line: undefined })
})

test("a file tool says that the distro's /tmp is not the sandbox's, only where that is the cause", async () => {
  expect((await failure(read('/tmp/users-own'))).message).toContain('the sandbox has another')
  expect((await failure(read('/tmp/nobodys'))).message).toMatch(/not found$/)
  expect(await write('/tmp/users-own', 'private')).toMatchObject({ operation: 'create' })
})

test("the page's list has a workspace's latest refusals once each, with the grant that helps", async () => {
  const list = (folder: string) => group.get('wslGuests')!.refusals.list(routeOf(root, distro.hostPath(folder))!)
  for (let n = 0; n <= LIMITS.recentRefusals; n++) await run(`touch ~/data/${n}`)
  await run('touch ~/data/5')
  await failure(write('~/my data/a', 'text'))
  expect(list(PROJECT)).toHaveLength(LIMITS.recentRefusals)
  expect(list(PROJECT).slice(0, 2)).toMatchObject([
    { kind: 'write', path: '/home/dev/my data/a', grant: { path: '/home/dev/my data' } },
    { kind: 'write', path: '/home/dev/data/5', grant: { path: '/home/dev/data' }, command: 'touch ~/data/5' },
  ])
  expect(list(PROJECT).filter(({ path }) => path === '/home/dev/data/5')).toHaveLength(1)
  expect(list('/home/dev/tools')).toEqual([])
})
