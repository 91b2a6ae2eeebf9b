import { deepEqual } from 'node:assert/strict'
import FileReferences, { WorkspaceFileSearch } from '@deepseek-ai/dsh-file-reference-local'
import { completeInDistro } from '../runtime-src/harness/workspace/references.ts'
import { atMost, type Measured } from './report.ts'
import type { Rig } from './rig.ts'
import { interleave } from './rounds.ts'
import { tree } from './trees.ts'

/** Patterns of the usual kinds, which hide none of the tree. */
const PATTERNS = ['a', 'b', 'c', 'd', 'e', 'f'].flatMap((name) => [
  `*.${name}x`,
  `${name}-cache/`,
  `/${name}-out`,
  `.${name}rc*`,
  `${name}/**/gen`,
])
const QUERY = '1000.md'

/** One completion, against the harness's first, which has no index yet either. */
export async function references(rig: Rig, rounds: number): Promise<Measured[]> {
  const root = await tree(rig, 20_000)
  const { agent, call } = rig.caller(`${rig.folder}/${root}`)
  const { signal } = new AbortController()
  const ctx = rig.group.group.isolate('agents').isolate('workingDirectory')
  const cwd = agent.session.header.cwd!
  const provided = [
    ctx.provide('agents', { list: () => [] } as never),
    ctx.provide('workingDirectory', { get: () => cwd, ensure: async () => cwd } as never),
  ]
  const measured: Measured[] = []
  for (const patterns of [[], PATTERNS]) {
    if (patterns.length > 0) await rig.ours.write(`${root}/.gitignore`, patterns.join('\n'))
    const config = { ...FileReferences.Config({}) } as ConstructorParameters<typeof WorkspaceFileSearch>[1]
    const service = await ctx.plugin(FileReferences, config as never)
    await ctx.inject(['fileReferences'], completeInDistro)
    const ours = () => call(() => ctx.get('fileReferences')!.list(agent, QUERY, signal), '@')
    const reference = () => new WorkspaceFileSearch(cwd, config).list(QUERY, signal)
    const contenders = { ours, ...(rig.native && { reference }) }
    const samples = await interleave(rounds, contenders as Required<typeof contenders>, ([first]) =>
      deepEqual(first, { path: '10/1000.md', kind: 'file' }),
    )
    measured.push({
      name: `\`@\` over 20,000 files with ${patterns.length} ignore patterns, against native`,
      ...samples,
      target: atMost(1.2),
    })
    await service.dispose()
  }
  await rig.sh(`rm ${root}/.gitignore`)
  for (const withdraw of provided) withdraw()
  return measured
}
