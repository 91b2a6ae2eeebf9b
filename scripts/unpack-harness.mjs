// A row for the harness's executable. It copies the packages out of the executable's virtual file system into
// ./node_modules, and exits. Only `readdirSync` and `readFileSync` are sure to see that file system.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const SCOPE = '@deepseek-ai'
const MODULES = join(process.cwd(), 'node_modules')

function copy(from, to) {
  // The harness's own packages have one version, so they all go to the top, as npm would put them.
  const folder = basename(from) === SCOPE ? join(MODULES, SCOPE) : to
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(folder, entry.name)]
    if (entry.isDirectory()) {
      copy(source, target)
    } else {
      mkdirSync(folder, { recursive: true })
      writeFileSync(target, readFileSync(source))
    }
  }
}

export function apply() {
  const cordis = fileURLToPath(import.meta.resolve(`${SCOPE}/cordis`))
  copy(cordis.slice(0, cordis.indexOf(SCOPE)), MODULES)
  process.exit(0)
}
