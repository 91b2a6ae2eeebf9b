// This folder parses and runs `doctor` and `setup`, for the command line and for `/posix` alike.
import type { EXIT_CODES } from '../../../generated/doctor.ts'
import { spellCommandsForTerminal } from '../../base/command-spelling.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { say, sayError } from '../../base/language.ts'
import { type Flags, type Invocation, parseInvocation, usageError } from './arguments.ts'
import { diagnose } from '../checks/diagnose.ts'
import { problem, Section } from '../report/findings.ts'
import { helpText } from './help.ts'
import type { Host } from './host.ts'
import { PLUGIN } from '../package-info.ts'
import { findProfileName, Profile } from '../profile/profile.ts'
import { redacting } from '../report/redact.ts'
import { type Report, reportAsJson, resultOf, showReport } from '../report/report.ts'
import { setUp } from '../setup/setup.ts'

export interface Verdict {
  result: keyof typeof EXIT_CODES
  text: string
  /** What set-up would do, if it were agreed to. */
  plan?: string[]
}

function openProfile({ home, harness }: Host, { profile }: Flags): Profile {
  if (profile !== undefined && harness) throw usageError(say('usageOwnProfile', {}))
  if (profile !== undefined && /[\\/]|^\.\.?$/.test(profile)) throw usageError(say('usageBadProfile', { profile }))
  const name = harness?.profile ?? profile ?? findProfileName(home)
  // What the model's shell prints is read in a session, where `/posix` can be typed.
  if (!harness && !process.env.DSH_SHELL) spellCommandsForTerminal(name)
  return new Profile(home, name, harness?.rows, harness?.survey)
}

async function carryOut({ command, flags }: Invocation, host: Host): Promise<Report> {
  const profile = openProfile(host, flags)
  const { 'distro': named = [], 'self-test': selfTest = false } = flags
  const choice = { named, selfTest, inUse: host.harness?.inUse ?? [], includeDefault: command === 'setup' }
  if (command === 'doctor') return diagnose(profile, choice)
  // The harness sets this in every shell of the model's.
  if (!host.harness && process.env.DSH_SHELL) throw new PosixEnvError('SETUP_BY_MODEL', {})
  return setUp(profile, choice, flags, { ...host, progress: redacting(host.progress) })
}

/** The core of the command line and of `/posix`. */
export async function run(args: string[], host: Host): Promise<Verdict> {
  try {
    const invocation = parseInvocation(args, host.harness?.subcommands)
    const { command, flags } = invocation
    if (flags.version) return { result: 'ok', text: PLUGIN.version }
    if (flags.help || command === undefined) return { result: flags.help || args.length === 0 ? 'ok' : 'usage', text: helpText(host) }
    const report = await carryOut(invocation, host).catch((error: unknown): Report => {
      if (hasCode(error, 'CLI_USAGE')) throw error
      return new Section(command).add('run', problem(error))
    })
    const text = flags.json ? reportAsJson(report) : showReport(report, host.harness ? 'chat' : 'terminal')
    return { result: resultOf(report), text, plan: report.unconfirmed ? report.plan : undefined }
  } catch (error) {
    if (!hasCode(error, 'CLI_USAGE')) throw error
    return { result: 'usage', text: sayError(error) }
  }
}
