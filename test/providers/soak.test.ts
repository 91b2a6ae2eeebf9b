import { expect, test } from 'vitest'
import { mount, PROJECT } from './mount.ts'
import { soak } from './soak.ts'

// `pnpm bench soak` runs it at length.
test('two dozen sessions on a dozen workspaces, with aborts, session ends and grants, get only right results', async () => {
  const mounted = await mount()
  expect(await soak(mounted, mounted.distro, { seed: Number(process.env.SOAK_SEED ?? 1), actions: 12, folder: PROJECT })).toEqual([])
})
