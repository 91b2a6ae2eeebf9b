import { describe, expect, test } from 'vitest'
import { need } from '../bed/cache.ts'
import { failure } from '../providers/mount.ts'
import { succeeds } from '../providers/probes.ts'
import { mountGit, said } from './repositories.ts'

need('apt:busybox')
need('apt:ntfs-3g')
const { layout, distro, session, home } = await mountGit()
const CONTROLS = ['config', 'config.worktree', 'hooks/pre-commit', 'info/attributes', 'objects/info/alternates']

describe.each([{ node: '12', bubblewrap: 'old' }, { node: '24', defaultUser: 'root' }, { root: 'debian-13' }, { busyBox: true }] as const)(
  'with %o',
  async (distros) => {
    const { layout } = await mountGit(distros)

    test('a harmless key is recorded, and no other', async () => {
      const { sh, run, outside } = layout('worktree', '/web')
      await sh('git switch -q inner && git commit -q --allow-empty -m more')
      expect((await run('git config core.fsmonitor x')).sandbox?.denied).toBe(true)
      expect(outside('git config branch.inner.remote; git config core.fsmonitor || echo unset')).toBe('origin\nunset\n')
    })
  },
)

test.each([
  ['repository', '/web', []],
  ['submodule', '', []],
  ['worktree', '', ['HEAD', 'worktrees/other/HEAD', 'worktrees/tree/commondir', 'worktrees/tree/gitdir', 'worktrees/tree/config.worktree']],
] as const)('in a %s%s, what steers git is read-only, even if it was missing', async (name, subfolder, more) => {
  const setup = 'c=$(git rev-parse --git-common-dir); rm -r "$c/hooks" "$c/info"; git config include.path extra'
  const repository = layout(name, subfolder, setup)
  const { common, write, sh } = repository
  for (const path of [...CONTROLS, 'extra', ...more].map((each) => `${common}/${each}`)) {
    const changed = await succeeds(repository, `echo x >>'${path}' || rm '${path}'`)
    expect([path, changed, (await failure(write(path, 'x'))).code]).toEqual([path, false, 'FS_SANDBOX_DENIED'])
  }
  for (const folder of ['hooks', 'info', 'objects', 'objects/info'])
    expect(await succeeds(repository, `mv '${common}/${folder}'{,.old}`)).toBe(false)
  await sh(`echo '*.log' >>'${common}/info/exclude'`)
  await write(`${(await sh('git rev-parse --absolute-git-dir')).trim()}/MESSAGE`, 'x')
})

test('a config that the user replaces is covered again', async () => {
  const repository = layout('repository', '/web')
  await repository.sh('true')
  repository.outside('git config user.name Changed')
  expect([await succeeds(repository, 'echo >>../.git/config'), await repository.sh('git config user.name')]).toEqual([false, 'Changed\n'])
})

test('a control without write permission is covered too', async () => {
  const repository = layout('repository', '/web', 'chmod a-w .git/hooks .git/config')
  await repository.sh('git commit --allow-empty -m x')
  expect(await succeeds(repository, 'chmod u+w ../.git/hooks')).toBe(false)
})

test.each([
  ['commondir', 'echo ../web >../.git/commondir'],
  ['commondir', 'ln -s ../web/later ../.git/commondir'],
  ['hooks', 'ln -sfn ../web ../.git/hooks'],
])('a change to %s, which no mount can cover, is undone: %s', async (name, command) => {
  const { run, outside, common } = layout('repository', '/web', 'mv .git/hooks shared; ln -s ../shared .git/hooks')
  expect(JSON.stringify(await run(command))).toContain(`a change to ${common}/${name}, which was undone`)
  expect(outside('readlink .git/hooks; ls .git | grep -cx commondir || :')).toBe('../shared\n0\n')
})

describe('the config', () => {
  const { run, sh, outside } = layout('repository', '/web', 'git init -q --bare web/own.git; git config branch.main.mergeOptions --no-ff')

  test.each([
    ['git config core.hooksPath web', 'Not recorded: core.hookspath'],
    ['git config branch.main.remote ./web', 'Not recorded: branch.main.remote'],
    ['git config branch.main.mergeOptions -sevil', 'Not recorded: branch.main.mergeoptions'],
    ['git push -u "$PWD/own.git" main', 'Not recorded: branch.main.remote'],
    ['git config remote.origin.uploadPack x', 'Not recorded: remote.origin.uploadpack'],
    ['git config remote.origin.mirror true', 'Not recorded: remote.origin.mirror'],
    ['/usr/bin/git config alias.x y', 'git did not record'],
  ])('refuses %s, and says what was not recorded', async (command, said) => {
    const state = () => outside('cat .git/config; git for-each-ref refs/remotes refs/heads')
    const before = state()
    const result = await run(command)
    expect([JSON.stringify(result), result.sandbox?.denied, state()]).toEqual([expect.stringContaining(said), true, before])
  })

  test('takes an identity as text, and keys that any git writes', async () => {
    await sh(`git config user.name $'A"\\n[core]\\nfsmonitor=x'; for n in 1 2 3; do /usr/bin/git branch -q b$n origin/inner; done`)
    expect(outside('git config user.name; git config core.fsmonitor || git config --get-regexp "branch.b..remote" | wc -l')).toBe(
      'A"\n[core]\nfsmonitor=x\n3\n',
    )
  })

  test('follows a branch that is renamed, with keys that could not be set', async () => {
    await sh('git branch -m trunk')
    expect(outside('git branch --show-current; git config branch.trunk.mergeOptions')).toBe('trunk\n--no-ff\n')
  })
})

test('read-only neither commits nor leaves a placeholder', async () => {
  const { top, outside } = layout('repository')
  const before = outside('ls .git')
  expect([await succeeds(session('read-only', `${top}/web`), 'git commit --allow-empty -m x'), outside('ls .git')]).toEqual([false, before])
})

describe('no grant is widened', () => {
  test.each(['repository', 'submodule', 'worktree'] as const)('by a .git that names a %s', async (name) => {
    const { base, common, top, outside, open } = layout(name, '', 'mkdir -p ~/plain')
    const own = outside('git rev-parse --absolute-git-dir').trim()
    distro.sh(`mkdir -p '${base}/plain/sub'`)
    for (const plant of [`echo 'gitdir: ${own}' >.git`, `ln -sfn '${own}' .git`, `ln -sfn '${top}/.git' .git`]) {
      distro.sh(`cd '${base}/plain'; ${plant}`)
      for (const later of [open(`${base}/plain`), open(`${base}/plain/sub`)]) {
        expect([plant, await succeeds(later, `touch '${common}/objects/planted'`)]).toEqual([plant, false])
        await later.end()
      }
    }
    expect(await succeeds(open(`${top}/web`), `touch '${common}/objects/own'`)).toBe(true)
  })

  test.each(['git init -q web', 'git submodule -q add ~/seed lib; mv web old; git mv lib web'])(
    'by removing the .git of: %s',
    async (setup) => {
      const first = layout('repository', '/web', setup)
      await first.sh('git commit --allow-empty -m x')
      await first.run('mv .git moved; rm -rf .git')
      await first.end()
      expect(await succeeds(first.open(), 'touch ../.git/objects/planted')).toBe(false)
    },
  )

  test('to a repository of the home folder', async () => {
    const nearer = layout('repository', '/web')
    distro.sh('git init -q && git commit -q --allow-empty -m dotfiles && mkdir notes && git worktree add -q linked')
    for (const folder of ['notes', 'linked'])
      expect(await succeeds(session('workspace-write', `${home}/${folder}`), 'touch ~/.git/objects/planted')).toBe(false)
    await nearer.sh('git commit --allow-empty -m x')
  })
})

const granting = await mountGit({}, { writableRoots: ['~/case 1/tree', '~/case 2/tree/.git'] })
test('a grant of the repository leaves its hooks and config protected, and one of the git folder opens them', async () => {
  const { layout } = granting
  const [whole, opened] = [layout('repository', '/web'), layout('repository', '/web')]
  await whole.sh('git switch -q outer && git reset -q --har main')
  for (const command of ['touch ../.git/hooks/x', 'git config core.pager x'])
    expect([command, await succeeds(whole, command), await succeeds(opened, command)]).toEqual([command, false, true])
  await opened.write(`${opened.common}/hooks/y`, 'x')
})

test('on a drive that ignores letter case, a change under another spelling is undone', async () => {
  const { layout, distro } = granting
  const DRIVE = `truncate -s 8M /srv/c; mkntfs -qFQ /srv/c 2>/dev/null; [ -e /dev/fuse ] || mknod /dev/fuse c 10 229
    lowntfs-3g -o ignore_case,allow_other,uid=1000,gid=1000 /srv/c /mnt/c`
  distro.sh(DRIVE, { user: 'root' })
  const { run, sh, outside } = layout('repository', '', '', '/mnt/c')
  await sh('git remote add up ~/seed')
  expect(await said(run('echo "[core] pager=x" >>.GIT/CONFIG; echo x >.Git/Hooks/pre-commit'))).toContain('config, which was undone')
  expect(outside('git remote; git config core.pager || test -e .git/hooks/pre-commit || echo clean')).toBe('origin\nup\nclean\n')
})
