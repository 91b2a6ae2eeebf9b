import Lsp from '@deepseek-ai/dsh-lsp'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { LIMITS } from '../../generated/limits.ts'
import { need } from '../bed/cache.ts'
import { AT_AREA, C_PROJECT, CLANGD } from './fixtures.ts'
import { importAdapted } from './opt-in-plugins.ts'
import { mountRig, PATIENT } from './rig.ts'

need('apt:clangd')
const [lspStdio, toolLsp] = await Promise.all(['lsp-stdio', 'tool-lsp'].map(importAdapted))
const { root, distro, project, row, open } = await mountRig()
await root.plugin(Lsp)
await root.plugin(toolLsp, {})
const servers = (table: object) => row('lsp', lspStdio, { servers: table })
const clangds = () => distro.processes().filter(({ command }) => /^\S*clangd /.test(command))
/** clangd, after an attempt to write beside the workspace and one to write in it. */
const PROBING = { ...CLANGD, command: 'sh', args: ['-c', 'touch "$PWD.outside" inside; exec clangd --background-index=false'] }

describe('lsp in a distro session', () => {
  it('answers from clangd with Linux paths, however the file is spelt', async () => {
    await servers({ clangd: CLANGD })
    const folder = project(C_PROJECT, 'a 项目 #1')
    const { call, offered } = await open(folder)
    expect(offered).toContain('lsp')
    for (const file_path of ['main.c', `${folder}/main.c`, distro.hostPath(`${folder}/main.c`), '~/a 项目 #1/main.c']) {
      expect(await call('lsp', { ...AT_AREA, file_path })).toBe('shape.h:1:5')
    }
    expect(await call('lsp', { ...AT_AREA, line: 4, character: 4 })).toMatch(/^\/usr\/include\/stdio\.h:\d+:\d+$/)
    expect(await call('lsp', { ...AT_AREA, operation: 'findReferences' })).toContain('main.c:5:10')
    expect(await call('lsp', { operation: 'hover', file_path: 'shape.h', line: 1, character: 6 })).toContain('int area(int side)')
    expect(clangds().map(({ uid }) => uid)).toEqual([1000])
    expect(await call('lsp', { ...AT_AREA, file_path: '/usr/include/stdio.h' })).toContain('outside the workspace')
    expect(await call('lsp', { ...AT_AREA, file_path: 'notes.txt' })).toContain('No language server in distro Ubuntu handles "notes.txt"')
  })

  it("confines the server by the session's mode, and replaces it when that changes", async () => {
    await servers({ clangd: PROBING })
    const folder = project(C_PROJECT)
    const written = () => distro.sh(`ls ${folder}/inside ${folder}.outside 2>/dev/null; true`).split('\n').filter(Boolean)
    const { call, setMode } = await open(folder, { mode: 'read-only' })
    expect(await call('lsp', AT_AREA)).toBe('shape.h:1:5')
    expect(written()).toEqual([])
    setMode('workspace-write')
    expect(await call('lsp', AT_AREA)).toBe('shape.h:1:5')
    expect(written()).toEqual([`${folder}/inside`])
    setMode('danger-full-access')
    expect(await call('lsp', AT_AREA)).toBe('shape.h:1:5')
    expect(written()).toHaveLength(2)
    await expect.poll(clangds, PATIENT).toHaveLength(1)
  })

  it('shares one server within a folder, which outlives the session that started it and ends with the last', async () => {
    await servers({ clangd: CLANGD })
    await expect.poll(clangds, PATIENT).toEqual([])
    const folder = project(C_PROJECT)
    const [first, second] = [await open(folder), await open(folder)]
    expect(clangds()).toEqual([])
    expect(await Promise.all([first.call('lsp', AT_AREA), second.call('lsp', AT_AREA)])).toEqual(['shape.h:1:5', 'shape.h:1:5'])
    expect(clangds()).toHaveLength(1)
    await first.close()
    await first.end()
    expect(await second.call('lsp', AT_AREA)).toBe('shape.h:1:5')
    await second.close()
    await expect.poll(clangds, PATIENT).toEqual([])
  })

  it('lets go of a server that is no longer asked', async () => {
    await servers({ clangd: CLANGD })
    const { call } = await open(project(C_PROJECT))
    const timers = vi.spyOn(globalThis, 'setTimeout')
    onTestFinished(() => timers.mockRestore())
    expect(await call('lsp', AT_AREA)).toBe('shape.h:1:5')
    timers.mock.calls.findLast(([, ms]) => ms === LIMITS.languageServerIdleMs)![0]()
    await expect.poll(clangds, PATIENT).toEqual([])
    expect(await call('lsp', AT_AREA)).toBe('shape.h:1:5')
  })

  it('names a server that the distro lacks, still serves the others, and finds it once it is installed', async () => {
    const late = { ...CLANGD, command: '/home/dev/late-clangd', extensionToLanguage: { '.cc': 'cpp' } }
    // Windows has this program, or its row would not load.
    const resolving = vi.spyOn(root.get('subprocess')!, 'resolveExecutable').mockResolvedValue('/bin/false')
    await servers({ clangd: { ...CLANGD, command: 'C:\\Program Files\\LLVM\\bin\\clangd.exe' }, late })
    resolving.mockRestore()
    const { call } = await open(project({ ...C_PROJECT, 'main.cc': C_PROJECT['main.c'] }))
    expect(await call('lsp', { ...AT_AREA, file_path: 'main.cc' })).toContain('distro Ubuntu has no program /home/dev/late-clangd')
    expect(await call('lsp', AT_AREA)).toBe('shape.h:1:5')
    distro.sh('ln -s /usr/bin/clangd late-clangd')
    expect(await call('lsp', { ...AT_AREA, file_path: 'main.cc' })).toBe('shape.h:1:5')
  })

  it('is not given to an agent whose filter leaves it out', async () => {
    await servers({ clangd: CLANGD })
    expect((await open(project(C_PROJECT), { allow: [] })).offered).toEqual([])
  })
})
