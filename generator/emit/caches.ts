import type { Files, Model } from '../spec/types.ts'
import { constant, literal, printModule } from './typescript.ts'

const NO_NAME = '(?!)'
/** For a spec that is older than these fields. */
const DEFAULTS = {
  defaults: {},
  settings: [],
  home: {
    readOnly: [],
    reserved: [],
    shared: [],
    bookkeeping: [],
    cacheVariables: NO_NAME,
    cacheNames: NO_NAME,
    scratchNames: NO_NAME,
    fileNames: NO_NAME,
  },
}

/** The guest types it with `spec/caches.ts`. */
export function generateCaches({ caches }: Model): Files {
  return { 'caches.ts': printModule('spec/caches.yaml', [constant('CACHES', literal({ ...DEFAULTS, ...caches }))]) }
}
