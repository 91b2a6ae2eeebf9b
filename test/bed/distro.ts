// One stand-in distro, as a test sees it from outside.
import { execFileSync, spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { need } from './cache.ts'
import { addDev, createBorrowingRoot, createDebianRoot, createReleaseRoot, type Release } from './root.ts'

export interface Tools {
  node?: '24' | '12' | 'none'
  bubblewrap?: 'host' | 'old' | 'none'
  ripgrep?: 'host' | 'none'
  bash?: 'host' | 'none'
}

export interface DistroOptions extends Tools {
  name?: string
  /** `debian` is a Debian 12 with none of the tools but bash. A release, such as `debian-13`, has its own. */
  root?: 'borrowed' | 'debian' | Release
  loginShell?: 'bash' | 'zsh' | 'fish' | 'sh'
  defaultUser?: 'dev' | 'root'
  automountRoot?: string
  userNamespaces?: boolean
  version?: 1 | 2
  /** Drive C: is a FUSE mount. As with WSL's 9p, inotify misses what Windows changes, and its device number changes at each start. */
  remoteDrive?: boolean
  /** The system programs that the guest runs are BusyBox's, as on Alpine. The test must `need` its Debian package. */
  busyBox?: boolean
}

export interface ShellOptions {
  user?: string
  input?: string | Buffer
  timeoutMs?: number
}

export interface DistroProcess {
  pid: number
  ppid: number
  uid: number
  /** The arguments, joined by spaces. */
  command: string
}

const PROGRAMS = { node: 'node', bubblewrap: 'bwrap', ripgrep: 'rg', bash: 'bash' }
const BUSYBOX_PROGRAMS = ['sh', 'unshare', 'nsenter', 'setsid', 'mount', 'umount', 'mkfifo', 'stat', 'rm', 'du', 'chmod', 'cat']
const HOST_NODE_PROGRAMS = ['nodejs', 'npm', 'npx', 'corepack']

/** Runs the stand-in for the test bed itself: not counted, and deaf to the switches. */
export function runDirect(bed: string, args: string[], options: ShellOptions = {}): SpawnSyncReturns<string> {
  const result = spawnSync(join(bed, 'wsl.exe'), args, {
    env: { STAND_IN_DIRECT: '1' },
    input: options.input,
    timeout: options.timeoutMs ?? 120_000,
    maxBuffer: 256 * 2 ** 20,
    encoding: 'utf8',
  })
  if (result.error) throw result.error
  return result
}

export class Distro {
  readonly name: string
  readonly #bed: string
  readonly #state: string
  /** /usr is an overlay, over `lower` in the state folder. */
  readonly #sharesUsr: boolean

  constructor(bed: string, options: DistroOptions) {
    const {
      name = 'Ubuntu',
      root = 'borrowed',
      loginShell = 'bash',
      defaultUser = 'dev',
      automountRoot,
      userNamespaces,
      version = 2,
      remoteDrive,
      busyBox,
      ...tools
    } = options
    this.name = name
    this.#bed = bed
    this.#state = join(bed, 'distros', name)
    this.#sharesUsr = root !== 'debian'
    mkdirSync(this.#state)
    writeFileSync(join(this.#state, 'version'), String(version))
    if (remoteDrive) {
      need('apt:bindfs')
      writeFileSync(join(this.#state, 'remote-drive'), '')
    }
    this.setUserNamespaces(userNamespaces ?? true)
    if (root === 'borrowed') createBorrowingRoot(this.hostPath('/'), this.#state)
    else if (root === 'debian') createDebianRoot(this.hostPath('/'))
    else createReleaseRoot(this.hostPath('/'), this.#state, root)
    addDev(this.hostPath('/'), /^(ba)?sh$/.test(loginShell) ? `/bin/${loginShell}` : `/usr/bin/${loginShell}`)
    const automount = automountRoot ? `\n[automount]\nroot = ${automountRoot}\n` : ''
    writeFileSync(this.hostPath('/etc/wsl.conf'), `[user]\ndefault = ${defaultUser}\n${automount}`)
    copyFileSync(join(bed, 'wsl.exe'), this.hostPath('/init'))
    symlinkSync('/init', join(this.#bin(), 'wslpath'))
    if (root === 'borrowed') this.#remove(HOST_NODE_PROGRAMS)
    if (busyBox) for (const program of BUSYBOX_PROGRAMS) symlinkSync('/bin/busybox', join(this.#bin(), program))
    this.setTools(root === 'borrowed' ? { node: '24', ...tools } : tools)
  }

  /** Where the share shows a Linux path. Mounts (/usr, /run, drives) look empty there. */
  hostPath(linuxPath: string): string {
    return join(this.#bed, 'share', this.name, `.${linuxPath}`).replace(/\/$/, '')
  }

  /** Runs a script with /bin/sh in the user's home, as `dev` unless told otherwise. Starts the distro if it is stopped. */
  trySh(script: string, options: ShellOptions = {}): SpawnSyncReturns<string> {
    // The launch's end hangs up its terminal, which would kill what the script leaves running, so the script has none.
    // `exit` keeps setsid a child: as the session's leader it would fork, and nothing would wait for the script.
    const command = ['/bin/sh', '-c', 'setsid /bin/sh -c "$1"; exit', 'sh', script]
    return runDirect(this.#bed, ['-d', this.name, '-u', options.user ?? 'dev', '--cd', '~', '-e', ...command], options)
  }

  /** Like `trySh`, but returns stdout and throws unless the script exits 0. */
  sh(script: string, options?: ShellOptions): string {
    const { status, stdout, stderr } = this.trySh(script, options)
    if (status !== 0) throw new Error(`This script exited ${status} in ${this.name}:\n${script}\n${stdout}${stderr}`)
    return stdout
  }

  get running(): boolean {
    return this.#liveRoot() !== undefined
  }

  /** Every live process, less init and the relays of launches. Starts nothing. */
  processes(): DistroProcess[] {
    const root = this.#liveRoot()
    if (!root) return []
    return readdirSync(join(root, 'proc'))
      .filter((name) => /^\d+$/.test(name))
      .flatMap((pid) => {
        try {
          const status = readFileSync(join(root, 'proc', pid, 'status'), 'utf8')
          const field = (name: string): number => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(status)?.[1])
          const command = readFileSync(join(root, 'proc', pid, 'cmdline'), 'utf8')
            .replaceAll('\0', ' ')
            .trim()
          return command && command !== '/init' ? [{ pid: Number(pid), ppid: field('PPid'), uid: field('Uid'), command }] : []
        } catch {
          return [] // it ended meanwhile
        }
      })
  }

  /** Kills every process, as `wsl.exe --terminate` does. Files stay. */
  stop(): void {
    runDirect(this.#bed, ['--terminate', this.name])
  }

  /** Installs or removes programs, whether or not the distro runs. */
  setTools(tools: Tools): void {
    for (const [tool, choice] of Object.entries(tools)) {
      const program = PROGRAMS[tool as keyof Tools]
      if (choice === undefined) continue
      if (choice === 'none') {
        this.#remove([program])
        continue
      }
      const path = join(this.#bin(), program)
      rmSync(path, { force: true })
      if (choice === 'host') {
        copyFileSync(`/usr/bin/${program}`, path)
      } else {
        const part = choice === 'old' ? 'old-bubblewrap' : `node${choice}`
        need(part)
        symlinkSync(`/opt/tools/${part}/bin/${program}`, path)
      }
    }
  }

  /** Holds for later launches. */
  setUserNamespaces(allowed: boolean): void {
    const marker = join(this.#state, 'no-user-namespaces')
    if (allowed) rmSync(marker, { force: true })
    else writeFileSync(marker, '')
  }

  /** Mounts a small disk that `dev` owns, until the distro stops. */
  mountTmpfs(linuxPath: string, bytes: number): void {
    const script = `read -r path; mkdir -p "$path" && mount -t tmpfs -o size=${bytes},uid=1000,gid=1000,mode=755 none "$path"`
    this.sh(script, { user: 'root', input: `${linuxPath}\n` })
  }

  #liveRoot(): string | undefined {
    try {
      const root = `/proc/${readFileSync(join(this.#state, 'pid'), 'utf8')}/root`
      return statSync(root).ino === statSync(this.hostPath('/')).ino ? root : undefined
    } catch {
      return undefined
    }
  }

  // An overlay's upper folder may be changed directly only while it is not mounted.
  #bin(): string {
    return join(this.#liveRoot() ?? (this.#sharesUsr ? this.#state : this.hostPath('/')), 'usr/bin')
  }

  #remove(programs: string[]): void {
    for (const program of programs) {
      const path = join(this.#bin(), program)
      rmSync(path, { force: true })
      const needsWhiteout = this.#sharesUsr && !this.running && existsSync(join(this.#state, 'lower/bin', program))
      if (needsWhiteout) execFileSync('mknod', [path, 'c', '0', '0'])
    }
  }
}
