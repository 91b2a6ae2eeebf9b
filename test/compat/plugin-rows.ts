// The plugin's patch, for a harness in this process that takes itself for Windows.
import { randomUUID } from 'node:crypto'
import { registerHooks } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { constants, Script } from 'node:vm'
import { loadOverlayPatches } from '@deepseek-ai/dsh-app-boot'
import { HARNESS_MEMBERS } from '../../generated/harness.ts'
import { checkout } from '../bed/cache.ts'
import type { Wsl } from '../bed/wsl.ts'

const GENERATED = join(checkout, 'generated')

const importByNode = new Script('(url) => import(url)', {
  importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
}).runInThisContext()

/** A fresh copy of the built rows, for which a package of the harness's lacks the export `package#name`. */
async function builtRows(absent: string | undefined) {
  const copy = `?copy=${randomUUID()}`
  const [file, name] = absent?.split('#') ?? []
  const real = file && import.meta.resolve(`@deepseek-ai/${file}`)
  const kept = real ? Object.keys(await importByNode(real)).filter((key) => key !== name) : []
  const rest = `data:text/javascript,${encodeURIComponent(`export { ${kept.join(', ')} } from ${JSON.stringify(real)}`)}`
  const hooks = registerHooks({
    resolve(specifier, context, next) {
      if (!context.parentURL?.endsWith(copy)) return next(specifier, context)
      if (specifier === `@deepseek-ai/${file}`) return { url: rest, shortCircuit: true }
      const found = next(specifier, context)
      return specifier.startsWith('./') ? { ...found, url: found.url + copy } : found
    },
  })
  return { load: (entry: string) => importByNode(pathToFileURL(join(GENERATED, `lib/${entry}.js`)).href + copy), hooks }
}

function flatten(rows: any[]): any[] {
  return rows.flatMap((row) => [row, ...flatten(row.insert ?? (row.group ? row.config : []))])
}

/** Makes the rows' modules known to the loader, and returns the patch. `without` may name services and one export. */
export async function pluginRows(root: any, wsl: Wsl, without: string[]): Promise<object[]> {
  const absent = (kind: string) =>
    HARNESS_MEMBERS.filter((member) => member.kind === kind && without.includes(member.name)).map(({ name }) => name)
  const [absentExport] = absent('export')
  const built = absentExport ? await builtRows(absentExport) : undefined
  root.effect(() => () => built?.hooks.deregister())
  const load = built?.load ?? ((entry: string) => import(`../../runtime-src/harness/rows/${entry}.ts`))
  const isolate = Object.fromEntries(absent('service').map((name) => [name, true]))

  const patch = loadOverlayPatches('test', join(GENERATED, 'cordis.patch.yml'))
  for (const row of flatten(patch)) {
    // The pinned bash cannot run on Linux, and the other two need a page.
    if (['win-bash', 'directory-picker-wsl', 'posix-page'].includes(row.id)) row.disabled = true
    if (row.disabled?.__jsExpr) row.disabled.__jsExpr = row.disabled.__jsExpr.replaceAll('process.platform', "'win32'")
    const entry = /^dsh-posix-env\/(.*)/.exec(row.name)?.[1]
    if (entry === undefined || row.disabled === true) continue
    const module = load(entry)
    await module.catch(() => {})
    root.loader.builtins[row.name] = module
    row.name = `cordis:${row.name}`
    Object.assign(row, { inject: ['standIn'], isolate })
  }
  return [
    ...patch,
    { id: 'wsl-shell', config: { wslPath: wsl.wslPath } },
    { id: 'subprocess-wsl', config: { wslPath: wsl.wslPath } },
    { id: 'wsl-session', config: { shareRoots: [wsl.shareRoot] } },
  ]
}
