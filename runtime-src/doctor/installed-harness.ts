/** Finds the harness for the command line. `dsh plugin exec` does not tell a program which harness started it. */
import { existsSync, realpathSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { delimiter, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { readManifest, readText } from './package-info.ts'
import { type InstalledHarness, lastStartedHarness } from './started-harness.ts'

/** How the launchers that npm, pnpm and Yarn write name the harness's program: from their own folder, or whole. */
const LAUNCHED = /"(?:(?:%~dp0|%dp0%|\$basedir)[\\/])?([^"\n]*@deepseek-ai[\\/]dsh[\\/]lib[\\/]bin\.js)"/

/** The harness that the `dsh` in `folder` starts, if that is a link to it or a launcher. */
function harnessIn(folder: string): InstalledHarness | undefined {
  const launcher = join(folder, process.platform === 'win32' ? 'dsh.cmd' : 'dsh')
  if (!existsSync(launcher)) return undefined
  const target = realpathSync(launcher)
  const program = target.endsWith('bin.js') ? target : LAUNCHED.exec(readText(target))?.[1]
  const manifest = program && resolve(folder, program, '../../package.json')
  return manifest && existsSync(manifest) ? { manifest: realpathSync(manifest), version: readManifest(manifest).version ?? '' } : undefined
}

/** The `dsh` on `PATH`, or else the harness that last started with the plugin. */
export function findHarness(home: string): InstalledHarness | undefined {
  for (const folder of (process.env.PATH ?? '').split(delimiter).filter(Boolean)) {
    const harness = harnessIn(folder)
    if (harness !== undefined) return harness
  }
  return lastStartedHarness(home)
}

/** Makes `koffi` mean the harness's own copy, as it does inside a running harness. */
export function borrowKoffi({ manifest }: InstalledHarness): void {
  const parentURL = pathToFileURL(manifest).href
  registerHooks({ resolve: (specifier, context, next) => next(specifier, specifier === 'koffi' ? { ...context, parentURL } : context) })
}
