// Where the generator finds the runtime, relative to the project's root, and which pages it writes.

export const GUEST_SOURCE = 'runtime-src/guest/main.ts'
export const BROWSER_SOURCE = 'runtime-src/browser/index.tsx'
export const CLI_SOURCE = 'runtime-src/doctor/cli.ts'
export const CLI_ENTRY = 'cli'

export function rowSource(entry: string): string {
  return `runtime-src/harness/rows/${entry}.ts`
}

/** In the order of the manual's sidebar. */
export const REFERENCE_PAGES = ['rows', 'tools', 'errors', 'sandbox', 'caches', 'variables', 'limits', 'doctor', 'harness']
