import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { LIMITS } from '../../generated/limits.ts'
import { launchBash } from './launch.ts'
import { openShell, scratchFolder } from './linux-bash.ts'

describe('state', () => {
  it('keeps the directory, variables, functions, aliases, descriptors, history and last status', async () => {
    const { run, stdout } = openShell()
    await run('cd /usr; declare x=1; f() { echo "f$1"; }; alias hi="echo hello"; exec 3</dev/null 10>/dev/null')
    await run('(exit 5)')
    expect(await stdout('echo $? $PWD $x; f 2; hi; echo >&10 && : <&3 && echo open')).toBe('5 /usr 1\nf2\nhello\nopen\n')
    expect(await stdout('history')).toMatch(/^ +1 +cd \/usr.*\n +2 +\(exit 5\)\n +3 +echo .*\n +4 +history\n$/)
  })

  it('shows no alias of its own', async () => {
    expect(await openShell().stdout('alias a=b; alias')).toBe("alias a='b'\n")
  })

  it('follows its session to another working directory, with or without a running bash', async () => {
    const { shell, run, stdout } = openShell()
    await shell.moveTo('/usr')
    await run('x=$PWD')
    await shell.moveTo('/usr/share')
    expect(await stdout('echo $x $PWD')).toBe('/usr /usr/share\n')
  })

  it('shares nothing between two shells', async () => {
    await openShell().run('export x=1')
    expect(await openShell().stdout('echo ${x-unset}')).toBe('unset\n')
  })

  it('runs concurrent calls in order, each with its own output', async () => {
    const { stdout } = openShell()
    expect(await Promise.all(['sleep 0.2; n=1; echo $n', 'echo $((++n))', 'echo $((++n))'].map(stdout))).toEqual(['1\n', '2\n', '3\n'])
  })

  it('forks nothing for a call made of builtins', async () => {
    const { run, stdout } = openShell()
    const pid = Number(await stdout('echo $$'))
    // The page faults of waited-for children, which any fork raises.
    const childFaults = () => readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ')[10]
    const before = childFaults()
    await run('x=1; echo "$x é"', { workdir: '/usr' })
    expect(childFaults()).toBe(before)
    await run('(:)')
    expect(childFaults()).not.toBe(before)
  })

  it('numbers the lines of every command from 1', async () => {
    const { run } = openShell()
    await run('true')
    expect((await run('true\nno_such_command')).stderr.text).toContain('line 2: no_such_command')
  })
})

describe('workdir', () => {
  it('may be absolute, relative or under ~, and lasts', async () => {
    const { run, stdout, folder } = openShell()
    const odd = "it's $(a)\n目录"
    mkdirSync(join(folder, odd, '-'), { recursive: true })
    expect((await run('pwd', { workdir: '/usr' })).stdout.text).toBe('/usr\n')
    await run('true', { workdir: `~/${odd}` })
    await run('true', { workdir: '-' })
    expect(await stdout('pwd')).toBe(`${folder}/${odd}/-\n`)
  })

  it("is looked for in the workspace when the shell's folder lacks it", async () => {
    const workspace = scratchFolder()
    for (const path of ['a/b', 'b', 'usr']) mkdirSync(join(workspace, path), { recursive: true })
    const { run } = openShell({ workspace })
    const visited = []
    for (const workdir of ['a', './a', 'b', 'b']) visited.push((await run('pwd', { workdir })).stdout.text)
    expect(visited).toEqual(['a', 'a', 'a/b', 'b'].map((path) => `${workspace}/${path}\n`))
    await expect(run('pwd', { workdir: '/a' })).rejects.toMatchObject({ code: 'SHELL_WORKDIR' })
  })

  it('runs nothing when it is missing, even under set -e or with a CDPATH that has it', async () => {
    const { run, stdout } = openShell()
    await run('set -e; x=kept; CDPATH=/')
    await expect(run('x=ran', { workdir: 'usr' })).rejects.toMatchObject({ code: 'SHELL_WORKDIR' })
    expect(await stdout('echo $x')).toBe('kept\n')
  })
})

describe('the command', () => {
  it.each(['C.UTF-8', 'C'])('arrives byte for byte in locale %s', async (locale) => {
    const { run, stdout } = openShell()
    await run(`export LC_ALL=${locale}`)
    const unit = fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom(...'\\\'"$`!%\r\n\t\x01\x7f\x1e', '\\c', '\\x41'))
    await fc.assert(
      fc.asyncProperty(fc.array(unit), async (parts) => {
        const text = parts.join('').replaceAll('\0', '')
        expect(await stdout(`printf %s '${text.replaceAll("'", "'\\''")}'`)).toBe(text)
      }),
      { seed: 4, numRuns: 150 },
    )
  })

  it('may hold megabytes, also under set -a', async () => {
    const { run, folder } = openShell()
    const body = 'a \\\\ 中文 $x\n'.repeat(200_000)
    await run('set -a')
    expect(await run(`cat > big <<'END'\n${body}END`)).toMatchObject({ exitCode: 0 })
    expect(readFileSync(join(folder, 'big'), 'utf8') === body).toBe(true)
  })

  it.each(['', '# comment', '-n', 'echo a \\'])('may be %j', async (command) => {
    expect(await openShell().run(command)).toMatchObject({ outcome: 'finished', exitCode: command === '-n' ? 127 : 0 })
  })

  it('is refused when it has a NUL or is too large', async () => {
    const { run } = openShell()
    await expect(run('echo a\0b')).rejects.toMatchObject({ code: 'SHELL_NUL' })
    await expect(run('pwd', { workdir: '/\0' })).rejects.toMatchObject({ code: 'SHELL_NUL' })
    await expect(run('x'.repeat(LIMITS.shellCommandBytes + 1))).rejects.toMatchObject({ code: 'SHELL_COMMAND_TOO_LARGE' })
  })

  it.each(['read -r answer', 'cat; false', 'bash; false'])('sees end of input at once: %s', async (command) => {
    const { run } = openShell()
    const [first, second] = await Promise.all([run(command), run('echo ok')])
    expect([first.exitCode, first.stdout.text, second.stdout.text]).toEqual([1, '', 'ok\n'])
  })
})

describe('the shell survives', () => {
  it.each([
    ['echo "open', /unexpected EOF/],
    ['cat <<END\ntext', /here-document/],
    ['if true; then', /syntax error/],
    ['echo $(if', /syntax error|unexpected EOF/],
    ['echo `a', /unexpected EOF/],
    ['echo ${a', /unexpected EOF/],
    ['a=(1 2', /unexpected EOF/],
    ['[[ a ==', /conditional/],
    ['case a in', /syntax error/],
    ['echo $((1/0))', /division by 0/],
    ['readonly r=1; r=2', /readonly/],
    ['shopt -s failglob; echo /no/*', /no match/],
    ['return 3', /can only `return'/],
    ['break', /only meaningful/],
    ['continue 2', /only meaningful/],
    ['exec >&-; echo a', /Bad file descriptor/],
  ])('%j, with its diagnostic', async (command, diagnostic) => {
    const { run, stdout } = openShell()
    await run('x=kept')
    const result = await run(command)
    expect(result.stderr.text).toMatch(diagnostic)
    expect(result.outcome).toBe('finished')
    expect(await stdout('if true; then echo $x; fi')).toBe('kept\n')
  })

  it.each([
    'exec >/dev/null 2>&1',
    'exec 2>&- <&-',
    'exec </etc/passwd',
    ...['printf', 'read', 'eval', 'builtin', 'command', 'unset', 'return', 'history', 'export', 'shopt', 'cd', 'exit', 'enable'].map(
      (name) => `${name}() { echo shadow; }; alias ${name}="echo alias"`,
    ),
    'builtin() { :; }; unset() { :; }; command() { :; }; set -o posix',
    'enable -n printf read eval set trap',
    'unalias -a; unset -f $(compgen -A function) 2>/dev/null; unset ${!__*} PWD 2>/dev/null',
    'IFS=x0123456789#; PATH=/nowhere',
    'set -euo pipefail',
    'set -e; false && true',
    'set -o posix',
    'shopt -u expand_aliases',
    'set -o noclobber -o history -H -f -k',
    'export LC_ALL=nonsense TMOUT=1',
    'ulimit -n 30',
    'trap "echo trapped" ERR; false',
    'set -T; trap "echo trapped" RETURN',
    'trap "" PIPE TERM INT',
  ])('%j, and later output is clean', async (command) => {
    const { run } = openShell()
    await run('x=kept')
    expect(await run(command)).toMatchObject({ outcome: 'finished' })
    for (const workdir of [undefined, '/usr']) {
      const result = await run('echo "$x"; echo é >&2', { workdir })
      expect([result.stdout.text, result.stderr.text, result.exitCode, result.restartNotice]).toEqual(['kept\n', 'é\n', 0, undefined])
    }
  })

  it.each([
    ['set -x', 'a\n', '++ echo a\n'],
    ['set -v', 'a\n', 'echo a\n'],
    ['trap "echo debug" DEBUG', 'debug\na\n', ''],
  ])('%j, which shows the command alone', async (setup, stdout, stderr) => {
    const { run } = openShell()
    await run(setup)
    expect(await run('echo a')).toMatchObject({ stdout: { text: stdout }, stderr: { text: stderr } })
  })

  it.each([
    ['set -e', 'false'],
    ['set -euo pipefail', 'echo $unset; false | true'],
    ['echo "set -o errexit" >strict; . ./strict', 'false'],
    ['trap "exit 1" ERR', 'false'],
    ['set -E; f() { trap exit ERR; }; f', 'false'],
  ])('%j in one call, and then %j', async (first, second) => {
    const { run, stdout } = openShell()
    await run(`${first}; x=kept`)
    expect(await run(second)).toMatchObject({ outcome: 'finished', exitCode: 1 })
    expect(await stdout('echo $x')).toBe('kept\n')
  })

  it('a trace of its own lines, sent to stdout', async () => {
    const { run } = openShell()
    await run('exec 5>&1; BASH_XTRACEFD=5; set -x')
    expect(await run('(exit 4)')).toMatchObject({ outcome: 'finished', exitCode: 4 })
    expect(await run('(exit 5)')).toMatchObject({ outcome: 'finished', exitCode: 5 })
  })

  it('with its options unchanged from call to call', async () => {
    const { stdout } = openShell()
    const options = await stdout('shopt -u sourcepath; shopt -s shift_verbose; shopt; set -o')
    expect(await stdout('shopt; set -o')).toBe(options)
  })

  it('functions in its environment that shadow builtins', async () => {
    const env = { 'BASH_FUNC_builtin%%': '() { :; }', 'BASH_FUNC_command%%': '() { :; }', 'BASH_FUNC_exec%%': '() { :; }' }
    expect(await openShell({ launch: () => launchBash('/', env) }).stdout('echo ok')).toBe('ok\n')
  })
})
