// Importing this file makes `@deepseek-ai/…` mean the tested harness's packages. The checkout has those of 0.1, for
// their types. A package that the harness lacks, such as an opt-in plugin, still comes from the checkout.
import './shell-imports.ts'
import { existsSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { HARNESS_BIN, harnessModules } from './harness.ts'

const modules = harnessModules('linux')

export function isHarnessPackage(specifier: string): boolean {
  const name = /^@deepseek-ai\/[^/]+/.exec(specifier)?.[0]
  return name !== undefined && existsSync(join(modules, name))
}

/** A module that finds the harness's packages by name. */
export const harnessImporter = join(modules, HARNESS_BIN)

const parentURL = pathToFileURL(harnessImporter).href
registerHooks({
  resolve: (specifier, context, next) => next(specifier, isHarnessPackage(specifier) ? { ...context, parentURL } : context),
})
