// A Windows machine for one test bed: its own Wine prefix and server, in a PID namespace that ends with the test process.
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cache, compiled, need } from '../cache.ts'
import { harnessModules } from '../harness.ts'
import { type Environment, Program, until } from '../process.ts'
import type { Wsl } from '../wsl.ts'
import { startBridge } from './bridge.ts'

export const USER_HOME = 'C:\\users\\dev'
/** Not above `DSH_HOME`, where a plugin would find packages that a user's does not. */
export const NODE_MODULES = 'C:\\bed\\harness\\node_modules'
const NODE = 'C:\\bed\\node\\node.exe'
const POWERSHELL = 'C:\\Program Files\\PowerShell\\7'
const BOOT_TIMEOUT_MS = 120_000

export interface StartOptions {
  /** A Windows path. */
  cwd?: string
  env?: Environment
}

export class Windows {
  readonly #wsl: Wsl
  readonly #prefix: string
  readonly #env: Environment
  readonly #drives: Record<string, string> = {}
  #server?: Program
  #init = ''
  #bridge?: { close(): void }

  static async start(wsl: Wsl): Promise<Windows> {
    need('wine')
    const windows = new Windows(wsl)
    try {
      await windows.#boot()
    } catch (error) {
      await windows.dispose()
      throw error
    }
    return windows
  }

  private constructor(wsl: Wsl) {
    this.#wsl = wsl
    this.#prefix = join(wsl.folder, 'wine')
    this.#env = {
      PATH: '/usr/bin:/bin',
      USER: 'dev',
      LANG: 'C.UTF-8',
      HOME: this.#prefix,
      XDG_RUNTIME_DIR: this.#prefix,
      WINEPREFIX: this.#prefix,
      WINEPATH: 'C:\\bed\\node',
      WINEDEBUG: '-all',
      WINEDLLOVERRIDES: 'mshtml,winemenubuilder.exe=',
      POWERSHELL_TELEMETRY_OPTOUT: '1',
      POWERSHELL_UPDATECHECK: 'Off',
      DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    }
  }

  /** Where this machine keeps a path of drive C:. */
  hostPath(windowsPath: string): string {
    return join(this.#wsl.driveC, windowsPath.replace(/^C:/i, '').replaceAll('\\', '/'))
  }

  /** How Windows reaches a path of this machine: on C:, on the share, or else on Z:. */
  windowsPath(hostPath: string): string {
    const roots = [
      [this.#wsl.driveC, 'C:'],
      [this.#wsl.shareRoot, '//wsl.localhost'],
      ['', 'Z:'],
    ] as const
    const [root, name] = roots.find(([root]) => `${hostPath}/`.startsWith(`${root}/`))!
    return (name + (hostPath.slice(root.length) || '/')).replaceAll('/', '\\')
  }

  /** As `net use W: \\wsl.localhost\Ubuntu`. */
  mapDrive(drive: string, distro: string): void {
    symlinkSync(join(this.#wsl.shareRoot, distro), join(this.#prefix, 'dosdevices', drive.toLowerCase()))
    this.#drives[drive.toUpperCase()] = `\\\\wsl.localhost\\${distro}`
    this.#writeMounts()
  }

  /** Starts a Windows program. Stopping it is always a kill, as on Windows. */
  spawn(argv: string[], env: Environment = {}): Program {
    const enter = (namespace: string): string[] => ['nsenter', '--target', this.#init, namespace]
    const wine = [...enter('--pid'), 'setpriv', '--pdeathsig', 'KILL', ...enter('--mount'), '/usr/lib/wine/wine64']
    return new Program([...wine, ...argv], { logs: this.#wsl.folder, env: { ...this.#env, ...env } })
  }

  /** Starts Windows Node, with Wine's faults mended. */
  spawnNode(args: string[], { cwd = USER_HOME, env = {} }: StartOptions = {}): Program {
    return this.spawn([NODE, '--require', 'C:\\bed\\mends.cjs', ...args], { BED_START: JSON.stringify({ cwd, env }) })
  }

  /** Runs Windows Node to its end, and returns its stdout. Throws unless it exits 0. */
  async node(args: string[], options: StartOptions = {}): Promise<string> {
    const program = this.spawnNode(args, options)
    const code = await program.wait(600_000)
    if (code !== 0) throw new Error(`Windows Node exited ${code}:\n${program.stdout}${program.stderr}`)
    return program.stdout
  }

  async dispose(): Promise<void> {
    this.#bridge?.close()
    // bubblewrap returns only when the namespace that it made is empty.
    if (this.#init && this.#server?.running) process.kill(Number(this.#init), 'SIGKILL')
    await this.#server?.wait(15_000)
  }

  #writeMounts(): void {
    const share = `Z:${this.#wsl.shareRoot.replaceAll('/', '\\')}`
    writeFileSync(this.hostPath('C:\\bed\\mounts.json'), JSON.stringify({ share, drives: this.#drives }))
  }

  #createPrefix(): void {
    const { driveC, shareRoot } = this.#wsl
    mkdirSync(join(this.#prefix, 'dosdevices/unc'), { recursive: true, mode: 0o700 })
    // The system's files are links into the cache, as copies would take 700 MB.
    const script = 'cp -a *.reg .update-timestamp "$1"; cp -as "$PWD/drive_c/." "$2"; chmod 777 "$2"'
    execFileSync('sh', ['-ec', script, 'sh', this.#prefix, driveC], { cwd: join(cache, 'wine/prefix') })
    const devices = { 'c:': driveC, 'z:': '/', 'unc/wsl.localhost': shareRoot, 'unc/wsl$': shareRoot, '../drive_c': driveC }
    for (const [name, target] of Object.entries(devices)) symlinkSync(target, join(this.#prefix, 'dosdevices', name))
    mkdirSync(this.hostPath('C:\\bed'))
    mkdirSync(this.hostPath(POWERSHELL), { recursive: true })
    copyFileSync(join(import.meta.dirname, 'mends.cjs'), this.hostPath('C:\\bed\\mends.cjs'))
    copyFileSync(compiled('wine', 'x86_64-w64-mingw32-gcc', ['-lws2_32']), this.hostPath('C:\\windows\\system32\\wsl.exe'))
    this.#writeMounts()
  }

  async #boot(): Promise<void> {
    this.#createPrefix()
    const spell = (folder: string): string => (folder.startsWith('Z:') ? this.windowsPath(folder.slice(2).replaceAll('\\', '/')) : folder)
    const bridge = (this.#bridge = await startBridge(this.#wsl.wslPath, spell))
    writeFileSync(this.hostPath('C:\\bed\\port'), String(bridge.port))
    // The server comes before any Windows program, or Wine would start its own, unmended one.
    const server = (this.#server = new Program(
      [
        'bwrap',
        '--die-with-parent',
        '--unshare-pid',
        '--dev-bind',
        '/',
        '/',
        '--proc',
        '/proc',
        '--ro-bind',
        join(cache, 'wine/root/usr'),
        '/usr',
        '--ro-bind',
        join(cache, 'wine/prefix'),
        join(cache, 'wine/prefix'),
        '--ro-bind',
        join(cache, 'windows-node/bin'),
        this.hostPath('C:\\bed\\node'),
        '--ro-bind',
        join(cache, 'powershell/powershell'),
        this.hostPath(POWERSHELL),
        '--ro-bind',
        harnessModules('win32'),
        this.hostPath(NODE_MODULES),
        '/bin/sh',
        '-ec',
        '"$0" -p; echo ready; exec sleep infinity',
        join(cache, 'wine/wineserver'),
      ],
      { logs: this.#wsl.folder, env: this.#env },
    ))
    await until(
      () => 'Wine to start',
      BOOT_TIMEOUT_MS,
      () => {
        if (!server.running) throw new Error(`Wine did not start:\n${server.stderr}`)
        return server.stdout.includes('ready')
      },
    )
    this.#init = readFileSync(`/proc/${server.child.pid}/task/${server.child.pid}/children`, 'utf8').trim()
  }
}
