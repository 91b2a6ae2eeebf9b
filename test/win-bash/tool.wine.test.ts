import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { afterAll, describe, expect, it, vi } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { type Call, type Step, textOf } from '../bed/model.ts'
import { testTurns } from '../turns/turns.ts'
import { bash, definition, msysProcesses, PATIENCE, shellsOf } from './wine.ts'

const TEMP = 'C:\\users\\Test User\\Temp'
const bed = await createBed({ lane: 'wine-bash', mode: 'danger-full-access', env: { TEMP, TMP: TEMP, BED_NO_JOB_RUNNER: '1' } })
afterAll(() => bed.dispose())
const onDisk = (path: string) => bed.windows.hostPath(path.trim())
mkdirSync(onDisk(TEMP), { recursive: true })
const web = await bed.web()

const play = async (steps: Step[], options = {}) => web.prompt(await web.createSession(options), steps)
const startedSince = (before: string[]) => msysProcesses(bed).filter((line) => !before.includes(line))

describe('the turn', () => testTurns('win-bash', (_lane, { steps }) => play(steps)))

describe('the shell', () => {
  it('is listed in place of pwsh, which still runs when called', async () => {
    const turn = await play([['pwsh', { command: '6 * 7', description: 'a deliberate call' }]])
    expect(shellsOf(turn)).toEqual(['win_bash'])
    expect(Object.keys(definition(turn)!.parameters.properties)).toEqual(['command', 'workdir', 'timeoutMs', 'run_in_background'])
    expect(turn.system).not.toMatch(/pwsh result|PowerShell/i)
    expect(turn.texts[0]).toMatch(/^42\s*$/)
  })

  it('is the pinned bash, run from DSH_HOME, and quiet under a temp root with a space', async () => {
    const { texts } = await play([
      bash('true'),
      bash('echo "$BASH ${PATH%%:*} $MSYSTEM $TERM ${DEEPSEEK_API_KEY-no key} ${DSH_SESSION_ID:+session}"; shopt -o posix; cd /; pwd -W'),
      bash('seq -s, 3; sleep 0.1'),
      bash('echo "$TMPDIR"; [[ $TMP == "$TMPDIR" && $TEMP == "$TMPDIR" && -d $TMPDIR ]]'),
    ])
    expect(texts).toEqual([
      '(no output)',
      expect.stringMatching(
        /^\/usr\/bin\/bash \/usr\/bin MSYS dumb no key session\nposix\s+off\nC:\/users\/dev\/\.dsh\/win-bash\/runtime\/[0-9a-f]{16}\n$/,
      ),
      '1,2,3\n',
      expect.stringMatching(/^C:\/users\/Test User\/Temp\/dsh-win-bash\/pid\d+-\w+\n$/),
    ])
  })

  it('keeps its state within a session and from no other, also in folders that differ only outside ASCII', async () => {
    const folders = ['C:\\тест\\app', 'C:\\мост\\app']
    for (const folder of folders) mkdirSync(onDisk(folder), { recursive: true })
    const [first, second] = await Promise.all(folders.map((cwd) => web.createSession({ cwd })))
    const probe = bash('echo "$PWD ${x-unset}"; echo "$TMPDIR"')
    const one = await web.prompt(first, [bash('x=1; f() { echo "f$x"; }; alias g=f'), bash('g'), probe])
    const two = await web.prompt(second, [probe])
    expect([one.texts[1], one.texts[2].split('\n')[0], two.texts[0].split('\n')[0]]).toEqual(['f1\n', '/c/тест/app 1', '/c/мост/app unset'])
    expect(one.texts[2].split('\n')[1]).not.toBe(two.texts[0].split('\n')[1])
    expect((await web.prompt(first, [probe])).texts).toEqual([one.texts[2]])
  })

  it('takes a workdir in any spelling, and refuses bad input without losing its state', async () => {
    const { texts } = await play([
      bash('x=kept; pwd', { workdir: 'C:\\users\\Test User' }),
      bash('pwd', { workdir: '..\\dev' }),
      bash('pwd', { workdir: '/c/windows' }),
      bash('x=ran', { workdir: 'C:\\missing' }),
      bash('x=ran', { timeoutMs: 0 }),
      bash('x=ran\0'),
      bash(' '),
      bash('echo $x $PWD'),
    ])
    expect(texts).toEqual([
      '/c/users/Test User\n',
      '/c/users/dev\n',
      '/c/windows\n',
      ...['SHELL_WORKDIR', 'timeoutMs is 0', 'SHELL_NUL', 'command is empty'].map((text) => expect.stringContaining(text)),
      'kept /c/windows\n',
    ])
  })

  it('receives a long command byte for byte', async () => {
    const text = 'C:\\\\a "中文" $x `y`\t\x01\r\n'.repeat(20_000)
    await play([bash(`printf %s '${text}' > long.txt`)])
    expect(readFileSync(onDisk(`${bed.lane.workspace}\\long.txt`), 'utf8') === text).toBe(true)
  })

  it('keeps the carriage returns of quotes and here-documents', async () => {
    const command = `{ printf %s "a\r" "$(printf %s 'b\rc')"; awk -v BINMODE=3 1 <<'E'\n@echo $x\r\nE\n} > returns.txt`
    expect((await play([bash(command)])).texts).toEqual(['(no output)'])
    expect(readFileSync(onDisk(`${bed.lane.workspace}\\returns.txt`), 'utf8')).toBe('a\rb\rc@echo $x\r\n')
  })

  it('runs CRLF lines as plain ones, and says that carriage returns are dropped', async () => {
    expect((await play([bash('echo a\r\necho "b\rc"\r\n')])).texts[0]).toMatch(/^\[.*carriage return.*\]\na\nbc\n$/)
  })

  it('survives reads of stdin and unfinished syntax', async () => {
    const lines = ['x=kept', 'read -r answer', 'awk 1', 'echo "open', 'awk 1 <<END\ntext', 'exec >&-', 'echo $x']
    const { texts } = await play(lines.map((line) => bash(line)))
    expect(texts.slice(1)).toEqual([
      '(no output)\n[exit code: 1]',
      '(no output)',
      expect.stringMatching(/unexpected EOF.*\n\[exit code: 2\]$/),
      expect.stringMatching(/^text\n.*here-document/s),
      '(no output)',
      'kept\n',
    ])
  })

  it('shows none of its own lines to a trace that lasts', async () => {
    const { texts } = await play(['set -x', 'echo a', 'echo b'].map((line) => bash(line, { workdir: '.' })))
    expect(texts.slice(1)).toEqual(['a\n[stderr]\n++ echo a\n', 'b\n[stderr]\n++ echo b\n'])
  })

  it('reports the real status when it ends, and says what the next call lost', async () => {
    const endings = ['exit 7', 'set -e; false', 'exec awk "BEGIN { exit 3 }"', 'kill -9 $$']
    const { texts } = await play(['cd /c/users; x=1; echo "$TMPDIR"', ...endings, 'echo $PWD ${x-unset}'].map((line) => bash(line)))
    expect(texts.slice(1, 5).map((text) => text.split('\n').at(-1))).toEqual([
      '[exit code: 7]',
      '[exit code: 1]',
      '[exit code: 3]',
      '[killed by signal: SIGKILL]',
    ])
    expect(texts[5]).toMatch(/^\[This is a fresh shell.*variables.*\]\n\/c\/users unset\n$/)
    expect(existsSync(onDisk(texts[0]))).toBe(false)
  })

  it('keeps the tail of long output, and spills all of it to a file that outlives the shell', async () => {
    const spillOf = (text: string) => /full output: (.*)\]/.exec(text)![1]
    const { texts } = await play([bash('seq 20000 >&2; exit'), ([{ text }]) => ['read', { file_path: spillOf(text), limit: 1 }]])
    expect(texts[0]).toMatch(/\n20000\n\[stderr truncated: showing the last 32768 of 108894 bytes/)
    expect(readFileSync(onDisk(spillOf(texts[0])), 'utf8')).toBe(Array.from({ length: 20_000 }, (_, at) => `${at + 1}\n`).join(''))
    expect(texts[1]).toContain('1: 1')
  })
})

describe('no descendant is left', () => {
  const TREE = `echo "$TMPDIR"; printf 'sleep 999; :' > tree.sh; (bash tree.sh &); sleep 999 | awk 1 &`
  const grown = (before: string[]) => () => vi.waitUntil(() => startedSince(before).length >= 7, PATIENCE).then(() => {})

  it('after a timeout', async () => {
    const before = msysProcesses(bed)
    const { texts } = await play([bash(TREE), grown(before), bash('bash tree.sh', { timeoutMs: 1000 })])
    expect(texts[1]).toContain('timed out after 1000ms')
    await expect.poll(() => startedSince(before), PATIENCE).toEqual([])
    expect(existsSync(onDisk(texts[0]))).toBe(false)
  })

  it('after an abort', async () => {
    const [before, sessionId] = [msysProcesses(bed), await web.createSession()]
    const turn = web.prompt(sessionId, [bash(`${TREE} wait`)])
    await grown(before)()
    await web.cancel(sessionId)
    await turn
    await expect.poll(() => startedSince(before), PATIENCE).toEqual([])
    expect((await web.prompt(sessionId, [bash('true')])).texts[0]).toContain('because the last command was aborted')
  })

  it('after the end of a subagent, with its background job', async () => {
    const before = msysProcesses(bed)
    const child = bed.model.script([bash(TREE), bash('sleep 999', { run_in_background: true }), grown(before)])
    await play([['subagent', { description: 'child', prompt: child.prompt }]])
    await vi.waitUntil(() => child.finished, PATIENCE)
    expect(child.texts[1]).toContain('started background job')
    await expect.poll(() => [startedSince(before), existsSync(onDisk(child.texts[0]))], PATIENCE).toEqual([[], false])
  })
})

describe('a background command', () => {
  const jobOf = ({ text }: { text: string }) => ({ job_id: text.split(' ').at(-1) })

  it('starts where the shell is, outlives it, and reports its output and status', async () => {
    const { texts } = await play([
      bash('cd /c/users; x=1'),
      bash('echo "$PWD ${x-unset} $TERM"; until [[ -e go ]]; do sleep 0.2; done; printf "\\e[1mend" >&2; exit 4', {
        run_in_background: true,
        timeoutMs: 1,
      }),
      bash(': > go; exit'),
      (results) => ['job_output', { ...jobOf(results[1]), wait: true, timeout_ms: 60_000 }],
    ])
    expect(texts[3]).toMatch(/^\/c\/users unset dumb\n\[stderr\]\nend\n.*completed, exit code: 4/)
  })

  it('gets what the shell exports and no more, with a temp folder of its own', async () => {
    const { texts } = await play([
      bash(`export A=$'two\\nlines "中"' BASE=/api PATH=$PWD/bin:$PATH; unset PAGER; f() { echo f; }; export -f f; echo "$TMP"; (exit 3)`),
      bash('echo "$A ${PAGER-unset} ${PATH%%:*} $(f)"; node -p process.env.BASE; [[ -d $TMP ]] && echo "$TMP"', {
        run_in_background: true,
      }),
      bash('echo $?; export BASE=later'),
      (results) => ['job_output', { ...jobOf(results[1]), wait: true, timeout_ms: 60_000 }],
    ])
    expect(texts[2]).toBe('3\n')
    expect(texts[3]).toMatch(/^two\nlines "中" unset \/c\/users\/dev\/project\/bin f\n\/api\nC:.*dsh-win-bash/)
    expect(texts[3]).not.toContain(texts[0].split('\n')[0])
  })

  it('can be read while it runs, and job_kill ends its tree', async () => {
    const before = msysProcesses(bed)
    const { texts } = await play([
      bash('echo ready; : > ready; sleep 999 &', { run_in_background: true }),
      () =>
        vi.waitUntil(() => existsSync(onDisk(`${bed.lane.workspace}\\ready`)) && startedSince(before).length >= 3, PATIENCE).then(() => {}),
      ([started]) => ['job_output', jobOf(started)],
      ([started]) => ['job_kill', jobOf(started)],
      ([started]) => ['job_output', { ...jobOf(started), wait: true, timeout_ms: 60_000 }],
    ])
    expect([texts[1], texts[3]]).toEqual([expect.stringMatching(/^ready\n.*running/), expect.stringContaining('status: killed')])
    await expect.poll(() => startedSince(before), PATIENCE).toEqual([])
  })
})

describe('Windows programs and tools', () => {
  it('mean the same temp folder as bash, or refuse its spelling', async () => {
    const write = (file_path: string): Call => ['write', { file_path, content: 'note' }]
    const { texts } = await play([
      bash('echo "$TMPDIR/a"; cd /tmp; pwd -W'),
      ([{ text }]) => write(text.split('\n')[0]),
      bash('echo "$(<"$TMPDIR/a")"'),
      write('/tmp/b'),
      write('/c/users/b'),
    ])
    expect(texts[0].split('\n')[1]).toBe('C:/users/Test User/Temp')
    expect(texts.slice(2)).toEqual([
      'note\n',
      expect.stringContaining('Use "C:/users/Test User/Temp/b"'),
      expect.stringContaining('Use "C:/users/b"'),
    ])
    expect([existsSync(onDisk('C:\\tmp')), existsSync(onDisk('C:\\c'))]).toEqual([false, false])
  })

  it("print UTF-8, or the system's code page, or else the result names a way to read them", async () => {
    const { texts } = await play([
      bash('chcp.com; wsl.exe --list --quiet'),
      bash(String.raw`x=中文; node -p "'$x'"; printf '%s\n\x82' ${'$'}{#x}`),
      bash(`chcp 936 >/dev/null; cmd /c 'echo 中文' >gbk.txt; echo créée 文件`),
      bash('awk 1 gbk.txt'),
      bash('iconv -f GBK -t UTF-8 gbk.txt'),
    ])
    expect(texts).toEqual([
      expect.stringMatching(/65001\s+Ubuntu\n$/),
      expect.stringMatching(/^中文\n2\né\n\[Some of stdout is not UTF-8/),
      'créée 文件\n',
      expect.stringMatching(/iconv -f .*GBK/),
      '中文\n',
    ])
  })

  it('are given a hint after a slip, also in a job, and none after a success', async () => {
    const { texts } = await play([
      bash(String.raw`cd C:\users\dev`),
      bash(`echo "require('fs').readFileSync('/c/users/a')" >s.js; node s.js`),
      bash('Get-Date', { run_in_background: true }),
      (results) => ['job_output', { job_id: results[2].text.split(' ').at(-1), wait: true, timeout_ms: 60_000 }],
      bash(String.raw`echo C:\a`),
    ])
    expect([texts[0], texts[1], texts[3], texts[4]]).toEqual([
      expect.stringMatching(/\n\[Hint: .*backslashes.*\]\n\[exit code: 1\]$/),
      expect.stringContaining('cygpath -m'),
      expect.stringMatching(/command not found\n\[Hint: .*pwsh tool/),
      'C:a\n',
    ])
  })

  it('agree with the shell on the working directory', async () => {
    const { texts } = await play([
      bash('x=kept'),
      ['working_directory', { cd: 'C:/windows' }],
      bash('echo $x $PWD; cd system32'),
      bash('pwd'),
      ['present', { files: [{ path: '/c/users/a' }] }],
    ])
    expect(texts.slice(2)).toEqual(['kept /c/windows\n', '/c/windows/system32\n', expect.stringContaining('Use "C:/users/a"')])
  })

  it("cannot have their pipes reopened by name, as the tool's description warns", async () => {
    const turn = await play([bash('echo a >/dev/stderr; echo b >&2')])
    expect(turn.texts[0]).toMatch(/\/dev\/stderr: No such file.*\nb\n\[Hint: .*>&2/)
    expect(definition(turn)!.description).toContain('/dev/stderr')
  })

  it('never meet a file called nul', async () => {
    const { texts } = await play([bash('ls missing 2>nul'), bash('echo "2>nul"')])
    expect(texts).toEqual([expect.stringMatching(/WIN_BASH_NUL_REDIRECT.*\/dev\/null/), '2>nul\n'])
    expect(readdirSync(onDisk(bed.lane.workspace))).not.toContain('nul')
  })
})

describe('access', () => {
  it("is what the page's chip reports", async () => {
    const sessionId = await web.createSession()
    await expect.poll(() => web.pageCall('place', { sessionId })).toEqual({ kind: 'windows' })
    await web.command(sessionId, '/permission workspace-write')
    expect((await web.pageCall('place', { sessionId })).noBash).toContain('only with full access')
  })

  // Under Wine the harness cannot grant a folder, so it runs nothing in workspace-write.
  it('in read-only leaves the real PowerShell', async () => {
    const session = await web.createSession()
    await web.command(session, '/permission read-only')
    const command = '"$($PSVersionTable.PSVersion.Major) 中文 $PWD"; exit 3'
    const { texts } = await web.prompt(session, [['pwsh', { command, description: 'version' }]])
    expect(texts[0]).toMatch(/^7 中文 C:\\users\\dev\\project\s+\[exit code: 3\]$/)
  })

  it.each(['read-only', 'workspace-write'])('in %s is refused before anything starts, and comes with the mode', async (mode) => {
    const [before, session] = [msysProcesses(bed), await web.createSession()]
    await web.command(session, `/permission ${mode}`)
    const refused = await web.prompt(session, [bash('true'), bash('true', { run_in_background: true }), ['job_list', {}]])
    const refusal = expect.stringMatching(new RegExp(`SANDBOX_UNSUPPORTED.*${mode}.*pwsh.*danger-full-access`))
    expect([shellsOf(refused), refused.texts, startedSince(before)]).toEqual([
      ['pwsh'],
      [refusal, refusal, expect.stringContaining('no background jobs')],
      [],
    ])
    await web.command(session, '/permission danger-full-access')
    const allowed = await web.prompt(session, [bash('echo ok')])
    expect([shellsOf(allowed), allowed.texts]).toEqual([['win_bash'], ['ok\n']])
  })

  it('follows the mode where tools are called from code, which gets the exact streams', async () => {
    const session = await web.createSession({ agentPreset: 'ptc' })
    const code = String.raw`
      await tools.pwsh({ command: 'exit', description: 'a deliberate call' })
      const { stdout, stderr, ...rest } = await tools.win_bash({ command: 'printf "\\e[1ma\\r"; seq 20000 >&2; false' })
      return JSON.stringify({ stdout, ...rest })`
    const full = await web.prompt(session, [['run_code', { code, description: 'call' }]])
    expect(full.texts[0]).toMatch(/^\{/)
    expect(JSON.parse(full.texts[0])).toMatchObject({
      stdout: '\x1b[1ma\r',
      exitCode: 1,
      stdoutTruncated: false,
      stdoutLostHead: false,
      stderrTruncated: true,
      stderrLostHead: true,
      frameOverflow: false,
      stderrSpillPath: expect.stringContaining('stderr.log'),
    })
    await web.command(session, '/permission workspace-write')
    const confined = await web.prompt(session, [])
    const declared = (system: string) => ['pwsh', 'win_bash'].filter((name) => new RegExp(`^ +${name}[:(]`, 'm').test(system))
    // A changed system prompt is appended to the history, and replaces the first.
    const changed = textOf(confined.requests[0].messages.findLast(({ role }) => role === 'system')!)
    expect([declared(full.system), declared(changed)]).toEqual([['win_bash'], ['pwsh']])
  })

  it('is not given to a distro session', async () => {
    const turn = await play([bash('true')], { cwd: '\\\\wsl.localhost\\Ubuntu\\home\\dev\\project' })
    expect([shellsOf(turn), turn.texts]).toEqual([['bash'], [expect.stringMatching(/^Error/)]])
  })
})
