import { LIMITS } from '../../generated/limits.ts'
import type { Parameter } from '../../generated/notices.ts'
import { PosixEnvError } from '../base/errors.ts'
import { describeStatus, readWslNow, runWsl, type WslOptions } from './wsl-exe.ts'

export interface ListedDistro {
  name: string
  isDefault: boolean
  running: boolean
  version: number
  /** False for the distros in which container tools keep their engines. */
  usable: boolean
}

const CONTAINER_ENGINE = /^(?:docker|rancher)-desktop(?:-data)?$/i
const ROW = /^([* ]) ([\w.-]+) +(\S.*?) +([12])\s*$/

/** Its tool replaces such a distro at each upgrade, so nothing is started or installed there. */
export function refuseContainerEngine(distro: string): void {
  if (CONTAINER_ENGINE.test(distro)) throw new PosixEnvError('WSL_CONTAINER_ENGINE', { distro })
}

/** The installed distros. Listing starts none of them. */
export async function listDistros(options: WslOptions): Promise<ListedDistro[]> {
  const { status, stdout } = await runWsl(options, ['--list', '--verbose'])
  // With no distro it fails too, but without an error code of its own. Only that token is not localised.
  if (status !== 0 && /Wsl\/(?!.*DEFAULT_DISTRO_NOT_FOUND)/.test(stdout)) {
    throw new PosixEnvError('WSL_START_FAILED', {
      subject: { notice: 'wordDistroList' },
      status: describeStatus(status),
      detail: stdout.trim(),
    })
  }
  return parseList(stdout)
}

function parseList(stdout: string): ListedDistro[] {
  return stdout.split('\n').flatMap((line) => {
    const [, mark, name, state, version] = ROW.exec(line) ?? []
    if (name === undefined) return []
    return { name, isDefault: mark === '*', running: state === 'Running', version: Number(version), usable: !CONTAINER_ENGINE.test(name) }
  })
}

/** The usable distros, for a message. */
export function usableNames(distros: ListedDistro[]): Parameter {
  const names = distros.filter(({ usable }) => usable).map(({ name }) => name)
  return names.join(', ') || { notice: 'wordNone' }
}

export async function defaultDistro(options: WslOptions): Promise<string> {
  const distros = await listDistros(options)
  const chosen = distros.find(({ isDefault }) => isDefault)
  if (chosen?.usable) return chosen.name
  throw new PosixEnvError('WSL_NO_DEFAULT_DISTRO', { distro: chosen?.name ?? { notice: 'wordNone' }, usable: usableNames(distros) })
}

export function defaultDistroNow(options: WslOptions): string | undefined {
  return parseList(readWslNow(options, ['--list', '--verbose'], LIMITS.defaultDistroMs)).find(({ isDefault }) => isDefault)?.name
}
