// Nothing is swallowed: the model is told of private changes, and the user can list, keep and drop them.
import { expect, onTestFinished, test } from 'vitest'
import { failure, mountShared } from '../providers/mount.ts'
import { HOME, layerOf, SERVER, told } from './layer.ts'

const mounted = await mountShared()
const { distro } = mounted
let made = 0

/** A new workspace, in a home that has only what `setup` makes. */
function fresh(setup = '') {
  const workspace = `${HOME}/app${++made}`
  distro.sh(`set -e; rm -rf .cache .config .local .m2 .tool; mkdir ${workspace} .cache .config .tool; ${setup}`)
  const confined = mounted.session('workspace-write', workspace)
  onTestFinished(confined.end)
  return { confined, workspace, ...layerOf(mounted, workspace) }
}

const code = async (promise: Promise<unknown>) => (await failure(promise)).code

test('a change beyond the caches is told once for each tool, and filling a cache is not', async () => {
  const { confined, changes } = fresh(
    'mkdir -p .m2/repository/org .cache/old .cache/tool/logs; touch .cache/old/a .cache/tool/logs/1 .tool/same',
  )
  const quiet = `cd; mkdir -p .cache/new/deep .tool/cache .config/empty .m2/repository/org/lib/1; rm .cache/tool/logs/1
    touch .cache/new/deep/a .tool/cache/a .m2/repository/org/lib/1/lib.jar; : >>.tool/same`
  expect(await told(confined, quiet)).toBe('')
  expect(await told(confined, 'mkdir -p ~/.local/share/uv/a/b/c; echo 1 >~/.local/share/uv/a/b/c/d')).toMatch(
    /^\[private to this workspace's home layer: \/home\/dev\/.local\/share\/uv\. .*`\/posix keep \/home\/dev\/.local\/share\/uv`\]/,
  )
  expect(await told(confined, 'echo 2 >~/.local/share/uv/a/more')).toBe('')
  expect(await told(confined, 'cd ~/.m2/repository/org/lib; touch maven-metadata-local.xml')).toContain('/.m2/repository/org/lib.')
  expect(await told(confined, 'rm -r ~/.cache/old')).toMatch(/deleted only in .*\/.cache\/old\. .*no space was freed/)
  expect(await told(confined, 'echo 1 >>~/.tool/same')).toContain('`/posix keep /home/dev/.tool`')
  expect(await changes()).toEqual([
    'deleted ~/.cache/old',
    'added ~/.local/share/uv',
    'added ~/.m2/repository/org/lib',
    'changed ~/.tool/same',
  ])
  await confined.end()
  expect(await told(mounted.session('workspace-write', `${HOME}/app${made}`), 'true')).toBe('')
})

test('the remedies of one notice keep each change that it names', async () => {
  const { confined, keep, changes } = fresh()
  const notice = await told(confined, 'mkdir -p ~/.config/one ~/.local/share/other; touch ~/.config/one/a ~/.local/share/other/a')
  expect(await changes()).toHaveLength(2)
  for (const [, path] of notice.matchAll(/`\/posix keep ([^`]+)`/g)) await keep(path)
  expect(await changes()).toEqual([])
})

test("a project that points into the layer works in the user's terminal once that is kept, and a cache beside it stays", async () => {
  const { confined, workspace, keep, changes } = fresh()
  await confined.sh(`p=~/.local/share/uv/python; mkdir -p $p/3.14.0/bin $p/3.14.0/empty .venv; cp /bin/echo $p/3.14.0/bin/python3.14; chmod 6755 $p/3.14.0/bin/*
    ln -s python3.14 $p/3.14.0/bin/python; ln -s $p/3.14.0 $p/3.14; ln -s /usr/bin/env $p/env; mkfifo $p/pipe; ln -s $p/3.14/bin/python .venv; touch ~/.cache/a`)
  expect(distro.trySh(`${workspace}/.venv/python`).status).toBe(127)
  await keep('~')
  expect(
    distro.sh(`${workspace}/.venv/python ran; cd .local/share/uv/python; stat -c %a 3.14/bin/python3.14; ls . 3.14/ ~/.cache | xargs`),
  ).toBe('ran\n755\n.: 3.14 3.14.0 env /home/dev/.cache: 3.14/: bin empty\n')
  expect(await changes()).toEqual([])
  distro.sh('cp /bin/false .local/share/uv/python/3.14/bin/python3.14')
  await mounted.session('danger-full-access', workspace).sh('true')
  expect(await confined.sh('.venv/python || ls ~/.cache')).toBe('a\n')
})

test('a newer real file is never replaced or deleted unasked, and then nothing else is applied', async () => {
  const { confined, keep, changes } = fresh('echo old >.tool/settings; mkdir .config/gone; echo old >.config/gone/a')
  await confined.sh('cd; echo layer >.tool/settings; echo layer >.tool/added; rm -r .config/gone')
  expect(await changes()).toEqual(['deleted ~/.config/gone', 'added ~/.tool/added', 'changed ~/.tool/settings'])
  distro.sh('echo mine | tee .tool/settings >.config/gone/later')
  await confined.sh('sed -i "1a again" ~/.tool/settings')
  expect(await changes()).toEqual(['deleted ~/.config/gone (outdated)', 'added ~/.tool/added', 'changed ~/.tool/settings (outdated)'])
  expect((await failure(keep('~/.tool'))).message).toMatch(/newer.*\/.tool\/settings\..*`\/posix keep --force \/home\/dev\/.tool`/s)
  expect((await failure(keep('~/.config/gone'))).message).toContain('/.config/gone/later')
  expect(distro.sh('cat .tool/* .config/gone/*')).toBe('mine\nold\nmine\n')
  await keep('~', true)
  expect(distro.sh('cat .tool/*; ls .config')).toBe('layer\nlayer\nagain\n')
})

test('keeping follows no link on either side, and asks before it makes one that leads elsewhere', async () => {
  const { confined, keep, drop } = fresh('mkdir -p beyond; echo real >beyond/a; ln -s ~/beyond .tool/folder; ln -s ~/beyond/a .tool/file')
  await confined.sh('cd ~/.tool; rm folder file; mkdir folder; echo layer | tee folder/a >file')
  await keep('~/.tool')
  expect(distro.sh('cat beyond/a; find .tool -type l')).toBe('real\n')
  for (const target of ['~/.bashrc', '../.profile', 'self/../.profile']) {
    await confined.sh(`cd ~/.tool; ln -s . self; ln -s ${target} log`)
    expect(await code(keep('~/.tool')), target).toBe('LAYER_KEEP_LINK')
    await drop('~/.tool')
  }
  expect(distro.sh('find .tool -type l')).toBe('')
})

test('a startup file is told of and kept only on request, and a folder of PATH is never deleted', async () => {
  const { confined, keep } = fresh('mkdir -p .config/held/app')
  const planted = await told(confined, 'cd; mkdir .config/zsh .config/tool; echo planted >.config/zsh/.zshrc; echo 1 >.config/tool/a')
  expect(planted).toContain('/home/dev/.config/zsh')
  expect([await code(keep('~/.config')), distro.sh('ls .config')]).toEqual(['LAYER_KEEP_SETTING', 'held\n'])
  await keep('~/.config', true)
  expect(distro.sh('ls .config | xargs')).toBe('held tool zsh\n')

  await confined.sh('rm -r ~/.config/held')
  distro.sh('mkdir .config/held/bin; echo "PATH=\\$PATH:~/.config/held/bin" >>.profile')
  onTestFinished(() => void distro.sh("sed -i '$d' .profile"))
  await confined.end()
  await mounted.session('workspace-write').sh('true')
  expect(await code(keep('~/.config/held', true))).toBe('LAYER_KEEP_PROTECTED')
})

test('a folder that was deleted and made again is told of, and is kept or dropped whole', async () => {
  const { confined, keep, drop, changes } = fresh('mkdir -p .config/a/sub .config/b; touch .config/a/old .config/a/sub/old .config/b/old')
  expect(await told(confined, 'cd ~/.config; rm -r a b; mkdir -p a/sub b; echo 1 >a/sub/new')).toMatch(/deleted only in .*\/.config\/b/)
  expect(await changes()).toEqual(['changed ~/.config/a', 'changed ~/.config/b'])
  await keep('~/.config/a')
  await drop('~/.config/b')
  const list = 'cd ~/.config; find a b -type f'
  expect([distro.sh(list), await confined.sh(list), await changes()]).toEqual(['a/sub/new\nb/old\n', 'a/sub/new\nb/old\n', []])
})

test('keeping and dropping leave a running server alone, and take effect at once', async () => {
  const { confined, keep, drop, changes, clear } = fresh('echo real >.tool/a; mkdir .cache/big')
  await confined.sh(
    `${SERVER} cd; echo layer >.tool/a; echo 1 >.config/b; rmdir .cache/big; mkdir -p .cache/x/shut; chmod 0 .cache/x/shut .cache/x`,
  )
  await keep('~/.config/b')
  await keep('~/.cache/big')
  await clear()
  expect(await changes()).toEqual(['changed ~/.tool/a'])
  await drop('~')
  expect(await confined.sh('cd; cat .tool/a .config/b; ls .cache; mkdir -p .local/share/x .config/y; pgrep -c sleep')).toBe('real\n1\n1\n')
  expect(await code(drop('~/.tool/a'))).toBe('LAYER_NO_CHANGE')
})

test("a database in the layer never meets the journal of the user's own", async () => {
  const sql = (statement: string, then = '') =>
    `python3 -c 'import os, sqlite3, time
db = sqlite3.connect(os.path.expanduser("~/.tool/state"), isolation_level=None); db.execute("pragma journal_mode=wal")
print(db.execute("${statement}").fetchall(), flush=True); ${then}'`
  const { confined, workspace, keep } = fresh(`${sql('create table t as select 1 a')}`)
  await confined.sh(sql('insert into t values (2)'))
  distro.sh(`${sql('insert into t values (3)', 'time.sleep(900)')} >running & echo $! >pid; until [ -s running ]; do sleep 0.05; done`)
  await mounted.session('danger-full-access', workspace).sh('true')
  expect(await confined.sh(sql('select a from t'))).toBe('[(1,), (2,)]\n')
  expect((await failure(keep('~/.tool/state'))).message).toContain('state-wal')
  distro.sh('kill -9 $(cat pid)')
  await keep('~/.tool/state', true)
  expect(distro.sh(sql('select a from t'))).toBe('[(1,), (2,)]\n')
})
