// Preloaded into the harness. As on Windows, watching anything on the share fails.
const fs = require('node:fs')

const { watch } = fs
fs.watch = (path, ...rest) => {
  if (!String(path).startsWith(process.env.UNWATCHABLE_SHARE)) return watch(path, ...rest)
  throw Object.assign(new Error(`EISDIR: illegal operation on a directory, watch '${path}'`), { code: 'EISDIR' })
}
require('node:module').syncBuiltinESMExports()
