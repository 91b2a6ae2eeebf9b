// Finds the secrets that exist: the default list in each home, the profile's `hiddenPaths` and the harness's credentials.

import { PATHS } from '../../../generated/sandbox.ts'
import type { Secret as ListedSecret } from '../../../generated/spec/secrets.ts'
import { fillPlaceholders } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { SECRET_LIST } from '../../base/secret-list.ts'
import type { Facts, Grant, SecretPolicy } from '../../protocol/messages.ts'
import { aliasesOf, type Mount } from '../linux/mounts.ts'
import { emptiedCopy } from './emptied.ts'
import { globAll, type GlobContext } from './glob.ts'
import { type Drives, segmentsOf } from './names.ts'
import { keepMiseVariables, redact, redactExports } from './redact.ts'
import { linkedFrom, namedBySsh } from './references.ts'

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
  /** The copy holds nothing of the file, and is only for commands. The file tools are refused. */
  isEmptied?: boolean
  /** Matches what its tool prints when it lacks the secret. */
  failure?: RegExp
  /** It is shown as it is to a sandbox that may write it, since editing it is then the agent's job. */
  isStartupFile?: boolean
}

export interface SearchContext extends GlobContext {
  facts: Facts
  mounts: Mount[]
  /** The files that the login shell reads, and the paths that they assign to variables. */
  startup(): Promise<{ files: string[]; assigned: Map<string, string[]> }>
}

export type SearchPolicy = SecretPolicy & Pick<Grant, 'showsStartupFiles'>

interface Home {
  path: string
  /** The tools that run in the sandbox look here. That is so only for the Linux home. */
  hasTools: boolean
  /** `from` is relative to the home, and `to` is where a variable says that it is instead. */
  moves: { from: string; to: string }[]
}

/** A variable that names the usual place, or a file in it, moves nothing. */
function movesOf(assigned: Map<string, string[]>, home: string): Home['moves'] {
  return Object.entries(SECRET_LIST.movedBy ?? {}).flatMap(([name, from]) =>
    (assigned.get(name) ?? []).flatMap((to) => (isInside(`${home}/${from}`, to) ? [] : { from, to })),
  )
}

class Search {
  private readonly context: SearchContext
  private readonly policy: SearchPolicy

  constructor(context: SearchContext, policy: SearchPolicy) {
    this.context = context
    this.policy = policy
  }

  async all(): Promise<Secret[]> {
    const { hidden, credentials = [] } = this.policy
    const found = [...(await this.named(credentials, 'credentials')), ...(await this.named(hidden, 'profile'))]
    const { files, assigned } = await this.context.startup()
    const moves = movesOf(assigned, this.context.facts.home)
    for (const [index, path] of (await this.homes()).entries()) {
      const home = { path, hasTools: index === 0, moves: index === 0 ? moves : [] }
      for (const listed of SECRET_LIST.secrets) found.push(...(await this.inHome(home, listed)))
    }
    if (!this.policy.showsStartupFiles) found.push(...(await this.inStartupFiles(files)))
    return found.map((secret) => this.withRevealed(secret))
  }

  /** The secrets that absolute patterns name. One that does not exist is listed too, so that the file tools cannot make it. */
  private async named(patterns: string[], origin: Secret['origin']): Promise<Secret[]> {
    const paths = [...(await globAll(this.context, '/', patterns)), ...patterns.map((pattern) => pattern.replace(/\*$/, ''))]
    const distinct = paths.filter(
      (path, at) => paths.findIndex((other) => this.context.drives.fold(other) === this.context.drives.fold(path)) === at,
    )
    return distinct.map((path) => ({ path, origin, open: [] }))
  }

  /** The Linux home, then each Windows profile that the user can read. */
  private async homes(): Promise<string[]> {
    const { facts, files } = this.context
    const { windowsHome } = this.policy
    const profiles = await globAll(this.context, '/', [`${facts.automount}/c/Users/*`, ...(windowsHome === undefined ? [] : [windowsHome])])
    const homes = await globAll(this.context, '/', [facts.home])
    for (const profile of profiles) if (!NOT_A_PROFILE.test(profile) && (await files.names(profile))) homes.push(profile)
    return [...new Set(homes)]
  }

  private async inHome(home: Home, listed: ListedSecret): Promise<Secret[]> {
    const { failures = [], public: readable = [] } = listed
    const common = {
      origin: 'default',
      open: [],
      failure: home.hasTools && failures.length > 0 ? new RegExp(failures.join('|'), 'i') : undefined,
    } satisfies Partial<Secret>
    const secrets: Secret[] = []
    for (const path of await this.findListed(home, listed.hidden)) {
      if (await this.isCertificate(path)) continue
      const ssh = listed.id === 'ssh' ? await namedBySsh(this.context, home.path, path) : { includes: [], keys: [] }
      const secret = { ...common, path, appended: listed.appended, open: [...readable.map(segmentsOf), ...ssh.includes] }
      const beside = [...ssh.keys.map((key) => ({ path: key })), ...(await linkedFrom(this.context, this.withRevealed(secret)))]
      secrets.push(secret, ...beside.map((other) => ({ ...common, ...other })))
    }
    for (const pattern of listed.emptied ?? []) {
      for (const path of await this.findListed(home, [pattern])) {
        const isRead = home.hasTools && (await this.context.files.entry(path))?.type === 'file'
        secrets.push({ ...common, path, copy: isRead ? emptiedCopy(pattern, path) : undefined, isEmptied: true })
      }
    }
    for (const path of await this.findListed(home, listed.mixed)) {
      if ((await this.context.files.entry(path))?.type !== 'file') continue
      const content = await this.context.files.content(path)
      const copy = content && redact(content)
      if (copy?.equals(content!)) continue
      secrets.push({ ...common, path, copy: copy && listed.id === 'mise' ? keepMiseVariables(copy) : copy })
    }
    // A link or a variable may lead anywhere, and a sandbox cannot do without these folders.
    return secrets.filter(({ path }) => ![home.path, '/tmp', ...PATHS.packaged].some((needed) => isInside(path, needed)))
  }

  /** A pattern's matches in `home`, and wherever a variable of the startup files moves its folder, as `GNUPGHOME` does. */
  private async findListed({ path, moves }: Home, patterns: readonly string[] = []): Promise<string[]> {
    const moved = patterns.flatMap((pattern) =>
      moves.flatMap(({ from, to }) => (isInside(from, pattern) ? to + pattern.slice(from.length) : [])),
    )
    return [...new Set([...(await globAll(this.context, path, patterns)), ...(await globAll(this.context, '/', moved))])]
  }

  /** The user's startup files that export a token as plain text, each with a copy that lacks it. */
  private async inStartupFiles(named: string[]): Promise<Secret[]> {
    const { facts, files } = this.context
    const secrets: Secret[] = []
    const own = named.filter((file) => isInside(facts.home, file))
    // With their backups, such as `.bashrc.bak` and `.zshrc~`.
    const patterns = own.flatMap((file) => [file, `${file}.*`, `${file}~`])
    for (const path of new Set(await globAll(this.context, '/', patterns))) {
      const type = (await files.entry(path))?.type
      // Listing a folder such as `~/.bashrc.d` has it watched for new files.
      if (type === 'folder') await files.names(path)
      const content = type === 'file' ? await files.content(path) : undefined
      const copy = content && redactExports(content)
      if (copy && !copy.equals(content)) secrets.push({ path, origin: 'default', open: [], copy, isStartupFile: true })
    }
    return secrets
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

export function findSecrets(context: SearchContext, policy: SearchPolicy): Promise<Secret[]> {
  return new Search(context, policy).all()
}

/**
 * Those of the secrets that one sandbox hides, each also at the other mounts of it that the sandbox shows.
 * `opened` are its writable folders and open sockets: one that lies in a default secret is not hidden.
 */
export function hiddenFrom(found: Secret[], opened: string[], { facts, mounts, drives }: SearchContext): Secret[] {
  const secrets = found
    .filter(({ path, isStartupFile }) => !isStartupFile || !isInsideAny(opened, path))
    .map((secret) => (secret.origin === 'default' ? withOpen(secret, opened, drives) : secret))
    .filter(({ open }) => open.every((names) => names.length > 0))
  const masks = PATHS.masked.map((template) => fillPlaceholders(template, facts))
  const isShown = (path: string): boolean => !isInsideAny(masks, path) || isInsideAny(opened, path)
  const aliases = secrets.flatMap((secret) =>
    aliasesOf(secret.path, mounts).flatMap((path) => (path !== secret.path && isShown(path) ? { ...secret, path } : [])),
  )
  return [...secrets, ...aliases]
}
