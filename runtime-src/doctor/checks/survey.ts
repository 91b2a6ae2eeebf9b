import { PACKAGE_MANAGERS } from '../../../generated/doctor.ts'
import { PATHS } from '../../../generated/sandbox.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { PACKAGED_PROGRAMS, type PackageName } from '../../base/packages.ts'
import { DEFINE_SAFE } from '../../wsl/bootstrap.ts'
import { describeStatus, runWsl, selectDistro, type WslOptions } from '../../wsl/wsl-exe.ts'
import { chooseManager, type PackageManager } from '../setup/managers.ts'
import survey from './survey.sh'
import type { DistroUser } from './targets.ts'

/** The PATH of what runs as root. Only root can write these folders. */
export const ROOT_PATH = ['/usr/sbin', '/usr/bin', '/sbin', '/bin']

export interface Survey {
  system: string
  kernel: string
  /** The version of each of `PACKAGED_PROGRAMS` that the distro has. */
  versions: Partial<Record<keyof typeof PACKAGED_PROGRAMS, string>>
  manager: PackageManager | undefined
}

const MARK = 'dsh-posix-env:'

const LISTS = [Object.values(PACKAGED_PROGRAMS), PATHS.programs, PACKAGE_MANAGERS.map(({ program }) => program), ROOT_PATH]
const COMMAND = ['/bin/sh', '-c', `${DEFINE_SAFE}\n${survey}`, 'sh', MARK, ...LISTS.map((list) => list.join(' '))]

/** What a distro has, learnt with `/bin/sh` alone, since it may have no Node. */
export async function surveyDistro(options: WslOptions, { distro, user }: DistroUser): Promise<Survey> {
  const { status, stdout, stderr } = await runWsl(options, [...selectDistro(distro, user), '--cd', '/', '--exec', ...COMMAND])
  const facts = new Map([...stdout.matchAll(new RegExp(`^${MARK}([\\w-]+)=(.*)`, 'gm'))].map(([, name, value]) => [name, value!]))
  if (!facts.has('done')) {
    const detail = (stderr || stdout).trim()
    throw new PosixEnvError('WSL_START_FAILED', {
      subject: { notice: 'wordDistro', params: { distro } },
      status: describeStatus(status),
      detail,
    })
  }
  const present = Object.entries(PACKAGED_PROGRAMS).filter(([, program]) => facts.has(program))
  const system = { families: facts.get('families')!.split(' '), release: facts.get('release')! }
  return {
    system: facts.get('system') || 'Linux',
    kernel: facts.get('kernel')!,
    versions: Object.fromEntries(present.map(([name, program]) => [name, /\d+(?:\.\d+)+/.exec(facts.get(program)!)?.[0] ?? ''])),
    manager: chooseManager(system, (program) => facts.get(program)),
  }
}

/** The packages that the keys need and the distro lacks, Node aside. */
export function absentPackages({ versions }: Survey, keys: { shell: string; sandbox: boolean }): PackageName[] {
  const needed = { bash: keys.shell === '', bubblewrap: keys.sandbox, ripgrep: true }
  return (Object.keys(needed) as (keyof typeof needed)[]).filter((name) => needed[name] && versions[name] === undefined)
}
