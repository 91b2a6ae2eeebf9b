import { stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import type { DirectoryEntry } from '@deepseek-ai/dsh-host-directory-picker'
import type { Config } from '../../../generated/config/directory-picker-wsl.ts'
import { LIMITS } from '../../../generated/limits.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { waitFor } from '../../base/deadline.ts'
import { listDistros, type ListedDistro, usableNames } from '../../wsl/distro-list.ts'
import { sameDistro, sharePath } from '../../wsl/spellings.ts'
import type { WslOptions } from '../../wsl/wsl-exe.ts'
import { HOME_ALIAS } from './destination.ts'

const DRIVES = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${letter}:\\`)

export function row(name: string, path: string): DirectoryEntry {
  return { name, path, hidden: false }
}

/** The picker's first page: the Windows home, the drives and the distros. */
export class FirstPage {
  private readonly driveProbes = new Map<string, Promise<boolean>>()
  private readonly config: Config
  private readonly wsl: () => WslOptions
  private listing: { distros: Promise<ListedDistro[]>; expires: number } | undefined

  constructor(config: Config, wsl: () => WslOptions) {
    this.config = config
    this.wsl = wsl
  }

  async entries(shareRoot: string): Promise<DirectoryEntry[]> {
    const [drives, distros] = await Promise.all([Promise.all(DRIVES.map((drive) => this.driveRow(drive))), this.distroRows(shareRoot)])
    return [...distros, ...(this.config.includeHostHome ? [row(homedir(), homedir())] : []), ...drives.flat()]
  }

  /** The distro in which a bare Linux path is looked up. */
  async preferred(): Promise<string> {
    const distros = await this.distros()
    const chosen = distros.find((distro) => this.isPreferred(distro))
    if (chosen?.usable) return chosen.name
    const distro = this.config.preferredDistro || (chosen?.name ?? ({ notice: 'wordNone' } as const))
    throw new PosixEnvError('PICKER_NO_DISTRO', { distro, usable: usableNames(distros) })
  }

  private isPreferred({ name, isDefault }: ListedDistro): boolean {
    return this.config.preferredDistro === '' ? isDefault : sameDistro(name, this.config.preferredDistro)
  }

  /** Lists the distros. Callers share a pending listing, so `wsl.exe` processes do not pile up while WSL hangs. */
  private distros(): Promise<ListedDistro[]> {
    if (this.listing === undefined || Date.now() >= this.listing.expires) {
      const listing = (this.listing = { distros: listDistros(this.wsl()), expires: Infinity })
      listing.distros.then(
        () => (listing.expires = Date.now() + this.config.distroCacheMs),
        () => (listing.expires = 0),
      )
    }
    return this.listing.distros
  }

  private async distroRows(shareRoot: string): Promise<DirectoryEntry[]> {
    const listing = this.distros().catch((error: unknown) => (hasCode(error, 'WSL_NOT_INSTALLED') ? [] : undefined))
    const distros = await waitFor(listing, LIMITS.pickerRootMs)
    // A listing has no place for a warning. This row opens the preferred distro, or says why it cannot.
    if (!Array.isArray(distros)) return [row(say('pickerWslSilent', {}), '~')]
    return distros
      .filter(({ usable }) => usable)
      .toSorted((a, b) => Number(this.isPreferred(b)) - Number(this.isPreferred(a)) || a.name.localeCompare(b.name))
      .map(({ name }) => row(name, sharePath(shareRoot, name, HOME_ALIAS)))
  }

  /** An unused letter fails at once, so a slow answer counts as a drive. A pending probe holds a thread, so callers share it. */
  private async driveRow(drive: string): Promise<DirectoryEntry[]> {
    let probe = this.driveProbes.get(drive)
    if (probe === undefined) {
      probe = stat(drive)
        .then(
          () => true,
          () => false,
        )
        .finally(() => this.driveProbes.delete(drive))
      this.driveProbes.set(drive, probe)
    }
    return (await waitFor(probe, LIMITS.pickerRootMs)) === false ? [] : [row(drive.slice(0, 2), drive)]
  }
}
