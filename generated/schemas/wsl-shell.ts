// Generated from spec/rows/wsl-shell.yaml by `pnpm gen`. Do not edit.

import z from '@deepseek-ai/schemastery'
import { type Config as Resolved, DEFAULTS, ROW_ID } from '../config/wsl-shell.ts'

/** Harness 0.1 lacks `volatile`, and a row must still load there to name the upgrade. */
function volatile(schema: z & { volatile?: () => z }): z {
  return schema.volatile?.() ?? schema
}

/** A volatile value is read with `get` where the harness supports it, and is plain elsewhere. */
type Live<T> = T | { get(): T }

function current<T>(value: Live<T>): T {
  return typeof value === 'object' && value !== null && 'get' in value ? value.get() : value
}

export type Config = Omit<Resolved, 'loginShell' | 'loginTimeoutMs' | 'timeoutMs' | 'maxTimeoutMs' | 'maxOutputBytes' | 'allowInterop' | 'allowNestedSandboxes' | 'writableRoots' | 'allowSockets' | 'hiddenPaths' | 'revealPaths' | 'allowEnv' | 'network' | 'forwardEnv'> & { [Name in 'loginShell' | 'loginTimeoutMs' | 'timeoutMs' | 'maxTimeoutMs' | 'maxOutputBytes' | 'allowInterop' | 'allowNestedSandboxes' | 'writableRoots' | 'allowSockets' | 'hiddenPaths' | 'revealPaths' | 'allowEnv' | 'network' | 'forwardEnv']: Live<Resolved[Name]> }

/** The values as they are now. Call it at each use. */
export function currentConfig(config: Config): Resolved {
  return { ...config, loginShell: current(config.loginShell), loginTimeoutMs: current(config.loginTimeoutMs), timeoutMs: current(config.timeoutMs), maxTimeoutMs: current(config.maxTimeoutMs), maxOutputBytes: current(config.maxOutputBytes), allowInterop: current(config.allowInterop), allowNestedSandboxes: current(config.allowNestedSandboxes), writableRoots: current(config.writableRoots), allowSockets: current(config.allowSockets), hiddenPaths: current(config.hiddenPaths), revealPaths: current(config.revealPaths), allowEnv: current(config.allowEnv), network: current(config.network), forwardEnv: current(config.forwardEnv) }
}

export const Config: z<Partial<Resolved>, Config> = z.object({
  distro: z.string().description('The distro to use where no path names one. Empty means WSL\'s default.').default(DEFAULTS.distro),
  shell: z.string().description('The interpreter of the model\'s commands. Empty means the distro\'s bash.').default(DEFAULTS.shell),
  loginShell: volatile(z.boolean().description('Gives commands the environment of the user\'s own terminal. When false, no startup file is read.').default(DEFAULTS.loginShell)),
  loginTimeoutMs: volatile(z.number().step(1).min(100).max(600000).description('How long the startup files may take, in milliseconds. After that, commands go on with a plain environment.').default(DEFAULTS.loginTimeoutMs)),
  sandbox: z.boolean().description('Confines commands with bubblewrap, as the session\'s mode says. When false, every command runs unconfined.').default(DEFAULTS.sandbox),
  cwd: z.string().description('The Linux folder to start from when a call names none. Empty means the user\'s home.').default(DEFAULTS.cwd),
  timeoutMs: volatile(z.number().step(1).min(1).max(2147483647).description('How long a command may run when the call sets no timeout, in milliseconds. Unless it is set here, a value saved on the harness\'s Shell page holds.').default(DEFAULTS.timeoutMs)),
  maxTimeoutMs: volatile(z.number().step(1).min(1).max(2147483647).description('The longest timeout that a call may ask for, in milliseconds.').default(DEFAULTS.maxTimeoutMs)),
  maxOutputBytes: volatile(z.number().step(1).min(1).max(67108864).description('The bytes kept of each output stream. Past that, the tail is kept and the whole stream goes to a spill file. Unless it is set here, a value saved on the harness\'s Shell page holds.').default(DEFAULTS.maxOutputBytes)),
  allowInterop: volatile(z.boolean().description('Lets confined commands start Windows programs, which the sandbox cannot confine.').default(DEFAULTS.allowInterop)),
  allowNestedSandboxes: volatile(z.boolean().description('Lets confined commands make mount namespaces, as bubblewrap does, even where that lets them rename a hidden or protected file.').default(DEFAULTS.allowNestedSandboxes)),
  writableRoots: volatile(z.array(z.string().required()).description('More Linux folders that `workspace-write` may write. One that is missing is made. `~` is the user\'s home.').default(DEFAULTS.writableRoots)),
  allowSockets: volatile(z.array(z.string().required()).description('Unix sockets that confined commands may connect to. One whose server runs commands, as Docker\'s does, is a way out of the sandbox.').default(DEFAULTS.allowSockets)),
  hiddenPaths: volatile(z.array(z.string().required()).description('More files and folders that confined commands, the file tools and search can neither read nor write. They add to the secrets that are hidden by default.').default(DEFAULTS.hiddenPaths)),
  revealPaths: volatile(z.array(z.string().required()).description('Hidden secrets that every workspace may read. The harness\'s own credentials stay hidden.').default(DEFAULTS.revealPaths)),
  allowEnv: volatile(z.array(z.string().required()).description('Variables of your startup files that commands get, although their names look like those of secrets.').default(DEFAULTS.allowEnv)),
  network: volatile(z.boolean().description('When false, confined commands reach no network, and none of the distro\'s servers on localhost.').default(DEFAULTS.network)),
  wslPath: z.string().description('The `wsl.exe` to run.').default(DEFAULTS.wslPath),
  wslTimeoutMs: z.number().step(1).min(100).max(600000).description('How long `wsl.exe` may stay silent, at its start or later, before it counts as hung, in milliseconds.').default(DEFAULTS.wslTimeoutMs),
  idleTimeoutMs: z.number().step(1).min(100).max(2147483647).description('How long the connection to a distro stays open with no call, job or shell, in milliseconds. WSL can then stop the distro.').default(DEFAULTS.idleTimeoutMs),
  hostCwd: z.string().description('The Windows folder that `wsl.exe` starts in. Empty means the Windows home folder.').default(DEFAULTS.hostCwd),
  forwardEnv: volatile(z.array(z.string().required()).description('The names of Windows variables to pass into the distro.').default(DEFAULTS.forwardEnv)),
})

/** What `warnUnknownKeys` needs. */
export const ROW = {
  id: ROW_ID,
  keys: {
    distro: {},
    shell: {},
    loginShell: {},
    loginTimeoutMs: {},
    sandbox: {},
    cwd: {},
    timeoutMs: {},
    maxTimeoutMs: {},
    maxOutputBytes: {},
    allowInterop: {},
    allowNestedSandboxes: {},
    writableRoots: {},
    allowSockets: {},
    hiddenPaths: {},
    revealPaths: {},
    allowEnv: {},
    network: {},
    wslPath: {},
    wslTimeoutMs: {},
    idleTimeoutMs: {},
    hostCwd: {},
    forwardEnv: {},
  },
}
