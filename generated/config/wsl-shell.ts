// Generated from spec/rows/wsl-shell.yaml by `pnpm gen`. Do not edit.

export const ROW_ID = 'wsl-shell'

/**
 * Runs the commands of a distro session inside the distro.
 */
export interface Config {
  /**
   * The distro to use where no path names one. Empty means WSL's default.
   */
  distro: string
  /**
   * The interpreter of the model's commands. Empty means the distro's bash.
   */
  shell: string
  /**
   * Gives commands the environment of the user's own terminal. When false, no startup file is read.
   */
  loginShell: boolean
  /**
   * How long the startup files may take, in milliseconds. After that, commands go on with a plain environment.
   */
  loginTimeoutMs: number
  /**
   * Confines commands with bubblewrap, as the session's mode says. When false, every command runs unconfined.
   */
  sandbox: boolean
  /**
   * The Linux folder to start from when a call names none. Empty means the user's home.
   */
  cwd: string
  /**
   * How long a command may run when the call sets no timeout, in milliseconds. Unless it is set here, a value saved on the harness's Shell page holds.
   */
  timeoutMs: number
  /**
   * The longest timeout that a call may ask for, in milliseconds.
   */
  maxTimeoutMs: number
  /**
   * The bytes kept of each output stream. Past that, the tail is kept and the whole stream goes to a spill file. Unless it is set here, a value saved on the harness's Shell page holds.
   */
  maxOutputBytes: number
  /**
   * Lets confined commands start Windows programs, which the sandbox cannot confine.
   */
  allowInterop: boolean
  /**
   * Lets confined commands make mount namespaces, as bubblewrap does, even where that lets them rename a hidden or protected file.
   */
  allowNestedSandboxes: boolean
  /**
   * More Linux folders that `workspace-write` may write. One that is missing is made. `~` is the user's home.
   */
  writableRoots: string[]
  /**
   * Unix sockets that confined commands may connect to. One whose server runs commands, as Docker's does, is a way out of the sandbox.
   */
  allowSockets: string[]
  /**
   * More files and folders that confined commands, the file tools and search can neither read nor write. They add to the secrets that are hidden by default.
   */
  hiddenPaths: string[]
  /**
   * Hidden secrets that every workspace may read. The harness's own credentials stay hidden.
   */
  revealPaths: string[]
  /**
   * Variables of your startup files that commands get, although their names look like those of secrets.
   */
  allowEnv: string[]
  /**
   * When false, confined commands reach no network, and none of the distro's servers on localhost.
   */
  network: boolean
  /**
   * The `wsl.exe` to run.
   */
  wslPath: string
  /**
   * How long `wsl.exe` may stay silent, at its start or later, before it counts as hung, in milliseconds.
   */
  wslTimeoutMs: number
  /**
   * How long the connection to a distro stays open with no call, job or shell, in milliseconds. WSL can then stop the distro.
   */
  idleTimeoutMs: number
  /**
   * The Windows folder that `wsl.exe` starts in. Empty means the Windows home folder.
   */
  hostCwd: string
  /**
   * The names of Windows variables to pass into the distro.
   */
  forwardEnv: string[]
}

export const DEFAULTS: Config = {
  distro: '',
  shell: '',
  loginShell: true,
  loginTimeoutMs: 10000,
  sandbox: true,
  cwd: '',
  timeoutMs: 120000,
  maxTimeoutMs: 600000,
  maxOutputBytes: 64000,
  allowInterop: false,
  allowNestedSandboxes: false,
  writableRoots: [],
  allowSockets: [],
  hiddenPaths: [],
  revealPaths: [],
  allowEnv: [],
  network: true,
  wslPath: 'wsl.exe',
  wslTimeoutMs: 30000,
  idleTimeoutMs: 300000,
  hostCwd: '',
  forwardEnv: [],
}
