// This folder owns `pnpm gen`: `spec/` loads and checks the YAML, `emit/` turns it into files, and `output.ts` writes them.
import { realpathSync } from 'node:fs'
import { generateBundles } from './emit/bundle.ts'
import { generateCaches } from './emit/caches.ts'
import { generateCatalogs } from './emit/catalogs.ts'
import { generateDocs } from './emit/docs.ts'
import { generateHarness } from './emit/harness.ts'
import { generateLocales, generatePageModule } from './emit/page.ts'
import { generatePatches } from './emit/patch.ts'
import { generateRow } from './emit/rows.ts'
import { generateSecrets } from './emit/secrets.ts'
import { generateSpecTypes } from './emit/spec-types.ts'
import { generateTool } from './emit/tools.ts'
import { loadModel } from './spec/load.ts'
import type { Files } from './spec/types.ts'

/** What generated/ should hold for the project at `root`. Writes nothing, and throws `FaultsError` for bad input. */
export async function generate(root: string): Promise<Files> {
  const model = loadModel(root)
  const modules = await Promise.all([...model.rows.map(generateRow), ...model.tools.map(generateTool)])
  const sources: Files = Object.assign(
    generateCatalogs(model),
    generateHarness(model),
    generateSecrets(model),
    generateCaches(model),
    generatePageModule(model),
    ...modules,
  )
  return {
    ...sources,
    ...(await generateSpecTypes()),
    ...generatePatches(model),
    ...generateLocales(model),
    ...generateDocs(model),
    // Esbuild names each module by its real path, relative to this one.
    ...(await generateBundles(realpathSync.native(root), model, sources)),
  }
}
