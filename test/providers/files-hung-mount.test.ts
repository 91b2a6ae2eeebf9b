import { afterAll, expect, test } from 'vitest'
import { mountHangable } from './hung-mount.ts'
import { failure, mountShared, PROJECT } from './mount.ts'

const { distro, fs, session } = await mountShared({ distros: { node: '12' } })
distro.sh('mkdir -p other/sub data')
const points = ['/home/dev/other/share', '/srv/second', '/srv/third']
const mounts = points.map((point) => mountHangable(distro, point))
const release = () => mounts.forEach((mount) => mount.release())
afterAll(release)
distro.sh(`ln -s /srv/second/file other/link; ln -s /srv/second/file ${PROJECT}/link`)

test('calls that wait on hung mounts hold up no other call, and finish when the mounts are back', async () => {
  const [stuck, other] = [session('danger-full-access', '/home/dev/other'), session()]
  await Promise.all([stuck.write('share/old', 'old'), other.write('file', 'warm')])
  for (const mount of mounts) mount.hang()

  let settled = 0
  const waiting = [
    ...points.flatMap((point) => Array.from({ length: 30 }, () => stuck.read(`${point}/file`))),
    stuck.read('link'),
    stuck.write('share/old', 'new'),
    stuck.write('share/deep/new', 'new'),
    stuck.call(async () => fs.listDir(await fs.resolve('share'))),
  ].map((call) => call.finally(() => settled++))
  const aborted = failure(stuck.call(() => fs.resolve('/srv/third/file', { signal: AbortSignal.timeout(50) })))

  await other.write('new/file', 'one')
  await other.edit('new/file', 'one', 'two')
  expect(await other.read('new/file')).toBe('two')
  expect((await aborted).code).toBe('FS_ABORTED')
  expect((await failure(other.write('/home/dev/data/file', 'x'))).code).toBe('FS_SANDBOX_DENIED')
  const listed = await stuck.call(async () => fs.listDir(await fs.resolve('.')))
  expect(listed.map(({ name, type }) => `${name} ${type}`)).toEqual(['link other', 'share other', 'sub directory'])
  expect(settled).toBe(0)

  release()
  await Promise.all(waiting)
  expect(distro.sh('cat other/share/old other/share/deep/new')).toBe('newnew')
})

test('the review of a command that names a hung mount does not wait for it', async () => {
  const { run } = session()
  await run('true')
  for (const mount of mounts) mount.hang()
  const { stderr } = await run(`printf 'cp: %s: No such file or directory\\n' /srv/third/x link >&2; touch ~/data/x`)
  expect(stderr.text).toContain('/posix allow /home/dev/data`')
})
