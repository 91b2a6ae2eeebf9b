// Generated from spec/tools/win_bash.yaml by `pnpm gen`. Do not edit.

export const HINTS = [
  {
    when: [
      {
        output: '(?:ENOENT|Cannot find (?:module|path)|Errno 2\\]|WinError [23]\\]|NotFoundException).*(?:[\'"]/(?:tmp|[a-z])[/\'"]|\\b[a-z]:\\\\+(?:tmp|[a-z])[\\\\\'"])',
      },
      {
        command: '\\b(?:node|deno|bun|py|python[\\d.]*|ruby|php|pwsh|powershell)(?:\\.exe)? +(?:-+[\\w=-]+ +)*(?:-[cepr]|--eval|--print|-Command|eval|<<)[^]*?[^ ] ?[(=,] ?\\\\?[\'"](?:file://)?(?:/tmp\\b|/[a-z]/|\\$\\{?(?:PWD|HOME)\\b)',
      },
    ],
    text: 'A Windows program does not understand /tmp/... or /c/... inside its code or its files; only whole arguments are converted. Pass the path as an argument, use a relative one, or get the Windows form from cygpath -m PATH or pwd -W.',
  },
  {
    when: [
      {
        unquoted: '(?:[\\p{L}\\p{N}_.:~%-]\\\\[\\p{L}\\p{N}_]|\\b[a-z]:\\\\[^\\\\]|(?:^|\\s)\\.\\.?\\\\\\.|\\s\\\\\\\\\\w+[\\w.$-]*\\\\)',
      },
    ],
    text: 'Bash removes unquoted backslashes, so C:\\a\\b becomes C:ab. Write C:/a/b or ./s.js, or put the path in single quotes.',
  },
  {
    when: [{ command: '"[^"\\n]*[\\w:]\\\\"', output: 'unexpected EOF while looking for matching' }],
    text: 'A backslash before a closing double quote escapes it. Write the path with forward slashes, or in single quotes.',
  },
  {
    when: [
      { unquoted: '\\$\\{?env:\\w|>\\s*\\$null\\b|(?:^|[;&|])\\s*\\$\\w+\\s*=' },
      { command: '^[^\'\\n]*"[^"\'\\n]*(?<!\\\\)\\$\\{?env:\\w' },
    ],
    text: 'This is bash, not PowerShell. Read a variable as $NAME, set one with export NAME=value, and discard output with >/dev/null.',
  },
  {
    when: [
      {
        output: '(?:^|[\\s;&|(`])(?:Add|Clear|Compare|Compress|Convert(?:From|To)?|Copy|Expand|Export|ForEach|Format|Get|Group|Import|Install|Invoke|Join|Measure|Move|New|Out|Pop|Push|Read|Remove|Rename|Resolve|Restart|Select|Set|Sort|Split|Start|Stop|Tee|Test|Wait|Where|Write)-[a-z]+: command not found',
      },
      { output: ': (?:gci|gc|iwr|irm|iex|ni|sls): command not found' },
      { unquoted: '\\b(?:Get|Test|New|Join|Where|ForEach|Select)-[a-z]+\\b', output: 'syntax error' },
      { unquoted: '\\s-(?:Recurse|Force|ItemType|ErrorAction)\\b', output: '(?:invalid|unknown) option' },
    ],
    text: 'That is PowerShell, and this is bash. Use ls, cat, grep, rm -r and their like, or call the pwsh tool, which runs even when it is not listed.',
  },
  {
    when: [
      { output: ': (?:call|cls|copy|del|erase|md|mklink|move|rd|ren|start|ver): command not found' },
      { unquoted: '(?:^|[;&|(])\\s*(?:cd /d\\s+\\S|(?:dir|rmdir) /[a-z](?:\\s|$))' },
      { command: '%[a-z_]\\w+%', output: '%[a-z_]\\w+%' },
    ],
    text: 'That is the syntax of cmd.exe, and this is bash. Use cd, ls, cp, mv, rm and $NAME, or run it as cmd /c \'COMMAND\'.',
  },
  {
    when: [
      {
        unquoted: '(?:^|[;&|(])\\s*(?:find /[vin]|find /c +(?:/[vin]\\b|")|sort /[ro]|timeout /t|whoami /\\w+)(?:\\s|"|$)',
      },
    ],
    text: 'Here find, sort, timeout and whoami are GNU\'s. Name Windows\' own by its path, as in /c/Windows/System32/whoami.exe.',
  },
  {
    when: [{ output: 'Cannot connect to [a-z]: resolve failed' }],
    text: 'GNU tar takes C:/... for a remote host. Write /c/..., or add --force-local.',
  },
  {
    when: [
      {
        output: '(?:failed to|cannot) create (?:symbolic link|symlink).*(?:not permitted|Permission denied|No such file|not supported)',
      },
    ],
    text: 'Windows makes a symlink only to a target that exists, and only in Developer Mode or as an administrator. Otherwise use cmd /c \'mklink /J LINK TARGET\' for a folder, ln without -s for a file, or a copy.',
  },
  {
    when: [{ output: '/dev/std(?:err|out).?: No such file' }],
    text: '/dev/stderr and /dev/stdout cannot be opened here. Write >&2 or >&1.',
  },
  {
    when: [{ command: '/mnt/[a-z]\\b', output: '[\\\\/]mnt[\\\\/]+[a-z]\\b' }],
    text: 'This is not WSL, so there is no /mnt/c. Write /c/... or C:/...',
  },
  {
    when: [{ output: ': (?:sudo|apt|apt-get|dnf|yum|pacman|brew): command not found' }],
    text: 'This bash runs on Windows, and has no sudo and no package manager. Ask the user to install the program, such as with winget.',
  },
  {
    when: [{ output: ': (?:python3|pip3): command not found|Python was not found; run without arguments' }],
    text: 'On Windows, Python is usually called python or py, and pip is python -m pip.',
  },
] as const
