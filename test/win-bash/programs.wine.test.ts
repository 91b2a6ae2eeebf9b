// What Windows programs are given, how they are found, and how they are ended.
import { chmodSync, copyFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { cache } from '../bed/cache.ts'
import { bash } from './wine.ts'

const bed = await createBed({ lane: 'wine-bash', mode: 'danger-full-access' })
afterAll(() => bed.dispose())
const web = await bed.web()
const session = await web.createSession()
const PROJECT = 'C:/users/dev/project'
const TEMP = 'C:/users/dev/AppData/Local/Temp'

function write(path: string, text: string) {
  const file = bed.windows.hostPath(`${PROJECT}/${path}`)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
  chmodSync(file, 0o755)
}

const run = async (command: string) => (await web.prompt(session, [bash(command)])).texts[0]

write('show.js', '#!/usr/bin/env node\nconsole.log([process.env.V, ...process.argv.slice(2)].filter(Boolean).join(" "))')

describe('a Windows program gets as typed', () => {
  it('every word that is no path on this machine', async () => {
    const words = String.raw`/api /api/v1/ / /c /T /? --base=/api --base=/ -D/x a=/b /b/.test(s) /c/.test(s) /^a$/ /usr/src/app /etc/hosts
      /a:/b vol:/data x;/y //host/share http://h/a s/a/b/ /中文 /out:x.exe HEAD:src/a -Wl,/x "/q" /tmpl /dev/sda /x\y`.split(/\s+/)
    expect(await run(`node show.js ${words.map((word) => `'${word}'`).join(' ')} '/a b'`)).toBe(`${words.join(' ')} /a b\n`)
  })

  it.each([
    'V=/v node show.js --b=/api',
    'x=/api; (export V=/v; node show.js --b=$x)',
    'echo V=/v >.env; (set -a; . ./.env; node show.js "--b=$(echo /api)")',
    'V="/v" A=$(echo "a b") node show.js --b=/api | awk 1',
    'echo "$(V=/v node show.js --b=/api)"',
    'V=/v node show.js --b=/api & wait',
    'f() { V=/v "$@"; }; f node show.js --b=/api',
    'N="node show.js"; V=/v $N --b=/api',
    'V=/v /c/bed/node/node.exe show.js --b=/api',
    String.raw`x=/api; V=/v 'C:\bed\node\node.exe' show.js "--b=$x"`,
    'V=/v command node show.js --b=/api',
    '(V=/v exec node show.js --b=/api)',
    'env V=/v node show.js --b=/api',
    `x=/api bash -c 'V=/v node "$PWD/show.js" --b=$x'`,
    `sh -c 'V=/v node "$PWD/show.js" --b=/api'`,
    String.raw`printf '#!/bin/sh\nV=/v node "$PWD/show.js" "$@"' >s.sh; ./s.sh --b=/api`,
    'V=/v ./show.js --b=/api',
    'set -euo pipefail; V=/v node show.js --b=/api',
  ])('the variable and the option in %s', async (command) => {
    expect(await run(command)).toBe('/v --b=/api\n')
  })

  it.each(['cmd /c', 'cmd.exe /d /S /C', '"$COMSPEC" /c', 'env cmd /c'])('the switches of %s', async (start) => {
    expect(await run(`${start} 'echo ran'`)).toBe('ran\n')
  })

  it('a path too, when the command asks', async () => {
    expect(await run(`V=/c/users MSYS2_ENV_CONV_EXCL=V MSYS2_ARG_CONV_EXCL='*' node show.js /c/users /tmp /c`)).toBe(
      '/c/users /c/users /tmp /c\n',
    )
    expect(await run('MSYS_NO_PATHCONV=1 node show.js /c/users /c')).toBe('/c/users /c\n')
  })
})

describe('a Windows program gets in its own spelling', () => {
  it('the paths of this machine, without a word', async () => {
    expect(await run('V=$PWD/v node "$PWD/show.js" /c --out="$PWD/new" -I/c/users ~/a "$PWD/[id]" "$PWD:/app"')).toBe(
      `${PROJECT}/v /c --out=${PROJECT}/new -IC:/users C:/users/dev/a ${PROJECT}/[id] ${PROJECT}:/app\n`,
    )
  })

  it('a PATH that was extended, and lists like it', async () => {
    const print = 'node -p "process.env.PATH.split(`;`)[0] + process.env.NODE_PATH"'.replaceAll('`', "'")
    expect(await run(`PATH=$PWD/bin:$PATH NODE_PATH=/c/users:/c/windows ${print}`)).toBe(
      String.raw`C:\users\dev\project\binC:\users;C:\windows` + '\n',
    )
  })

  it.each([
    ['node show.js /c/app/x', '/c/app/x', 'C:/app/x'],
    ['node show.js /tmp/x', '/tmp/x', `${TEMP}/x`],
    ['node show.js /dev/null', '/dev/null', 'nul'],
    ['node show.js //F', '//F', '/F'],
    ['node show.js /c/users:/c/windows', '/c/users:/c/windows', 'C:/users;C:/windows'],
    ['V=/c/app node show.js', 'V=/c/app', 'V=C:/app'],
  ])('what is ambiguous in %s, and the result says so', async (command, typed, given) => {
    const [output, label, note] = (await run(`x=$(${command} 2>&1); echo "$x"`)).split('\n')
    expect([output, label, note]).toEqual([
      given.replace('V=', ''),
      '[stderr]',
      expect.stringContaining(`node was given ${typed} as ${given}.`),
    ])
  })

  it('a word that no prefix can protect, and the result says so', async () => {
    expect(await run("node show.js ';/y'")).toContain('node was given ;/y as a Windows path')
  })

  it('and the result names a time zone that was held back', async () => {
    expect(await run('TZ=Asia/Tokyo node -p process.env.TZ')).toMatch(/^undefined\n.*not given TZ=Asia\/Tokyo/s)
  })
})

describe("a Windows program finds Windows' tools before ours", () => {
  // Our `awk` stands for `tar` or `find`, and a copy of cmd.exe for the one that Windows has.
  copyFileSync(bed.windows.hostPath('C:/windows/system32/cmd.exe'), bed.windows.hostPath('C:/windows/system32/awk.exe'))
  write('awk.js', `#!/usr/bin/env node\nprocess.stdout.write(require('child_process').execFileSync('awk', ['/c', 'echo windows']))`)
  write('awk.cmd', '@node awk.js\r\n')

  it.each([
    'node awk.js',
    './awk.js',
    './awk.cmd',
    'env A=1 node awk.js',
    String.raw`'C:\bed\node\node.exe' awk.js`,
    `bash -c 'node awk.js | awk 1'`,
  ])('in %s, and the shell keeps ours', async (command) => {
    expect(await run(`${command}; awk 'BEGIN { print "gnu" }'`)).toBe('windows\ngnu\n')
  })

  it('and ours after them, but a bash that it starts has ours first', async () => {
    write('inner.js', `process.stdout.write(require('child_process').execFileSync('bash', ['-c', 'type -p awk'], { stdio: 'pipe' }))`)
    expect(await run('node inner.js')).toBe('/usr/bin/awk\n')
  })
})

describe('the watch over programs', () => {
  it.each([
    ['node -e 0; command -v node; type -t node', '/c/bed/node/node\nfile\n'],
    ['node -e "process.exit(3)" | false; echo "${PIPESTATUS[*]}"; node -e 0 last; echo "$_"', '3 1\nlast\n'],
    ['[[ ab =~ a(b) ]]; node -e 0; echo "${BASH_REMATCH[1]}"', 'b\n'],
    ['(node() { echo mine "$@"; }; node /c; node /c)', 'mine /c\nmine /c\n'],
    ['true\nno_such /x', '[stderr]\n/usr/bin/bash: line 2: no_such: command not found\n[exit code: 127]'],
    ['set -x; node show.js /api; set +x', '/api\n[stderr]\n++ node show.js /api\n++ set +x\n'],
    ['(trap "echo failed" ERR; set -eE; node -e "process.exit(3)"; echo unreachable)', 'failed\n[exit code: 3]'],
    ['(exec 3>out.txt; echo kept >&3); echo "$(<out.txt)"', 'kept\n'],
  ])('does not show in %j', async (command, text) => {
    expect(await run(command)).toBe(text)
  })

  it('gives way to a RETURN trap for one call, and says so', async () => {
    expect(await run('g() { :; }; f() { trap "echo end" RETURN; g; echo work; }; f')).toMatch(/^work\nend\n\[stderr\]\n.*RETURN trap/)
    expect(await run('(node show.js /api)')).toBe('/api\n')
  })
})

describe('by its plain name', () => {
  it('a batch file runs, also from a folder with a space', async () => {
    write('my tools/greet.cmd', '@echo %~1 %2\r\n@exit /b 4\r\n')
    expect(await run('PATH="$PWD/my tools:$PATH" greet "a b" /api')).toBe('a b /api\n[exit code: 4]')
    expect(await run('PATH="$PWD/my tools:$PATH" greet a^b')).toContain('cmd.exe interprets')
  })

  it('npm and npx run, with words that cmd.exe would change too', async () => {
    write('package.json', JSON.stringify({ name: 'app', version: '1.0.0', bin: { show: 'show.js' }, scripts: { show: 'node show.js' } }))
    expect(await run('V=/v npm run -s show -- --base=/api / "$PWD"')).toBe(`/v --base=/api / ${PROJECT}\n`)
    expect(await run(`npm pkg set 'a=^1 & "2"' b=/api; node -p 'p = require("./package.json"); p.a + p.b'`)).toBe('^1 & "2"/api\n')
    expect(await run('npx --version')).toMatch(/^11\.[\d.]+\n$/)
  })

  it('pnpm runs, through the launchers that npm writes for it', async () => {
    cpSync(join(cache, 'pnpm/lib/node_modules/pnpm'), bed.windows.hostPath(`${PROJECT}/global/node_modules/pnpm`), { recursive: true })
    const link = `require('C:/bed/node/node_modules/npm/node_modules/cmd-shim')('global/node_modules/pnpm/bin/pnpm.mjs', 'global/pnpm')`
    expect(await run(`node -e "${link}"; PATH=$PWD/global:$PATH pnpm --version`)).toMatch(/^11\.[\d.]+\n$/)
  })
})

describe('a server and its child are ended', () => {
  write(
    'server.js',
    `if (process.argv[2]) require('fs').writeFileSync('pids', process.ppid + ' ' + process.pid)
    else require('child_process').spawn(process.execPath, [__filename, 'child'], { detached: true, stdio: 'ignore' })
    setInterval(() => {}, 1000)`,
  )
  write('serve.cmd', '@node server.js\r\n')
  write(
    'gone.js',
    `const lives = (pid) => { try { return process.kill(Number(pid), 0) } catch {} }
    const poll = () => (require('fs').readFileSync('pids', 'utf8').split(' ').some(lives) ? setTimeout(poll, 100) : console.log('gone'))
    poll()`,
  )

  it.each([
    ['node server.js', 'kill $!'],
    ['node server.js', 'kill -9 %%'],
    ['./serve', 'kill -s TERM $!'],
    ['(node server.js; :)', 'kill $!'],
    ["bash -c 'node server.js; :'", 'kill -KILL $!'],
  ])('in %s & %s, and another is spared', async (start, kill) => {
    const other = `node -e 'setInterval(() => {}, 1000)' & other=$!`
    const command = `: >pids; ${other}; ${start} & until [[ -s pids ]]; do sleep 0.2; done; ${kill} && node gone.js && kill -0 $other && kill $other`
    expect((await web.prompt(session, [bash(command, { timeoutMs: 60_000 })])).texts[0]).toMatch(/^gone\n(?![^]*exit code)/)
  })
})
