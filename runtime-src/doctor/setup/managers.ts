import { PACKAGE_MANAGERS } from '../../../generated/doctor.ts'
import { fillPlaceholders, PosixEnvError } from '../../base/errors.ts'

type Names = Readonly<Partial<Record<string, string>>>

interface Variant {
  families: readonly string[]
  release?: string
  renames?: Names
  sources?: Names
}

/** An entry of `packageManagers` in `spec/doctor.yaml`. */
interface ManagerSpec extends Variant {
  program: string
  variables?: readonly string[]
  refresh?: readonly string[]
  install: readonly string[]
  alsoSuccess?: readonly number[]
  variants?: readonly Variant[]
}

/** A package manager as one distro has it, with that distro's package names. */
export interface PackageManager extends ManagerSpec {
  path: string
  release: string
}

/** From `/etc/os-release`. */
export interface System {
  families: string[]
  release: string
}

export interface RootCommand {
  argv: string[]
  variables: readonly string[]
  success: readonly number[]
  /** Set-up goes on if it fails. */
  optional: boolean
}

const MANAGERS: readonly ManagerSpec[] = PACKAGE_MANAGERS

export function chooseManager({ families, release }: System, pathOf: (program: string) => string | undefined): PackageManager | undefined {
  const fits = (variant: Variant): boolean =>
    variant.families.some((family) => families.includes(family)) && (variant.release ?? release) === release
  const present = MANAGERS.filter(({ program }) => pathOf(program))
  const manager = present.find(fits) ?? present[0]
  if (manager === undefined) return undefined
  const layers: Variant[] = [manager, ...(manager.variants ?? []).filter(fits)]
  const merged = (field: 'renames' | 'sources'): Names => Object.assign({}, ...layers.map((layer) => layer[field]))
  return { ...manager, path: pathOf(manager.program)!, release, renames: merged('renames'), sources: merged('sources') }
}

/** The commands that install `packages`. One that needs an added source comes last, so that a failure there spares the rest. */
export function installCommands(manager: PackageManager, packages: string[]): RootCommand[] {
  const { path, release, variables = [], refresh, install, alsoSuccess = [], renames = {}, sources = {} } = manager
  const command = (args: readonly string[], optional: boolean): RootCommand => ({
    argv: [path, ...args],
    variables,
    success: [0, ...alsoSuccess],
    optional,
  })
  const installing = (names: string[]): RootCommand => command([...install, ...names.map((name) => renames[name] ?? name)], false)
  const { own = [], added = [] } = Object.groupBy(packages, (name) => (sources[name] ? 'added' : 'own'))
  return [
    ...(refresh ? [command(refresh, true)] : []),
    ...(own.length > 0 ? [installing(own)] : []),
    // The user may have added the source in another way.
    ...added.flatMap((name) => [command([...install, fillPlaceholders(sources[name]!, { release })], true), installing([name])]),
  ]
}

export function managerMissing(distro: string, packages: string[]): PosixEnvError {
  const managers = MANAGERS.map(({ program }) => program).join(', ')
  return new PosixEnvError('SETUP_MANAGER_MISSING', { distro, managers, packages: packages.join(', ') })
}
