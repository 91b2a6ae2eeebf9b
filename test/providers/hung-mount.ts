// A FUSE mount in a test distro's own mount namespace, whose server can be stopped.
import { need } from '../bed/cache.ts'
import type { Distro } from '../bed/distro.ts'

/** Mounts a folder that `dev` owns, holding `file`, at `point`. Call `release` before the distro ends. */
export function mountHangable(distro: Distro, point: string) {
  need('apt:bindfs')
  const asRoot = (script: string) => distro.sh(script, { user: 'root' })
  const pid = asRoot(`[ -e /dev/fuse ] || mknod /dev/fuse c 10 229
    source=$(mktemp -d /srv/fuse.XXXXXX); echo text >$source/file; chown -R dev: $source; mkdir -p '${point}'
    setsid bindfs -f -o attr_timeout=0,entry_timeout=0,negative_timeout=0 $source '${point}' >/dev/null 2>&1 </dev/null &
    until [ -e '${point}/file' ]; do kill -0 $! || exit 1; sleep 0.02; done; echo $!`).trim()
  return { hang: () => void asRoot(`kill -STOP ${pid}`), release: () => void asRoot(`kill -CONT ${pid}`) }
}
