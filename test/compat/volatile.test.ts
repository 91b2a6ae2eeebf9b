import z from '@deepseek-ai/schemastery'
import { expect, it } from 'vitest'

// The contract of schemastery 3.18.4: a volatile key is parsed to a reference, into which the loader writes a later edit.
const references: { description: string; value: unknown }[] = []
const { resolve } = z
Object.assign((z as any).prototype, {
  volatile(this: any) {
    return this.extra('volatile', true)
  },
})
z.resolve = (data, schema: any, ...rest) => {
  const [value, adapted] = resolve(data, schema, ...rest)
  if (!schema.meta.volatile) return [value, adapted]
  const reference = { description: schema.meta.description, value }
  references.push(reference)
  return [Object.freeze({ get: () => reference.value }), adapted]
}

function edit(row: any, key: string, value: unknown) {
  references.findLast(({ description }) => description === row.Config.dict[key].meta.description)!.value = value
}

const { failure, mount } = await import('../providers/mount.ts')
const shellRow = await import('../../generated/schemas/wsl-shell.ts')
const fsRow = await import('../../generated/schemas/wsl-fs.ts')

it('follows an edit of the volatile keys of wsl-shell without a reload', async () => {
  const { session, distro } = await mount()
  const { run, sh } = session()
  distro.sh('mkdir cache')
  expect(await run('touch ~/cache/a')).toMatchObject({ timeoutMs: 120_000, sandbox: { denied: true } })
  process.env.FORWARDED = 'from the host'
  const edits = { timeoutMs: 90_000, writableRoots: ['~/cache'], forwardEnv: ['FORWARDED'] }
  for (const [key, value] of Object.entries(edits)) edit(shellRow, key, value)
  expect(await run('touch ~/cache/a')).toMatchObject({ timeoutMs: 90_000, exitCode: 0 })
  expect(await sh('echo $FORWARDED')).toBe('from the host\n')
  edit(shellRow, 'maxOutputBytes', 2)
  expect((await run('printf abcd')).stdout).toMatchObject({ text: 'cd', truncated: true })
})

it('follows an edit of the volatile keys of wsl-fs without a reload', async () => {
  const { session, distro } = await mount()
  const { read, write } = session()
  distro.sh('echo drive >/mnt/c/file; echo old >project/a')
  expect((await failure(read('/mnt/c/file'))).code).toBe('FS_PERMISSION_DENIED')
  expect((await write('a', 'new\n')).before).toBe('old\n')
  edit(fsRow, 'restrictToDistro', false)
  edit(fsRow, 'diffBasisMaxBytes', 1)
  expect(await read('/mnt/c/file')).toBe('drive\n')
  expect((await write('a', 'newer\n')).before).toBeNull()
})
