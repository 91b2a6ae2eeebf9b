// Finds the secrets that exist: the default list in each home, the profile's `hiddenPaths` and the harness's credentials.

import { posix } from 'node:path'
import { PATHS } from '../../../generated/sandbox.ts'
import type { Secret as ListedSecret } from '../../../generated/spec/secrets.ts'
import { fillPlaceholders } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { SECRET_LIST } from '../../base/secret-list.ts'
import type { Facts, SecretPolicy } from '../../protocol/messages.ts'
import { aliasesOf, type Mount } from '../linux/mounts.ts'
import { type Drives, nameMatcher, segmentsOf } from './names.ts'
import { redact } from './redact.ts'
import type { WatchedFiles } from './watched-files.ts'

const MAX_LINKS = 40
/** The folders of `C:\Users` that are no user's. */
const NOT_A_PROFILE = /\/(?:public|default|programdata)$/i

export interface Secret {
  /** Without symlinks. */
  path: string
  origin: 'default' | 'profile' | 'credentials'
  /** Patterns, name by name, for what may be read in it. An empty one opens all of it. */
  open: string[][]
  /** Lines to add to public files in it, by the file's name. */
  appended?: Record<string, string>
  /** It is shown as this copy. */
  copy?: Buffer
  /** Matches what its tool prints when it lacks the secret. */
  failure?: RegExp
}

export interface SearchContext {
  facts: Facts
  files: WatchedFiles
  drives: Drives
  mounts: Mount[]
}

class Search {
  private readonly context: SearchContext
  private readonly policy: SecretPolicy

  constructor(context: SearchContext, policy: SecretPolicy) {
    this.context = context
    this.policy = policy
  }

  async all(): Promise<Secret[]> {
    const { hidden, credentials = [] } = this.policy
    const found = [...(await this.named(credentials, 'credentials')), ...(await this.named(hidden, 'profile'))]
    for (const [index, home] of (await this.homes()).entries()) {
      // The tools that run in the sandbox look only in the Linux home.
      for (const listed of SECRET_LIST.secrets) found.push(...(await this.inHome(home, index === 0 ? listed : { ...listed, failures: [] })))
    }
    return found.map((secret) => this.withRevealed(secret))
  }

  /** The real paths that a pattern names below `folder`, which holds no symlink. */
  private async find(folder: string, [first, ...rest]: string[], links = 0): Promise<string[]> {
    if (first === undefined) return [folder]
    if (first === '..') return this.find(posix.dirname(folder), rest, links)
    const { files, drives } = this.context
    // A folder that cannot be listed may still be entered.
    const names = (await files.names(folder))?.filter(nameMatcher(first, drives.holding(folder) !== undefined)) ?? [first]
    const found: string[] = []
    for (const path of names.map((name) => posix.join(folder, name))) {
      const entry = await files.entry(path)
      if (entry?.type === 'link' && links < MAX_LINKS)
        found.push(...(await this.find(entry.target.startsWith('/') ? '/' : folder, [...segmentsOf(entry.target), ...rest], links + 1)))
      else if (entry?.type === 'folder') found.push(...(await this.find(path, rest, links)))
      else if ((entry?.type === 'file' || entry?.type === 'socket') && rest.length === 0) found.push(path)
    }
    return found
  }

  private async findAll(folder: string, patterns: readonly string[] = []): Promise<string[]> {
    const found: string[] = []
    for (const pattern of patterns) found.push(...(await this.find(folder, segmentsOf(pattern))))
    return found
  }

  /** A path that does not exist is kept, so that the file tools cannot make it. */
  private async named(patterns: string[], origin: Secret['origin']): Promise<Secret[]> {
    const paths = [...(await this.findAll('/', patterns)), ...patterns.map((pattern) => pattern.replace(/\*$/, ''))]
    const distinct = paths.filter(
      (path, at) => paths.findIndex((other) => this.context.drives.fold(other) === this.context.drives.fold(path)) === at,
    )
    return distinct.map((path) => ({ path, origin, open: [] }))
  }

  /** The Linux home, then each Windows profile that the user can read. */
  private async homes(): Promise<string[]> {
    const { facts, files } = this.context
    const { windowsHome } = this.policy
    const profiles = await this.findAll('/', [`${facts.automount}/c/Users/*`, ...(windowsHome === undefined ? [] : [windowsHome])])
    const homes = await this.findAll('/', [facts.home])
    for (const profile of profiles) if (!NOT_A_PROFILE.test(profile) && (await files.names(profile))) homes.push(profile)
    return [...new Set(homes)]
  }

  private async inHome(home: string, listed: ListedSecret): Promise<Secret[]> {
    const { failures = [], public: readable = [] } = listed
    const common = {
      origin: 'default',
      open: [],
      failure: failures.length > 0 ? new RegExp(failures.join('|'), 'i') : undefined,
    } satisfies Partial<Secret>
    const secrets: Secret[] = []
    for (const path of await this.findAll(home, listed.hidden)) {
      if (await this.isCertificate(path)) continue
      const ssh = listed.id === 'ssh' ? await this.namedBySsh(home, path) : { includes: [], keys: [] }
      const secret = { ...common, path, appended: listed.appended, open: [...readable.map(segmentsOf), ...ssh.includes] }
      const beside = [...ssh.keys, ...(await this.linkedFrom(this.withRevealed(secret)))]
      secrets.push(secret, ...beside.map((other) => ({ ...common, path: other })))
    }
    for (const path of await this.findAll(home, listed.mixed)) {
      if ((await this.context.files.entry(path))?.type !== 'file') continue
      const content = await this.context.files.content(path)
      const copy = content && redact(content)
      if (copy === undefined || !copy.equals(content!)) secrets.push({ ...common, path, copy })
    }
    for (const path of await this.findAll(home, listed.emptied)) secrets.push({ ...common, path, copy: Buffer.from('{}\n') })
    // A link may lead anywhere, and a sandbox cannot do without these.
    return secrets.filter(({ path }) => ![home, ...PATHS.packaged].some((needed) => isInside(path, needed)))
  }

  /** The files that ssh's settings include from its own folder, and the keys that they name outside it. */
  private async namedBySsh(home: string, folder: string): Promise<{ includes: string[][]; keys: string[] }> {
    const { files, drives } = this.context
    const [config] = await this.find(folder, ['config'])
    const text = config === undefined ? '' : String((await files.content(config)) ?? '')
    const valuesOf = (keyword: string): string[] =>
      [...text.matchAll(new RegExp(`^\\s*${keyword}[ \\t=]+(.*)`, 'gim'))]
        .flatMap(([, list]) => list!.match(/"[^"]*"|\S+/g) ?? [])
        .map((word) => posix.resolve(`${home}/.ssh`, word.replace(/"/g, '').replace(/^(?:~|%d)(?=\/)/, home)))
    const includes = valuesOf('include').flatMap((path) => (isInside(`${home}/.ssh`, path) ? [drives.below(`${home}/.ssh`, path)!] : []))
    const keys = await this.findAll(
      '/',
      valuesOf('identityfile').filter((path) => !path.endsWith('.pub')),
    )
    return {
      // `Include *` is not to make the keys public.
      includes: includes.filter((names) => names.length > 0 && !nameMatcher(names[0]!, false)('id_rsa')),
      keys: keys.filter((path) => !drives.below(folder, path)),
    }
  }

  /** The files to which the hidden links at the top of a secret folder lead, as a manager of dotfiles makes them. */
  private async linkedFrom(secret: Secret): Promise<string[]> {
    const { files, drives } = this.context
    if ((await files.entry(secret.path))?.type !== 'folder') return []
    const targets: string[] = []
    for (const name of (await files.names(secret.path)) ?? []) {
      const isOpen = secret.open.some((names) => names.length === 0 || (names.length === 1 && nameMatcher(names[0]!, false)(name)))
      if (isOpen || (await files.entry(`${secret.path}/${name}`))?.type !== 'link') continue
      for (const target of await this.find(secret.path, [name]))
        if (!drives.below(secret.path, target) && (await files.entry(target))?.type === 'file') targets.push(target)
    }
    return targets
  }

  /** An entry of `hiddenPaths` is revealed only by its own path, and a default one by that of a folder above it too. */
  private withRevealed(secret: Secret): Secret {
    const { drives } = this.context
    const { revealed = [] } = this.policy
    if (secret.origin === 'credentials') return secret
    const isWhole = secret.origin === 'default' && revealed.some((path) => drives.below(path, secret.path))
    return withOpen(secret, isWhole ? [secret.path] : revealed, drives)
  }

  /** A `.pem` file may hold certificates alone, as a company's that `NODE_EXTRA_CA_CERTS` names does. */
  private async isCertificate(path: string): Promise<boolean> {
    const text = path.endsWith('.pem') ? String(await this.context.files.content(path)) : ''
    return /BEGIN (?:CERTIFICATE|PUBLIC KEY)/.test(text) && !text.includes('PRIVATE KEY')
  }
}

function withOpen(secret: Secret, paths: string[], drives: Drives): Secret {
  const inside = paths.map((path) => drives.below(secret.path, path)).filter((names) => names !== undefined)
  return { ...secret, open: [...secret.open, ...inside] }
}

export function findSecrets(context: SearchContext, policy: SecretPolicy): Promise<Secret[]> {
  return new Search(context, policy).all()
}

/**
 * Those of the secrets that one sandbox hides, each also at the other mounts of it that the sandbox shows.
 * `opened` are its writable folders and open sockets: one that lies in a default secret is not hidden.
 */
export function hiddenFrom(found: Secret[], opened: string[], { facts, mounts, drives }: SearchContext): Secret[] {
  const secrets = found
    .map((secret) => (secret.origin === 'default' ? withOpen(secret, opened, drives) : secret))
    .filter(({ open }) => open.every((names) => names.length > 0))
  const masks = PATHS.masked.map((template) => fillPlaceholders(template, facts))
  const isShown = (path: string): boolean => !isInsideAny(masks, path) || isInsideAny(opened, path)
  const aliases = secrets.flatMap((secret) =>
    aliasesOf(secret.path, mounts).flatMap((path) => (path !== secret.path && isShown(path) ? { ...secret, path } : [])),
  )
  return [...secrets, ...aliases]
}
