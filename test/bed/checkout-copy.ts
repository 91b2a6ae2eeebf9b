// A git repository of its own with the checkout's files, less what git ignores. It lasts for one test.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { checkout } from './cache.ts'
import { withPnpm } from './install.ts'

const COPY = `git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -xoC "$0"
  cd "$0"; git init -q; git add -A; git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm copy`

export function copyCheckout() {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-checkout-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  execFileSync('sh', ['-ec', COPY, folder], { cwd: checkout, stdio: 'pipe' })
  return {
    folder,
    edit(file: string, from: string | RegExp, to: string) {
      const text = readFileSync(join(folder, file), 'utf8')
      expect(text).toMatch(from)
      writeFileSync(join(folder, file), text.replace(from, to))
    },
    /** Runs a script of package.json, on the checkout's node_modules. */
    run(...args: string[]) {
      if (!existsSync(join(folder, 'node_modules'))) symlinkSync(join(checkout, 'node_modules'), join(folder, 'node_modules'))
      return withPnpm('pnpm', ['--config.verify-deps-before-run=false', ...args], folder)
    },
    /** Returns the path of the tarball. */
    pack() {
      withPnpm('pnpm', ['pack', '--out', 'plugin.tgz'], folder)
      return join(folder, 'plugin.tgz')
    },
  }
}
