// Esbuild makes a chunk for each set of entry points that share a module. That gives dozens of small files, and Node resolves
// every import between them at each boot. So every entry point imports the rows' common modules, which puts those in one chunk.
// A module that needs a package stays out of it, so that a missing package costs only the rows that use it.
import { isBuiltin } from 'node:module'
import { posix } from 'node:path'
import type { Metafile } from 'esbuild'

/** These modules, and all the modules and packages that load with them. */
function staticClosure({ inputs }: Metafile, modules: string[]): string[] {
  const reached = new Set(modules)
  for (const module of reached) {
    for (const { path, kind } of inputs[module]?.imports ?? []) if (kind === 'import-statement') reached.add(path)
  }
  return [...reached]
}

/** The import statements to append to each entry point, by its path from the root. `metafile` is that of a build without them. */
export function commonImports(metafile: Metafile, rowSources: string[]): Map<string, string> {
  const outputs = Object.values(metafile.outputs)
  const entryPoints = outputs.flatMap(({ entryPoint }) => entryPoint ?? [])
  const bundled = new Set(outputs.flatMap(({ inputs }) => Object.keys(inputs)))
  // An import that esbuild dropped as unused keeps its relative path.
  const isPackage = (path: string): boolean => !(path in metafile.inputs || isBuiltin(path) || path.startsWith('.'))
  const common = staticClosure(metafile, rowSources).filter(
    (module) => bundled.has(module) && !entryPoints.includes(module) && !staticClosure(metafile, [module]).some(isPackage),
  )
  const importsIn = (folder: string): string =>
    common.map((module) => `\nimport ${JSON.stringify(`./${posix.relative(folder, module)}`)}`).join('')
  return new Map(entryPoints.map((entryPoint) => [entryPoint, importsIn(posix.dirname(entryPoint))]))
}
