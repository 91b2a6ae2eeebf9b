import { readdirSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { Project, SyntaxKind } from 'ts-morph'
import { expect, it } from 'vitest'

/** The exports that were found in the source of harness 0.2 as well. Look there before adding one. */
const IN_BOTH_GENERATIONS: Record<string, string[]> = {
  '@deepseek-ai/cordis': ['Context', 'Service'],
  '@deepseek-ai/dsh-fs': ['FileSystem', 'FsError', 'FsTargetKey', 'FsVersion'],
  '@deepseek-ai/dsh-home-paths': ['dshHomePath', 'resolveDshHome'],
  '@deepseek-ai/dsh-host-directory-picker': ['DirectoryPickerError'],
  '@deepseek-ai/dsh-host-directory-picker-browse': ['default', 'fullyQualified'],
  '@deepseek-ai/dsh-llm': ['HarnessError'],
  '@deepseek-ai/dsh-sandbox': ['SandboxProvider', 'sandboxDenialMarker'],
  '@deepseek-ai/dsh-scope': ['createScope', 'scopeChainOf', 'scopeOf', 'scopeParentOf', 'scopeTarget'],
  '@deepseek-ai/dsh-shell': ['ShellExecutor', 'parseExitStatus'],
  '@deepseek-ai/dsh-skill-filesystem': ['FileSystemSkillProvider'],
  '@deepseek-ai/dsh-subprocess': ['SubprocessRuntime', 'scrubbedParentEnv'],
  '@deepseek-ai/dsh-tool-bash': [],
  '@deepseek-ai/dsh-tools': ['defineTool'],
  '@deepseek-ai/schemastery': ['default'],
}

const lib = new URL('../../generated/lib/', import.meta.url)
const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))
const project = new Project({ useInMemoryFileSystem: true })
const modules = readdirSync(lib)
  .filter((name) => name.endsWith('.js'))
  .map((name) => project.createSourceFile(name, readFileSync(new URL(name, lib), 'utf8')))
const statics = modules.flatMap((module) => module.getImportDeclarations())
const lazy = modules
  .flatMap((module) => module.getDescendantsOfKind(SyntaxKind.ImportKeyword))
  .flatMap(
    (keyword) =>
      keyword.getParentIfKind(SyntaxKind.CallExpression)?.getArguments()[0]?.asKind(SyntaxKind.StringLiteral)?.getLiteralValue() ?? [],
  )
const packages = [...statics.map((declaration) => declaration.getModuleSpecifierValue()), ...lazy]
  .filter((specifier) => !specifier.startsWith('.') && !isBuiltin(specifier))
  .map((specifier) => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)![0])
// The harness ships koffi, which has a build script that a profile would have to approve.
const isOfHarness = (name: string) => name.startsWith('@deepseek-ai/') || name === 'koffi'
const imported = (ofHarness: boolean) => [...new Set(packages)].filter((name) => isOfHarness(name) === ofHarness).toSorted()

it("declares as optional peers exactly the harness's packages that it imports, and the rest as dependencies", () => {
  expect(Object.keys(manifest.peerDependencies).toSorted()).toEqual(imported(true))
  expect(manifest.peerDependenciesMeta).toEqual(Object.fromEntries(imported(true).map((name) => [name, { optional: true }])))
  expect(Object.keys(manifest.dependencies).toSorted()).toEqual(imported(false))
})

it('admits the same harness versions in its engines and in every peer', () => {
  const ranges = Object.entries(manifest.peerDependencies)
    .filter(([name]) => name.startsWith('@deepseek-ai/dsh-'))
    .map(([, range]) => range)
  expect(new Set([manifest.engines.dsh, ...ranges])).toEqual(new Set(['>=0.2.0-0 <0.3.0-0']))
})

it('imports statically only what both generations export', async () => {
  for (const declaration of statics.filter((each) => each.getModuleSpecifierValue().startsWith('@deepseek-ai/'))) {
    const specifier = declaration.getModuleSpecifierValue()
    const names = [...declaration.getNamedImports().map((each) => each.getName()), ...(declaration.getDefaultImport() ? ['default'] : [])]
    expect.soft(IN_BOTH_GENERATIONS[specifier], specifier).toEqual(expect.arrayContaining(names))
    expect(Object.keys(await import(specifier)), specifier).toEqual(expect.arrayContaining(names))
  }
})
