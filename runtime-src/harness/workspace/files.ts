import { isAbsolute } from 'node:path'
import type { FsInfo, FsTarget } from '@deepseek-ai/dsh-fs'
import { ABORTED, waitFor } from '../../base/deadline.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { parseHostPath } from '../../wsl/mapped-drives.ts'
import { drivePath } from '../../wsl/spellings.ts'
import type { HostFileSystem } from '../compat/features.ts'
import { overlay } from '../compat/overlay.ts'
import { withHarnessErrors } from '../reporting/errors.ts'
import type { Workspace } from './workspace.ts'

const READS = ['readText', 'readBytes', 'readByteRange', 'listDir', 'watch'] as const

/** `host`: the caller makes every path with the host's path functions. `any`: it also passes on what the model wrote. */
export type PathSource = 'host' | 'any'

function abortable<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
  return withHarnessErrors(async () => {
    const result = await waitFor(work(), undefined, signal)
    if (result === ABORTED) throw new PosixEnvError('FILE_ABORTED', { verb: 'resolve' })
    return result as Result
  })
}

/**
 * A read-only file provider that takes and returns Windows paths, and reads the distro's files inside the distro.
 * The host's provider reads any other file, such as the user's own `AGENTS.md`.
 */
export function workspaceFiles(workspace: Workspace, host: HostFileSystem, source: PathSource): HostFileSystem {
  const hostPaths = new WeakMap<FsTarget, string>()
  /** The file information that came with `resolve`. The first `stat` uses it, and saves a round trip. */
  const prefetched = new WeakMap<FsTarget, FsInfo | undefined>()

  async function linuxPath(text: string, cwd: string | undefined): Promise<string | undefined> {
    const placed = await workspace.linuxPath(text)
    if (placed !== undefined || source === 'host') return placed
    const { kind } = parseHostPath(text, workspace.shareRoots)
    if (kind === 'share' || kind === 'network') return undefined
    return (await workspace.open()).linuxPath(text, cwd && (await workspace.linuxPath(cwd)))
  }

  const providerOf = (target: FsTarget): HostFileSystem => (hostPaths.has(target) ? workspace.fs : host)

  async function resolveInDistro(path: string, shown: string): Promise<FsTarget> {
    const { fs } = workspace
    const { opened, target, resolved } = await fs.locator.find(path, undefined)
    if (resolved === undefined) return target
    const found = { ...target, displayPath: shown }
    hostPaths.set(found, workspace.hostPath(opened, resolved.realPath, resolved.onWindowsDrive))
    prefetched.set(found, await fs.stat(target))
    return found
  }

  /** Lets the user view a Windows file that `restrictToDistro` refuses the model. A hidden file has already been refused. */
  async function resolveOnDrive(path: string, refusal: unknown): Promise<FsTarget> {
    const onDrive = drivePath((await workspace.open()).guest.facts.automount, path)
    if (source === 'host' || onDrive === undefined || !isAbsolute(onDrive) || !hasCode(refusal, 'FILE_OUTSIDE_DISTRO')) throw refusal
    return host.resolve(onDrive)
  }

  const reads = READS.map((name) => [
    name,
    (target: FsTarget, ...rest: unknown[]) =>
      workspace.call(() => Reflect.apply(providerOf(target)[name], providerOf(target), [target, ...rest])),
  ])

  return overlay(host, {
    ...(Object.fromEntries(reads) as Partial<HostFileSystem>),
    resolve: (text, options) =>
      abortable(options?.signal, async () => {
        const path = await linuxPath(text, options?.cwd)
        if (path === undefined) return host.resolve(text, options)
        return workspace.call(() => resolveInDistro(path, text).catch((error: unknown) => resolveOnDrive(path, error)))
      }),
    lstat: (text, options, signal) =>
      abortable(signal, async () => {
        const path = await linuxPath(text, options?.cwd)
        return path === undefined ? host.lstat(text, options, signal) : workspace.call(() => workspace.fs.lstat(path, undefined, signal))
      }),
    stat: async (target, signal) => {
      const info = prefetched.get(target)
      return prefetched.delete(target) ? info : workspace.call(() => providerOf(target).stat(target, signal))
    },
    streamText: async (target, signal) => {
      const chunks = (await providerOf(target).streamText(target, signal))[Symbol.asyncIterator]()
      // Each chunk is a request of its own, and needs the session's policy too.
      const next = (): Promise<IteratorResult<string>> => workspace.call(() => chunks.next())
      return { [Symbol.asyncIterator]: () => ({ next, return: chunks.return?.bind(chunks) }) }
    },
    processPath: (target) => hostPaths.get(target) ?? host.processPath(target),
    fileUrl: (target) => providerOf(target).fileUrl(target),
    contains: (parent, child) => workspace.fs.contains(parent, child),
  })
}
