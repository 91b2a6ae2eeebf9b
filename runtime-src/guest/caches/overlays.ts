import { chmodSync, existsSync, lstatSync, mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { messageOf } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { parseMounts } from '../linux/mounts.ts'
import { realPathOf, statOf, textOf } from '../linux/quiet-fs.ts'
import { type Printed, systemProgram } from '../linux/system-programs.ts'
import { isRoot } from '../linux/user.ts'
import type { Item } from '../sandbox/bubblewrap.ts'
import type { PluginHost as Plan } from '../sandbox/plugin.ts'
import { attemptProgram } from './housekeeping.ts'
import { type CacheLayer, type Lease, partOf } from './layer.ts'
import { makeMountPoint } from './mount-points.ts'
import { entryPath, type CacheFolder, writableParts } from './places.ts'
import { settingsText } from './values.ts'

// Each takes the mount program and the lease's folder. There every layer has a short name, since options are limited and have no quoting.
const MOUNT_ALL = 'cd "$2" && exec "$1" -n -a -T fstab'
const REMOUNT_EACH = 'mount=$1; cd "$2" && shift 2 && for point; do "$mount" -n -o remount none "$point"; done'
// Unless it is volatile, the end of each overlay waits for all the disk's pending writes.
const OPTIONS = 'userxattr,index=off,xino=off,volatile'

const writable = (item: string, source: string): Item => ({ item, source, bind: 'bind' })
const readOnly = (item: string, source: string): Item => ({ item, source, bind: 'ro-bind' })

/** The overlays of one sandbox. They are mounted in its outer namespace, under a mask, and bubblewrap binds them from there. */
export class Overlays {
  /** Those that are in place. */
  readonly places: CacheFolder[] = []
  /** Why each of the others stays read-only. */
  readonly failures = new Map<CacheFolder, string>()
  private readonly layer: CacheLayer
  private readonly lease: Lease
  private readonly pid: number
  private readonly points: string[] = []

  /** `pid` is in the outer namespace. */
  constructor(layer: CacheLayer, lease: Lease, pid: number) {
    this.layer = layer
    this.lease = lease
    this.pid = pid
  }

  /** Gives bubblewrap's mounts, parents first. `programs` are the folders of `PATH`. */
  async mount(places: CacheFolder[], plan: Plan, programs: string[]): Promise<Item[]> {
    const { folder } = this.lease
    writeFileSync(`${folder}/fstab`, places.map((place, index) => this.prepare(place, index)).join(''))
    const { stderr } = await this.inOuter(MOUNT_ALL, [])
    const mounted = parseMounts(textOf(`/proc/${this.pid}/mountinfo`)).map(({ point }) => point)
    const binds = places.flatMap((place, index) => {
      const point = `${folder}/${index}`
      try {
        if (!mounted.includes(point)) throw new Error(stderr.split('\n')[0]!.replace(/^.*: /, '') || 'no overlay')
        const own = this.bindsOf(place, point, plan, programs)
        const others = [...plan.roots, ...plan.confinement.grant.hidden, ...places.map(({ path }) => path)]
        for (const path of [
          ...own.map(({ item }) => item),
          ...others.filter((other) => isInside(place.path, other) && existsSync(other)),
        ]) {
          const below = posix.relative(place.path, path)
          makeMountPoint(`/proc/${this.pid}/root${point}`, below, statOf(path)?.isDirectory() ?? !place.only?.includes(below))
        }
        this.places.push(place)
        this.points.push(point)
        return own
      } catch (error) {
        this.failures.set(place, messageOf(error).replace(/, \w+ '[^]*/, ''))
        return []
      }
    })
    return binds.sort((a, b) => a.item.length - b.item.length)
  }

  /** An overlay remembers what it found in a real cache, and what it missed. A remount makes it look again. */
  async forget(): Promise<void> {
    const points = this.points.filter((_, index) => this.places[index]!.fallbacks === undefined)
    if (points.length > 0) await this.inOuter(REMOUNT_EACH, points)
  }

  /** Makes a place's folders, and gives its line of the `fstab`. */
  private prepare(place: CacheFolder, index: number): string {
    const { folder, generation } = this.lease
    const named = (name: string | number, target: string): string => {
      symlinkSync(target, `${folder}/${index}.${name}`)
      return `${index}.${name}`
    }
    const part = (number: number): string => `${this.layer.folder}/${number}/${partOf(place)}`
    const own = place.fallbacks ? `${folder}/${index}.settings` : part(generation)
    for (const made of [`${folder}/${index}`, `${own}/upper`, `${folder}/${index}.work`]) mkdirSync(made, { recursive: true })
    chmodSync(`${own}/upper`, statSync(place.path).mode | 0o700)
    for (const [file, line] of Object.entries(place.fallbacks ?? {})) addFallback(`${place.path}/${file}`, `${own}/upper/${file}`, line)
    const older = this.layer.generations.filter((number) => number < generation && existsSync(`${part(number)}/upper`))
    const lower = [...older.map((number) => named(number, `${part(number)}/upper`)), named('real', place.path)]
    const layers = `lowerdir=${lower.join(':')},upperdir=${named('upper', `${own}/upper`)},workdir=${index}.work`
    return `overlay ${folder}/${index} overlay ${layers},${OPTIONS} 0 0\n`
  }

  private bindsOf(place: CacheFolder, point: string, plan: Plan, programs: string[]): Item[] {
    const isLink = (entry: string): boolean => statOf(entryPath(place, entry), lstatSync)?.isSymbolicLink() === true
    const entries = (place.only ?? []).filter((entry) => !isLink(entry)).map((entry) => entryPath(place, entry))
    const fresh = (place.fresh ?? []).map((entry) => {
      const source = `${point}.fresh/${entry}`
      mkdirSync(source, { recursive: true })
      return writable(entryPath(place, entry), source)
    })
    const kept = [...(place.keep ?? []).map((entry) => entryPath(place, entry)), ...programs].flatMap((path) => realPathOf(path) ?? [])
    // No socket answers through an overlay.
    const real = [
      ...kept.filter((path) => isInsideAny(writableParts(place), path)),
      ...plan.sockets.filter((path) => isInside(place.path, path)),
    ]
    return [
      (place.only ? readOnly : writable)(place.path, point),
      ...entries.map((path) => writable(path, point + path.slice(place.path.length))),
      ...fresh,
      ...real.map((path) => readOnly(path, path)),
    ]
  }

  private inOuter(script: string, args: string[]): Promise<Printed> {
    const entry = [`--target=${this.pid}`, '--mount', ...(isRoot() ? [] : ['--user', '--preserve-credentials'])]
    const shell = ['/bin/sh', '-c', script, 'sh', systemProgram('mount') ?? 'mount', this.lease.folder, ...args]
    return attemptProgram('nsenter', [...entry, ...shell], LIMITS.sandboxAnswerMs)
  }
}

function addFallback(real: string, shown: string, line: string): void {
  const text = settingsText(real)
  if (new RegExp(`^\\s*${/^[\w-]+/.exec(line)![0]}\\s*[=:]`, 'm').test(text)) return
  // An emptied YAML file holds `{}`, after which no key may follow.
  writeFileSync(shown, `${text.replace(/^\{\}\s*$/m, '')}\n${line}\n`, { mode: 0o600 })
}
