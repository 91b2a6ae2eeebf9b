import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { bash, PATIENT, WHEREABOUTS } from './calls.ts'

const bed = await createBed({ distros: [{}, { name: 'Debian', node: '12' }] })
afterAll(() => bed.dispose())
const { distro, model, wsl } = bed
let web = await bed.web()
const HERE = 'Ubuntu dev /home/dev/project\n'

test('booting, and a session on a host folder, start no wsl.exe and stay stock', async () => {
  const cwd = join(wsl.folder, 'host-project')
  mkdirSync(cwd)
  const turn = await web.prompt(await web.createSession({ cwd }), [WHEREABOUTS, ['write', { file_path: 'a', content: 'x' }]])
  expect([turn.texts[0], existsSync(join(cwd, 'a')), wsl.launches()]).toEqual([`root ${cwd}\n`, true, []])
  expect(turn.system).not.toContain('WSL')
})

describe('a session on a distro folder', () => {
  test.each(['standard', 'cordis'])('is there from its first call under preset %s', async (agentPreset) => {
    const turn = await web.prompt(await web.createSession({ agentPreset }), [WHEREABOUTS, ['read', { file_path: '/etc/passwd' }]])
    expect(turn.texts).toEqual([HERE, expect.stringContaining('/home/dev')])
    expect(turn.tools).toEqual(expect.arrayContaining(['bash', 'read', 'write', 'edit', 'glob', 'grep']))
    expect(turn.transcript).toContain('/home/dev/project')
    expect(turn.transcript).not.toContain(wsl.shareRoot)
  })

  test('is there for the tool calls of run_code, under preset ptc', async () => {
    const code = `return (await tools.bash(${JSON.stringify(WHEREABOUTS[1])})).stdout.text`
    const { texts } = await web.prompt(await web.createSession({ agentPreset: 'ptc' }), [['run_code', { code, description: 'where' }]])
    expect(texts[0]).toContain(HERE.trim())
  })

  test('follows a change of preset', async () => {
    const session = await web.createSession()
    await web.selectPreset(session, 'minimal')
    const { tools, texts } = await web.prompt(session, [['bash', { command: WHEREABOUTS[1].command }]])
    expect([tools.toSorted(), texts[0]?.trim()]).toEqual([['bash', 'read_image', 'working_directory'], HERE.trim()])
  })

  test('uses the distro of its own folder, beside a session on another', async () => {
    const sessions = await Promise.all(wsl.distros.map((each) => web.createSession({ cwd: each.hostPath('/home/dev') + '/project/' })))
    const turns = await Promise.all(
      sessions.map((session) => web.prompt(session, [WHEREABOUTS, ['write', { file_path: session, content: 'x' }]])),
    )
    expect(turns.map(({ texts }) => texts[0])).toEqual([HERE, HERE.replace('Ubuntu', 'Debian')])
    expect(wsl.distros.map((each) => each.sh('cd project; ls session-*'))).toEqual(sessions.map((session) => `${session}\n`))
  })

  test.each(['subagent', 'subagent_fork'])('passes its distro to a %s', async (tool) => {
    const child = model.script([WHEREABOUTS])
    await web.prompt(await web.createSession(), [[tool, { description: 'child', prompt: child.prompt }], () => child.played()])
    expect(child.texts).toEqual([HERE])
  })

  test('runs one call wider when that is approved, and not when it is rejected', async () => {
    const wider = { sandbox_permissions: 'danger-full-access', justification: 'the test asks for it' }
    const write = (name: string, more = {}) =>
      ['write', { file_path: `~/${name}`, content: 'x', ...more }] as [string, Record<string, unknown>]
    const answer = (outcome: 'allowed-once' | 'rejected') => () => void (web.onApproval = () => outcome)
    const { texts } = await web.prompt(await web.createSession(), [
      bash('touch ~/denied'),
      write('denied'),
      answer('allowed-once'),
      bash('touch ~/approved-command', wider),
      write('approved-file', wider),
      answer('rejected'),
      bash('touch ~/rejected', wider),
      bash('touch ~/afterwards'),
    ])
    for (const denied of [texts[0], texts[1], texts[5]]) expect(denied).toContain('sandbox_permissions')
    expect(distro.sh('ls')).toBe('approved-command\napproved-file\nproject\n')
  })

  test('has background jobs with live output, which job_kill ends', async () => {
    const job = (tool: string) => (results: { text: string }[]) =>
      [tool, { job_id: /bash-\w+/.exec(results[0]!.text)![0] }] as [string, Record<string, unknown>]
    const sleeping = () => distro.processes().some(({ command }) => command === 'sleep 908')
    const { texts } = await web.prompt(await web.createSession(), [
      bash('echo early; sleep 1; setsid sleep 908', { run_in_background: true }),
      () => expect.poll(sleeping, PATIENT).toBe(true),
      job('job_output'),
      job('job_kill'),
      () => expect.poll(sleeping, PATIENT).toBe(false),
    ])
    expect(texts[1]).toContain('early')
  })

  test('can open the spill file of a long output with each of its tools', async () => {
    const spill = ([first]: { text: string }[]) => /\/var\/tmp\/[^\s\]]+\.log/.exec(first!.text)![0]
    const { texts } = await web.prompt(await web.createSession(), [
      bash('seq 100000'),
      (results) => bash(`wc -l <${spill(results)}`),
      (results) => ['read', { file_path: spill(results), limit: 2 }],
      (results) => ['grep', { pattern: '^777$', path: spill(results) }],
    ])
    expect(texts.slice(1)).toEqual(['100000\n', expect.stringContaining('2: 2'), expect.stringContaining('Line 777: 777')])
  })

  test('can read a result that the harness itself has spilled on the host', async () => {
    distro.sh('mkdir project/many; cd project/many; touch $(seq 300)')
    const { texts } = await web.prompt(await web.createSession(), [
      ['glob', { pattern: 'many/*' }],
      ([listed]) => ['read', { file_path: /\/\S+\.txt/.exec(listed!.text)![0] }],
    ])
    expect(texts[1]).toContain('300: many/')
  })

  test('stays there after a fork, and after a restart of the harness', async () => {
    const session = await web.createSession()
    await web.prompt(session, [WHEREABOUTS])
    const forked = await web.prompt(await web.fork(session), [WHEREABOUTS])
    await web.stop()
    await expect.poll(() => distro.processes(), PATIENT).toEqual([])
    web = await bed.web()
    expect([forked.texts, (await web.prompt(session, [WHEREABOUTS])).texts]).toEqual([[HERE], [HERE]])
  })
})

describe('preset minimal', () => {
  const run = (command: string) => ['bash', { command }] as [string, Record<string, unknown>]

  test('keeps directory, variables, functions and aliases, for its own session alone', async () => {
    const state = run('pwd; echo "$v"; f; a')
    const open = () => web.createSession({ agentPreset: 'minimal' })
    const { texts } = await web.prompt(await open(), [
      run('cd /etc; v=kept; f() { echo function; }; alias a="echo alias"'),
      run('echo "open'),
      run('read -r answer'),
      state,
    ])
    expect(texts.slice(1)).toEqual([
      expect.stringContaining('unexpected EOF'),
      expect.stringContaining('exit code: 1'),
      expect.stringContaining('/etc\nkept\nfunction\nalias'),
    ])
    expect((await web.prompt(await open(), [state])).texts[0]).toContain('f: command not found')
  })

  test('is confined, and a change of mode restarts it and says so', async () => {
    const session = await web.createSession({ agentPreset: 'minimal' })
    const before = await web.prompt(session, [run('v=kept; cd /etc; touch ~/project/inside ~/outside')])
    expect([before.texts[0], distro.sh('ls outside project/inside 2>/dev/null; true')]).toEqual([
      expect.stringContaining('denied'),
      'project/inside\n',
    ])
    await web.command(session, '/permission danger-full-access')
    const after = await web.prompt(session, [run('touch ~/outside && echo "<$v> $PWD"')])
    expect(after.texts[0]).toMatch(/danger-full-access[^]*<> \/etc/)
  })

  test('comes back after exit and after the distro stops, and spills a long output into the distro', async () => {
    const sessionId = await web.createSession({ agentPreset: 'minimal' })
    const { texts } = await web.prompt(sessionId, [
      run('exit 7'),
      run('echo back'),
      () => distro.stop(),
      () => expect.poll(() => web.pageCall('place', { sessionId })).toMatchObject({ state: 'failed' }),
      run('seq 100000'),
      (results) => run(`wc -l <${/\/var\/tmp\/[^\s\]]+\.log/.exec(results[2]!.text)![0]}`),
    ])
    expect(texts).toEqual([
      expect.stringContaining('7'),
      expect.stringContaining('back'),
      expect.stringContaining('100000'),
      expect.stringContaining('100000'),
    ])
  })
})

describe('str_replace_editor', () => {
  test("keeps a file's BOM and line endings", async () => {
    distro.sh(`printf '\\357\\273\\277one\\r\\ntwo\\r\\n' >project/saved`)
    const path = '/home/dev/project/saved'
    const patch = [{ insert: [{ id: 'editor', name: '@deepseek-ai/dsh-tool-str-replace-editor' }] }]
    await bed.headless(
      [
        ['str_replace_editor', { command: 'view', path }],
        ['str_replace_editor', { command: 'str_replace', path, old_str: 'two', new_str: '2' }],
      ],
      { patch },
    )
    expect(distro.sh(`od -An -tx1 ${path}`).trim()).toBe('ef bb bf 6f 6e 65 0d 0a 32 0d 0a')
  })
})
