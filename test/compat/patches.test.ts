// Every patch of the harness stands in one table. The source is searched for other ways to patch, and a running harness is compared.
import { join } from 'node:path'
import { Node, Project, SyntaxKind } from 'ts-morph'
import { expect, it, onTestFinished } from 'vitest'
import { type Patch, PATCHES } from '../../runtime-src/harness/compat/patch-table.ts'
import { checkout } from '../bed/cache.ts'
import { bash } from '../e2e/calls.ts'
import { startHarness } from './harness.ts'
import { original } from './stand-in/plugin-view.ts'

const INSTALLER = 'compat/patches.ts'
const SOURCE = join(checkout, 'runtime-src/harness/')
const project = new Project()
const files = project.addSourceFilesAtPaths(`${SOURCE}**/*.ts`)

/** Each way to change an object's behaviour for all who hold it. A lent tool is the session's own copy. */
function patchesIn(file: (typeof files)[number]): string[] {
  const reflection = /^(?:Object|Reflect)\.(?:definePropert(?:y|ies)|setPrototypeOf|deleteProperty|set)$/
  const calls = file.getDescendantsOfKind(SyntaxKind.CallExpression).filter((call) => {
    const [first] = call.getArguments()
    return reflection.test(call.getExpression().getText()) || /^'internal\/(?:get|set|listener)'$/.test(first?.getText() ?? '')
  })
  const assignments = file.getDescendantsOfKind(SyntaxKind.BinaryExpression).filter((assignment) => {
    const [left, right] = [assignment.getLeft(), assignment.getRight()]
    const isMember = Node.isPropertyAccessExpression(left) || Node.isElementAccessExpression(left)
    if (!isMember || assignment.getOperatorToken().getText() !== '=' || /^(?:this|tool|ranker)\./.test(left.getText())) return false
    return Node.isArrowFunction(right) || Node.isFunctionExpression(right) || /\.bind\(|\bprototype\b/.test(assignment.getText())
  })
  return [...calls, ...assignments].map((node) => node.getText().split('\n')[0])
}

it('only the installer patches', () => {
  const patching = files.filter((file) => patchesIn(file).length > 0).map((file) => file.getFilePath().replace(SOURCE, ''))
  expect(patching).toEqual([INSTALLER])
})

it.each([
  'service.spawn = function () {}',
  'ctx.fs[name] = () => 1',
  'Provider.prototype.list = wrapped',
  "Object.defineProperty(ctx, 'fs', { get })",
  "Reflect.set(service, 'spawn', wrapped)",
  "ctx.on('internal/get', listener)",
])('the search sees %s', (text) => {
  expect(patchesIn(new Project({ useInMemoryFileSystem: true }).createSourceFile('a.ts', text))).toHaveLength(1)
})

it('each entry of the table is installed somewhere', () => {
  const installs = /\b(?:patchMethods|patchServices|watchServices)\([\w.]+, '(\w+)'/g
  const used = files.flatMap((file) => [...file.getFullText().matchAll(installs)].map(([, name]) => name))
  expect([...new Set(used)].toSorted()).toEqual(
    Object.keys(PATCHES)
      .filter((name) => name !== 'pageViews')
      .toSorted(),
  )
})

it("the page's views are wrapped in one file, as the table says", () => {
  const { inPage, targets } = PATCHES.pageViews
  const browser = new Project().addSourceFilesAtPaths(join(checkout, 'runtime-src/browser/**/*.{ts,tsx}'))
  const patching = browser.filter((file) => /\.component = /.test(file.getFullText()) || patchesIn(file).length > 0)
  expect(patching.map((file) => file.getFilePath())).toEqual([join(checkout, 'runtime-src', inPage)])
  const views = patching[0].getVariableDeclarationOrThrow('VIEWS').getInitializerIfKindOrThrow(SyntaxKind.ArrayLiteralExpression)
  expect(views.getElements()).toHaveLength(targets.length)
  for (const target of targets) expect(patching[0].getFullText()).toContain(target)
})

/** The functions and getters of every service, of its classes, and of every plugin's context, by `owner.member`. */
function behaviourOf(root: any): Map<object, Map<string, unknown>> {
  const services = Object.getOwnPropertySymbols(root.reflect.store).map((key) => root.reflect.store[key])
  const holders: [string, any][] = [...root.registry.values()].flatMap(({ name, fibers }: any) => [...fibers].map(({ ctx }) => [name, ctx]))
  for (const { name, value } of services) {
    for (let holder = original(value); holder instanceof Object; holder = Object.getPrototypeOf(holder)) holders.push([name, holder])
  }
  const members = ([owner, holder]: [string, any]) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder)).flatMap(([name, { value, get }]): [string, unknown][] =>
      get || typeof value === 'function' ? [[`${owner}.${name}`, get ?? value]] : [],
    )
  return new Map(holders.map((entry) => [entry[1], new Map(members(entry))]))
}

it('a running harness is changed only as the table says', async () => {
  const harness = await startHarness({ installed: false })
  onTestFinished(harness.dispose)
  const before = behaviourOf(harness.root)
  await harness.install()
  expect((await (await harness.open()).prompt([bash('id -un')])).texts).toEqual(['dev\n'])

  const changed = [...behaviourOf(harness.root)].flatMap(([holder, members]) =>
    [...members].flatMap(([name, now]) => (before.has(holder) && before.get(holder)!.get(name) !== now ? name : [])),
  )
  const isListed = (name: string) =>
    Object.values<Patch>(PATCHES).some((patch) => {
      if ('inPage' in patch) return false
      const [owner, member] = name.split('.')
      const members = 'services' in patch ? [...patch.services, 'get'] : patch.methods
      return patch.targets.includes(owner) && (members === 'all' || members.includes(member))
    })
  expect(changed).toEqual(expect.arrayContaining(['systemPrompt.assemble', 'tool-skill.skills', 'fs.writeText']))
  expect(changed.filter((name) => !isListed(name))).toEqual([])
})
