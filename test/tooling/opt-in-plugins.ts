// The harness's wheel has no hooks or LSP plugin. The tests use the last ones that its makers put on npm, which are 0.0.1.
// Where those use what harness 0.2 no longer has, their text is changed to what 0.2's own source has in that place.
import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkout } from '../bed/cache.ts'

type Change = [before: string | RegExp, after: string]

// packages/experimental/hooks-claude-code/src/index.ts, and runner.ts of packages/experimental/hook-protocol
const BRIDGE: Change[] = [
  ['ctx.on("agent/session-start"', 'ctx.on("agent/created"'],
  [/detached\.track\((runPoint\("SessionStart"[^]*?\n\t\t\}\))\);/, 'const run = $1; detached.track(run); return run;'],
  [
    /runHook\(ctx\.(?:shell|bash),/,
    'runHook({ resolve: (request) => ctx.shell.resolve(request), run: async (spec) => (await ctx.shell.execute(spec)).result() },',
  ],
  [/const inject = .*/, 'const inject = ["shell", "agents", "workingDirectory"];'],
  ['opts.agent?.session.header.cwd', 'opts.agent && ctx.workingDirectory.get(opts.agent.session)'],
  ['agent.session.events', 'agent.session.snapshotEvents()'],
  [/kind: "plugin",\s*plugin: /, 'kind: '],
]

const MOVED_HELPER: Change = ['{ assertNever } from "@deepseek-ai/dsh-llm"', '{ assertNever } from "@deepseek-ai/dsh-util-values"']

const CHANGES: Record<string, Change[]> = {
  'hooks-claude-code': BRIDGE,
  'hooks-codex': BRIDGE,
  'lsp-stdio': [MOVED_HELPER],
  // packages/lsp/tool-lsp/src/index.ts
  'tool-lsp': [
    MOVED_HELPER,
    ['const inject = [', 'const inject = ["workingDirectory",'],
    ['= sessionCwd(exec)', '= await ctx.workingDirectory.ensure(exec.agent, exec.signal)'],
  ],
}

const published = (name: string) => join(checkout, `node_modules/@deepseek-ai/dsh-${name}`)

function adaptedSource(name: string): string {
  return (CHANGES[name] ?? []).reduce(
    (source, [before, after]) => {
      const changed = source.replace(before, after)
      if (changed === source) throw new Error(`dsh-${name} no longer has ${before}`)
      return changed
    },
    readFileSync(join(published(name), 'lib/index.js'), 'utf8'),
  )
}

/** The plugin's module, for a harness in this process. */
export function importAdapted(name: string): Promise<any> {
  const folder = join(checkout, 'node_modules/.cache/opt-in-plugins')
  const [file, draft] = [join(folder, `${name}.mjs`), join(folder, `${name}.${process.pid}`)]
  mkdirSync(folder, { recursive: true })
  writeFileSync(draft, adaptedSource(name))
  renameSync(draft, file)
  return import(file)
}

/** Puts the plugins where `dsh plugin add` puts them. */
export function addOptInPlugins(profile: string) {
  for (const name of ['lsp', 'lsp-stdio', 'tool-lsp', 'hook-protocol', 'hooks-claude-code']) {
    const folder = join(profile, `node_modules/@deepseek-ai/dsh-${name}`)
    cpSync(published(name), folder, { recursive: true })
    writeFileSync(join(folder, 'lib/index.js'), adaptedSource(name))
    // The harness disables a plugin whose peer ranges leave out its version.
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    for (const peer of Object.keys(manifest.peerDependencies)) manifest.peerDependencies[peer] = '*'
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest))
  }
}

/** The rows that give a profile the tool `lsp`. */
export const LSP_ROWS = ['lsp', 'tool-lsp'].map((id) => ({ id, name: `@deepseek-ai/dsh-${id}` }))
