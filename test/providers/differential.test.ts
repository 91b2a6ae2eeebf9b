// The same operations go to our providers and to the harness's stock local ones, on two folders with the same history.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { normalize } from 'node:path'
import type { FileSystem } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { mountShared, PROJECT } from './mount.ts'

const { root, fs, distro, session } = await mountShared()
// Not under /tmp, all of which the stock provider may write.
const stockHome = mkdtempSync('/var/tmp/dsh-differential-')
afterAll(() => rmSync(stockHome, { recursive: true }))

const SEED_FILES = `mkdir -p "$1/work/dir" && cd "$1/work" && echo outside >../outside && printf 'a b\\na\\n' >text && printf 'a\\r\\nb\\r\\n' >crlf
printf 'a\\0b' >binary && printf 'a\\377' >latin && : >empty && mkfifo fifo && ln -s text link && ln -s dir dirlink && ln -s nowhere dangling && ln -s ../outside escape`
const PATHS = [
  'text',
  'crlf',
  'binary',
  'latin',
  'empty',
  'fifo',
  'link',
  'dangling',
  'escape',
  'dir',
  'dir/new',
  'dirlink/new',
  'new',
  'New',
  'é',
  'deep/er/new',
  'text/child',
  '../outside',
  '../absent',
  'dir/../text',
  '.',
  ' ',
]

const path = fc.constantFrom(...PATHS)
const text = fc.array(fc.constantFrom('a', 'b', ' ', '\n', '好', '$&'), { maxLength: 4 }).map((parts) => parts.join(''))
const mode = fc.constantFrom('workspace-write', 'workspace-write', 'workspace-write', 'read-only', 'danger-full-access')
const operation = fc.oneof(
  fc.record({ op: fc.constantFrom('stat', 'lstat', 'readText', 'streamText', 'listDir', 'resolve'), path }),
  fc.record({ op: fc.constant('readBytes'), path, maxBytes: fc.nat(8) }),
  fc.record({ op: fc.constant('writeText'), path, text, mode, guard: fc.constantFrom('none', 'absent', 'current', 'stale') }),
  fc.record({
    op: fc.constant('editText'),
    path,
    text,
    old: text,
    all: fc.boolean(),
    mode,
    guard: fc.constantFrom('none', 'current', 'stale'),
  }),
)
type Operation = typeof operation extends fc.Arbitrary<infer T> ? T : never

/** The stock provider shows a `..` as it was written, and ours shows where it led. So shown paths are normalised. */
async function perform(provider: FileSystem, cwd: string, workspaceRoot: string, step: Operation): Promise<unknown> {
  if (step.op === 'lstat') return (await provider.lstat(step.path, { cwd }))?.type
  const target = await provider.resolve(step.path, { cwd })
  const info = await provider.stat(target)
  const version = ('guard' in step && step.guard === 'current' ? (info?.version ?? 'none') : 'stale') as never
  const policy = 'mode' in step ? ({ mode: step.mode, workspaceRoot } as SandboxExecutionPolicy) : undefined
  switch (step.op) {
    case 'resolve':
      return [normalize(target.displayPath), provider.processPath(target), provider.fileUrl(target)]
    case 'stat':
      return info?.type === 'file' ? info.size : info?.type
    case 'readText':
      return provider.readText(target)
    case 'streamText':
      return (await Array.fromAsync(await provider.streamText(target))).join('')
    case 'readBytes':
      return [...(await provider.readBytes(target, undefined, step.maxBytes))]
    case 'listDir':
      return (await provider.listDir(target)).map((entry) => [
        entry.name,
        entry.type,
        entry.size,
        normalize(entry.target.displayPath),
        provider.processPath(entry.target),
      ])
    case 'writeText': {
      const guard =
        step.guard === 'none'
          ? undefined
          : step.guard === 'absent'
            ? ({ kind: 'createIfAbsent' } as const)
            : ({ kind: 'replaceIfVersion', version } as const)
      const outcome = await provider.writeText(target, step.text, guard, undefined, policy)
      return { ...outcome, version: outcome.version === (await provider.stat(target))?.version }
    }
    case 'editText': {
      const edit = { oldString: step.old, newString: step.text, replaceAll: step.all }
      const outcome = await provider.editText(target, edit, step.guard === 'none' ? undefined : { version }, undefined, policy)
      return { ...outcome, version: outcome.version === (await provider.stat(target))?.version }
    }
  }
}

const outcomeOf = (work: Promise<unknown>, folder: string) =>
  work.then(
    (value) => JSON.stringify(value ?? null).replaceAll(folder, ''),
    (error) => `${error.name} ${error.code}`,
  )

let cases = 0

async function compare(steps: Operation[]): Promise<void> {
  const [ours, stock] = [`${PROJECT}/${++cases}`, `${stockHome}/${cases}`]
  distro.sh(`set -- ${ours}; ${SEED_FILES}`)
  execFileSync('sh', ['-c', SEED_FILES, 'sh', stock])
  const { call } = session('workspace-write', `${ours}/work`)
  for (const step of steps) {
    const got = await outcomeOf(
      call(() => perform(fs, `${ours}/work`, distro.hostPath(`${ours}/work`), step)),
      ours,
    )
    expect({ step, outcome: got }).toEqual({
      step,
      outcome: await outcomeOf(perform(root.get('fs')!, `${stock}/work`, `${stock}/work`, step), stock),
    })
  }
  const tree = (folder: string) =>
    execFileSync('sh', ['-c', `find . -printf '%p %y %l\\n' | sort; find . -type f -exec md5sum {} + | sort`], {
      cwd: folder,
      encoding: 'utf8',
    })
  expect(tree(distro.hostPath(ours))).toBe(tree(stock))
}

test('every operation on every kind of path gives what the stock provider gives', async () => {
  const reads = (['stat', 'lstat', 'readText', 'streamText', 'listDir', 'resolve'] as const).flatMap((op) =>
    PATHS.map((each) => ({ op, path: each })),
  )
  await compare(reads)
  for (const guard of ['none', 'absent', 'current'] as const)
    await compare(PATHS.map((each) => ({ op: 'writeText', path: each, text: 'x\r\n', mode: 'workspace-write', guard })))
  await compare(
    PATHS.map((each) => ({ op: 'editText', path: each, old: 'b', text: 'c\nd', all: false, mode: 'workspace-write', guard: 'none' })),
  )
})

test('so do random sequences of them', async () => {
  await fc.assert(fc.asyncProperty(fc.array(operation, { minLength: 40, maxLength: 40 }), compare), {
    seed: 20261226,
    numRuns: 20,
    endOnFailure: true,
  })
})

test.each([
  'echo out; echo err >&2; exit 3',
  'kill -SEGV $$',
  'no-such-program',
  'if',
  'printf "\\377 not UTF-8"',
  'cat; echo "$GIVEN $NO_COLOR $PAGER $0 $#"',
  'seq 100000',
  'sleep 999',
])('the command %j ends as it does with the stock executor', async (command) => {
  const request = { command, stdin: 'input\n', env: { GIVEN: 'yes' }, timeoutMs: command.startsWith('sleep') ? 500 : 60_000 }
  const stock = root.get('shell')!
  const expected = await (
    await stock.execute(stock.resolve({ ...request, sandboxPolicy: { mode: 'danger-full-access', workspaceRoot: stockHome } }))
  ).result()
  const shape = (result: typeof expected) =>
    JSON.parse(JSON.stringify({ ...result, sandbox: undefined }, (key, value) => (key === 'spillPath' ? true : value)))
  for (const each of ['danger-full-access', 'workspace-write'] as const)
    expect(shape(await session(each).run(command, request))).toEqual(shape(expected))
})
