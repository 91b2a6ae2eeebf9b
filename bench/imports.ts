// Loaded before the benchmark. On Linux it measures the tested harness; on Windows, the packages of the checkout.
await import(process.platform === 'win32' ? '../test/bed/shell-imports.ts' : '../test/bed/harness-imports.ts')
