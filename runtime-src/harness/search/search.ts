// This folder runs the ripgrep of the harness's `glob` and `grep` for a distro session, and puts Linux paths in the results.

import { posix, sep } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { SubprocessHandle, SubprocessOutcome, SubprocessOutputRead, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { waitFor } from '../../base/deadline.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import { unescapeName } from '../../wsl/spellings.ts'
import { currentCall } from '../routing/call.ts'
import type { Found, Locator } from '../fs/locator.ts'
import { exitOf, spawnInDistro } from '../commands/subprocess-handle.ts'
import { type Attempt, conclude } from './conclude.ts'
import { noteOnResult } from './results.ts'
import type { Policy } from '../compat/features.ts'
import { hostService } from '../compat/running-harness.ts'

const BY_MODIFIED = '--sort=modified'
const NOTHING_YET: SubprocessOutputRead = { text: '', nextOffset: 0, lossy: false }

/** How the harness's search tools call their ripgrep. */
export function isSearch([program = '', first]: readonly string[]): boolean {
  return /(?:^|[\\/-])rg(?:\.exe)?$/i.test(program) && first === '--no-config'
}

function pathArguments(path: string): string[] {
  return path === '' ? [] : ['--', path]
}

/** A search runs on the side that owns the disk, and always shows Linux paths. */
class Search {
  private readonly ctx: Context
  private readonly locator: Locator
  private readonly spec: SubprocessSpawnSpec
  private readonly options: string[]
  private readonly given: string | undefined
  attempt: Attempt | undefined

  constructor(ctx: Context, locator: Locator, spec: SubprocessSpawnSpec) {
    this.ctx = ctx
    this.locator = locator
    this.spec = spec
    const hasPath = spec.argv.at(-2) === '--'
    this.options = spec.argv.slice(1, hasPath ? -2 : undefined)
    this.given = hasPath ? spec.argv.at(-1) : undefined
  }

  async run(): Promise<SubprocessOutcome> {
    // The path may lie on a hung mount, which must not hold up the tool's timeout.
    const found = await waitFor(this.locator.find(this.given ?? '.', this.spec.cwd), undefined, this.spec.signal)
    if (typeof found === 'symbol') return { exitCode: null, signal: 'SIGTERM' }
    const cwd = currentCall() ? found.opened.cwd : found.opened.linuxPath(this.spec.cwd)
    const root = found.shown === found.path && isInside(cwd, found.path) ? posix.relative(cwd, found.path) : found.shown
    const { resolved } = found
    try {
      if (resolved && (!resolved.onWindowsDrive || resolved.hidden.length > 0)) return await this.confinedIfPossible(found, cwd, root)
    } catch (error) {
      // Windows' ripgrep would see what is hidden.
      if (!hasCode(error, 'WSL_PROGRAM_MISSING') || resolved!.hidden.length > 0) throw error
    }
    return (this.attempt = await this.onHost(found, cwd, root)).handle.done
  }

  /** A search sees the files as commands do. Where no sandbox can start, it may still read what a sandbox would show unchanged. */
  private async confinedIfPossible(found: Found, cwd: string, root: string): Promise<SubprocessOutcome> {
    try {
      return await (this.attempt = this.inDistro(found, cwd, root, this.locator.readPolicy())).handle.done
    } catch (error) {
      const plain = found.resolved!.plain && found.resolved!.path === found.path
      if (!plain || !(error instanceof PosixEnvError) || error.reportAs !== 'SANDBOX_UNAVAILABLE') throw error
    }
    return (this.attempt = this.inDistro(found, cwd, root, undefined)).handle.done
  }

  private inDistro({ opened, path, shown }: Found, cwd: string, root: string, policy: Policy | undefined): Attempt {
    const searched = shown === path ? root : path
    const options = this.options.map((option) => (option === BY_MODIFIED ? '--null' : option))
    const handle = spawnInDistro(
      this.ctx.wslGuests,
      Promise.resolve(opened),
      { ...this.spec, cwd },
      {
        program: { kind: 'ripgrep', args: [...options, ...pathArguments(searched)], byModified: this.options.includes(BY_MODIFIED) },
        policy,
      },
    )
    const relative = searched === root && !root.startsWith('/')
    return { handle, searched, show: relative ? undefined : (printed) => root + printed.slice(searched.length) }
  }

  private async onHost({ opened, resolved, shown }: Found, cwd: string, root: string): Promise<Attempt> {
    const folder = await this.locator.find(cwd, this.spec.cwd)
    const hostPath = (place: Found['resolved']): string => (place ? opened.hostPath(place.realPath, place.onWindowsDrive) : shown)
    // A glob with a slash is matched from the working folder, so a path inside that stays relative.
    const inside = resolved !== undefined && !root.startsWith('/') && posix.join(folder.resolved!.realPath, root) === resolved.realPath
    const searched = inside ? posix.relative(folder.resolved!.realPath, resolved.realPath) : hostPath(resolved)
    // The share shows the guest's scratch folder, which holds every session's private /tmp.
    const hidden = resolved?.plain === false ? [`--glob=!${posix.basename(posix.resolve(opened.guest.facts.spillFolder, '../..'))}/`] : []
    const argv = [this.spec.argv[0]!, ...this.options, ...hidden, ...pathArguments(searched)]
    const handle = hostService(this.ctx, 'subprocess').spawn({ ...this.spec, argv, cwd: hostPath(folder.resolved) })
    const show = (printed: string): string => {
      const rest = printed.slice(searched.length)
      return resolved ? posix.join(root, sep === '/' ? rest : unescapeName(rest.replaceAll(sep, '/'))) : root + rest
    }
    return { handle, searched, show }
  }
}

export function spawnSearch(ctx: Context, locator: Locator, spec: SubprocessSpawnSpec): SubprocessHandle {
  const stop = new AbortController()
  const signal = spec.signal ? AbortSignal.any([spec.signal, stop.signal]) : stop.signal
  const search = new Search(ctx, locator, { ...spec, signal })
  const call = currentCall()
  let output = NOTHING_YET
  const done = search.run().then((ended) => {
    if (search.attempt === undefined) return ended
    const { outcome, stdout, note } = conclude(search.attempt, ended, spec.argv.includes('--json'))
    if (call && note !== undefined) noteOnResult(call, note)
    output = stdout
    return outcome
  })
  done.catch(() => {})
  // The output is rewritten as a whole, so all of it comes at the end.
  const stdout = (offset: number): SubprocessOutputRead => (offset === 0 ? output : { ...output, text: '' })
  const stderr = (offset: number): SubprocessOutputRead => search.attempt?.handle.collected.stderr?.readFrom(offset) ?? NOTHING_YET
  return {
    pid: -1,
    stdin: undefined,
    stdout: undefined,
    stderr: undefined,
    collected: { stdout: { readFrom: stdout }, stderr: { readFrom: stderr } },
    done,
    terminate: () => stop.abort(),
    waitForExit: (abort) => exitOf(done, abort),
  }
}
