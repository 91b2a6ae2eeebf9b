import { describe, expect, test } from 'vitest'
import { failure } from '../providers/mount.ts'
import { PATIENT, succeeds } from '../providers/probes.ts'
import { mountGit, said } from './repositories.ts'

const XATTR = (call: string) => `python3 -c 'import os; print(os.${call})'`

describe.each([{ node: '24' }, { node: '12', bubblewrap: 'old' }] as const)('with %o', async (distros) => {
  const { emptyWorkspace } = await mountGit(distros)

  test('a file with a name outside becomes a copy that keeps its metadata and its names inside', async () => {
    const { run, sh, outside } =
      emptyWorkspace(`echo good >../store; chmod 750 ../store; ${XATTR('setxattr("../store", "user.note", b"kept")')}; touch -d 2020-01-01 ../store
      mkdir -p a/b; ln ../store a/b/one; ln ../store two; echo inner >x; ln x a/y`)
    const DESCRIBE = `stat -c "%a %Y" two; ${XATTR('getxattr("two", "user.note")')}`
    const before = outside(DESCRIBE)
    expect(await said(run('true'))).toMatch(/1 file\(s\), such as .*(one|two), had a hard link/)
    expect(outside(DESCRIBE)).toBe(before)
    expect(await sh('echo changed >>a/b/one; chmod 600 two; echo more >>x; cat two a/y; ls -A')).toBe(
      'good\nchanged\ninner\nmore\na\ntwo\nx\n',
    )
    expect(outside('cat ../store; stat -c %a ../store')).toBe('good\n750\n')
  })
})

const { emptyWorkspace, layout } = await mountGit()

test.each([
  ['in a known folder', 'ln ../store old/file', 'old/file'],
  ['in a new tree', 'mkdir -p new/a/b; ln ../store new/a/b/file', 'new/a/b/file'],
  [
    'in a folder that took the place of another',
    'mkdir -p ../next/deep; ln ../store ../next/deep/file; rm -r old; mv ../next old',
    'old/deep/file',
  ],
  ['among many changes', 'seq 200 | (cd old; xargs touch); ln ../store old/file', 'old/file'],
])('a link that the user makes between two calls is found %s', async (_, link, path) => {
  const { sh, outside } = emptyWorkspace('echo good >../store; mkdir -p old/deep')
  await sh('true')
  outside(link)
  await sh(`echo changed >>${path}`)
  expect(outside('cat ../store')).toBe('good\n')
})

test('a link that the user makes from the workspace to outside is found, and one that a command makes inside stays', async () => {
  const { sh, outside } = emptyWorkspace('mkdir a b; echo 1 >a/file; echo 1 >a/kept')
  await sh('ln a/kept b/kept')
  outside('ln a/file ../backup')
  await expect.poll(() => sh('stat -c %h a/file a/kept'), PATIENT).toBe('1\n2\n')
})

test('the objects of a local clone are copied without a word, also in a git folder outside the workspace', async () => {
  const { run, outside } = layout('repository', '/web')
  expect(await said(run('chmod -R u+w ../.git/objects/??; for file in ../.git/objects/??/*; do echo x >$file; done'))).toBe('')
  outside('git -C ~/seed fsck --no-dangling')
})

test('a file that cannot be replaced is read-only, and too many stop the call', async () => {
  const workspace = emptyWorkspace('echo good >../store; mkdir fixed; ln ../store fixed/file; chmod a-w fixed')
  expect(await said(workspace.run('echo changed >>fixed/file'))).toMatch(/denied.*has a hard link outside/)
  expect(await succeeds(workspace, 'echo fine >beside')).toBe(true)
  workspace.outside('mkdir many; for n in $(seq 300); do ln ../store many/$n; done; chmod a-w many')
  expect((await failure(workspace.run('echo changed >>many/1'))).message).toContain('could not be replaced by copies')
  workspace.outside('chmod u+w many')
  await workspace.sh('echo changed >>many/1')
  expect(workspace.outside('cat ../store')).toBe('good\n')
})
