import { describe, expect, test } from 'vitest'
import { need } from '../bed/cache.ts'
import { mountGit, said } from './repositories.ts'

need('conda:git')
const { layout, distro } = await mountGit({ root: 'debian-13' })

const DAY = `set -e
echo b >b; git add b; git commit -qm b
echo c >>b; echo new >new; git stash -qu; test ! -e new; git stash pop -q; git add .; git commit -qm c
git switch -qc topic origin/main; git cherry-pick origin/inner >/dev/null; git rebase -q main
git switch -q main; git merge -q --no-ff --edit topic; git tag -am one v1; git branch -qD topic
git fetch -q; git gc -q; git switch -q inner; git branch -m renamed; git pull -q
git init -q --bare --template= /tmp/remote.git; git switch -qc pushed main; git -c remote.origin.pushurl=/tmp/remote.git push -qu origin HEAD
git rev-parse --verify -q '@{upstream}' >/dev/null
git status --porcelain`

const KINDS = [
  ['repository', ''],
  ['repository', '/web'],
  ['submodule', ''],
  ['submodule', '/web'],
  ['worktree', ''],
  ['worktree', '/web'],
  ['worktree of a bare repository', ''],
] as const
const DAYS = ['/usr', '/opt/tools/git'].flatMap((git) => KINDS.map(([name, subfolder]) => [name, subfolder, git] as const))

/** Puts the git in `prefix` behind the wrapper. */
const using = (prefix: string) =>
  `test -x ${prefix}/bin/git || exit; export GIT_CONFIG_NOSYSTEM=1 GIT_ATTR_NOSYSTEM=1 GIT_EXEC_PATH=${prefix}/${prefix === '/usr' ? 'lib' : 'libexec'}/git-core; PATH=\${PATH/:/:${prefix}/bin:}`

test.each(DAYS)("a day's work in a %s%s needs no approval, with the git in %s", async (name, subfolder, git) => {
  const { run, outside } = layout(name, subfolder)
  const { exitCode, stdout, stderr, sandbox } = await run(`${using(git)}; ${DAY}`)
  expect([exitCode, stdout.text, stderr.text, sandbox?.denied]).toEqual([0, '', '', false])
  expect(
    outside('git log -1 --format=%an v1^2; git rev-parse --abbrev-ref renamed@{u}; git status --porcelain; git fsck --no-dangling'),
  ).toBe('Other\norigin/inner\n')
  expect(outside('git config --get-regexp "^branch.(topic|inner)" || echo none')).toBe('none\n')
})

test.each(['files', 'reftable'])(
  'beside another worktree, with refs in %s, maintenance runs and its branch is not renamed',
  async (format) => {
    const { base, sh, run, outside } = layout('worktree')
    const NEW_GIT = 'export GIT_CONFIG_NOSYSTEM=1 GIT_EXEC_PATH=/opt/tools/git/libexec/git-core PATH=/opt/tools/git/bin:$PATH'
    outside(`${NEW_GIT}; cd ..; rm -rf repo tree other; git clone -q --ref-format=${format} ~/seed repo; cd repo
    git worktree add -q ../tree inner; git worktree add -q ../other`)
    await sh(`${using('/opt/tools/git')}; git maintenance run --quiet && git gc -q && git branch spare && git branch -m spare free`)
    const renamed = await run(`${using('/opt/tools/git')}; git branch --mov other gone`)
    expect([renamed.sandbox?.denied, renamed.stderr.text]).toEqual([true, expect.stringContaining(`is checked out in '${base}/other'`)])
    expect(outside(`${NEW_GIT}; git branch --list --format="%(refname:short)" other gone free`)).toBe('free\nother\n')
  },
)

test('a repository under /tmp shows its other files, read-only', async () => {
  const { sh } = layout('repository', '/web', '', '/tmp')
  expect(await sh('echo 2 >a; git commit -qam a; git show --format= --name-only; touch ../top 2>/dev/null || echo refused')).toBe(
    'web/a\nrefused\n',
  )
})

test('a conflict can be resolved, continued and aborted', async () => {
  const { sh } = layout('repository', '/web')
  const conflict = 'git switch -qc x; echo x >a; git commit -qam x; git switch -qc y main; echo y >a; git commit -qam y'
  await sh(`${conflict}; ! git merge x && git merge --abort && ! git cherry-pick x && git cherry-pick --abort`)
  await sh('! git rebase x && echo z >a && git add a && git rebase --continue')
  expect(await sh('git log --format=%s; git status --porcelain')).toBe('y\nx\nfirst\n')
})

test('a submodule inside a subfolder can commit, and its neighbour outside cannot', async () => {
  const add = 'for at in web/lib beside; do git submodule -q add ~/seed $at; done; git commit -qm subs'
  const { sh, run } = layout('repository', '/web', add)
  await sh('cd lib && git switch -q inner && git commit -q --allow-empty -m in && cd .. && git commit -qam moved')
  expect(await sh('git -C lib config branch.inner.remote')).toBe('origin\n')
  for (const refused of [
    'git -C ../beside commit --allow-empty -m out',
    'git -C lib config core.fsmonitor x',
    'echo x >../.git/modules/web/lib/hooks/pre-commit',
  ])
    expect([refused, (await run(refused)).sandbox?.denied]).toEqual([refused, true])
})

describe('from a subfolder, what would change a file outside it', () => {
  const STATE =
    'git for-each-ref refs/heads refs/stash; cat .git/HEAD top web/a; git status --porcelain; git status | head -1; ls .git/rebase-* .git/sequencer .git/*E_HEAD .git/*K_HEAD 2>/dev/null || :'
  const { run, outside, top } = layout('repository', '/web', 'git config alias.co "checkout -q"')
  const RESET = 'git rebase --quit 2>/dev/null || :; git checkout -qfB main origin/main; git clean -qfd; git stash clear'
  const DIRTY = 'echo dirty >top; echo dirty >web/a'

  test.each([
    ['git switch outer'],
    ['git co origin/outer'],
    ['git -C .. checkout -qb new origin/outer'],
    ['git checkout -', 'git checkout -q origin/outer; git checkout -q main'],
    ['git checkout origin/outer -- :/'],
    ['git merge -m text origin/outer'],
    ['git pull origin outer'],
    ['git pull --rebase origin outer'],
    ['git rebase origin/outer'],
    ['git rebase origin/inner', 'git reset -q --hard origin/outer'],
    ['git rebase --abort', 'git reset -q --hard origin/outer; GIT_SEQUENCE_EDITOR="sed -i 1ibreak" git rebase -qi origin/inner'],
    ['git rebase --continue', 'git reset -q --hard origin/outer; GIT_SEQUENCE_EDITOR="sed -i 1ibreak" git rebase -qi origin/inner'],
    ['git rebase --autostash origin/inner', DIRTY],
    ['git cherry-pick origin/inner origin/outer'],
    ['git cherry-pick main..origin/outer'],
    ['git revert HEAD', 'git reset -q --hard origin/outer'],
    ['git format-patch -1 --stdout origin/outer >/tmp/patch; git am /tmp/patch'],
    ['git format-patch -1 --stdout origin/outer | git am'],
    ['git -C .. bisect start origin/outer main'],
    ['git reset --hard origin/outer'],
    ['git reset --hard', DIRTY],
    ['git restore :/', DIRTY],
    ['git rm a ../top'],
    ['git diff main origin/outer | git -C .. apply'],
    ['git stash', DIRTY],
    ['git stash pop', `${DIRTY}; git stash -q`],
  ])('is not started: %s', async (command, setup = ':') => {
    const before = outside(`${RESET}; ${setup}; ${STATE}`)
    const { stderr, sandbox } = await run(command)
    expect([stderr.text, sandbox?.denied]).toEqual([expect.stringContaining(`was not started: it would change '${top}/top'`), true])
    expect(outside(STATE)).toBe(before)
  })

  test('is not started: git submodule add', async () => {
    expect(await said(run('git submodule -q add ~/seed lib'))).toContain(`it would change '${top}/.gitmodules'`)
    expect(outside('ls web')).not.toContain('lib')
  })

  test.each([
    'git reset --har origin/outer',
    'git pull -j 4 origin outer',
    'git checkout origin/outer...origin/outer',
    'git merge -Xsubtree=web origin/outer',
    'echo top | git restore --source origin/outer --pathspec-from-file=-',
    `git -c alias.x='"switch" outer' x`,
    'git sparse-checkout set web',
    'git switch --orphan empty',
  ])('is refused with the grant when it is not understood: %s', async (command) => {
    const before = outside(`${RESET}; ${STATE}`)
    const result = await run(command)
    expect([await said(result), outside(STATE)]).toEqual([
      expect.stringMatching(new RegExp(`cannot tell[^]*/posix allow "${top}"`)),
      before,
    ])
  })

  test.each([
    ['git pull -q -j4 --ff-only origin inner && git stash list --oneline && git -c alias.l="log --format=\'%s\'" l >/dev/null'],
    ['git stash push -q -- . && git stash pop -q', DIRTY],
    ['git switch -qC next origin/inner && git restore . && git checkout -- .', DIRTY],
    ['git reset -q origin/outer'],
    ['git diff main origin/outer | git apply && grep -q 2 a'],
    ['git diff main origin/inner | git -C .. apply --index && test -e inner'],
    ['git worktree add -q wt origin/outer && git -C wt reset -q --har main && git worktree remove wt'],
    ['git format-patch -1 --stdout origin/inner | git am -q && test -e inner'],
    ['cd .. && git bisect start origin/inner main >/dev/null && git bisect reset 2>/dev/null'],
    ['git merge -q origin/inner', 'git reset -q --hard origin/outer'],
    ['git rebase -q origin/main', 'git reset -q --hard origin/outer'],
    ['git reset -q --hard', 'touch -d yesterday top; echo dirty >web/a'],
    ['git init -q /tmp/own && cd /tmp/own && git remote add origin ~/seed && git pull -q origin outer'],
  ])('does not hold up its neighbour: %s', async (command, setup = ':') => {
    outside(`${RESET}; ${setup}`)
    expect(await run(command)).toMatchObject({ exitCode: 0, stderr: { text: '' } })
  })

  test('is reported when git is called past the wrapper', async () => {
    outside(RESET)
    expect(JSON.stringify(await run('/usr/bin/git checkout origin/outer'))).toContain(`${top}/top, so git may have stopped`)
  })
})

test("a hook runs for a command that records a key, and sees the real repository's folder", async () => {
  const hook = `mkdir hooks; git config core.hooksPath hooks; printf '#!/bin/sh\\ngit rev-parse --git-common-dir >&2; exit 1' >hooks/pre-push; chmod +x hooks/*`
  const { run } = layout('repository', '/web', hook)
  expect(await run('git push -u origin HEAD:hooked')).toMatchObject({ exitCode: 1, stderr: { text: expect.stringMatching(/^\.git\n/) } })
})

describe('nobody is waited for', () => {
  distro.sh(`printf '#!/bin/sh\\ntouch /tmp/asked; exit 1\\n' >ask; chmod +x ask`)
  const settings = 'for key in core.editor sequence.editor core.askPass core.pager; do git config $key ~/ask; done'
  const { sh } = layout('worktree', '', settings)

  test.each([
    '! git commit --allow-empty',
    'git commit --allow-empty -m x && git commit --allow-empty --amend && git rebase -i HEAD~',
    '! git tag -a v1',
    'git --paginate log',
    `! printf 'protocol=https\\nhost=localhost\\n' | git credential fill`,
  ])('by %s', async (command) => {
    expect(await sh(`{ ${command}; } >/dev/null && ls /tmp`)).not.toContain('asked')
  })

  test('a command can still script a rebase', async () => {
    const drop = 'sed -i 1s/pick/drop/'
    for (const git of [`git -c sequence.editor='${drop}'`, `GIT_SEQUENCE_EDITOR='${drop}' git`, `GIT_EDITOR='${drop}' git`])
      expect(await sh(`git reset -q --hard origin/inner && ${git} rebase -qi HEAD~ && git log --format=%s`)).toBe('first\n')
  })
})
