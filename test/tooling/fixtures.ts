import { join } from 'node:path'
import { buildSync } from 'esbuild'
import type { Distro } from '../bed/distro.ts'

/** The test's MCP server with its SDK, as one file. */
export function mcpServerSource(): string {
  const entryPoints = [join(import.meta.dirname, 'mcp-server.mjs')]
  return buildSync({ entryPoints, bundle: true, platform: 'node', write: false }).outputFiles[0].text
}

/** Writes files as the distro's user. What is no string is written as JSON. */
export function writeFiles(distro: Distro, folder: string, files: Record<string, unknown>) {
  for (const [name, content] of Object.entries(files)) {
    const input = typeof content === 'string' ? content : JSON.stringify(content)
    distro.sh(`mkdir -p "$(dirname '${folder}/${name}')" && cat >'${folder}/${name}'`, { input })
  }
}

/** A file of hooks, with one command for each event. */
export function hooksFile(commands: Record<string, string>, matcher?: string) {
  const groups = Object.entries(commands).map(([event, command]) => [event, [{ matcher, hooks: [{ type: 'command', command }] }]])
  return { hooks: Object.fromEntries(groups) }
}

export const C_PROJECT = {
  'shape.h': 'int area(int side);\n',
  'main.c': '#include "shape.h"\n#include <stdio.h>\nint main(void) {\n  puts("");\n  return area(2);\n}\n',
}

export const CLANGD = { command: 'clangd', args: ['--background-index=false'], extensionToLanguage: { '.c': 'c', 'H': 'c' } }
export const AT_AREA = { operation: 'goToDefinition', file_path: 'main.c', line: 5, character: 11 }
