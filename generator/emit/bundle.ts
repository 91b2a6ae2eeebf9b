/** Bundles the runtime into `generated/lib/`: the rows and the command line for Windows, and one file each for the guest and the browser. */
import { existsSync, realpathSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { isBuiltin } from 'node:module'
import { basename, join, relative, resolve, sep } from 'node:path'
import { build, type BuildFailure, type BuildOptions, type Message, type Metafile, type Plugin, transform } from 'esbuild'
import { type Fault, FaultsError } from '../faults.ts'
import { BROWSER_SOURCE, CLI_ENTRY, CLI_SOURCE, GUEST_SOURCE, rowSource } from '../layout.ts'
import type { Files, Model, Row } from '../spec/types.ts'
import { commonImports } from './common-chunk.ts'

const BANNER = '// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.'
const SHEBANG = '#!/usr/bin/env node\n'
const GUEST_TARGET = 'node12.22'

/** Serves generated/ from memory, as the copy on disk may be stale and must not be touched yet. */
function generatedSources(root: string, sources: Files): Plugin {
  return {
    name: 'generated-sources',
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, ({ path, importer, kind }) => {
        if (kind === 'entry-point') return undefined
        const target = resolve(importer, '..', path)
        const name = relative(join(root, 'generated'), target).replaceAll(sep, '/')
        if (name.startsWith('../')) return undefined
        if (name in sources) return { path: target, pluginData: sources[name] }
        return { errors: [{ text: `the spec generates no generated/${name}` }] }
      })
      // Esbuild resolves packages only from a folder that exists.
      bundler.onLoad({ filter: /\.ts$/ }, ({ pluginData: contents }) => contents && { contents, loader: 'ts', resolveDir: root })
    },
  }
}

/**
 * Reads a source file without its byte order mark and carriage returns, which would change a source map or break a shell program.
 * `appended` has text for the end of some, by their paths from the root.
 */
function cleanSources(root: string, appended: ReadonlyMap<string, string>): Plugin {
  return {
    name: 'clean-sources',
    setup(bundler) {
      bundler.onLoad({ filter: /\.(?:ts|sh)$/ }, async ({ path }) => {
        const text = new TextDecoder().decode(await readFile(path)).replaceAll('\r\n', '\n')
        const ending = appended.get(relative(root, path).replaceAll(sep, '/')) ?? ''
        return { contents: text + ending, loader: path.endsWith('.sh') ? 'text' : 'ts' }
      })
    },
  }
}

const builtinsOnly: Plugin = {
  name: 'builtins-only',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      kind === 'entry-point' || isBuiltin(path)
        ? undefined
        : { errors: [{ text: `the guest cannot import "${path}": the distro has only Node's own modules` }] },
    )
  },
}

function faultOf({ location, text }: Message): Fault {
  return { file: location?.file ?? 'runtime-src', line: location?.line ?? 1, column: (location?.column ?? 0) + 1, cause: text }
}

/** Names each chunk after its last module, which imports the others, instead of its hash. So an edit renames no file. */
function withStableNames(files: Files, { outputs }: Metafile): Files {
  const names = new Map(
    Object.entries(outputs).map(([path, { inputs, entryPoint = '' }]) => {
      // A chunk without modules forwards a lazy import, or holds esbuild's helpers.
      const last = Object.keys(inputs).at(-1) ?? `glue/${entryPoint}`
      return [basename(path), `chunk-${last.replace(/runtime-src\/|\.\w+$|\/$/g, '').replace(/\W+/g, '-')}.js`]
    }),
  )
  const renamed = (text: string): string => text.replace(/chunk-[A-Z0-9]{8}\.js/g, (hashed) => names.get(hashed) ?? hashed)
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [renamed(name), renamed(text)]))
}

async function bundle(
  root: string,
  options: BuildOptions,
  appended = new Map<string, string>(),
): Promise<{ files: Files; metafile: Metafile }> {
  const result = await build({
    ...options,
    plugins: [...options.plugins!, cleanSources(realpathSync(root), appended)],
    absWorkingDir: root,
    outdir: 'generated/lib',
    bundle: true,
    write: false,
    metafile: true,
    chunkNames: 'chunk-[hash]',
    platform: 'node',
    packages: 'external',
    loader: { '.css': 'text' },
    logLevel: 'silent',
    // Given here, so that no tsconfig.json above the checkout changes the output.
    tsconfigRaw: { compilerOptions: { strict: true } },
  }).catch((error: BuildFailure) => {
    throw Array.isArray(error.errors) ? new FaultsError(error.errors.map(faultOf)) : error
  })
  if (result.warnings.length > 0) throw new FaultsError(result.warnings.map(faultOf))
  const files = Object.fromEntries(result.outputFiles.map(({ path, text }) => [`lib/${basename(path)}`, text]))
  return { files: withStableNames(files, result.metafile), metafile: result.metafile }
}

/**
 * The rows and the command line. They share chunks, so that a module's state exists once. Source maps give a stack trace the
 * real modules: one file for each module would too, but Node would load them nearly twice as slowly at every boot.
 */
async function bundleHost(root: string, rows: Row[], generated: Plugin): Promise<Files> {
  const entryPoints = Object.fromEntries(rows.map(({ entry }) => [entry, rowSource(entry)]))
  if (existsSync(join(root, CLI_SOURCE))) entryPoints[CLI_ENTRY] = CLI_SOURCE
  const options: BuildOptions = {
    entryPoints,
    format: 'esm',
    splitting: true,
    target: 'node22',
    charset: 'utf8',
    sourcemap: true,
    sourcesContent: false,
    banner: { js: BANNER },
    plugins: [generated],
  }
  const { metafile } = await bundle(root, options)
  const rowSources = rows.map(({ entry }) => rowSource(entry))
  const { files } = await bundle(root, options, commonImports(metafile, rowSources))
  const cli = files[`lib/${CLI_ENTRY}.js`]
  return cli === undefined || cli.startsWith('#!') ? files : { ...files, [`lib/${CLI_ENTRY}.js`]: SHEBANG + cli }
}

/** The guest crosses to the distro at every start, so it carries no comments, but stays readable for stack traces. */
async function bundleGuest(root: string, generated: Plugin): Promise<Files> {
  if (!existsSync(join(root, GUEST_SOURCE))) return {}
  // Esbuild drops every comment only along with the whitespace, which the second pass puts back.
  const { files: compact } = await bundle(root, {
    entryPoints: [GUEST_SOURCE],
    format: 'cjs',
    target: GUEST_TARGET,
    minifyWhitespace: true,
    legalComments: 'none',
    plugins: [generated, builtinsOnly],
  })
  const { code } = await transform(Object.values(compact).join(''), { target: GUEST_TARGET })
  return { 'lib/guest.cjs': code }
}

/** The page's loader runs the module as a function, and gives it React and the page's components through `require`. */
async function bundleBrowser(root: string, packageName: string, generated: Plugin): Promise<Files> {
  if (!existsSync(join(root, BROWSER_SOURCE))) return {}
  const { files } = await bundle(root, {
    entryPoints: { client: BROWSER_SOURCE },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    jsx: 'automatic',
    target: 'es2023',
    charset: 'utf8',
    banner: { js: `${BANNER}\nwindow.__ModuleLoader__.load({ id: ${JSON.stringify(packageName)}, factory(require) {\nconst module = {};` },
    footer: { js: 'return module.exports;\n} });' },
    plugins: [generated],
  })
  return files
}

export async function generateBundles(root: string, { rows, packageName }: Model, sources: Files): Promise<Files> {
  const generated = generatedSources(root, sources)
  return {
    ...(await bundleHost(root, rows, generated)),
    ...(await bundleGuest(root, generated)),
    ...(await bundleBrowser(root, packageName, generated)),
  }
}
