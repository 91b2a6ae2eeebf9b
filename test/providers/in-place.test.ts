// A running sandbox takes new mounts in place, and a narrower policy ends it at once.
import { describe, expect, onTestFinished, test } from 'vitest'
import { LIMITS } from '../../generated/limits.ts'
import { DistroShell } from '../../runtime-src/harness/commands/distro-shell.ts'
import { currentCall } from '../../runtime-src/harness/routing/call.ts'
import { distroState, listProcesses, processLog, stopProcesses } from '../../runtime-src/wsl/activity.ts'
import type { UserGrant } from '../../runtime-src/wsl/grants.ts'
import { need } from '../bed/cache.ts'
import { mountHangable } from './hung-mount.ts'
import { mount, type Mounted, mountShared } from './mount.ts'
import { connect, exists, LISTEN, named, PATIENT, restingDescriptors, succeeds } from './probes.ts'

need('apt:busybox')
need('apt:bindfs')

let made = 0
/** A session on a new folder, with a server running in its sandbox. */
async function busyWorkspace({ distro, group, session }: Mounted, owner = 'dev') {
  const top = `/srv/top-${++made}`
  const folder = `${top}/work`
  distro.sh(`install -d -o ${owner} ${top} ${folder} ${top}/out`, { user: 'root' })
  const own = session('workspace-write', folder)
  const server = `sleep ${7000 + made}`
  await own.sh(`${server} >/dev/null 2>&1 & echo $! >/tmp/pid`)
  const served = await group.get('wslGuests')!.distros.get('Ubuntu', '')
  const grants = served.grantsOf(folder).workspace
  return {
    ...own,
    top,
    folder,
    server,
    serverIsInReach: () => succeeds(own, 'kill -0 $(cat /tmp/pid)'),
    allow: (path: string, kind: UserGrant['kind'] = 'folder') => (grants.add({ kind, path }), served.enforcePolicies()),
    revoke: (path: string) => (grants.remove([{ kind: 'folder', path }]), served.enforcePolicies()),
  }
}

describe.each([
  { node: '24', bubblewrap: 'host' },
  { node: '12', bubblewrap: 'old' },
  { defaultUser: 'root' },
  { bash: 'none', loginShell: 'sh', busyBox: true },
  { root: 'debian-13', defaultUser: 'dev' },
] as const)('a sandbox with a server, with %j', async (distros) => {
  const hiddenPaths = ['/srv/shared/keys', '/srv/shared/token']
  const mounted = await mountShared({ distros, shell: { hiddenPaths, shell: 'bash' in distros ? 'sh' : '' } })
  const { distro } = mounted
  const owner = 'defaultUser' in distros ? distros.defaultUser : 'dev'
  const open = () => busyWorkspace(mounted, owner)

  test('takes a granted folder, which a running process can write at once, and not the folder beside it', async () => {
    const own = await open()
    const job = own.start(`touch begun; until touch ${own.top}/out/by-job 2>/dev/null; do sleep 0.05; done; touch ${own.top}/beside`)
    await expect.poll(() => exists(distro, `${own.folder}/begun`), PATIENT).toBe(true)
    expect(await own.allow(`${own.top}/out`)).toEqual([])
    await job.done
    await own.write(`${own.top}/out/by-tool`, '')
    expect([distro.sh(`ls ${own.top} ${own.top}/out`), await own.serverIsInReach()]).toEqual([
      expect.stringMatching(/:\nout\nwork\n\n.*:\nby-job\nby-tool\n$/),
      true,
    ])
  })

  test('takes a folder that holds hidden paths, and shows them to no process at any moment', async () => {
    distro.sh(`mkdir -p /srv/shared/keys; cd /srv/shared; echo sesame | tee keys/id >token; chown -R ${owner} .`, { user: 'root' })
    const own = await open()
    const places = '/srv/shared/token /srv/shared/keys/id /dev/.dsh-posix-env/*/*/*/token /dev/.dsh-posix-env/*/*/token'
    const job = own.start(`touch begun; until [ -e /srv/shared/done ]; do cat ${places} 2>/dev/null; done; true`)
    await expect.poll(() => exists(distro, `${own.folder}/begun`), PATIENT).toBe(true)
    await own.allow('/srv/shared')
    await own.sh('touch /srv/shared/done')
    await job.done
    expect([job.readOutput().delta, await succeeds(own, 'echo x >/srv/shared/token'), await own.serverIsInReach()]).toEqual([
      '',
      false,
      true,
    ])
  })

  test('takes a granted socket under a mask, again after it is bound anew, and not the one beside it', async () => {
    const own = await open()
    const [granted, other] = [`/run/service-${made}/a.sock`, `/run/service-${made}/b.sock`]
    await own.allow(granted, 'socket')
    for (const _ of [1, 2]) {
      distro.sh(`rm -f ${granted} ${other}; python3 - ${granted} ${other}`, { user: 'root', input: LISTEN })
      expect([await succeeds(own, connect(granted)), await succeeds(own, connect(other))]).toEqual([true, false])
      expect(await own.serverIsInReach()).toBe(true)
    }
  })

  test('takes a new disk, writable only inside the workspace, and lets it go when it is unmounted', async () => {
    const own = await open()
    distro.sh(`mkdir ${own.folder}/disk`, { user: owner })
    for (const path of [`${own.top}/out`, `${own.folder}/disk`]) distro.mountTmpfs(path, 1 << 20)
    distro.sh(`chown ${owner} ${own.top}/out ${own.folder}/disk; echo seen >${own.top}/out/file`, { user: 'root' })
    expect(await own.sh('cat ../out/file; touch disk/new; ! touch ../out/new')).toBe('seen\n')
    expect(distro.sh(`ls ${own.folder}/disk`)).toBe('new\n')
    distro.sh(`umount ${own.top}/out ${own.folder}/disk`, { user: 'root' })
    expect([await own.sh('find ../out disk -type f; touch disk/below'), await own.serverIsInReach()]).toEqual(['', true])
  })

  test('follows a granted folder that is made anew, and leaves the old one read-only where it was moved', async () => {
    const own = await open()
    await own.allow(`${own.top}/out`)
    distro.sh(`cd ${own.top}; mv out old; mkdir out`, { user: owner })
    await own.sh('touch ../out/new; ! touch ../old/new')
    expect([distro.sh(`cd ${own.top}; find old out -type f`), await own.serverIsInReach()]).toEqual(['out/new\n', true])
  })

  test.each(['while it runs', 'before it starts'])(
    'renames across the edge of a workspace in a folder that is granted %s, and cannot move the workspace or its parent',
    async (when) => {
      const top = `/srv/mono-${++made}`
      const folder = `${top}/packages/web`
      distro.sh(`install -d -o ${owner} ${top} ${top}/packages ${folder} ${top}/packages/api`, { user: 'root' })
      const own = mounted.session('workspace-write', folder)
      if (when === 'while it runs') await own.sh('true')
      const served = await mounted.group.get('wslGuests')!.distros.get('Ubuntu', '')
      served.grantsOf(folder).workspace.add({ kind: 'folder', path: top })
      await served.enforcePolicies()
      // Unlike `mv`, `ln` and git do not fall back on a copy.
      await own.sh('echo a >a && ln a ../api/a && mv ../api ../backend')
      const moves = () => Promise.all([folder, `${top}/packages`].map((path) => succeeds(own, `cd /; mv ${path} ${path}-old`)))
      expect(await moves()).toEqual([false, false])

      distro.sh(`cd ${top}/packages; rm -r web; mkdir web`, { user: owner })
      expect([await succeeds(own, `cd /; mv ${folder} ${folder}-old`), await own.sh('touch b; ls . ../backend')]).toEqual([
        false,
        '.:\nb\n\n../backend:\na\n',
      ])
    },
  )

  test('ends at once when a grant is revoked, and says which processes that ended', async () => {
    const own = await open()
    await own.allow(`${own.top}/out`)
    expect(await own.revoke(`${own.top}/out`)).toEqual([{ pid: Number(await own.read('/tmp/pid')), command: own.server }])
    expect(named(distro, own.server)).toEqual([])
    const { exitCode, stderr } = await own.run('touch ../out/new')
    expect([exitCode, stderr.text]).toEqual([1, expect.stringMatching(new RegExp(`narrowed.*\\(${own.server}\\)`))])
    expect((await own.run('true')).stderr.text).toBe('')
  })
})

test('a process in a folder that a wider grant has covered is still kept from a file that is hidden later', async () => {
  const mounted = await mount({ shell: { hiddenPaths: [`/srv/top-${made + 1}/work/token`] } })
  const own = await busyWorkspace(mounted)
  const job = own.start('touch begun; until [ -e go ]; do sleep 0.05; done; cat token')
  await expect.poll(() => exists(mounted.distro, `${own.folder}/begun`), PATIENT).toBe(true)
  await own.allow(own.top)
  mounted.distro.sh(`echo sesame >${own.folder}/token`)
  await own.sh('touch go')
  await job.done
  expect([job.exitCode, job.readOutput().delta]).toEqual([1, expect.not.stringContaining('sesame')])
})

test('a persistent shell that is in a folder when it is granted can write there, and keeps its variables', async () => {
  const mounted = await mount()
  const own = await busyWorkspace(mounted)
  const shell = new DistroShell(10_000)
  onTestFinished(() => shell.dispose())
  const start = () => ({ guests: mounted.group.get('wslGuests')!, call: currentCall()!, policy: own.policy(), env: {} })
  const run = async (command: string) => (await own.call(() => shell.run(start(), { command, timeoutMs: 30_000 }))).result
  expect((await run('name=new; cd ../out; touch $name')).exitCode).toBe(1)
  await own.allow(`${own.top}/out`)
  expect((await run('touch $name; ls')).stdout.text).toBe('new\n')
})

test('a nested namespace cannot uncover the folder through which mounts arrive', async () => {
  const { sh } = (await mount()).session()
  const control = '/dev/.dsh-posix-env'
  const look = `umount -l ${control}/covered; mount --bind ${control} /mnt; ls -d ${control}/covered ${control}/covered/* /mnt/covered/*`
  expect(await sh(`unshare -Urm sh -c '${look}' 2>/dev/null; true`)).toBe(`${control}/covered\n`)
})

test('a server outlasts a cleaner of /tmp, and a hidden file that is replaced all the time', async () => {
  const mounted = await mount({ shell: { hiddenPaths: ['/home/dev/token'] } })
  const { distro } = mounted
  const own = await busyWorkspace(mounted)
  const pid = await own.read('/tmp/pid')
  distro.sh('rm -rf /var/tmp/dsh-1000', { user: 'root' })
  await own.sh(`echo ${pid.trim()} >/tmp/pid; test -s $TMPDIR/pid`)
  distro.sh('(while [ ! -e stop ]; do echo sesame >token.new; mv token.new token; sleep 0.01; done) >/dev/null 2>&1 &')
  for (let call = 0; call < 10; call++) expect(await own.serverIsInReach()).toBe(true)
  distro.sh('touch stop')
})

test('without perl, a new disk waits until the sandbox is empty, unless writes would miss it', async () => {
  const mounted = await mount()
  const { distro } = mounted
  distro.sh('rm /usr/bin/perl', { user: 'root' })
  const own = await busyWorkspace(mounted)
  distro.mountTmpfs(`${own.top}/out`, 4096)
  distro.sh(`touch ${own.top}/out/file; mkdir ${own.folder}/disk`)
  expect([await own.sh('ls ../out'), await own.serverIsInReach()]).toEqual(['', true])
  distro.mountTmpfs(`${own.folder}/disk`, 4096)
  expect(await own.run('ls ../out; touch disk/new')).toMatchObject({
    stdout: { text: 'file\n' },
    stderr: { text: expect.stringMatching(new RegExp(`start again.*${own.server}`)) },
  })
  expect(distro.sh(`ls ${own.folder}/disk`)).toBe('new\n')
})

test('a hung mount holds up no command, and a sandbox that starts meanwhile sees it only once its secrets are hidden', async () => {
  const mounted = await mount({ shell: { hiddenPaths: ['/srv/drive/token'] } })
  const { distro } = mounted
  const drive = mountHangable(distro, '/srv/drive')
  onTestFinished(drive.release)
  distro.sh('echo sesame >/srv/drive/token')
  const earlier = await busyWorkspace(mounted)
  drive.hang()
  distro.mountTmpfs('/srv/other', 4096)
  expect(await earlier.sh('echo hi')).toBe('hi\n')
  const later = await busyWorkspace(mounted)
  expect((await earlier.run('cat /srv/drive/file', { timeoutMs: 300 })).timedOut).toBe(true)
  drive.release()
  for (const own of [earlier, later]) {
    await expect.poll(async () => (await own.run('cat /srv/drive/token /srv/drive/file')).stdout.text, PATIENT).toBe('text\n')
    expect(await own.serverIsInReach()).toBe(true)
  }
})

test('a hung drive C:, with a profile on it and a busy repository, holds up no other workspace', async () => {
  const mounted = await mount()
  const { distro, session } = mounted
  const drive = mountHangable(distro, '/mnt/c')
  onTestFinished(drive.release)
  distro.sh('mkdir -p /mnt/c/Users/dev/.ssh /mnt/c/project; echo sesame >/mnt/c/Users/dev/.ssh/id_rsa')
  const [local, onDrive] = [await busyWorkspace(mounted), session('workspace-write', '/mnt/c/project')]
  await onDrive.sh('git init -q; sleep 900 >/dev/null 2>&1 &')
  // The drive stops while the plugins are at rest.
  await restingDescriptors(distro)
  drive.hang()
  const waiting = onDrive.sh('pgrep -c sleep')
  await local.sh(`sleep ${(2 * LIMITS.sandboxPatrolMs) / 1000}`)
  const later = await busyWorkspace(mounted)
  drive.release()
  expect(await waiting).toBe('1\n')
  for (const own of [local, later])
    await expect.poll(async () => (await own.run('cat /mnt/c/Users/dev/.ssh/id_rsa /mnt/c/file')).stdout.text, PATIENT).toBe('text\n')
})

describe("a workspace's activity", () => {
  const SERVE = `python3 -uc 'import socket,time; s=socket.create_server(("127.0.0.1",0)); print("port",s.getsockname()[1]); time.sleep(900)'`
  const targetOf = ({ wsl }: Mounted, cwd: string) => ({ distro: 'Ubuntu', user: '', cwd, shareRoots: [wsl.shareRoot] })

  test('lists each server with its port and log, and stops one or all, in that workspace alone', async () => {
    const mounted = await mount()
    const { distros } = mounted.group.get('wslGuests')!
    const [own, neighbour] = [await busyWorkspace(mounted), await busyWorkspace(mounted)]
    const target = targetOf(mounted, own.folder)
    await own.sh(`${SERVE} >server.log 2>&1 &`)
    const job = own.start(SERVE)
    await expect.poll(async () => (await listProcesses(distros, target)).map(({ ports }) => ports.length), PATIENT).toEqual([0, 1, 1])
    const [sleeper, ...servers] = await listProcesses(distros, target)
    expect(sleeper).toMatchObject({ pid: Number(await own.read('/tmp/pid')), command: own.server, hasLog: false, confined: true })
    for (const { id, ports } of servers) await expect.poll(() => processLog(distros, target, id), PATIENT).toBe(`port ${ports[0]}\n`)

    expect(await stopProcesses(distros, targetOf(mounted, neighbour.folder), sleeper!.id)).toEqual([])
    expect(await stopProcesses(distros, target, sleeper!.id)).toEqual([sleeper])
    expect((await stopProcesses(distros, target)).map(({ id }) => id)).toEqual(servers.map(({ id }) => id))
    await job.done
    expect([await listProcesses(distros, target), await neighbour.serverIsInReach()]).toEqual([[], true])
  })

  test('can be asked for without starting a distro, or keeping an idle one running', async () => {
    const mounted = await mount({ shell: { idleTimeoutMs: 500 } })
    const { distros } = mounted.group.get('wslGuests')!
    const target = targetOf(mounted, '/home/dev/project')
    const look = async () => [await listProcesses(distros, target), await distroState(distros, target)]
    expect([await look(), await stopProcesses(distros, target), mounted.wsl.launches()]).toEqual([[[], 'stopped'], [], []])
    const job = mounted.session().start('touch begun; sleep 900')
    await expect.poll(look, PATIENT).toEqual([[expect.objectContaining({ command: expect.stringContaining('sleep 900') })], 'running'])
    job.kill()
    await expect.poll(look, PATIENT).toEqual([[], 'stopped'])
  })
})
