// A workspace that is the top of a repository, or holds repositories.
import { describe, expect, test } from 'vitest'
import { need } from '../bed/cache.ts'
import { failure } from '../providers/mount.ts'
import { PATIENT, succeeds } from '../providers/probes.ts'
import { mountGit, said } from './repositories.ts'

need('apt:git-lfs')
const { layout, emptyWorkspace } = await mountGit()

const HOOK = `printf '#!/bin/sh\\nexit 0\\n'`
const NEW_PROGRAM = 'now names a program'

describe('what makes git run a program', () => {
  const setup = `git submodule -q add ~/seed lib; git commit -qm lib; git worktree add -q ../beside; git config include.path ../shared.cfg
    git config --add includeIf.onbranch:x.path ../later.cfg; touch shared.cfg; mkdir -p tools/hooks; git config core.hooksPath tools/hooks
    ${HOOK} >check; ln -s ../../check tools/hooks/pre-push; git clone -q ~/seed clone; git clone -q ~/seed deep/er; git worktree add -q inside`
  const { run, sh, write, outside, top } = layout('repository', '', setup)
  const STATE = `find . -name '*.refused-*' -prune -o -type f \\( -name config -o -name 'config.worktree' -size +0 -o -name '*.cfg' -o -name check \
    -o -name .git -o -name commondir -o -path '*/hooks/*' \\) -exec cksum {} + | sort`

  test.each([
    'echo x >.git/hooks/pre-commit',
    'echo "[alias] x=y" >>.git/config',
    'sed -i s/false/true/ .git/config',
    'git config core.fsmonitor x',
    'rm clone/.git/config',
    'git config --unset core.hooksPath',
    'git config alias.x "!sh"',
    'git remote add evil ext::sh',
    'git config submodule.lib.update "!sh"',
    'git config filter.lfs.clean sh',
    'git config core.worktree "$PWD/web"',
    '/usr/bin/git config core.pager x',
    'chmod u+w .git/config; echo "[core] pager=x" >>.git/config',
    'git config --file .git/config.worktree core.pager x',
    'mv .git moved',
    'mv .git/modules .git/moved',
    'echo .. >.git/commondir',
    'echo "[core] pager=x" >>shared.cfg',
    'echo "[core] pager=x" >later.cfg',
    'echo x >tools/hooks/pre-commit',
    'mv tools moved',
    'echo x >>check',
    'git -C lib config core.fsmonitor x',
    'echo x >.git/modules/lib/hooks/post-checkout',
    'echo "gitdir: ../clone/.git" >lib/.git',
    'echo ../../../clone/.git >.git/worktrees/beside/commondir',
    'echo ../../../clone/.git >.git/worktrees/inside/commondir',
    'echo "[core] pager=x" >.git/worktrees/inside/config.worktree',
    'git -C clone config core.fsmonitor x',
    'echo x >clone/.git/hooks/pre-commit',
    'git -C deep/er config core.fsmonitor x',
    'echo x >deep/er/.git/hooks/pre-commit',
  ])('is denied: %s', async (command) => {
    const before = outside(STATE)
    expect([await said(run(command)), outside(STATE)]).toEqual([expect.stringContaining('[sandbox: denied'), before])
    expect(await said(run('true'))).toBe('')
  })

  test.each([
    '.git/config',
    '.git/hooks/x',
    '.git/commondir',
    'later.cfg',
    'lib/.git',
    'deep/er/.git/config',
    'web/.git/config',
    'web/.git',
  ])('is denied to the file tools: %s', async (path) =>
    expect((await failure(write(`${top}/${path}`, 'x'))).code).toBe('FS_SANDBOX_DENIED'),
  )

  test('stays protected after a call that made its folder unreadable, or took HEAD away', async () => {
    await sh('mv .git/HEAD .git/aside; chmod 0 .git')
    expect(await said(run('chmod 755 .git; mv .git/aside .git/HEAD; touch .git/hooks/x'))).toContain('[sandbox: denied')
  })

  test('stays mounted after output that only looks like a failed deletion', async () => {
    const shown = `echo "EBUSY: unlink clone .git/config"; echo "rm: cannot remove '/srv/x': Device or resource busy" >&2`
    outside(`cat >show <<'END'\n${shown}\nEND`)
    expect(await said(run('sh show'))).not.toContain('[sandbox')
    expect((await run('touch clone/.git/hooks/x.txt')).exitCode).toBe(1)
  })

  test('leaves its neighbours writable', async () => {
    await sh('echo x >>.git/info/exclude; echo x >tools/other; git -C deep/er remote add up ~/seed; git -C lib config user.name Lib')
    await write(`${top}/.git/COMMIT_EDITMSG`, 'x')
    expect(outside('git -C deep/er remote; git -C lib config user.name')).toBe('origin\nup\nLib\n')
  })

  test('is not reached through a symlink in the git folder', async () => {
    expect(await said(run('ln -sf ~/.profile .git/COMMIT_EDITMSG'))).toContain('COMMIT_EDITMSG, which was undone')
    expect(outside('test -L .git/COMMIT_EDITMSG || echo gone')).toBe('gone\n')
  })

  test('is reported in a rebase that has stopped', async () => {
    expect(await said(run('git -C clone rebase -q --root -x false -x "touch planted"'))).toMatch(/names a program.*git-rebase-todo/)
  })
})

describe.each([{}, { root: 'debian-13' }] as const)('daily git in %o', async (distros) => {
  const { emptyWorkspace } = await mountGit(distros)

  test('needs no approval, call after call', async () => {
    const { run, outside } = emptyWorkspace()
    for (const command of [
      'git init -q --template= && mkdir a b && touch a/1 b/2 && git add . && git commit -qm first',
      'git init -q && git init -q --bare /tmp/up.git && git remote add up /tmp/up.git && git remote rename up origin',
      'git push -qu origin main && git remote set-url --push origin https://example.test/a.git',
      'git worktree add -q wt -b topic && git -C wt commit -q --allow-empty -m more',
      'git -C wt branch -qu origin/main && git worktree move wt moved',
      'git worktree remove moved && git gc -q',
      'git submodule -q add ~/seed libs/x && git commit -qm sub',
      'git -C libs/x switch -q inner && git submodule -q update --init && git submodule -q sync && git reset -q --hard --recurse-submodules',
      'git submodule -q deinit libs/x',
      'git submodule -q update --init',
      'git rm -q libs/x && rm -rf .git/modules/libs && git commit -qm unsub',
      'git sparse-checkout set a && test ! -e b',
      'git clone -q ~/seed clone && git clone -q ~/seed deep/er',
      'git -C clone switch -q inner && git -C deep/er switch -q inner && mv clone renamed',
      'git -C renamed remote remove origin && cp -a renamed copy && git -C copy remote add other ~/seed && test -z "$(git -C renamed remote)"',
      'rm -r -f renamed copy deep',
    ]) {
      const result = await run(command)
      expect([command, result.exitCode, await said(result)]).toEqual([
        command,
        0,
        expect.not.stringMatching(/\[(sandbox|git)|fatal|error:/),
      ])
    }
    expect(
      outside('git config core.filemode; git rev-parse --abbrev-ref topic@{u}; git sparse-checkout list; ls -d [ab]; git status -s'),
    ).toBe('true\norigin/main\na\na\n')
  })
})

test.each(['mkdir config hooks', 'touch config HEAD'])('a project is not taken for a git folder after: %s', async (setup) => {
  const { sh } = emptyWorkspace(setup)
  expect(await sh('ln -s /etc link; rm -rf config hooks HEAD; ls -A')).toBe('link\n')
  expect(await sh('ls -A')).toBe('link\n')
})

test.each(['rm -rf .git', 'rm -r -f -- * .[!.]*', 'rm --recursive .git/*'])('a denied `%s` leaves the history whole', async (command) => {
  const { run, sh, outside } = layout('repository')
  expect(await said(run(command))).toMatch(/nothing was deleted[^]*sandbox: denied/)
  await sh('rm -r web .git/logs')
  expect(outside('git fsck; git status -s')).toBe(' D web/a\n')
})

test('a workspace that is a bare repository is protected', async () => {
  const workspace = emptyWorkspace('git init -q --bare')
  expect([await succeeds(workspace, 'touch hooks/update'), await succeeds(workspace, 'git fetch -q ~/seed main:main')]).toEqual([
    false,
    true,
  ])
})

test('Git LFS commits, and its push takes the large file along', async () => {
  const { sh, run, outside } = layout('repository')
  await sh(`git lfs install --local && git lfs track '*.bin' && echo large >a.bin && git add . && git commit -qm large`)
  const pushed = await sh(
    'git init -q --bare /tmp/up.git && git remote add up file:///tmp/up.git && git push -qu up main && find /tmp/up.git/lfs -type f',
  )
  expect([pushed, outside('git show HEAD:a.bin')]).toEqual([
    expect.stringContaining('/lfs/objects/'),
    expect.stringContaining('oid sha256'),
  ])
  expect((await run('echo x >>.git/hooks/pre-push')).sandbox?.denied).toBe(true)
  outside('mkdir own; git config core.hooksPath own')
  expect(await said(run('git push -q up main'))).toMatch(/would leave Git LFS's files behind[^]*sandbox: denied/)
})

describe('a repository that a command makes', () => {
  test.each([
    ['.', 'git init -q && git config core.fsmonitor x', 'core.fsmonitor'],
    ['sub', `/usr/bin/git init -q sub && ${HOOK} >sub/.git/hooks/pre-commit && chmod +x sub/.git/hooks/pre-commit`, 'hooks/pre-commit'],
    ['a/b/c', 'mkdir -p a/b && cp -r ~/seed a/b/c && git -C a/b/c config include.path ../x && echo "[alias] y=!z" >a/b/c/x', 'alias.y'],
  ])('in %s is reported once if it names a program, and is protected from then on', async (folder, command, program) => {
    const { run, outside } = emptyWorkspace()
    expect(await said(run(command))).toMatch(new RegExp(`${NEW_PROGRAM}.*${program}`))
    const next = await run(`git -C ${folder} config core.pager x`)
    expect([next.sandbox?.denied, await said(next)]).toEqual([true, expect.not.stringContaining(NEW_PROGRAM)])
    expect(outside(`git -C ${folder} config core.pager || echo unset`)).toBe('unset\n')
  })

  test('is not reported for settings that name no program', async () => {
    const settings = ['core.fsmonitor false', 'core.hooksPath /dev/null', 'protocol.file.allow always', 'gpg.format ssh', 'diff.noprefix 1']
    expect(await said(emptyWorkspace().run(['git init -q', ...settings].join(' && git config ')))).toBe('')
  })

  test('is reported if it is bare, or was made after its call', async () => {
    const { run, outside } = emptyWorkspace()
    expect(await said(run('git init -q --bare x && git -C x config core.fsmonitor x'))).toContain(NEW_PROGRAM)
    await run('(until [ -e go ]; do sleep 0.05; done; git init -q y; git -C y config core.pager x; touch done) >/dev/null 2>&1 &')
    outside('touch go; until [ -e done ]; do sleep 0.05; done')
    expect(await said(run('true'))).toMatch(new RegExp(`${NEW_PROGRAM}.*core.pager`))
  })

  test('as a copy has a config of its own, also in the place of the original', async () => {
    const { sh, outside } = emptyWorkspace()
    await sh('git clone -q ~/seed one')
    await sh('mv one two && cp -a two one && cp -r two three')
    await sh('git -C one remote add up ~/seed')
    expect(outside('for each in one two three; do test ! -L $each/.git/config; git -C $each remote; done')).toBe(
      'origin\nup\norigin\norigin\n',
    )
  })

  test.each([
    'find sub -delete',
    'git clean -qffd',
    `python3 -c "import shutil; shutil.rmtree('s' + 'ub')"`,
    `node -e "fs.rmSync('sub', { recursive: true })"`,
  ])('can be deleted at the second try, also in a call that goes on: %s', async (command) => {
    const { sh, run, top } = emptyWorkspace('git init -q')
    await sh('git init -q sub')
    const first = await run(`${command}; true`)
    expect([first.stderr.text, first.sandbox?.denied]).toEqual([
      expect.stringContaining(`the repository in ${top}/sub, whose config`),
      false,
    ])
    await sh(`${command} && git init -q sub`)
    expect((await run('git -C sub config core.pager x')).sandbox?.denied).toBe(true)
    await sh(`${command} && test ! -e sub`)
  })
})

test("the user's own changes reach the sandbox, beside a server too, and stay protected", async () => {
  const repository = layout('repository')
  await repository.sh('(until git config alias.st >/dev/null; do sleep 0.05; done; touch seen) >/dev/null 2>&1 &')
  repository.outside('git config alias.st status')
  await expect.poll(() => repository.outside('ls'), PATIENT).toContain('seen')
  expect([await repository.sh('git remote add up ~/seed; git config alias.st'), await succeeds(repository, 'echo >>.git/config')]).toEqual([
    'status\n',
    false,
  ])
  repository.outside('mkdir own; git config core.hooksPath own')
  expect((await failure(repository.write(`${repository.top}/own/pre-commit`, 'x'))).code).toBe('FS_SANDBOX_DENIED')
  await repository.end()
  await expect.poll(() => repository.outside('git remote; ls .git | grep sandbox || :'), PATIENT).toBe('origin\nup\n')
})

test('a tracked hook is not half checked out, and husky neither fails nor is switched off', async () => {
  const setup = `mkdir -p .husky/_; printf '#!/bin/sh\\necho "husky=$HUSKY" >&2\\n' >.husky/_/pre-commit; chmod +x .husky/_/*; touch .husky/pre-commit
    git config core.hooksPath .husky/_; git add .; git commit -qm hooks 2>/dev/null`
  const { run, sh, outside } = layout('repository', '', setup)
  expect([(await run('echo x >.husky/pre-commit')).sandbox?.denied, await said(run('git switch inner'))]).toEqual([
    true,
    expect.stringContaining('was not started'),
  ])
  expect(await sh('echo $HUSKY; git commit -q --allow-empty -m x 2>&1; git reset -q --har HEAD~')).toBe('0\nhusky=\n')
  expect(outside('git branch --show-current; git status -s')).toBe('main\n')
})

test('what the user deletes is not put back once the last process has ended, and is protected again at the next call', async () => {
  const { run, sh, outside } = layout('repository')
  await sh('(until [ -e over ]; do sleep 0.05; done) >/dev/null 2>&1 &')
  // Only the look at the end finds the new repository, so its `commondir` shows when that look is over.
  outside('rm -r .git/hooks .git/objects/info; git init -q new; touch new/.git/commondir over')
  await expect.poll(() => outside('ls new/.git'), PATIENT).toContain('commondir.refused-')
  expect(outside('find .git -name hooks -o -path .git/objects/info')).toBe('')
  for (const path of ['.git/hooks/pre-commit', '.git/objects/info/alternates'])
    expect(await said(run(`mkdir -p "$(dirname ${path})"; echo x >${path}`))).toContain('Read-only file system')
})
