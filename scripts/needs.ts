// What test files need installed, read from their sources, so that nothing is installed under a running distro.
//   needs.ts FILE…      the parts of scripts/setup that those files need
//   needs.ts --packages every apt: and conda: package that any test names
//   needs.ts --quick    the files of the quick lane

import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'

const CHECKOUT = join(import.meta.dirname, '..')
const IMPORT = /(?:^(?:import|export) (?!type )(?:[^']*? from )?|\bimport\()'(\.[^']+\.ts)'/gm
const TURNS = /\btestTurns\('([^']+)'/g
const PART = /\bneed\('([\w-]+)'\)/g
const BED_SCRIPT = /'scripts\/(?:drive|demo)'/
const PACKAGE = /['"`]((?:apt|conda):[a-z\d][\w.+=-]*)['"`]/g

/** What the bed installs only for some of its options, and the words by which a test chooses those. */
const BY_OPTION: Record<string, RegExp> = {
  'wine': /['"]wine-(?:wsl|bash)['"]|\bWindows\.start\(/,
  'msys2': /['"]wine-bash['"]|import \{[^}]*\b(?:standInArchive|packStandInPayload)\b/,
  'debian': /root: 'debian'/,
  'debian-13': /['"]debian-13['"]/,
  'node12': /'12'/,
  'old-bubblewrap': /'old'/,
  'apt:zsh': /\bzsh\b/,
  'apt:fish': /\bfish\b/,
}

/** Every run has these. */
const TOOL_CHAIN = ['node24', 'pnpm', 'packages', 'harness']
/** A test stays out of the quick lane by using the helpers that run pnpm, or by a comment that gives its reason. */
const SLOW_HELPER = 'test/bed/install.ts'
const SLOW_COMMENT = /^\/\/ Not quick: /m

function capturesOf(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, captured]) => captured as string)
}

function packagesIn(name: string, text: string): string[] {
  if (!name.endsWith('.json')) return capturesOf(text, PACKAGE)
  const { needs = [] }: { needs?: string[] } = JSON.parse(text)
  return needs.map((need) => (need.includes(':') ? need : `apt:${need}`))
}

function sortedSet(items: string[]): string[] {
  return [...new Set(items)].toSorted()
}

/** The text of a test file, of the helpers that it imports and of the turns that it plays, by path from `root`. */
function sourcesOf(file: string, root: string): Map<string, string> {
  const sources = new Map<string, string>()
  const names = new Set([file])
  for (const name of names) {
    const text = readFileSync(join(root, name), 'utf8')
    sources.set(name, text)
    const imports = capturesOf(text, IMPORT).map((path) => join(dirname(name), path))
    const turns = capturesOf(text, TURNS).flatMap((folder) => globSync(`test/turns/${folder}/*.json`, { cwd: root }))
    for (const next of [...imports, ...turns]) if (next.startsWith('test/') && existsSync(join(root, next))) names.add(next)
  }
  return sources
}

/** The parts of scripts/setup that a test file needs, beyond the tool chain. With `wsl` among them, it needs root. */
export function partsOf(file: string, root = CHECKOUT): string[] {
  const sources = [...sourcesOf(file, root)]
  const named = sources.flatMap(([name, text]) => [
    ...capturesOf(text, PART).filter((part) => name === file || !(part in BY_OPTION)),
    ...packagesIn(name, text),
    ...(BED_SCRIPT.test(text) ? ['wsl'] : []),
  ])
  const ownText = sources.flatMap(([name, text]) => (name === file || !name.startsWith('test/bed/') ? [text] : [])).join('\n')
  const chosen = Object.entries(BY_OPTION).flatMap(([part, words]) => (named.includes('wsl') && words.test(ownText) ? [part] : []))
  return sortedSet([...named, ...chosen]).filter((part) => !TOOL_CHAIN.includes(part))
}

export function allPackages(root = CHECKOUT): string[] {
  const names = globSync(['test/**/*.ts', 'test/turns/*/*.json'], { cwd: root })
  const named = names.flatMap((name) => packagesIn(name, readFileSync(join(root, name), 'utf8')))
  return sortedSet([...named, ...Object.keys(BY_OPTION).filter((part) => part.includes(':'))])
}

export function quickFiles(root = CHECKOUT): string[] {
  const files = globSync('test/**/*.test.ts', { cwd: root })
  const isSlow = (file: string): boolean =>
    [...sourcesOf(file, root)].some(([name, text]) => name === SLOW_HELPER || SLOW_COMMENT.test(text))
  return sortedSet(files.filter((file) => partsOf(file, root).length === 0 && !isSlow(file)))
}

function answer(args: string[]): string[] {
  if (args[0] === '--packages') return allPackages()
  if (args[0] === '--quick') return quickFiles()
  return sortedSet(args.flatMap((file) => partsOf(relative(CHECKOUT, resolve(file)))))
}

if (import.meta.main) for (const line of answer(process.argv.slice(2))) console.log(line)
