import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Context } from '@deepseek-ai/cordis'
import { DESKTOP_PROFILE } from '../../base/command-spelling.ts'
import { PosixEnvError } from '../../base/errors.ts'
import type { InstalledHarness } from '../../doctor/started-harness.ts'

interface ProfileContext {
  name?: string
  installAnchor?: string
}

const ROOT = Symbol.for('cordis.root')

/** 0.2.2 keeps the root under a symbol, and throws at `ctx.root`. */
export function rootOf(ctx: Context): Context {
  return (Reflect.get(ctx, ROOT) as Context | undefined) ?? ctx.root
}

/** The provider that Windows sessions use, also from inside the group. */
export function hostService<Name extends 'fs' | 'subprocess'>(ctx: Context, name: Name): Context[Name] {
  return rootOf(ctx).get(name)!
}

function profileContext(ctx: Context): ProfileContext {
  return (ctx.get('profileContext') as ProfileContext | undefined) ?? {}
}

export function profileName(ctx: Context): string {
  return profileContext(ctx).name ?? DESKTOP_PROFILE
}

/** All the harness's packages have one version. Undefined if no manifest can be read. */
export function runningHarness(ctx: Context): InstalledHarness | undefined {
  try {
    const manifest = profileContext(ctx).installAnchor ?? createRequire(import.meta.url).resolve('@deepseek-ai/dsh-tools/package.json')
    return { manifest, version: (JSON.parse(readFileSync(manifest, 'utf8')) as { version: string }).version }
  } catch {
    return undefined
  }
}

export function harnessVersion(ctx: Context): string | undefined {
  return runningHarness(ctx)?.version
}

/** Harness 0.1's web API takes no credential, so a confined command could call it and grant itself any folder. */
export function oldHarnessRefusal(ctx: Context): PosixEnvError | undefined {
  const version = harnessVersion(ctx) ?? ''
  return /^0\.[01]\./.test(version) ? new PosixEnvError('HARNESS_TOO_OLD', { version }) : undefined
}
