import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { gzipSync } from 'node:zlib'
import type { Config } from '../../generated/config/wsl-shell.ts'
import { LIMITS } from '../../generated/limits.ts'
import { PATHS } from '../../generated/sandbox.ts'
import { settlesWithin } from '../base/deadline.ts'
import { PosixEnvError } from '../base/errors.ts'
import { IN_A_MULTIPLEXER, NO_PROJECT } from '../base/login-variables.ts'
import { HANDSHAKE, loaderArguments } from '../protocol/loader.ts'
import { Tail } from '../base/tail.ts'
import { listDistros, refuseContainerEngine, usableNames } from './distro-list.ts'
import FIND_NODE from './find-node.sh'
import NAME_NODE from './name-node.sh'
import SAFE from './safe.sh'
import { sameDistro } from './spellings.ts'
import { describeStatus, keepTail, selectDistro, startWsl, type WslOptions, type WslProcess } from './wsl-exe.ts'

export type StartOptions = WslOptions & Pick<Config, 'loginShell' | 'loginTimeoutMs'>

export interface StartTarget {
  distro: string
  user: string
  /** A confined command may have changed the user's startup files or Node, so neither may run. */
  exposed: boolean
}

const NO_NODE = 'dsh-posix-env:no-node'
const DETAIL_CHARACTERS = 2000
// Fedora and openSUSE may have only a versioned command, such as `node-22` or `node22`.
const SYSTEM_NODES = [
  ...PATHS.programs.flatMap((folder) => [`${folder}/node`, `${folder}/nodejs`]),
  '/snap/node/current/bin/node',
  '/usr/bin/node-[0-9][0-9]',
  '/usr/bin/node[0-9][0-9]',
]

function assignments(variables: Readonly<Record<string, string>>): string {
  return Object.entries(variables)
    .map((entry) => entry.join('='))
    .join(' ')
}

/** The shell function `safe`. */
export const DEFINE_SAFE = `packaged='${PATHS.packaged.join(' ')}'\n${SAFE}`

let packedGuest: Buffer | undefined

/** Gzipped, so that it fits in the pipe and never waits for the relay's retry. */
function guestCode(): Buffer {
  return (packedGuest ??= gzipSync(readFileSync(createRequire(import.meta.url).resolve('#guest'))))
}

async function notFound(options: WslOptions, distro: string): Promise<PosixEnvError> {
  const usable = await listDistros(options).then(usableNames, () => ({ notice: 'wordUnknown' }) as const)
  return new PosixEnvError('WSL_DISTRO_NOT_FOUND', { distro, usable })
}

/** Messages are localised, so only the tokens in them are matched. */
async function explainExit(
  options: StartOptions,
  target: StartTarget,
  status: number | string,
  stdout: Buffer,
  stderr: Buffer,
): Promise<Error> {
  const { distro, user, exposed } = target
  const text = stdout.toString()
  if (text.includes(NO_NODE))
    return new PosixEnvError(exposed || !options.loginShell ? 'WSL_SYSTEM_NODE_MISSING' : 'WSL_NODE_MISSING', { distro })
  if (text.includes('WSL_E_USER_NOT_FOUND')) return new PosixEnvError('WSL_USER_NOT_FOUND', { distro, user })
  const listed = await listDistros(options).catch(() => undefined)
  if (listed && !listed.some(({ name }) => sameDistro(name, distro)))
    return new PosixEnvError('WSL_DISTRO_NOT_FOUND', { distro, usable: usableNames(listed) })
  const detail = `${text} ${stderr.toString()}`
    .replace(/\s+/g, ' ')
    .replace(/\p{Cc}/gu, '')
    .trim()
    .slice(-DETAIL_CHARACTERS)
  return new PosixEnvError('WSL_START_FAILED', {
    subject: { notice: 'wordDistro', params: { distro } },
    status: describeStatus(status),
    detail: detail || { notice: 'wordNoMessage' },
  })
}

/** Starts the guest. Its stdout is left paused at the first frame. */
export async function startGuest(options: StartOptions, target: StartTarget, signal: AbortSignal): Promise<WslProcess> {
  const { distro, user, exposed } = target
  // wsl.exe cuts its command line at spaces, so a stray name could pass for options.
  if (!/^\w[\w.-]*$/.test(distro)) throw await notFound(options, distro)
  if (!/^(?:\w[\w.@$-]*)?$/.test(user)) throw new PosixEnvError('WSL_USER_NOT_FOUND', { distro, user })
  refuseContainerEngine(distro)
  const code = guestCode()
  const seconds = options.loginShell && !exposed ? Math.ceil(options.loginTimeoutMs / 1000) : 0
  const settings = [exposed, seconds, SYSTEM_NODES.join(' '), NAME_NODE, assignments(NO_PROJECT), assignments(IN_A_MULTIPLEXER), NO_NODE]
  const script = ['/bin/sh', '-c', DEFINE_SAFE + FIND_NODE, 'sh', ...settings.map(String)]
  const wsl = startWsl(options, [...selectDistro(distro, user), '--cd', '/', '--exec', ...script, ...loaderArguments(code)])
  const { child, closed } = wsl
  child.stdin.write(code)

  const stderr = keepTail(child.stderr)
  const stdout = new Tail(LIMITS.wslOutputBytes)
  const ready = new Promise<void>((resolve, reject) => {
    const scan = (bytes: Buffer): void => {
      stdout.append(bytes)
      // The guest says nothing more until it is called.
      if (!stdout.from(stdout.end - bytes.length - HANDSHAKE.length).includes(HANDSHAKE)) return
      child.stdout.off('data', scan).pause()
      resolve()
    }
    child.stdout.on('data', scan)
    closed.then(() => reject(new Error('wsl.exe exited')), reject)
  })
  const kill = (): void => void child.kill('SIGKILL')
  signal.addEventListener('abort', kill)
  const answered = await settlesWithin(ready, options.wslTimeoutMs)
  signal.removeEventListener('abort', kill)
  if (!answered) {
    kill()
    throw new PosixEnvError('WSL_UNRESPONSIVE', { ms: options.wslTimeoutMs })
  }
  return ready.then(
    () => wsl,
    async () => {
      signal.throwIfAborted()
      throw await explainExit(options, target, await closed, stdout.from(0), stderr.from(0))
    },
  )
}
