import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as claudeHooks from '@deepseek-ai/dsh-hooks-claude-code'
import { describe, expect, it, vi } from 'vitest'
import { jsonTool } from '../compat/stand-in/json-tool.ts'
import { hooksFile } from './fixtures.ts'
import { mountRig, PATIENT, warnings } from './rig.ts'

vi.mock('@deepseek-ai/dsh-hooks-claude-code', async () => (await import('./opt-in-plugins.ts')).importAdapted('hooks-claude-code'))
vi.mock('@deepseek-ai/dsh-hooks-codex', async () => (await import('./opt-in-plugins.ts')).importAdapted('hooks-codex'))

const { root, wsl, distro, project, configure, row, open } = await mountRig()
root.tools.register(jsonTool('probe', () => 'ran'))
distro.sh('echo "export FROM_LOGIN=yes" >>.profile')

/** Blocks the call, with where it ran as the reason. */
const WHERE = 'echo "in ${WSL_DISTRO_NAME:-Windows} $PWD $FROM_LOGIN" >&2; exit 2'
const TOUCH = 'touch inside "$PWD.outside"'
const claudeProject = (commands: Record<string, string>) => project({ '.claude/settings.json': hooksFile(commands) })
const touched = (folder: string) =>
  distro
    .sh(`ls ${folder}/inside ${folder}.outside 2>/dev/null; true`)
    .match(/\w+side/g)
    ?.toSorted() ?? []

function userRow(commands: Record<string, string>, config = {}) {
  const configPath = join(wsl.driveC, 'hooks.json')
  writeFileSync(configPath, JSON.stringify(hooksFile(commands)))
  return row('my-hooks', claudeHooks, { configPath, ...config })
}

describe("a project's hooks", () => {
  it.each(['.claude/settings.json', '.claude/settings.local.json', '.codex/hooks.json'])(
    'in %s run in the workspace with the login environment, for its sessions alone',
    async (name) => {
      const folder = project({ [name]: `\ufeff${JSON.stringify(hooksFile({ PreToolUse: WHERE }))}\r\n` })
      expect(await (await open(folder)).call('probe')).toContain(`in Ubuntu ${folder} yes`)
      expect(await (await open(project())).call('probe')).toBe('"ran"')
      expect(await (await open(undefined)).call('probe')).toBe('"ran"')
    },
  )

  it('get Linux paths in their payload and environment', async () => {
    const folder = claudeProject({ PostToolUse: 'cat >"${CLAUDE_PROJECT_DIR}/payload"' })
    const { call, agent } = await open(folder)
    expect(await call('probe', { text: '界 $(id)' })).toBe('"ran"')
    const payload = JSON.parse(distro.sh(`cat ${folder}/payload`))
    expect(payload).toMatchObject({ cwd: folder, session_id: agent.id, tool_input: { text: '界 $(id)' }, tool_response: '"ran"' })
  })

  it.each([
    ['read-only', []],
    ['workspace-write', ['inside']],
    ['danger-full-access', ['inside']],
  ] as const)('are confined under %s', async (mode, expected) => {
    const folder = claudeProject({ PreToolUse: TOUCH })
    await (await open(folder, { mode })).call('probe')
    expect(touched(folder)).toEqual(expected)
  })

  it('see the start of the session once, also when the row is loaded again', async () => {
    const output = JSON.stringify({ hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: 'welcome' } })
    const folder = claudeProject({ SessionStart: `echo >>starts; echo '${output}'`, PreToolUse: WHERE })
    const { injected, step, call } = await open(folder)
    await expect.poll(() => injected, PATIENT).toEqual(['welcome'])
    await configure({})
    await step()
    expect(await call('probe')).toContain('in Ubuntu')
    expect(distro.sh(`wc -l <${folder}/starts`)).toBe('1\n')
  })

  it('end at their timeout, and do not block the call', async () => {
    const slow = { hooks: { PreToolUse: [{ hooks: [{ command: 'sleep 6006; exit 2', timeout: 0.2 }] }] } }
    expect(await (await open(project({ '.claude/settings.json': slow }))).call('probe')).toBe('"ran"')
  })

  it('obey disableAllHooks and projectTooling', async () => {
    const files = { '.claude/settings.json': hooksFile({ PreToolUse: WHERE }) }
    expect(await (await open(project({ ...files, '.claude/settings.local.json': { disableAllHooks: true } }))).call('probe')).toBe('"ran"')
    await configure({ projectTooling: false })
    expect(await (await open(project(files))).call('probe')).toBe('"ran"')
  })

  it("report the bridge's complaint under the file's own name", async () => {
    const printed = warnings()
    const folder = project({ '.claude/settings.json': hooksFile({ PreToolUse: WHERE }, '(') })
    await open(folder)
    expect(printed()).toContain(`could not load hook config "${folder}/.claude/settings.json"`)
  })
})

describe('a hooks row whose file lies in a distro', () => {
  const mark = join(wsl.driveC, 'hook-ran')
  async function projectRow(command: string) {
    rmSync(mark, { force: true })
    const folder = claudeProject({ PreToolUse: `[ -n "$WSL_DISTRO_NAME" ] || touch ${mark}; ${command}` })
    await row('project-hooks', claudeHooks, { configPath: distro.hostPath(`${folder}/.claude/settings.json`) })
    return folder
  }

  it('runs there once, and confined', async () => {
    const folder = await projectRow(`echo >>runs; ${TOUCH}`)
    await (await open(folder, { mode: 'danger-full-access' })).call('probe')
    expect(distro.sh(`wc -l <${folder}/runs`)).toBe('1\n')
    expect(touched(folder)).toEqual(['inside'])
  })

  it('never runs on Windows: not for a session there, and not while the group is off', async () => {
    const printed = warnings()
    const folder = await projectRow(WHERE)
    expect(await (await open(undefined)).call('probe')).toBe('"ran"')
    expect(printed()).toContain('where an agent can edit it, and this session works elsewhere')
    const { call } = await open(folder)
    expect(await call('probe')).toContain('in Ubuntu')
    await configure()
    expect(await call('probe')).toBe('"ran"')
    expect(printed()).toContain('the rows of group wsl are reloading or disabled')
    expect(existsSync(mark)).toBe(false)
  })
})

describe("a hooks row of the user's profile", () => {
  it('stays on Windows until inDistro names it, and then moves for distro sessions alone', async () => {
    await userRow({ PreToolUse: WHERE })
    const folder = project()
    expect(await (await open(folder)).call('probe')).toContain('in Windows')
    await configure({ inDistro: ['my-hooks'] })
    expect(await (await open(folder)).call('probe')).toContain(`in Ubuntu ${folder} yes`)
    expect(await (await open(undefined)).call('probe')).toContain('in Windows')
  })

  it("has the session's mode once moved, and its own folders in Linux spelling", async () => {
    const command = `${TOUCH}; echo "\${CLAUDE_PLUGIN_ROOT} \${CLAUDE_PROJECT_DIR} $CLAUDE_PROJECT_DIR" >&2; exit 2`
    await userRow({ PreToolUse: command }, { pluginRoot: 'C:\\app\\plugin', projectDir: 'C:\\app' })
    await configure({ inDistro: ['my-hooks'] })
    const folder = project()
    const { call, setMode } = await open(folder)
    expect(await call('probe')).toContain('/mnt/c/app/plugin /mnt/c/app /mnt/c/app')
    expect(touched(folder)).toEqual(['inside'])
    setMode('danger-full-access')
    await call('probe')
    expect(touched(folder)).toEqual(['inside', 'outside'])
  })
})
