// This folder is the harness's half of the file tools, behind row `wsl-fs`. `Locator` finds the distro and file that a path
// means, `Reads` and `Edits` ask the guest for bytes, and `text.ts` turns those into text and back.

import { isAbsolute, posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { type FsTarget, FsTargetKey } from '@deepseek-ai/dsh-fs'
import type { Config } from '../../../generated/config/wsl-fs.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import type { Caller, FileRef, LoginOptions, Resolved } from '../../protocol/messages.ts'
import { loginOptions } from '../../wsl/command.ts'
import type { Connection } from '../../wsl/connection.ts'
import { parseHostPath } from '../../wsl/mapped-drives.ts'
import type { OpenDistro } from '../../wsl/open-distro.ts'
import { followParentSteps } from '../../wsl/parent-steps.ts'
import { drivePath } from '../../wsl/spellings.ts'
import { currentCall, type ToolCall } from '../routing/call.ts'
import { type HostFileSystem, type Policy, standingPolicy } from '../compat/features.ts'
import type { WslGuests } from '../routing/guests.ts'
import { isHanded } from './handed.ts'
import { RecentFiles } from './recent-files.ts'
import { hostService } from '../compat/running-harness.ts'

/** A smaller file comes back with its path, for the tools that are about to read it. `read` streams a larger one. */
const LOAD_AHEAD_BYTES = 10 * 1024 * 1024
const READING_TOOLS = ['read', 'read_image', 'edit', 'str_replace_editor', 'apply_patch']
const KEY = /^wsl:([^:]*)@([^:@]*):(.*)$/s

export interface Address {
  distro: string
  user: string
  path: string
}

export function keyOf({ distro, user, path }: Address): FsTargetKey {
  return FsTargetKey(`wsl:${user}@${distro}:${path}`)
}

/** Nothing for a file that the harness handed over, whose key is the host provider's. */
export function addressOf({ targetKey }: FsTarget): Address | undefined {
  const [, user, distro, path] = KEY.exec(targetKey) ?? []
  return path === undefined ? undefined : { distro: distro!, user: user!, path }
}

export interface Parsed {
  opened: OpenDistro
  /** As it was written, made absolute. */
  path: string
  shown: string
  /** The host provider's target, for a file that the harness handed over. */
  handed?: FsTarget
}

export interface Found extends Parsed {
  target: FsTarget
  /** Absent for a handed file. */
  resolved?: Resolved
}

export function targetAt({ opened: { distro }, path, shown }: Parsed): FsTarget {
  return { targetKey: keyOf({ distro: distro.name, user: distro.user, path }), displayPath: shown }
}

function onlyReads(call: ToolCall | undefined): boolean {
  if (call?.tool === 'str_replace_editor') return (call.args as { command?: string }).command === 'view'
  return ['read', 'read_image', 'glob', 'grep'].includes(call?.tool ?? '')
}

function onDriveError({ distro }: OpenDistro, text: string, { path, info }: Resolved): PosixEnvError {
  const folder = info?.type === 'directory' || currentCall()?.tool === 'working_directory' ? path : posix.dirname(path)
  const grant = onlyReads(currentCall()) ? `--read ${path}` : folder
  return new PosixEnvError('FILE_OUTSIDE_DISTRO', { path: text, distro: distro.name, remedy: notice('remedyAllowDrive', { grant }) })
}

/** Finds which distro, and which file in it, a path means, and whether the session may use it. */
export class Locator {
  readonly recent: RecentFiles = new RecentFiles()
  /** The targets that were given without asking the distro. */
  readonly assumed = new WeakSet<FsTarget>()
  private readonly ctx: Context
  private readonly guests: WslGuests
  private readonly current: () => Config

  constructor(ctx: Context, current: () => Config) {
    this.ctx = ctx
    this.guests = ctx.wslGuests
    this.current = current
  }

  get config(): Config {
    return this.current()
  }

  get host(): HostFileSystem {
    return hostService(this.ctx, 'fs') as HostFileSystem
  }

  /** The policy whose view of the files a read has. */
  readPolicy(): Policy | undefined {
    const call = currentCall()
    return call && this.config.sandbox ? standingPolicy(this.ctx, call.agent) : undefined
  }

  /** Reads the spelling. The distro is asked only where a `..` leads. */
  async parse(text: string, cwd: string | undefined): Promise<Parsed> {
    if (text.trim() === '') throw new PosixEnvError('FILE_PATH_EMPTY', {})
    const call = currentCall()
    const opened = await this.guests.open({ call, fallback: this.config, paths: [cwd, text] })
    const base = call ? undefined : cwd
    const caller = (): Promise<Caller> => this.guests.caller(opened, call, this.readPolicy())
    const { otherDistro, path } = opened.locate(await followParentSteps(opened, caller, text, base), base)
    const handed = this.handedPath(opened, text, path)
    if (handed !== undefined) return { opened, path, shown: handed, handed: await this.host.resolve(handed) }
    if (otherDistro === undefined) return { opened, path, shown: path }
    if (this.config.restrictToDistro)
      throw new PosixEnvError('FILE_OUTSIDE_DISTRO', { path: text, distro: opened.distro.name, remedy: notice('remedyOwnDistro', {}) })
    const other = await this.guests.openNamed(otherDistro, '', '~')
    return { opened: other, path, shown: other.hostPath(path, false) }
  }

  /** As `find`, but a write or an edit of a file in `RecentFiles` does not ask the distro. */
  async target(text: string, cwd: string | undefined): Promise<FsTarget> {
    const call = currentCall()
    if (call?.tool !== 'write' && call?.tool !== 'edit') return (await this.find(text, cwd)).target
    const parsed = await this.parse(text, cwd)
    const target = targetAt(parsed)
    const recent = parsed.handed ? undefined : this.recent.get(target.targetKey)
    if (recent === undefined || (call.tool === 'edit' && recent.bytes === undefined)) return (await this.find(text, cwd)).target
    if (call.tool === 'edit') call.seen.set(target.targetKey, recent)
    this.assumed.add(target)
    return target
  }

  async find(text: string, cwd: string | undefined): Promise<Found> {
    const parsed = await this.parse(text, cwd)
    const { opened, path, shown, handed } = parsed
    if (handed) return { ...parsed, target: handed }
    const call = currentCall()
    const caller = await this.guests.caller(opened, call, this.readPolicy())
    const loadMaxBytes = call && READING_TOOLS.includes(call.tool) ? LOAD_AHEAD_BYTES : 0
    const { value: resolved, payload } = await opened.guest.connection.ask('resolve', { caller, path, shown, loadMaxBytes })
    if (resolved.masked && (onlyReads(call) || call?.tool === 'edit')) throw new PosixEnvError('FILE_MASKED', { path: shown })
    // A drive that the distro has not mounted counts as well.
    const onDrive = resolved.onWindowsDrive || parseHostPath(text, opened.shareRoots).kind === 'drive'
    const restricted = onDrive && this.config.restrictToDistro && !this.isGranted(resolved.path)
    if (restricted && !(await this.inWorkspace(opened, call?.route.folder ?? cwd ?? '.', resolved.path)))
      throw onDriveError(opened, text, resolved)
    const target = targetAt({ ...parsed, path: this.config.resolveSymlinks ? resolved.path : path })
    call?.seen.set(target.targetKey, { info: resolved.info, bytes: resolved.loaded ? payload : undefined })
    if (resolved.path === path && !onDrive) this.recent.set(target.targetKey, resolved.info, resolved.loaded ? payload : undefined)
    else this.recent.delete(targetAt(parsed).targetKey)
    return { ...parsed, target, resolved }
  }

  /** The guest of a target, and the target as that guest is told of it. */
  async open(target: FsTarget, policy: Policy | undefined): Promise<{ opened: OpenDistro; connection: Connection; file: FileRef }> {
    const call = currentCall()
    const address = addressOf(target)
    if (address === undefined)
      throw new PosixEnvError('FILE_OUTSIDE_DISTRO', {
        path: target.displayPath,
        distro: call?.route.distro ?? 'a distro',
        remedy: notice('remedyOwnDistro', {}),
      })
    const opened = await this.guests.openNamed(address.distro, address.user, '/')
    const caller = await this.guests.caller(opened, call, policy)
    return { opened, connection: opened.guest.connection, file: { caller, path: address.path, shown: target.displayPath } }
  }

  /** How the guest finds the user's login, whose umask a new file gets. */
  login(opened: OpenDistro, policy: Policy | undefined): LoginOptions | undefined {
    return loginOptions(opened, { access: this.guests.access(currentCall(), policy), keys: this.guests.config })
  }

  /** The host's provider reads a handed file, unless the distro may reach it like any other. */
  private handedPath(opened: OpenDistro, text: string, path: string): string | undefined {
    const onDrive = drivePath(opened.guest.facts.automount, path)
    const hostPath = onDrive !== undefined && isAbsolute(onDrive) ? onDrive : text
    if (!isAbsolute(hostPath) || !isHanded(this.ctx, hostPath)) return undefined
    const workspace = opened.linuxPath(currentCall()?.route.folder ?? '.')
    return onDrive !== undefined && (!this.config.restrictToDistro || isInside(workspace, path)) ? undefined : hostPath
  }

  private isGranted(path: string): boolean {
    const call = currentCall()
    const counts = (kind: string): boolean => kind === 'folder' || ((kind === 'read' || kind === 'secret') && onlyReads(call))
    return call !== undefined && this.guests.userGrants(call).some((grant) => counts(grant.kind) && isInside(grant.path, path))
  }

  private async inWorkspace(opened: OpenDistro, workspace: string, path: string): Promise<boolean> {
    const folder = opened.linuxPath(workspace)
    if (isInside(folder, path)) return true
    const caller = await this.guests.caller(opened, currentCall(), undefined)
    const { value } = await opened.guest.connection.ask('resolve', { caller, path: folder, shown: folder, loadMaxBytes: 0 })
    return isInside(value.path, path)
  }
}
