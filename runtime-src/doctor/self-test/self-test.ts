// This folder tries the real sandbox and the real bash on the user's machine, in scratch folders.
import { readFile } from 'node:fs/promises'
import { LIMITS } from '../../../generated/limits.ts'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import type { Caller } from '../../protocol/messages.ts'
import { say } from '../../base/language.ts'
import { sharePath } from '../../wsl/spellings.ts'
import { expectSame, ok, type Outcome, type Section, withinDeadline } from '../report/findings.ts'
import type { Runner } from '../checks/runner.ts'
import { testSandbox } from './sandbox-test.ts'
import { createScratch, fileRef, removeScratch, type Scratch, writeFile } from './scratch.ts'
import { medianMilliseconds } from '../checks/timing.ts'

/** Holds what a careless relay would expand, re-encode or translate. */
const SAMPLE = 'é 中文 $HOME %PATH% "a\\b"\r\n'
const SHORT_TIMEOUT_MS = 200

async function testCommand(runner: Runner, { commands }: Scratch): Promise<Outcome> {
  const { exitCode, stdout, stderr } = await runner.command(commands, `printf %s '${SAMPLE}'; printf err >&2; exit 7`)
  expectSame({ exitCode, stdout, stderr }, { exitCode: 7, stdout: SAMPLE, stderr: 'err' })
  return ok()
}

async function testTimeout(runner: Runner, { commands }: Scratch): Promise<Outcome> {
  const { timedOut, stdout } = await runner.command(commands, 'sleep 20; echo outlived', SHORT_TIMEOUT_MS)
  expectSame({ timedOut, stdout }, { timedOut: true, stdout: '' })
  return ok()
}

async function testFiles(runner: Runner, { files }: Scratch, path: string): Promise<Outcome> {
  await writeFile(runner, files, path, SAMPLE)
  const range = { offset: 0, length: LIMITS.checkOutputBytes, maxBytes: LIMITS.checkOutputBytes }
  const { payload } = await runner.guest.connection.ask('read', { ...fileRef(files, path), verb: 'read', ...range })
  expectSame(payload.toString(), SAMPLE)
  return ok()
}

/** The harness itself reads a session's folder this way. */
async function testShare({ profile, distro }: Runner, linuxPath: string): Promise<Outcome> {
  const path = sharePath(profile.session.shareRoots[0] ?? '', distro.name, linuxPath)
  const text = await withinDeadline(
    readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
      throw new PosixEnvError('SELF_TEST_SHARE_UNREADABLE', { path, detail: error.code ?? messageOf(error) })
    }),
  )
  expectSame(text, SAMPLE)
  return ok()
}

async function testSearch(runner: Runner, { commands, workspace }: Scratch, path: string): Promise<Outcome> {
  const args = ['--no-config', '--no-ignore', '--files-with-matches', '中文', workspace]
  expectSame((await runner.run(commands, { kind: 'ripgrep', args })).stdout, `${path}\n`)
  return ok()
}

async function measure(runner: Runner, { open, commands, workspace }: Scratch, start: number): Promise<Outcome> {
  const timeCommand = (caller: Caller): Promise<number> => medianMilliseconds(() => runner.command(caller, ':'))
  const stat = await medianMilliseconds(() => runner.guest.connection.ask('stat', { ...fileRef(open, workspace), follow: true }))
  const [command, confined] = [await timeCommand(open), commands.confinement ? await timeCommand(commands) : '-']
  return ok(say('checkLatency', { start, stat, command, confined, samples: LIMITS.latencySamples }))
}

/** Works in a scratch folder as a session would, under the profile's keys. */
export async function runSelfTest(section: Section, runner: Runner, startMs: number): Promise<void> {
  const scratch = await createScratch(runner)
  const file = `${scratch.workspace}/a b 中文.txt`
  await section.run('command', () => testCommand(runner, scratch))
  await section.run('timeout', () => testTimeout(runner, scratch))
  await section.run('files', () => testFiles(runner, scratch, file))
  await section.run('share', () => testShare(runner, file))
  await section.run('search', () => testSearch(runner, scratch, file))
  await testSandbox(section, runner, scratch)
  await section.run('latency', () => measure(runner, scratch, startMs))
  await removeScratch(runner, scratch)
}
