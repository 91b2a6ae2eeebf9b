// The files that a new distro starts with.
import { execFileSync } from 'node:child_process'
import { appendFileSync, chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cache, need } from './cache.ts'

const DEV_ID = 1000

// What the host's programs need of its /etc.
const BORROWED_ETC = ['alternatives', 'ld.so.cache', 'terminfo', 'zsh', 'fish', 'skel', 'services', 'protocols']

/** The releases that `scripts/setup` installs with their own Node, bubblewrap, ripgrep, git, Python and procps. */
export const RELEASES = ['debian-13', 'debian-sid'] as const
export type Release = (typeof RELEASES)[number]

/** Has the distro's /usr show `lower`, under an overlay whose changes `state` keeps. */
function shareUsr(root: string, state: string, lower: string): void {
  for (const folder of ['usr/bin', 'work', 'local/bin']) mkdirSync(join(state, folder), { recursive: true })
  mkdirSync(join(root, 'usr'), { recursive: true })
  symlinkSync(lower, join(state, 'lower'))
}

/** A root whose /usr is the host's. */
export function createBorrowingRoot(root: string, state: string): void {
  shareUsr(root, state, '/usr')
  for (const folder of ['etc/profile.d', 'root', 'srv', 'tmp', 'var/tmp']) mkdirSync(join(root, folder), { recursive: true })
  for (const folder of ['tmp', 'var/tmp']) chmodSync(join(root, folder), 0o1777)
  chmodSync(join(root, 'root'), 0o700)
  for (const name of ['bin', 'sbin', 'lib', 'lib64']) symlinkSync(`usr/${name}`, join(root, name))
  symlinkSync('../run', join(root, 'var/run'))
  symlinkSync('../usr/lib/os-release', join(root, 'etc/os-release'))
  symlinkSync('../proc/self/mounts', join(root, 'etc/mtab'))
  execFileSync('cp', ['-a', ...BORROWED_ETC.map((name) => `/etc/${name}`).filter(existsSync), join(root, 'etc')])
  const files = {
    passwd: 'root:x:0:0:root:/root:/bin/bash\nnobody:x:65534:65534:nobody:/nonexistent:/usr/sbin/nologin\n',
    group: 'root:x:0:\nnogroup:x:65534:\n',
    hosts: '127.0.0.1 localhost\n',
    shells: '/bin/sh\n/bin/bash\n/usr/bin/zsh\n/usr/bin/fish\n',
    profile: 'for script in /etc/profile.d/*.sh; do\n  if [ -r "$script" ]; then . "$script"; fi\ndone\nunset script\n',
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, 'etc', name), text)
}

/** A copy of a minimal Debian, whose apt works. */
export function createDebianRoot(root: string): void {
  need('debian')
  execFileSync('cp', ['-a', '--reflink=auto', join(cache, 'debian'), root])
  copyFileSync('/etc/hosts', join(root, 'etc/hosts'))
}

/** A real release. Its /usr is shared with the cache, since a copy would take seconds. */
export function createReleaseRoot(root: string, state: string, release: Release): void {
  need(release)
  const source = join(cache, release)
  shareUsr(root, state, join(source, 'usr'))
  const others = readdirSync(source).filter((name) => name !== 'usr')
  execFileSync('cp', ['-a', '--reflink=auto', ...others, root], { cwd: source })
  copyFileSync('/etc/hosts', join(root, 'etc/hosts'))
}

export function addDev(root: string, shell: string): void {
  appendFileSync(join(root, 'etc/passwd'), `dev:*:${DEV_ID}:${DEV_ID}::/home/dev:${shell}\n`)
  appendFileSync(join(root, 'etc/group'), `dev:x:${DEV_ID}:\n`)
  const home = join(root, 'home/dev')
  mkdirSync(join(home, 'project'), { recursive: true })
  execFileSync('sh', ['-ec', `cp -a "$1/etc/skel/." "$2"; chown -R ${DEV_ID}:${DEV_ID} "$2"`, 'sh', root, home])
}
