// Linux's bash runs the commands. What only Windows can print is given as text, and tool.wine.test.ts has the real thing.
import { expect, it } from 'vitest'
import { hintsFor } from '../../runtime-src/win-bash/hints.ts'
import { openShell } from '../shell/linux-bash.ts'

const hintsOf = async (command: string) => hintsFor(command, await openShell().run(command))

it.each([
  [String.raw`cd C:\Users\me`, 'unquoted backslashes'],
  [String.raw`cd C:\Users\me; ls`, 'unquoted backslashes'],
  [String.raw`cat .\s.js | cat`, 'unquoted backslashes'],
  [String.raw`cat src\目录\a.txt`, 'unquoted backslashes'],
  [String.raw`cat .\.env`, 'unquoted backslashes'],
  [String.raw`ls "C:\Program Files\"`, 'closing double quote'],
  ['$env:PORT = 3000', 'export NAME=value'],
  ['$env:PORT="3000"; true', 'export NAME=value'],
  ['ls "$env:USERPROFILE/x"', 'export NAME=value'],
  ['ls 2>$null', '>/dev/null'],
  ['Get-ChildItem -Recurse | cat', 'pwsh tool'],
  ['echo a | select-string a 2>&1', 'pwsh tool'],
  ['if (Test-Path a) { ls }', 'pwsh tool'],
  ['rm -Recurse -Force a', 'pwsh tool'],
  ['cd /mnt/q/app', 'not WSL'],
  ['del a.txt', 'cmd /c'],
  ['cd /d C:/app', 'cmd /c'],
  ['ls %USERPROFILE%', 'cmd /c'],
  ['timeout /t 5', 'System32'],
  [`node -e "require('/tmp/no such.json')"`, 'cygpath -m'],
  [`node --input-type=module -e 'import("/c/app/x.js")'`, 'cygpath -m'],
])('%s is explained', async (command, hint) => {
  expect(await hintsOf(command)).toEqual([expect.stringContaining(hint)])
})

it.each([
  ['python s.py', "FileNotFoundError: [Errno 2] No such file or directory: '/c/app/a.txt'", 'cygpath -m'],
  ['node s.js', String.raw`Error: ENOENT: no such file or directory, open 'C:\tmp\a.txt'`, 'cygpath -m'],
  ['ln -s a b', "ln: failed to create symbolic link 'b': Operation not permitted", 'Developer Mode'],
  ['tar -xf a.tar', "tar: b: Cannot create symlink to 'a': No such file or directory", 'Developer Mode'],
  ['tar -xf C:/a.tar', 'tar: Cannot connect to C: resolve failed', '--force-local'],
  ['python3 s.py', '/usr/bin/bash: line 1: python3: command not found', 'python or py'],
  ['sudo ls', '/usr/bin/bash: line 1: sudo: command not found', 'winget'],
])('%s is explained after %s', (command, text, hint) => {
  const result = { exitCode: 1, stdout: { text: '' }, stderr: { text } }
  expect(hintsFor(command, result as never)).toEqual([expect.stringContaining(hint)])
})

it.each([
  String.raw`echo C:\Users $env:PATH`,
  String.raw`ls 'C:\Users' "C:\Users" C:\\Users a\ b`,
  String.raw`\grep a\.b /dev/null`,
  String.raw`false # cd C:\Users`,
  "cat <<'E' >/dev/null; false\ncd C:\\Users $env:X\nE",
  `echo '$env:X'; false`,
  `echo "a" '$env:X' "b"; false`,
  'ls /tmp/missing /c/missing',
  'find /c -name x',
  'no-such-program up',
  'date +%Y%m%d; false',
  'node -e "process.exit(1)" "/tmp/x"',
])('%s gets no hint', async (command) => {
  expect(await hintsOf(command)).toEqual([])
})
