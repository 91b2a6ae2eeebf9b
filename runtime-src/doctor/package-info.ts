import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

export interface PackageManifest {
  name?: string
  version?: string
  engines?: { dsh?: string }
  dependencies?: Record<string, string>
  dsh?: { profile?: { bundles?: string[] } }
}

/** Reads a UTF-8 file, and drops its byte order mark. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path))
}

export function readManifest(path: string): PackageManifest {
  return JSON.parse(readText(path)) ?? {}
}

/** The path of a file in the plugin's package. This module and its bundle are both two folders below it. */
export function packageFile(name: string): string {
  return fileURLToPath(new URL(`../../${name}`, import.meta.url))
}

export const PLUGIN = readManifest(packageFile('package.json')) as { name: string; version: string; engines: { dsh: string } }
