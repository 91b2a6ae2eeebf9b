import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { bashEnvironment, windowsSpelling } from '../../runtime-src/win-bash/environment.ts'
import { redirectsToNul } from '../../runtime-src/win-bash/nul-redirect.ts'
import { scratchFolder } from '../shell/linux-bash.ts'

describe('a redirect to nul is found exactly when bash would make the file', () => {
  it.each([
    'ls missing 2>nul', 'echo > NUL', 'echo >>nul;', 'echo &>nul', 'echo >|nul', 'echo >&nul', 'echo >"nul"', "echo >'nul' 2>&1",
    'echo "$(ls 2>nul)"', 'echo "`ls 2>nul`"', '(echo >nul)', `echo "it's" >nul`, 'echo a#b >nul', 'echo $# ${#x} >nul',
    'cat <<E >nul\nE', "cat <<'E'\nit's\nE\necho >nul", 'cat <<-E\n\tE\necho >nul', 'cat <<<a >nul', 'echo $((1<<2))\necho >nul',
    'echo nul', 'echo >/dev/null', 'echo >null', 'echo >nul.txt', 'echo "a >nul"', "echo 'a >nul'", 'echo \\>nul', 'echo "\\" >nul "',
    "echo $'\\' >nul '", 'echo # >nul', 'cat <<E\ndir >nul\nE', 'cat <<"E" <<F\nE\n>nul\nF', 'echo "$(echo "a >nul")"', 'echo "(" "a >nul"',
    '[[ a > nul ]]', '((1 > nul))', 'echo "open >nul', 'cat <<E\n>nul', 'echo "$(cat <<E\n" >nul\nE\n)"',
  ])('%j', command => {
    const cwd = scratchFolder()
    spawnSync('bash', ['-c', command], { cwd, stdio: 'ignore' })
    expect(redirectsToNul(command)).toBe(readdirSync(cwd).some(name => /^nul$/i.test(name)))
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
  const env = bashEnvironment('C:\\run time', { Path: 'C:\\Git\\bin', term: 'xterm', BASH_ENV: 'x', MSYS_NO_PATHCONV: '1', LC_ALL: 'C', JAVA_HOME: 'C:\\j' })
  expect(env).toMatchObject({ PATH: 'C:\\run time\\usr\\bin;C:\\Git\\bin', MSYSTEM: 'MSYS', TERM: 'dumb', LANG: 'C.UTF-8', JAVA_HOME: 'C:\\j' })
  expect(Object.keys(env).filter(name => /^(Path|term|BASH_ENV|MSYS_NO_PATHCONV|LC_ALL)$/.test(name))).toEqual([])
})
