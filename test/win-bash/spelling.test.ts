import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { DEFINE_CARRIAGE_RETURN, spellCarriageReturns } from '../../runtime-src/win-bash/carriage-returns.ts'
import { bashEnvironment, windowsSpelling } from '../../runtime-src/win-bash/environment.ts'
import { redirectsToNul } from '../../runtime-src/win-bash/syntax.ts'
import { openShell, scratchFolder } from '../shell/linux-bash.ts'

describe('a redirect to nul is found exactly when bash would make the file', () => {
  it.each([
    'ls missing 2>nul',
    'echo > NUL',
    'echo >>nul;',
    'echo &>nul',
    'echo >|nul',
    'echo >&nul',
    'echo >"nul"',
    "echo >'nul' 2>&1",
    'echo "$(ls 2>nul)"',
    'echo "`ls 2>nul`"',
    '(echo >nul)',
    `echo "it's" >nul`,
    'echo a#b >nul',
    'echo $# ${#x} >nul',
    'cat <<E >nul\nE',
    "cat <<'E'\nit's\nE\necho >nul",
    'cat <<-E\n\tE\necho >nul',
    'cat <<<a >nul',
    'echo $((1<<2))\necho >nul',
    'echo nul',
    'echo >/dev/null',
    'echo >null',
    'echo >nul.txt',
    'echo "a >nul"',
    "echo 'a >nul'",
    'echo \\>nul',
    'echo "\\" >nul "',
    "echo $'\\' >nul '",
    'echo # >nul',
    'cat <<E\ndir >nul\nE',
    'cat <<"E" <<F\nE\n>nul\nF',
    'echo "$(echo "a >nul")"',
    'echo "(" "a >nul"',
    '[[ a > nul ]]',
    '[[ a ]] >nul',
    "echo $$'\\' >nul",
    '((1 > nul))',
    'echo "open >nul',
    'cat <<E\n>nul',
    'echo "$(cat <<E\n" >nul\nE\n)"',
  ])('%j', (command) => {
    const cwd = scratchFolder()
    spawnSync('bash', ['-c', command], { cwd, stdio: 'ignore' })
    expect(redirectsToNul(command)).toBe(readdirSync(cwd).some((name) => /^nul$/i.test(name)))
  })
})

describe('carriage returns', () => {
  const PLACES = [
    (text: string) => `printf %s '${text.replaceAll("'", '')}'`,
    (text: string) => `printf %s "${text.replace(/["`(]/g, '')}."`,
    (text: string) => `printf %s $'${text.replaceAll("'", '')}.'`,
    (text: string) => `printf %s "$(printf %s '${text.replaceAll("'", '')}')"`,
    (text: string) => `[[ '${text.replaceAll("'", '')}' == *$'\\r'* ]]; echo $?`,
    (text: string) => `cat <<E\n${text.replace(/[`(]/g, '')}.\nE`,
    (text: string) => `cat <<'E F'; cat <<\\G\n${text}\nE F\n$x\nG`,
    (text: string) => `cat <<-"E"\n\t${text}\n\tE`,
  ]

  it('in quoted text are spelt so that bash, where it keeps them, sees no difference', async () => {
    const { run } = openShell()
    await run(`x=value; ${DEFINE_CARRIAGE_RETURN}`)
    const text = fc.string({ unit: fc.constantFrom(...'\r\r\r\n\\$\'"`(#x ') })
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.constantFrom(...PLACES), text), { maxLength: 3 }), async (parts) => {
        const command = parts.map(([place, content]) => place(content)).join('\n')
        const spelt = spellCarriageReturns(command)
        expect(spelt).toMatch(/^[^\r]*$/)
        expect((await run(spelt!)).stdout.text).toBe((await run(command)).stdout.text)
      }),
      { seed: 4, numRuns: 300 },
    )
  })

  it.each(["echo 'a\rb'\r\n", "cat <<'E'\r\na\r\nE\r\n", "cat <<'E'\na\r\nE\r\n", "echo `echo 'a\r'`", "cat <<E\n$(echo 'a\r')\nE"])(
    'are left to bash in %j',
    (command) => {
      expect(spellCarriageReturns(command)).toBeUndefined()
    },
  )

  it('do not hide a redirect to nul after a here-document', () => {
    expect(redirectsToNul('cat <<E\r\na\r\nE\r\nls 2>nul\r\n')).toBe(true)
  })

  it('may follow megabytes of quoted text', () => {
    const text = 'a\\\\$ '.repeat(2_000_000)
    expect(spellCarriageReturns(`echo '${text}' "${text}" $'${text}' '\r'`)?.includes('\r')).toBe(false)
  })
})

it.each([
  ['/c/app/a.txt', 'C:/app/a.txt'],
  ['/d', 'D:/'],
  ['/tmp/tmp.x/a', 'C:/Users/Test User/Temp/tmp.x/a'],
  ['/src/a', undefined],
  ['/tmpfile', undefined],
  ['//c/share', undefined],
  ['c/a', undefined],
  ['C:/tmp', undefined],
])("bash's %s is %s to Windows", (path, expected) => {
  expect(windowsSpelling(path, 'C:\\Users\\Test User\\Temp')).toBe(expected)
})

it("the environment has one PATH, led by the payload, and nothing that steers the user's own bash", () => {
  const inherited = { Path: 'C:\\Git\\bin', term: 'xterm', BASH_ENV: 'x', MSYS_NO_PATHCONV: '1', LC_ALL: 'C', JAVA_HOME: 'C:\\j' }
  const env = bashEnvironment('C:\\run time', inherited)
  expect(env).toMatchObject({
    PATH: 'C:\\run time\\usr\\bin;C:\\Git\\bin',
    MSYSTEM: 'MSYS',
    MSYS: 'winsymlinks:nativestrict',
    TERM: 'dumb',
    LANG: 'C.UTF-8',
    JAVA_HOME: 'C:\\j',
  })
  expect(Object.keys(env).filter((name) => /^(Path|term|BASH_ENV|MSYS_NO_PATHCONV|LC_ALL)$/.test(name))).toEqual([])
})
