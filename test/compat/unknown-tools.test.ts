import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { createBed } from '../bed/bed.ts'

const STRANGER = `
export const inject = ['tools', 'fs']
export function apply(ctx) {
  ctx.tools.register({
    name: 'stamp', description: 'Writes a file.', parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    execute: async ({ path }) => (await ctx.fs.writeText(await ctx.fs.resolve(path), 'stamped')).operation,
  })
}`

it("refuses another plugin's file tool in a distro session of the real harness, and lets delegation through", async () => {
  const bed = await createBed({ mode: 'danger-full-access' })
  onTestFinished(() => bed.dispose())
  const name = join(bed.wsl.folder, 'stranger.mjs')
  writeFileSync(name, STRANGER)
  const patch = [{ insert: [{ id: 'stranger', name }] }]
  const stamp: [string, object] = ['stamp', { path: join(bed.wsl.driveC, 'stamped') }]
  const child = bed.model.script([['bash', { command: 'id -un', description: 'user' }], stamp])

  const turn = await bed.headless([stamp, ['subagent', { description: 'child', prompt: child.prompt }], () => child.played()], {
    patch,
  })
  expect(turn.texts[0]).toContain('WSL_TOOL_UNAVAILABLE')
  expect(turn.log).toContain('Tool stamp is withheld')
  expect(child.texts).toEqual(['dev\n', expect.stringContaining('WSL_TOOL_UNAVAILABLE')])
  expect((await bed.headless([stamp], { patch, cwd: bed.wsl.driveC })).texts).toEqual(['create'])
})
