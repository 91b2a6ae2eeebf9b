// Carries a file's ACL and extended attributes over to the file that replaces it.
//
// Node has no call for them, so `cp` copies them. Starting `cp` takes longer than a whole write, and few files have any,
// so one Perl process stays to ask the kernel first.

import { type ChildProcess, spawn } from 'node:child_process'
import { constants } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { requireDescriptors } from '../linux/children.ts'
import { O_PATH } from '../linux/path-handle.ts'
import { runSystemProgram, systemProgram } from '../linux/system-programs.ts'
import type { DiskFile } from './disk-file.ts'

/** The number of the system call `listxattr`. */
const LISTXATTR = ({ x64: 194, arm64: 11 } as Record<string, number | undefined>)[process.arch]
/** Reads a line of paths, and prints 1 if one of the files has an attribute, and else 0. */
const PROBE = '$| = 1; while (<STDIN>) { print((grep { syscall($ARGV[0] + 0, $_, 0, 0) != 0 } split) ? 1 : 0) }'

function pathOf(fd: number): string {
  return `/proc/${process.pid}/fd/${fd}`
}

export class Attributes {
  private probe: ChildProcess | undefined
  private readonly asking: ((found: boolean) => void)[] = []

  /** Gives the open file `to` the attributes of `source`. False if that cannot be done. `areLocal` if neither disk may hang. */
  async copy(source: DiskFile, to: number, areLocal: boolean): Promise<boolean> {
    const from = await source.disk.open(source.path, O_PATH | constants.O_NOFOLLOW)
    try {
      // The new file counts too: it inherits an ACL from its folder. A hung mount must not get to hold the shared probe.
      if (areLocal && !(await this.mayHaveAny([from, to]))) return true
      await runSystemProgram('cp', ['--attributes-only', '--preserve=mode,xattr', pathOf(from), pathOf(to)])
      return true
    } catch {
      return false
    } finally {
      await source.disk.close(from)
    }
  }

  private async mayHaveAny(fds: number[]): Promise<boolean> {
    const probe = (this.probe ??= this.start())
    if (probe === undefined) return true
    const answer = new Promise<boolean>((resolve) => this.asking.push(resolve))
    probe.stdin!.write(`${fds.map(pathOf).join(' ')}\n`)
    if (!(await settlesWithin(answer, LIMITS.attributeProbeMs))) probe.kill('SIGKILL')
    return answer
  }

  /** It exits with the guest, when its stdin closes. */
  private start(): ChildProcess | undefined {
    const perl = systemProgram('perl')
    if (perl === undefined || LISTXATTR === undefined) return undefined
    requireDescriptors(2)
    const probe = spawn(perl, ['-e', PROBE, String(LISTXATTR)], { cwd: '/', env: {}, stdio: ['pipe', 'pipe', 'ignore'] })
    probe.on('error', () => {})
    if (probe.pid === undefined) return undefined
    probe.stdin.on('error', () => {})
    probe.stdout.on('data', (answers: Buffer) => [...answers.toString()].forEach((answer) => this.asking.shift()?.(answer === '1')))
    probe.on('close', () => {
      this.probe = undefined
      for (const resolve of this.asking.splice(0)) resolve(true)
    })
    return probe
  }
}
