import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { type ListedDistro, listDistros, usableNames } from '../../wsl/distro-list.ts'
import { sameDistro } from '../../wsl/spellings.ts'
import { runWsl } from '../../wsl/wsl-exe.ts'
import { ok, problem, Section, skip } from '../report/findings.ts'
import type { Profile } from '../profile/profile.ts'
import { GROUP_ROW } from '../profile/rows.ts'

export interface DistroUser {
  distro: string
  /** Empty for the distro's default user. */
  user: string
}

export interface CheckedAccount extends DistroUser {
  version: number
}

export interface Choice {
  /** Only these distros, if there are any. */
  named: string[]
  /** The accounts of open sessions. */
  inUse: DistroUser[]
  includeDefault: boolean
  /** A self-test with no distro to run in is a failure. */
  selfTest: boolean
}

export interface Chosen {
  sections: Section[]
  targets: CheckedAccount[]
}

/** The accounts that may be started. */
function wantedAccounts({ shell, fs, session }: Profile, listed: ListedDistro[], { named, inUse, includeDefault }: Choice): DistroUser[] {
  const byName = (distro: string): DistroUser => ({ distro, user: '' })
  const mapped = session.workspaces
    .filter((item) => item?.distro)
    .map(({ distro, user }) => ({ distro: String(distro), user: String(user ?? '') }))
  const known = [...[shell.distro, fs.distro].filter(Boolean).map(byName), ...mapped, ...inUse]
  if (named.length > 0) return [...named.map(byName), ...known.filter(({ distro }) => named.some((name) => sameDistro(name, distro)))]
  const usable = listed.filter((distro) => distro.usable)
  const preferred = includeDefault ? (usable.find(({ isDefault }) => isDefault) ?? usable[0]) : undefined
  return [...usable.filter((distro) => distro.running || distro === preferred).map(({ name }) => byName(name)), ...known]
}

async function describeWsl({ shell }: Profile, listed: ListedDistro[]): Promise<string> {
  // The labels are localised, and the releases that came with Windows have no such option.
  const { status, stdout } = await runWsl(shell, ['--version'])
  const version = status === 0 ? /\d+(?:\.\d+)+/.exec(stdout)?.[0] : undefined
  return say('checkWsl', { version: version ?? say('wordUnknown', {}), distros: usableNames(listed) })
}

/** Checks WSL and chooses the distros to look into. It starts none. */
export async function chooseTargets(profile: Profile, choice: Choice): Promise<Chosen> {
  const wsl = new Section('WSL')
  if (profile.rows.isDisabled(GROUP_ROW)) {
    return { sections: [wsl.add('wsl', skip(say('checkRowDisabled', { row: GROUP_ROW })))], targets: [] }
  }
  let listed: ListedDistro[] = []
  await wsl.run('wsl', async () => {
    listed = await listDistros(profile.shell)
    if (!listed.some(({ usable }) => usable)) throw new PosixEnvError('WSL_DISTROS_MISSING', {})
    return ok(await describeWsl(profile, listed))
  })
  if (wsl.failed) return { sections: [wsl], targets: [] }

  const targets = new Map<string, CheckedAccount>()
  for (const { distro, user } of wantedAccounts(profile, listed, choice)) {
    const found = listed.find(({ name, usable }) => usable && sameDistro(name, distro))
    if (found) targets.set(`${found.name} ${user}`, { distro: found.name, user, version: found.version })
    else wsl.add('wsl', problem(new PosixEnvError('WSL_DISTRO_NOT_FOUND', { distro, usable: usableNames(listed) })))
  }
  if (choice.selfTest && targets.size === 0 && !wsl.failed) {
    wsl.add('self-test', problem(new PosixEnvError('SELF_TEST_NOWHERE', { distro: listed.find(({ usable }) => usable)!.name })))
  }
  const passedOver =
    choice.named.length > 0 ? [] : listed.filter(({ name }) => ![...targets.values()].some(({ distro }) => distro === name))
  const skipped = passedOver.map(({ name, usable }) =>
    new Section(name).add('distro', skip(usable ? say('checkStopped', { distro: name }) : say('checkContainerEngine', {}))),
  )
  return { sections: [wsl, ...skipped], targets: [...targets.values()] }
}
