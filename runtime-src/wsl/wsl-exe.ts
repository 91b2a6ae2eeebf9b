import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import type { Readable } from 'node:stream'
import type { Config } from '../../generated/config/wsl-shell.ts'
import { LIMITS } from '../../generated/limits.ts'
import type { Parameter } from '../../generated/notices.ts'
import { settlesWithin } from '../base/deadline.ts'
import { PosixEnvError } from '../base/errors.ts'
import { Tail } from '../base/tail.ts'
import { noticeAbsence } from './absence.ts'

export type WslOptions = Pick<Config, 'wslPath' | 'hostCwd' | 'wslTimeoutMs'>

export interface WslProcess {
  child: ChildProcessWithoutNullStreams
  /** The exit code, or the signal. Rejects if `wsl.exe` cannot be started. */
  closed: Promise<number | string>
}

/**
 * What `wsl.exe` prints. A Linux program's output is UTF-8, so beside one we ask for the same. Alone, as for `--list`, it is left
 * to its UTF-16, which every release writes.
 */
function encodingOf(args: string[]): 'utf8' | 'utf16le' {
  return args.includes('--exec') ? 'utf8' : 'utf16le'
}

function spawnOptions(hostCwd: string, args: string[]): { cwd: string; env: NodeJS.ProcessEnv; windowsHide: true } {
  // WSLENV would carry Windows variables, secrets among them, into the distro.
  const inherited = Object.entries(process.env).filter(([name]) => !['WSLENV', 'WSL_UTF8'].includes(name.toUpperCase()))
  const env = { ...Object.fromEntries(inherited), ...(encodingOf(args) === 'utf8' && { WSL_UTF8: '1' }) }
  return { cwd: hostCwd || homedir(), env, windowsHide: true }
}

export function startWsl({ wslPath, hostCwd }: Pick<WslOptions, 'wslPath' | 'hostCwd'>, args: string[]): WslProcess {
  const options = spawnOptions(hostCwd, args)
  const folder = options.cwd
  const start = (words: string[]): ChildProcessWithoutNullStreams => spawn(wslPath, words, options)
  const child = start(args)
  child.stdin.on('error', () => {})
  const closed = new Promise<number | string>((resolve, reject) => {
    const notInstalled = (detail: Parameter): void => reject(new PosixEnvError('WSL_NOT_INSTALLED', { path: wslPath, folder, detail }))
    child.on('error', (error) => notInstalled(error.message))
    void noticeAbsence(wslPath, child, () => start(['--status'])).then(() => {
      notInstalled({ notice: 'wordWslAbsent' })
      child.kill('SIGKILL')
    })
    child.on('close', (code, signal) => resolve(code ?? signal!))
    // Another process may hold its pipes open.
    child.on('exit', (code, signal) => setTimeout(resolve, LIMITS.outputDrainMs, code ?? signal!).unref())
  })
  return { child, closed }
}

/** Arguments that choose a distro and a user; an empty user is the distro's default one. */
export function selectDistro(distro: string, user: string): string[] {
  return ['-d', distro, ...(user === '' ? [] : ['-u', user])]
}

export function keepTail(stream: Readable): Tail {
  const tail = new Tail(LIMITS.wslOutputBytes)
  stream.on('data', (bytes: Buffer) => tail.append(bytes))
  return tail
}

export interface WslResult {
  status: number | string
  stdout: string
  stderr: string
}

/** Runs `wsl.exe` to its end, within the deadline. */
export async function runWsl(options: WslOptions, args: string[]): Promise<WslResult> {
  const { child, closed } = startWsl(options, args)
  child.stdin.end()
  const [stdout, stderr] = [keepTail(child.stdout), keepTail(child.stderr)]
  if (!(await settlesWithin(closed, options.wslTimeoutMs))) {
    child.kill('SIGKILL')
    throw new PosixEnvError('WSL_UNRESPONSIVE', { ms: options.wslTimeoutMs })
  }
  return { status: await closed, stdout: stdout.from(0).toString(encodingOf(args)), stderr: stderr.from(0).toString(encodingOf(args)) }
}

/** The stdout of `wsl.exe`, for a caller that cannot wait. It is empty if that fails or takes longer than `timeout`. */
export function readWslNow({ wslPath, hostCwd }: WslOptions, args: string[], timeout: number): string {
  const { status, stdout } = spawnSync(wslPath, args, { ...spawnOptions(hostCwd, args), timeout, killSignal: 'SIGKILL' })
  return status === 0 ? stdout.toString(encodingOf(args)) : ''
}

export function describeStatus(status: number | string): Parameter {
  return typeof status === 'number' ? { notice: 'wordExitCode', params: { code: status | 0 } } : status
}
