import { defineConfig } from 'vitest/config'
import { harnessImporter, isHarnessPackage } from './test/bed/harness-imports.ts'
import { MEASURED_GUEST } from './test/coverage/guest.ts'

const measuring = process.argv.includes('--coverage')

export default defineConfig({
  plugins: [
    // As in the bundles, a shell program is imported as its text.
    { name: 'shell-files', transform: (text, id) => (id.endsWith('.sh') ? `export default ${JSON.stringify(text)}` : undefined) },
    {
      name: 'measured-guest',
      apply: () => measuring,
      transform: (text, id) =>
        id.endsWith('/wsl/bootstrap.ts') ? text.replace(/["']#guest["']/, JSON.stringify(MEASURED_GUEST)) : undefined,
    },
    {
      name: 'tested-harness',
      enforce: 'pre',
      resolveId(id) {
        return isHarnessPackage(id) ? this.resolve(id, harnessImporter) : undefined
      },
    },
  ],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/bed/harness-imports.ts'],
    env: measuring ? { GUEST_COVERAGE: '1' } : {},
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // A poll waits for an event and measures no speed. The default of 1 s is too short for a busy machine.
    expect: { poll: { timeout: 30_000 } },
    // What runs in vitest's own processes is measured, and the guests that those start. Code that a booted harness, Wine
    // or a command line runs counts as not covered. The provider adds the guest's files.
    coverage: {
      provider: 'custom',
      customProviderModule: 'test/coverage/provider.ts',
      include: ['generator/**/*.ts', 'runtime-src/**/*.ts'],
      exclude: ['runtime-src/guest/**', 'test/**', '**/*.d.ts'],
      reporter: ['text-summary', 'html', 'json-summary'],
      thresholds: { lines: 85, statements: 83, functions: 84, branches: 76 },
    },
  },
})
