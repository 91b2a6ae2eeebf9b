import { describe, expect, test } from 'vitest'
import { need } from '../bed/cache.ts'
import { failure, mount, mountShared, PROJECT } from './mount.ts'
import { connect, exists, LISTEN, PATIENT, succeeds } from './probes.ts'

need('apt:busybox')
need('apt:curl')

describe.each([{}, { node: '12', bubblewrap: 'old' }, { defaultUser: 'root' }, { busyBox: true }] as const)(
  'hiddenPaths, with %j',
  async (distros) => {
    const hiddenPaths = ['/home/dev/vault', `${PROJECT}/config/.env`, '/home/dev/linked', '/home/dev/later']
    const { distro, session } = await mountShared({ distros, shell: { hiddenPaths } })
    const user = 'defaultUser' in distros ? 'root' : 'dev'
    distro.sh(
      'mkdir -p vault project/config; echo s3cret | tee vault/token project/config/.env >target; ln -s target linked; echo plain | tee open >project/config/open',
    )
    distro.sh(`chown -R ${user} /home/dev; mkdir /srv/alias; mount --bind /home/dev /srv/alias`, { user: 'root' })
    const SECRETS = ['/home/dev/vault/token', 'config/.env', '/home/dev/target', '/home/dev/linked', '/srv/alias/vault/token']

    test.each(['workspace-write', 'read-only'] as const)(
      'under %s no command or file tool reads one, and both read its neighbour',
      async (mode) => {
        const { run, read } = session(mode)
        for (const path of SECRETS) {
          expect(await run(`cat ${path}`)).toMatchObject({ stdout: { text: '' }, sandbox: { denied: true } })
          expect((await failure(read(path))).message).toContain('hiddenPaths')
        }
        expect([(await run('cat /home/dev/open config/open')).stdout.text, await read('config/open')]).toEqual([
          'plain\nplain\n',
          'plain\n',
        ])
        expect(await session('danger-full-access').sh('cat config/.env')).toBe('s3cret\n')
      },
    )

    test('it cannot be linked, moved, uncovered, changed or removed', async () => {
      const { run, read, write, sh } = session()
      const attempts = [
        'ln config/.env hard',
        'mv config moved',
        'mv config/.env env',
        'rm config/.env',
        'echo x >config/.env',
        'chmod 644 config/.env',
      ]
      for (const attempt of [...attempts, 'unshare -Urm umount config/.env'])
        expect([attempt, (await run(attempt)).exitCode === 0]).toEqual([attempt, false])
      await sh('ln -s /home/dev/vault/token soft')
      for (const call of [() => read('soft'), () => write('config/.env', 'x')])
        expect(await failure(call())).toMatchObject({ code: 'FS_PERMISSION_DENIED', message: expect.stringContaining('hiddenPaths') })
      expect([(await run('cat soft; unshare -Ur cat config/.env')).stdout.text, distro.sh(`cat ${PROJECT}/config/.env`, { user })]).toEqual(
        ['', 's3cret\n'],
      )
    })

    test('one that is replaced, or made later, is hidden from the next call, which still sees its servers', async () => {
      const { run, sh } = session()
      await sh('sleep 701 >/dev/null 2>&1 &')
      distro.sh('cd /home/dev; echo s3cret | tee later >new; mv new project/config/.env', { user })
      expect((await run('cat config/.env /home/dev/later; pgrep -c -f "^sleep 701"')).stdout.text).toBe('1\n')
    })

    test('a folder that keeps turning into a symlink never lets a read in', async () => {
      const { start, read, sh } = session()
      await sh('mkdir swapped && echo plain >swapped/token && ln -s /home/dev/vault other')
      const swapper = start(`python3 -c 'import ctypes
c=ctypes.CDLL(None)
open("swapping","w")
while True: c.renameat2(-100,b"swapped",-100,b"other",2)'`)
      await expect.poll(() => exists(distro, `${PROJECT}/swapping`), PATIENT).toBe(true)
      const outcomes = new Set<string>()
      for (let n = 0; n < 300 || (outcomes.size < 2 && n < 20_000); n++) outcomes.add(await read('swapped/token').catch(() => 'refused'))
      swapper.kill()
      expect([...outcomes].toSorted()).toEqual(['plain\n', 'refused'])
    })
  },
)

test("by default the harness's credentials are hidden, and a workspace that holds its home cannot write there", async () => {
  const { distro, session } = await mount({ dshHome: '/home/dev/project/dsh' })
  distro.sh('mkdir -p project/dsh/posix-env; cd project/dsh; echo s3cret | tee .env >.credentials.yaml; echo plain >settings.yaml')
  const { run, write } = session()
  expect((await run('cat dsh/.env dsh/.credentials.yaml dsh/settings.yaml')).stdout.text).toBe('plain\n')
  for (const attempt of ['mkdir dsh/posix-env/grants', 'echo x >dsh/cordis.patch.yml', 'mv dsh other'])
    expect(await succeeds(session(), attempt)).toBe(false)
  expect([(await failure(write('dsh/posix-env/grants/a.json', ''))).code, await succeeds(session(), 'touch beside')]).toEqual([
    'FS_SANDBOX_DENIED',
    true,
  ])
})

test("network: false cuts the distro's servers off, says so, and leaves the sandbox its own loopback", async () => {
  const { distro, session, wsl } = await mount({ shell: { network: false } })
  const serve = (file: string) =>
    `setsid node -e "s = http.createServer((q, r) => r.end('hello')).listen(0, '127.0.0.1', () => fs.writeFileSync('${file}', '' + s.address().port))" >/dev/null 2>&1 & until [ -s ${file} ]; do sleep 0.1; done`
  const get = (file: string) => `curl -sS --noproxy '*' http://127.0.0.1:$(cat ${file})/`
  distro.sh(`cd project; ${serve('outside')}`)
  expect(await session().run(get('outside'))).toMatchObject({
    stderr: { text: expect.stringContaining('the key network') },
    sandbox: { denied: true },
  })
  await session().sh(serve('inside'))
  expect([await session().sh(get('inside')), await (await mount({ wsl })).session().sh(get('outside'))]).toEqual(['hello', 'hello'])
})

describe.each(['host', 'old'] as const)('allowSockets, with the %s bubblewrap', async (bubblewrap) => {
  const open = ['/tmp/agent/open.sock', '/run/db/open.sock', '/home/dev/open.sock', '/run/linked.sock']
  const { distro, session } = await mountShared({
    distros: { bubblewrap },
    shell: { allowSockets: [...open, '/run/late.sock', `${PROJECT}/planted`] },
  })
  const closed = open.slice(0, 3).map((path) => path.replace('open', 'closed'))
  distro.sh(`python3 - ${[...open.slice(0, 3), ...closed].join(' ')} /mnt/wsl/real.sock; ln -s /mnt/wsl/real.sock /run/linked.sock`, {
    user: 'root',
    input: LISTEN,
  })
  distro.sh('ln -s /run/db/closed.sock project/planted')

  test.each(['workspace-write', 'read-only'] as const)('under %s it opens those sockets, and not their neighbours', async (mode) => {
    const reached = []
    for (const path of [...open, ...closed, 'planted']) if (await succeeds(session(mode), connect(path))) reached.push(path)
    expect(reached).toEqual(open)
  })

  test('a socket that comes later, or whose server restarts, is open too', async () => {
    for (let round = 0; round < 2; round++) {
      distro.sh('rm -f /run/late.sock; python3 - /run/late.sock', { user: 'root', input: LISTEN })
      expect(await succeeds(session(), connect('/run/late.sock'))).toBe(true)
    }
  })
})

test('a writableRoots entry is made if it is missing, and is not followed through a link that a command made', async () => {
  const { distro, session, wsl, unload } = await mount({ shell: { writableRoots: ['~/data/out', `${PROJECT}/build`] } })
  await session('read-only').sh('true')
  expect(exists(distro, 'data')).toBe(false)
  await session().sh('touch ~/data/out/a')
  expect(await succeeds(session(), 'touch ~/data/beside')).toBe(false)
  await unload()
  distro.sh('rmdir project/build; mkdir private; ln -s ~/private project/build')
  const restarted = await mount({ wsl, shell: { writableRoots: [`${PROJECT}/build`] } })
  expect([await succeeds(restarted.session(), 'touch build/a'), await succeeds(restarted.session(), 'touch a')]).toEqual([false, true])
})

test('an entry of hiddenPaths that covers the workspace is an error, and is not passed over', async () => {
  const { run, read } = (await mount({ shell: { hiddenPaths: ['~'] } })).session()
  for (const call of [() => run('cat ~/.bashrc'), () => read('~/.bashrc')])
    expect((await failure(call())).message).toMatch(/hiding \/home\/dev .*hiddenPaths/)
})
