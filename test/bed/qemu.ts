// Plays a turn on Debian 12's kernel. QEMU boots it over this machine's own root, read-only, and the test bed runs there unchanged.
import { execFile, execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { quote } from '../../runtime-src/base/quote.ts'
import { createBed } from './bed.ts'
import { cache, need } from './cache.ts'
import { packedPlugin } from './install.ts'
import type { LaneName } from './lanes.ts'
import type { Result } from './model.ts'
import type { Scenario } from './scenario.ts'

export const QEMU_TIMEOUT_MS = 600_000

/** Has the cache hold all that the bed builds at its first use, since the guest cannot write there. */
async function fillCache(): Promise<void> {
  const bed = await createBed()
  bed.profile('headless')
  await bed.dispose()
}

/** Writes `initramfs` and `disk` in `folder`. */
function prepareMachine(folder: string, lane: LaneName, scenario: Scenario): void {
  const root = join(folder, 'root')
  cpSync(join(cache, 'kernel/initramfs'), root, { recursive: true })
  cpSync(join(import.meta.dirname, 'stand-in/qemu-init.sh'), join(root, 'init'))
  const variables = { PATH: process.env.PATH, DSH_POSIX_ENV_CACHE: cache, BED_PACKED_PLUGIN: packedPlugin() }
  const exports = Object.entries(variables).map(([name, value]) => `export ${name}=${quote(value!)}\n`)
  const command = [process.execPath, join(import.meta.dirname, 'drive.ts'), lane, '/run/turn.json'].map(quote).join(' ')
  writeFileSync(join(root, 'play.sh'), exports.join('') + command)
  writeFileSync(join(root, 'turn.json'), JSON.stringify(scenario))
  const script = 'find . | bin/busybox cpio -o -H newc >../initramfs; truncate -s 2G ../disk; /sbin/mkfs.ext4 -q ../disk'
  execFileSync('sh', ['-ec', script], { cwd: root, stdio: 'pipe' })
}

export async function playUnderQemu(lane: LaneName, scenario: Scenario): Promise<{ results: Result[] }> {
  need('kernel')
  await fillCache()
  const folder = mkdtempSync(join(tmpdir(), 'dsh-qemu-'))
  try {
    prepareMachine(folder, lane, scenario)
    const options = {
      '-accel': 'tcg',
      '-cpu': 'Nehalem',
      '-m': '2G',
      '-nic': 'none',
      '-display': 'none',
      '-kernel': join(cache, 'kernel/vmlinuz'),
      '-initrd': 'initramfs',
      '-append': 'console=ttyS0 quiet panic=-1 mitigations=off',
      '-drive': 'file=disk,format=raw,if=virtio,cache=unsafe',
      '-virtfs': 'local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap',
    }
    const args = [...Object.entries(options).flat(), '-no-reboot', '-serial', 'file:console', '-serial', 'file:answer']
    await promisify(execFile)('qemu-system-x86_64', args, { cwd: folder, timeout: QEMU_TIMEOUT_MS })
    const answer = readFileSync(join(folder, 'answer'), 'utf8')
    if (answer.trim() === '') throw new Error(`The turn did not run:\n${readFileSync(join(folder, 'console'), 'utf8')}`)
    return JSON.parse(answer)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
