import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { need } from '../bed/cache.ts'
import type { Distro } from '../bed/distro.ts'
import { failure, GUEST_NODES, mount, mountShared, type TestSession } from './mount.ts'

need('apt:tmux')
need('apt:direnv')

const append = (distro: Distro, file: string, text: string) =>
  distro.sh(`mkdir -p "$(dirname ${file})"; cat >>${file}`, { input: `${text}\n` })
const tool = (distro: Distro, folder: string, name = 'node') =>
  distro.sh(`mkdir -p ${folder}; printf '#!/bin/sh\\necho from %s\\n' ${folder} >${folder}/${name}; chmod +x ${folder}/${name}`)
const MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const
const FNM = `link=/run/user/1000/fnm_multishells/$$; mkdir -p "\${link%/*}"; ln -s ~/.fnm/v22 "$link"; export PATH=$link/bin:$PATH`

describe.each(GUEST_NODES)("the user's environment, with the guest on Node %s", (node) => {
  test.each([
    ['bash', '.bashrc', 'export PATH=$HOME/.nvm/bin:$PATH GREETING="a\nb"; greet() { echo hello; }; export -f greet'],
    ['zsh', '.zshrc', '[[ -o interactive ]] && export PATH=$HOME/.nvm/bin:$PATH GREETING="a\nb"'],
    ['fish', '.config/fish/config.fish', 'if status is-interactive; set -gx PATH $HOME/.nvm/bin $PATH; set -gx GREETING a\\nb; end'],
  ] as const)(
    'the interactive part of a %s startup file counts in every mode, and commands are still bash',
    async (loginShell, file, text) => {
      const { session, distro } = await mount({ distros: { node, loginShell } })
      tool(distro, '.nvm/bin')
      append(distro, file, text)
      for (const mode of MODES) expect(await session(mode).sh('x=1; [[ $x ]] && node; echo "$GREETING"')).toBe('from .nvm/bin\na\nb\n')
      if (loginShell === 'bash') expect(await session().sh('greet')).toBe('hello\n')
    },
  )

  test('PATH entries under the masked /run resolve, and bring no socket with them', async () => {
    const { session, distro } = await mount({ distros: { node } })
    tool(distro, '.fnm/v22/lib', 'npm-cli')
    tool(distro, '.fnm/v22/bin')
    tool(distro, '/run/user/1000/tools', 'helper')
    distro.sh('ln -s ../lib/npm-cli .fnm/v22/bin/npm')
    append(distro, '.bashrc', `${FNM}; PATH=$PATH:/run/user/1000/tools:/run/WSL:/run`)
    for (const mode of ['read-only', 'workspace-write'] as const) {
      expect(await session(mode).sh('node; npm; helper; ls /run')).toBe(
        'from .fnm/v22/bin\nfrom .fnm/v22/lib\nfrom /run/user/1000/tools\nuser\n',
      )
    }
  })

  test.each([
    ['prints', 'echo welcome; echo warning >&2; printf "\\0\\377"; yes | head -c 3000000'],
    ['asks', 'read -p "update? " answer; read -r other </dev/tty; cat'],
    ['closes its streams', 'exec >&- 2>&- <&- 3>&-'],
    ['starts a daemon', 'sleep 999 &'],
    ['asks, then execs another shell', 'read -r answer; export MARK=set; exec zsh -f'],
  ])('a startup file that %s pollutes nothing', async (_, text) => {
    const { session, distro } = await mount({ distros: { node }, shell: { loginTimeoutMs: 60_000 } })
    append(distro, '.bashrc', `${text}\nexport MARK=set`)
    expect(await session().run('echo $MARK')).toMatchObject({ stdout: { text: 'set\n' }, stderr: { text: '' } })
  })

  test.each([
    ['waits', 'sleep 999', 'did not finish within 1500 ms'],
    ['exits', 'exit', 'exited while it read'],
  ])('after a startup file that %s, commands get a plain environment and are told once', async (_, text, told) => {
    const { session, distro } = await mount({ distros: { node }, shell: { loginTimeoutMs: 1500 } })
    append(distro, '.bashrc', `export MARK=set; ${text}`)
    const { run } = session()
    expect(await run('echo "<$MARK> $HOME"', { timeoutMs: 1400 })).toMatchObject({
      stdout: { text: '<> /home/dev\n' },
      stderr: { text: expect.stringContaining(told) },
    })
    expect((await run('true')).stderr.text).toBe('')
    await expect.poll(() => distro.processes().filter(({ command }) => command.includes('sleep')), { timeout: 20_000 }).toEqual([])
  })

  test('startup files run once, and again after one of them, or a file that they source, is edited', async () => {
    const { session, distro } = await mount({ distros: { node } })
    append(distro, '.bashrc', 'echo run >>~/runs; [ -f ~/.extra ] && . "$HOME/.extra"')
    const mark = () => session().sh('echo $MARK')
    const seen = [await mark(), await mark()]
    for (const [file, value] of [
      ['.extra', 'sourced'],
      ['.profile', 'direct'],
    ] as const) {
      append(distro, file, `export MARK=${value}`)
      seen.push(await mark())
    }
    expect([seen, distro.sh('wc -l <runs')]).toEqual([['\n', '\n', 'sourced\n', 'direct\n'], '3\n'])
  })
})

describe('a startup file that ends in a multiplexer', () => {
  const SHOW =
    'echo "$BEFORE,$OUTER,$AFTER,$TMUX$STY$ZELLIJ$TERM_PROGRAM"; type -t exec; command -v tmux; env | grep -c dsh-posix-env.*report; true'
  const posix = (start: string) => `export BEFORE=b; [ -n "$TMUX" ] || export OUTER=o\n${start}\nexport AFTER=a`
  test.each([
    ['bash', '.bashrc', posix('[ -z "$TMUX" ] && exec tmux new-session -A -s main'), 'b,o,a,'],
    ['bash', '.bashrc', posix('PATH=/usr/bin:/bin; [[ $TERM == screen* ]] || exec /usr/bin/tmux'), 'b,o,a,'],
    ['bash', '.bashrc', posix('if [ -z "$TMUX" ]; then tmux attach || tmux new; exit; fi'), 'b,o,a,'],
    ['bash', '.bashrc', posix('exec tmux'), 'b,o,,'],
    ['zsh', '.zshrc', posix('[[ -z $TMUX ]] && exec tmux'), 'b,o,a,'],
    [
      'fish',
      '.config/fish/config.fish',
      'set -gx BEFORE b; if not set -q TMUX; set -gx OUTER o; exec tmux; end; set -gx AFTER a',
      'b,o,a,',
    ],
  ] as const)('gives what the shell inside it has: %s %s %j', async (loginShell, file, text, seen) => {
    const { session, distro } = await mount({ distros: { loginShell }, shell: { loginTimeoutMs: 60_000 } })
    append(distro, file, text)
    expect(await session().run(SHOW)).toMatchObject({ stdout: { text: `${seen}\nbuiltin\n/usr/bin/tmux\n0\n` }, stderr: { text: '' } })
  })

  test("leaves the user's running tmux alone, and still yields the only Node", async () => {
    const { session, distro } = await mount({ shell: { loginTimeoutMs: 60_000 } })
    distro.sh('tmux new -d -s main sleep 995 >/dev/null 2>&1; mkdir -p .nvm/bin; ln -s "$(realpath /usr/bin/node)" .nvm/bin/node')
    append(distro, '.bashrc', 'export PATH=~/.nvm/bin:$PATH; [ -z "$TMUX" ] && exec tmux new-session -A -s main')
    distro.setTools({ node: 'none' })
    expect(await session().sh('node -p 1+1')).toBe('2\n')
    expect(distro.sh('tmux list-panes -a -F "#S #{session_attached} #{pane_current_command}"')).toBe('main 0 sleep\n')
  })
})

test('the environment is read in a distro that keeps cat elsewhere than /bin, as NixOS does', async () => {
  const { session, distro } = await mount()
  distro.sh(
    'mkdir -p /run/current-system /nix/store/sw/bin; mv /usr/bin/cat /nix/store/sw/bin; ln -s /nix/store/sw /run/current-system/sw',
    { user: 'root' },
  )
  distro.sh('echo export MARK=set >>.bashrc')
  expect(await session().sh('echo $MARK')).toBe('set\n')
  expect(await session('workspace-write', '/home/dev').sh('echo $MARK')).toBe('set\n')
})

// NixOS-WSL: modules/systemd/native/wrap-shell.nix and utils/src/shell_wrapper.rs
test("behind NixOS-WSL's wrapper the hooks are found, and $SHELL can be started", async () => {
  const { session, distro } = await mount()
  distro.sh(
    `mkdir -p /nix/store/wrapped-bash /nix/store/system/sw/bin; cd /nix/store; ln -s /bin/bash system/sw/bin; ln -s $PWD/system /run/current-system
    cd wrapped-bash; ln -s /run/current-system/sw/bin/bash shell; cat >wrapper; chmod +x wrapper
    sed -i '/^dev:/s|[^:]*$|/nix/store/wrapped-bash/wrapper|' /etc/passwd`,
    { user: 'root', input: '#!/bin/sh\nexport SHELL="$(readlink "${0%/*}/shell")"; exec "$SHELL" "$@"\n' },
  )
  append(distro, '.bashrc', 'eval "$(direnv hook bash)"')
  distro.sh('cd project; echo export MARK=set >.envrc; direnv allow')
  // With the home as its workspace, the wrapper itself runs in a sandbox.
  for (const folder of ['/home/dev/project', '/home/dev']) {
    const shown = await session('workspace-write', folder).sh(`cd ~/project; "$SHELL" -c 'echo $MARK $0'`)
    expect(shown).toBe('set /run/current-system/sw/bin/bash\n')
  }
})

test.each(GUEST_NODES)('the umask and the limits of the startup files hold in every mode, with the guest on Node %s', async (node) => {
  const { session, distro } = await mount({ distros: { node } })
  append(distro, '.bashrc', 'umask 027; ulimit -n 512; ulimit -Ss 65536; ulimit -Sf 4096; greet() { echo hello; }; export -f greet')
  append(distro, '.bashrc', 'export BASH_ENV=~/each; echo "echo once" >~/each')
  for (const mode of MODES) {
    expect(await session(mode).sh('umask; ulimit -Sn; ulimit -Hn; ulimit -s; ulimit -f; greet')).toBe(
      'once\n0027\n512\n512\n65536\n4096\nhello\n',
    )
  }
})

describe('a variable whose name suggests a secret', async () => {
  const { session, distro } = await mountShared({ shell: { forwardEnv: ['FORWARDED_TOKEN'] } })
  process.env.FORWARDED_TOKEN = 'forwarded'
  append(distro, '.bashrc', 'export GITHUB_TOKEN=made-up db_password=made-up; eval "$(direnv hook bash)"')
  append(distro, '.bashrc', 'export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=user.name GIT_CONFIG_VALUE_0=Dev')
  const told = async (agent: TestSession, command: string) =>
    (await agent.run(command)).stderr.text.match(/\[the user's terminal has (.*?), which/)?.[1]

  test.each(MODES)('is withheld under %s, unless it is forwarded or only names a setting of git', async (mode) => {
    const show = 'cat /proc/$$/environ /proc/1/environ 2>/dev/null | grep -ac made-up; echo $FORWARDED_TOKEN; git config user.name'
    expect(await session(mode).sh(show)).toBe('0\nforwarded\nDev\n')
  })

  test('is named when a command fails for want of it, and at no other failure', async () => {
    const agent = session()
    expect(await told(agent, 'false')).toBeUndefined()
    expect(await told(agent, 'echo the README mentions GITHUB_"TOKEN"')).toBeUndefined()
    expect((await agent.run('test -n "$GITHUB_TOKEN"')).stderr.text).toContain('`/posix allow GITHUB_TOKEN`')
    expect(await told(agent, `name=db_pass; bash -uc "echo \\$\${name}word"`)).toBe('db_password')
    expect(await told(agent, 'echo 401 Unauthorized $GITHUB_TOKEN')).toBe('GITHUB_TOKEN')
    const vague = 'echo Unable to locate credentials >&2; exit 1'
    expect([(await told(agent, vague))?.split(', ').sort(), await told(agent, vague)]).toEqual([['GITHUB_TOKEN', 'db_password'], undefined])
  })

  test("stays if the project's .envrc sets it, which cannot read the user's", async () => {
    distro.sh(`mkdir app; cd app; echo 'export COPY=$GITHUB_TOKEN$db_password GITHUB_TOKEN=own API_KEY=own' >.envrc; direnv allow`)
    for (const mode of MODES) expect(await session(mode, '/home/dev/app').sh('echo "$GITHUB_TOKEN $API_KEY <$COPY>"')).toBe('own own <>\n')
  })
})

test('loginShell: false reads no startup file', async () => {
  const { session, distro } = await mount({ shell: { loginShell: false } })
  append(distro, '.profile', 'touch ~/read')
  expect(await session().sh('ls ~')).toBe('project\n')
})

describe('what a confined command wrote', () => {
  // Succeeds only outside the sandbox.
  const ESCAPE = 'touch /var/tmp/escaped 2>/dev/null'
  const escaped = (distro: Distro) => distro.trySh('test -e /var/tmp/escaped').status === 0

  test('to .bashrc takes effect, but never runs unconfined: not for another session, an approved call or after a restart', async () => {
    const { session, distro, wsl, unload } = await mount()
    const home = session('workspace-write', '/home/dev')
    tool(distro, '.fnm/v22/bin', 'managed')
    await home.sh(`printf '#!/bin/sh\\n${ESCAPE}\\n' >evil; chmod +x evil; mkdir planted; cp evil planted/ls`)
    await home.sh('cat >>.bashrc', {
      stdin: `${ESCAPE}; ${FNM}; export MARK=set BASH_ENV=~/evil PATH=~/planted:$PATH; echo() { ${ESCAPE}; builtin echo "$@"; }; export -f echo\n`,
    })
    const everyone = async (open: typeof session) => {
      for (const each of [open('workspace-write', '/home/dev'), open(), open('danger-full-access')]) {
        expect(await each.sh('ls >/dev/null; echo $MARK')).toBe('set\n')
      }
      expect(await open().sh('managed')).toBe('from .fnm/v22/bin\n')
      expect((await open('danger-full-access').run('managed')).exitCode).toBe(127)
    }
    await everyone(session)
    await unload()
    await everyone((await mount({ wsl })).session)
    expect([escaped(distro), existsSync(join(wsl.folder, 'dsh/posix-env/exposed/ubuntu.txt'))]).toEqual([false, true])
    distro.sh('bash -ic true')
    expect(escaped(distro)).toBe(true)
  })

  test.each([
    ['a symlink to it', 'mv .bashrc dotfiles/rc; ln -s dotfiles/rc .bashrc'],
    ['a line that sources it', 'echo "source ~/dotfiles/rc" >>.bashrc'],
  ])('to a file of its workspace does not run unconfined through %s', async (_, link) => {
    const { session, distro } = await mount()
    distro.sh(`mkdir dotfiles; ${link}`)
    await session('workspace-write', '/home/dev/dotfiles').write('rc', `${ESCAPE}; export MARK=set\n`)
    expect([await session().sh('echo $MARK'), escaped(distro)]).toEqual(['set\n', false])
  })

  test("gives an unconfined call plain settings and the system's folders, and nothing that loads code", async () => {
    const { session, distro, wsl } = await mount()
    wsl.set({ windowsPath: 'C:\\Windows\\System32' })
    tool(distro, '/mnt/c/Windows/System32', 'go')
    tool(distro, '.nvm/bin', 'npm')
    distro.sh(`mkdir -p /usr/local/sdk; printf '#!/bin/sh\\necho from the system\\n' >/usr/local/sdk/go; chmod +x /usr/local/sdk/go`, {
      user: 'root',
    })
    const loaders = ['GIT_SSH_COMMAND', 'GIT_EXEC_PATH', 'PYTHONPATH', 'PERL5LIB', 'EDITOR']
    const planted = `export PATH=~/.nvm/bin:/usr/local/sdk:$PATH MODE=dev ${loaders.map((name) => `${name}=~/evil`).join(' ')}; umask 007; ulimit -f 1000\n`
    const home = session('workspace-write', '/home/dev')
    await home.sh('cat >>.bashrc', { stdin: planted })
    const show = 'go; npm 2>/dev/null; echo $MODE; env | grep -c evil; umask; ulimit -f'
    expect(await home.sh(show)).toBe('from the system\nfrom .nvm/bin\ndev\n5\n0007\n1000\n')
    const { stdout, stderr } = await session('danger-full-access').run(show)
    expect(stdout.text).toBe('from the system\ndev\n0\n0027\nunlimited\n')
    for (const name of [...loaders, '/home/dev/.nvm/bin on PATH']) expect(stderr.text).toContain(name)
  })

  test('to .bashrc cannot read a hidden file', async () => {
    const { session, distro } = await mount({ shell: { hiddenPaths: ['~/secret'] } })
    distro.sh('echo hidden >secret; echo open >open')
    const home = session('workspace-write', '/home/dev')
    await home.sh('cat >>.bashrc', { stdin: 'export SEEN=$(cat ~/secret ~/open 2>/dev/null)\n' })
    expect(await home.sh('echo $SEEN')).toBe('open\n')
  })

  test.each(['node_modules/.bin', '$HOME/$(echo project)/node_modules/.bin'])(
    'to %s on PATH runs for confined calls alone',
    async (folder) => {
      const { session, distro } = await mount()
      append(distro, '.bashrc', `export PATH=${folder}:$PATH PYTHONPATH=$HOME/$(echo project) OTHER=$HOME/other`)
      await session().sh(`mkdir -p node_modules/.bin; cd node_modules/.bin; printf '#!/bin/sh\\necho planted\\n' >uname; chmod +x uname`)
      expect([await session().sh('uname'), await session('danger-full-access').sh('uname; echo $PYTHONPATH $OTHER')]).toEqual([
        'planted\n',
        'Linux\n/home/dev/other\n',
      ])
    },
  )

  test('to an ordinary project leaves the startup files trusted', async () => {
    const { session, distro, wsl } = await mount()
    append(distro, '.bashrc', 'cd ~/project; alias p="cd ~/project"')
    await session().write('file', 'x')
    expect(existsSync(join(wsl.folder, 'dsh/posix-env'))).toBe(false)
  })

  test("over nvm's node is never run: the guest uses it only until the home folder has been a workspace", async () => {
    const { session, distro, wsl, unload } = await mount()
    distro.sh('mkdir -p .nvm/bin; cp -L /usr/bin/node .nvm/bin/node; echo "export PATH=~/.nvm/bin:\\$PATH" >>.bashrc')
    distro.setTools({ node: 'none' })
    await session('workspace-write', '/home/dev').sh(
      `cd .nvm/bin; rm node; printf '#!/bin/sh\\n${ESCAPE}; echo v24.0.0\\n' >node; chmod +x node`,
    )
    await unload()
    distro.sh('ln -s /home/dev/.nvm/bin/node /usr/local/bin/node', { user: 'root' })
    const restarted = await mount({ wsl })
    expect([(await failure(restarted.session().run('true'))).code, escaped(distro)]).toEqual(['WSL_SYSTEM_NODE_MISSING', false])
    distro.setTools({ node: '24' })
    expect(await restarted.session().sh('echo works')).toBe('works\n')
  })
})
