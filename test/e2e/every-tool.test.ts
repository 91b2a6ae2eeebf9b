// Every tool that a distro session is offered is called, under each shipped preset, without and with the shipped bundles.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { harnessModules } from '../bed/harness.ts'
import type { Call, Step } from '../bed/model.ts'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
/** Nothing listens there, and the web tools get no other address. */
const NOWHERE = 'http://127.0.0.1:9'
const child = { description: 'child', prompt: 'Say done.', cwd: '/srv' }
const terminal = { sessionId: 'pty-1' }

/** In the order of calling: a tool's arguments, and what its answer must hold, as text or as a program's JSON. */
const CALLS: Record<string, [args: Call[1], answer: RegExp]> = {
  bash: [{ command: 'echo $(id -un) $WSL_DISTRO_NAME', description: 'who' }, /dev Ubuntu/],
  read: [{ file_path: 'a.txt' }, /needle/],
  edit: [{ file_path: 'a.txt', old_string: 'needle', new_string: 'needle!' }, /\/srv\/\S+\/a\.txt/],
  write: [{ file_path: 'b.txt', content: 'b' }, /\/srv\/\S+\/b\.txt/],
  read_image: [{ file_path: 'pixel.png' }, /\/srv\/\S+\/pixel\.png/],
  glob: [{ pattern: 'a.*' }, /a\.txt/],
  grep: [{ pattern: 'needle' }, /needle!/],
  present: [{ files: [{ path: 'a.txt' }] }, /[" ]\/srv\/\S+\/a\.txt/],
  skill: [{ name: 'greet' }, /Say hello/],
  terminal_open: [{ type: 'shell' }, /pty-1/],
  terminal_send: [{ ...terminal, text: 'echo $(id -un) $WSL_DISTRO_NAME' }, /dev Ubuntu/],
  terminal_read: [terminal, /dev Ubuntu/],
  terminal_list: [{}, /pty-1/],
  terminal_signal: [{ ...terminal, signal: 'SIGINT' }, /SIGINT|delivered/],
  terminal_close: [terminal, /closed/],
  job_list: [{}, /no background jobs|\[\]/],
  job_output: [{ job_id: 'bash-0' }, /unknown job/],
  job_kill: [{ job_id: 'bash-0' }, /unknown job/],
  todo_write: [{ todos: [{ content: 'test', status: 'pending' }] }, /pending/],
  get_goal: [{}, /null/],
  create_goal: [{ objective: '' }, /objective/],
  update_goal: [{ goal_id: 'none', revision: 1, action: 'pause' }, /no current goal/],
  schedule_create: [{ prompt: 'later', title: 'later', after_seconds: 86_400 }, /later/],
  schedule_list: [{}, /later/],
  schedule_update: [{ id: 'none', title: 'other' }, /not.found/],
  schedule_delete: [{ id: 'none' }, /not.found/],
  exit_plan_mode: [{ plan: '# Plan' }, /only available in plan mode/],
  ask_user_question: [{ questions: [] }, /at least one question/],
  web_search: [{ queries: ['test'] }, /127\.0\.0\.1:9/],
  web_fetch: [{ url: NOWHERE }, /non-public/],
  cordis_inspect_list: [{}, /providers/],
  cordis_inspect_query: [{ platform: 'host', provider: 'none', method: 'none' }, /not registered/],
  session_search: [{ query: 'absent' }, /No prior session/],
  session_event_search: [{ query: 'unheard' }, /No prior event/],
  session_trace: [{}, /Ancestors/],
  session_event_trace: [{ seq: 0 }, /seq 0/],
  session_event_read: [{ seq: 0 }, /seq 0/],
  workflow: [{ script: "return await agent('Say done.')", meta: { name: 'flow', description: 'one child' } }, /Done/],
  ralph: [{ objective: 'Say done.', maxRounds: 1 }, /round 1/],
  subagent: [child, /started subagent|childId|subagentId/],
  subagent_fork: [child, /started subagent|childId|subagentId/],
  spawn_teammate: [{ name: 'mate', description: 'mate', prompt: 'Say done.' }, /mate/],
  team_task_create: [{ subject: 'task', description: 'task' }, /task-1/],
  team_task_get: [{ task_id: 'task-1' }, /task-1/],
  team_task_list: [{}, /task-1/],
  team_task_update: [{ task_id: 'task-1', expected_revision: 1, action: 'claim' }, /in_progress/],
  list_agents: [{}, /child|mate/],
  wait_agent: [{ timeout_ms: 1 }, /timeout/],
  send_message: [{ agent_id: 'none', target: 'none', message: 'hello' }, /none/],
  interrupt_agent: [{ agent_id: 'none', target: 'none' }, /none|accepted/],
  create_worktree: [{ name: 'tree' }, /"\/srv\/\S+\/\.agents\/worktrees\/tree"/],
  working_directory: [{ cd: '/srv' }, /^\/srv$|"\/srv"/],
}

const bed = await createBed({
  env: { DEEPSEEK_SEARCH_BASE_URL: NOWHERE },
  patch: [{ id: 'web-deepseek-api', config: { baseURL: NOWHERE } }],
})
afterAll(() => bed.dispose())
const web = await bed.web()
const presets: string[] = (await web.call('agentPresets/list')).presets.map(({ id }: { id: string }) => id)

function open(agentPreset: string, name: string) {
  const folder = `/srv/${agentPreset}-${name}`
  bed.distro.sh(`install -d -o dev ${folder}`, { user: 'root' })
  bed.distro.sh(`cd ${folder}; echo needle >a.txt; echo ${PIXEL} | base64 -d >pixel.png; mkdir -p .agents/skills/greet
    printf -- '---\\nname: greet\\ndescription: Greets.\\n---\\nSay hello.\\n' >.agents/skills/greet/SKILL.md
    git init -q; git add -A; git -c user.name=dev -c user.email=dev@localhost commit -qm first`)
  return web.createSession({ agentPreset, cwd: bed.distro.hostPath(folder) })
}

const program = (code: string): Call => ['run_code', { code, description: 'a program' }]

/** What each offered tool answered. Under `ptc` a program calls them. */
async function callEach(session: string) {
  const direct = (await web.prompt(session, [])).tools
  const inProgram = direct.includes('run_code')
  const offered: string[] = inProgram
    ? (await web.prompt(session, [program('return Object.keys(tools).join()')])).texts[0].split(',')
    : direct
  expect(
    offered.filter((name) => !(name in CALLS)),
    'tools with no call',
  ).toEqual([])
  const calls = Object.entries(CALLS).flatMap(([name, [args]]): Call[] => (offered.includes(name) ? [[name, args]] : []))
  const code = `const answers = []
    for (const [name, args] of ${JSON.stringify(calls)}) answers.push(await tools[name](args).then(JSON.stringify, String))
    return JSON.stringify(answers.map((text) => text.slice(0, 600)))`
  const steps: Step[] = inProgram ? [program(code)] : calls
  const { texts } = await web.prompt(session, steps)
  const answers: string[] = inProgram ? JSON.parse(texts[0]) : texts
  calls.forEach(([name], at) => expect.soft(answers[at], name).toMatch(CALLS[name][1]))
  return offered
}

test.each(presets)('under preset %s', async (preset) => {
  expect(await callEach(await open(preset, 'plain'))).toContain('bash')
})

describe('with the bundles that bring tools, enabled under open sessions', () => {
  const sessions: Record<string, string> = {}

  // The others are left out since they call their makers' servers.
  function registersTools({ moduleName }: { moduleName: string }): boolean {
    if (!/^@deepseek-ai\/[^/]+$/.test(moduleName)) return false
    return readFileSync(join(harnessModules('linux'), moduleName, 'lib/index.js'), 'utf8').includes('tools.register(')
  }

  test('they are enabled', async () => {
    for (const preset of presets) await web.prompt((sessions[preset] = await open(preset, 'bundles')), [])
    const bundles: { name: string; optional: boolean; rows?: { moduleName: string }[] }[] = await web.call('pluginManager/listBundles')
    const names = bundles.filter(({ optional, rows = [] }) => optional && rows.some(registersTools)).map(({ name }) => name)
    expect(names).toContain('@deepseek-ai/dsh-experimental-terminal-bundle')
    for (const name of names) await web.call('pluginManager/setBundleEnabled', { name, enabled: true })
  })

  test.each(presets)('under preset %s', async (preset) => {
    expect(await callEach(sessions[preset])).toEqual(expect.arrayContaining(['terminal_open', 'create_worktree']))
  })
})
