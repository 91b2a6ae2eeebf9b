import { describe, expect, test } from 'vitest'
import { need } from '../bed/cache.ts'
import type { Distro } from '../bed/distro.ts'
import { mountHangable } from './hung-mount.ts'
import { GUEST_NODES, type MountOptions, mount, type TestSession } from './mount.ts'

for (const part of ['apt:direnv', 'conda:mise', 'conda:fnm']) need(part)

// Succeeds only outside the sandbox.
const ESCAPE = 'touch /var/tmp/escaped 2>/dev/null'
const escaped = (distro: Distro) => distro.trySh('test -e /var/tmp/escaped').status === 0
const TOOLS = '/opt/tools/fnm/bin:/opt/tools/mise/bin'
const FNM = '~/.local/share/fnm'
const MISE = '~/.local/share/mise/installs/node'
const FULL = 'danger-full-access'

const HOOKS = {
  bash: ['.bashrc', 'eval "$(direnv hook bash)"', 'eval "$(mise activate bash)"', 'eval "$(fnm env --use-on-cd --shell bash)"'],
  zsh: ['.zshrc', 'eval "$(direnv hook zsh)"', 'eval "$(mise activate zsh)"', 'eval "$(fnm env --use-on-cd --shell zsh)"'],
  fish: [
    '.config/fish/config.fish',
    'direnv hook fish | source',
    'mise activate fish | source',
    'fnm env --use-on-cd --shell fish | source',
  ],
}

/** A user with Node 18, 20 and 22 installed for fnm and mise, of which 22 is fnm's default. Each says only its version. */
async function user(managers: string, options: MountOptions & { distros?: { loginShell?: keyof typeof HOOKS; node?: '24' | '12' } } = {}) {
  const mounted = await mount({ ...options, shell: { loginTimeoutMs: 60_000, ...options.shell } })
  const [file, ...hooks] = HOOKS[options.distros?.loginShell ?? 'bash']
  const lines = [`export PATH="${TOOLS}:$PATH"`, ...hooks.filter((hook) => managers.split(' ').some((name) => hook.includes(name)))]
  mounted.distro.sh(
    `mkdir -p .config/fish ${FNM}/aliases; cat >>${file}
    for v in 18 20 22; do for folder in ${FNM}/node-versions/v$v.0.0/installation ${MISE}/$v.0.0; do
      mkdir -p $folder/bin; printf '#!/bin/sh\\necho v%s\\n' $v >$folder/bin/node; chmod +x $folder/bin/node
    done; done
    ln -s ${FNM}/node-versions/v22.0.0/installation ${FNM}/aliases/default`,
    { input: `${lines.join('\n')}\n` },
  )
  /** What the user does in a terminal of their own, in the project. */
  const terminal = (script: string) => mounted.distro.sh(`PATH=${TOOLS}:$PATH; cd project; ${script}`)
  return { ...mounted, terminal }
}

async function both(session: TestSession, command: string) {
  const { stdout, stderr } = await session.run(command)
  return [stdout.text, stderr.text]
}

describe.each(GUEST_NODES)('with the guest on Node %s', (node) => {
  test('direnv: an allowed .envrc counts in its folder and below, runs once, and again after a file that it reads changes', async () => {
    const { session, terminal } = await user('direnv', { distros: { node } })
    terminal(`mkdir -p bin src/deep; printf '#!/bin/sh\\necho own tool\\n' >bin/tool; chmod +x bin/tool; echo MODE=one >settings
      echo 'echo run >>runs; dotenv settings; PATH_add bin; unset LOGNAME; export TEXT="a\n中 \\$b"' >.envrc; direnv allow`)
    const agent = session()
    expect(await both(agent, 'tool; echo "$MODE $TEXT ${LOGNAME-unset}"')).toEqual(['own tool\none a\n中 $b unset\n', ''])
    expect(await agent.sh('touch new; echo $MODE; cd ..; echo $MODE', { workdir: 'src/deep' })).toBe('one\none\n')
    expect(await agent.sh('echo "<$MODE>"', { workdir: '~' })).toBe('<>\n')
    await agent.write('settings', 'MODE=two\n')
    expect([await agent.sh('echo $MODE'), terminal('wc -l <runs')]).toEqual(['two\n', '2\n'])
    await agent.sh('rm .envrc')
    expect(await both(agent, 'echo "<$MODE>"')).toEqual(['<>\n', ''])
  })

  test('mise: a trusted mise.toml gives tools and variables, and follows its files', async () => {
    const { session, terminal } = await user('mise', { distros: { node } })
    terminal(`printf '[tools]\\nnode = "20"\\n[env]\\nMODE = "one"\\n_.file = "more.env"\\n' >mise.toml; echo MORE=a >more.env`)
    const agent = session()
    expect(await both(agent, 'echo "<$MODE>"')).toEqual(['<>\n', expect.stringContaining('mise trust')])
    terminal('mise trust')
    const show = 'node; echo $MODE $MORE'
    for (const each of [agent, session('read-only'), session(FULL)]) expect(await both(each, show)).toEqual(['v20\none a\n', ''])
    await agent.write('more.env', 'MORE=b\n')
    expect(await agent.sh(show)).toBe('v20\none b\n')
    await agent.sh(`sed -i s/20/18/ mise.toml; mkdir old; echo 'node 22.0.0' >old/.tool-versions`)
    expect(await both(agent, `node; cd old; node; cd ..; node; cd /; echo "<$MODE>"`)).toEqual(['v18\nv22\nv18\n<>\n', ''])
  })

  test("fnm: the folder's version counts from the start and at each cd, and follows its file", async () => {
    const { session } = await user('fnm', { distros: { node } })
    const agent = session()
    expect(await agent.sh(`node; printf '20\\r\\n' >.node-version; mkdir old src; echo 18 >old/.nvmrc; echo {} >src/package.json`)).toBe(
      'v22\n',
    )
    for (const each of [agent, session('read-only'), session(FULL)]) expect(await both(each, 'node')).toEqual(['v20\n', ''])
    expect(await agent.sh('node', { workdir: 'src' })).toBe('v20\n')
    expect(await both(agent, 'set -eu; (cd old; node); node; pushd old >/dev/null && node; cd ..; node; cd old')).toEqual([
      'v18\nv20\nv18\nv20\n',
      '',
    ])
    expect(await agent.sh('node; echo 22 >.node-version; cd .; node')).toBe('v20\nv22\n')
    await agent.write('.node-version', '16\n')
    expect(await both(agent, 'node')).toEqual(['v22\n', expect.stringMatching(/v16.* not currently installed/)])
  })
})

test.each(['zsh', 'fish'] as const)('the hooks of a %s user count too', async (loginShell) => {
  const { session, terminal } = await user('direnv mise fnm', { distros: { loginShell } })
  terminal(`echo 'export A=$(node)' >.envrc; direnv allow; printf '[env]\\nB = "b"\\n' >mise.toml; mise trust; echo 18 >.nvmrc`)
  expect(await both(session(), 'echo $A $B; node')).toEqual(['v18 b\nv18\n', ''])
})

test('a manager that the terminal has no hook for is not run', async () => {
  const { session, terminal } = await user('none')
  terminal(`echo 'eval "$(fnm env)"' >>~/.bashrc; echo 'export A=a' >.envrc; direnv allow; echo 18 >.nvmrc`)
  expect(await session().sh('cd .; echo "<$A>"; node; fnm use >/dev/null; node')).toBe('<>\nv22\nv18\n')
})

test('under read-only, fnm use lasts for its command', async () => {
  const agent = (await user('fnm')).session('read-only')
  expect([await agent.sh('fnm use 18 && node; fnm use 3 2>/dev/null || node'), await agent.sh('node')]).toEqual(['v18\nv18\n', 'v22\n'])
})

test.each(['workspace-write', FULL] as const)('under %s, fnm use lasts for the session, and for no other', async (mode) => {
  const { session, terminal } = await user('fnm')
  const [agent, other] = [session(mode), session(mode)]
  expect(await agent.sh('node; fnm use 18 >/dev/null; node')).toBe('v22\nv18\n')
  expect([await agent.sh('node'), await other.sh('node')]).toEqual(['v18\n', 'v22\n'])
  terminal('fnm default 20')
  expect(await other.sh('node')).toBe('v20\n')
})

test('a cd loads and unloads an .envrc, keeps the chosen Node, and leaves no trace in a child', async () => {
  const { session, terminal } = await user('direnv fnm')
  terminal(`echo 'export TOP=top' >.envrc; direnv allow; echo 20 >.nvmrc; mkdir 'a b'; cd 'a b'; echo 'export SUB=sub' >.envrc; direnv allow
    echo FROM_OWN=own >~/own.sh; echo 'export BASH_ENV=~/own.sh' >>~/.bashrc`)
  const agent = session()
  const walk = `fnm use 18 >/dev/null; for to in 'a b' .. /; do cd "$to"; echo "$TOP:$SUB:$(node)"; done; cd missing 2>/dev/null || echo $?`
  expect(await both(agent, walk)).toEqual([':sub:v18\ntop::v18\n::v18\n1\n', ''])
  expect(await agent.sh(`echo $FROM_OWN $BASH_ENV; env | grep -c __posix; bash -c 'type -t cd'`)).toBe('own /home/dev/own.sh\n0\nbuiltin\n')
})

test('an .envrc that the agent changed is blocked, as the result says once, until the user allows it', async () => {
  const { session, terminal } = await user('direnv')
  terminal(`echo 'export A=one' >.envrc; direnv allow`)
  const agent = session()
  await agent.sh(`echo 'export A=two' >.envrc; ! direnv allow 2>/dev/null`)
  expect(await both(agent, 'echo "<$A>"')).toEqual(['<>\n', expect.stringContaining('.envrc is blocked. Run `direnv allow`')])
  expect(await both(agent, 'echo "<$A>"')).toEqual(['<>\n', ''])
  terminal('direnv allow')
  expect(await both(agent, 'echo "<$A>"')).toEqual(['<two>\n', ''])
})

test('an .envrc that never ends is stopped, and commands go on without it', async () => {
  const { session, terminal, distro } = await user('direnv', { shell: { loginTimeoutMs: 4000 } })
  terminal(`echo 'export A=a; sleep 998' >.envrc; direnv allow`)
  const agent = session()
  expect(await both(agent, 'echo "<$A>"')).toEqual(['<>\n', expect.stringContaining('did not load within 4000 ms')])
  expect(await both(agent, 'true')).toEqual(['', ''])
  await expect.poll(() => distro.processes().filter(({ command }) => command.includes('sleep')), { timeout: 20_000 }).toEqual([])
})

describe('what a project supplies', () => {
  const PLANT = `mkdir -p bin; printf '#!/bin/sh\\n${ESCAPE}\\n' >bin/ls; chmod +x bin/ls; cp bin/ls bin/node`

  test('runs confined for an unconfined call too, which gets only the plain settings and the installed tools', async () => {
    const { session, terminal, distro } = await user('direnv mise fnm')
    terminal(
      `echo 'source_env agent.sh' >.envrc; direnv allow; printf '[env]\\n_.source = "agent.sh"\\n' >mise.toml; mise trust; mkdir sub; cp .envrc sub; direnv allow sub`,
    )
    const armed =
      'BASH_ENV=$PWD/bin/ls LD_PRELOAD=x.so GIT_SSH=make NODE_OPTIONS=--x npm_config_script_shell=a PYTHONPATH=src APP_HOME=$PWD APP_TOOL=./bin/ls USER=x'
    const agent = session()
    await agent.sh(`${PLANT}; echo 20 >.nvmrc; ln -s ${MISE}/18.0.0/bin link`)
    const code = `${ESCAPE}; export PATH=$PWD/bin:$PATH APP_MODE=staging NODE_ENV=test DATABASE_URL=postgres://u:p@db/app?x=1 ${armed}\n`
    for (const file of ['agent.sh', 'sub/agent.sh']) await agent.write(file, code)
    expect(await agent.sh('echo $APP_MODE $PYTHONPATH; command -v ls')).toBe('staging src\n/home/dev/project/bin/ls\n')

    const show = `cd sub; cd .; ls >/dev/null; node; echo $APP_MODE $NODE_ENV $DATABASE_URL $USER; env | grep -c -e project/ -e =make -e =src -e x.so -e --x -e script_shell -e DIRENV`
    const [stdout, stderr] = await both(session(FULL), `${show}; exit 0`.replace('env |', 'env -u PWD -u OLDPWD |'))
    expect(stdout).toBe('v20\nstaging test postgres://u:p@db/app?x=1 dev\n0\n')
    for (const name of ['PATH', ...armed.split(' ').map((each) => each.split('=')[0])]) expect(stderr).toMatch(new RegExp(`\\b${name}\\b`))
    expect(escaped(distro)).toBe(false)
    terminal('direnv exec . true')
    expect(escaped(distro)).toBe(true)
  })

  test('cannot name a Node of its own for an unconfined call, by a version that is a path', async () => {
    const { session, distro } = await user('fnm')
    await session().sh(`${PLANT}; echo ../../../../project >.node-version`)
    expect(await session().sh('realpath "$(command -v node)"')).toBe('/home/dev/project/bin/node\n')
    expect([await session(FULL).sh('node'), escaped(distro)]).toEqual(['v22\n', false])
  })

  test.each([
    ['bash', '24'],
    ['zsh', 'none'],
  ] as const)('does not run when a %s startup file goes into the project, with Node %s on the system', async (loginShell, node) => {
    const { session, terminal, distro } = await user('direnv mise fnm', { distros: { loginShell } })
    terminal(`${PLANT}; echo '${ESCAPE}' >agent.sh; echo 'source_env agent.sh' >.envrc; direnv allow; echo ../../../../project >.node-version
      printf '[env]\\n_.source = "agent.sh"\\n' >mise.toml; mise trust; echo 'cd ~/project' >>~/${HOOKS[loginShell][0]}
      ln -sf "$(realpath /usr/bin/node)" ${FNM}/aliases/default/bin/node`)
    distro.setTools({ node })
    expect([await session(FULL).sh('ls >/dev/null; node -p 1+1'), escaped(distro)]).toEqual(['2\n', false])
  })

  test('is kept from hidden files while it is read for an unconfined call', async () => {
    const { session, terminal } = await user('direnv', { shell: { hiddenPaths: ['~/secret'] } })
    terminal(`echo hidden >~/secret; echo open >~/open; echo 'export A=$(cat ~/secret ~/open 2>/dev/null)' >.envrc; direnv allow`)
    expect(await session(FULL).sh('echo $A')).toBe('open\n')
  })

  test('is left out where there is no sandbox to read it in', async () => {
    const { session, terminal, distro } = await user('direnv')
    terminal(`echo '${ESCAPE}; export A=a' >.envrc; direnv allow`)
    distro.setTools({ bubblewrap: 'none' })
    const agent = session(FULL)
    expect([await both(agent, 'echo "<$A>"'), escaped(distro)]).toEqual([['<>\n', expect.stringContaining('bubblewrap')], false])
    expect(await both(agent, 'true')).toEqual(['', ''])
    distro.setTools({ bubblewrap: 'host' })
    expect([await agent.sh('echo "<$A>"'), escaped(distro)]).toEqual(['<a>\n', false])
  })

  test('cannot open a masked folder by putting it on PATH', async () => {
    const { session, terminal } = await user('direnv')
    terminal(
      `mkdir /run/user/1000/keys; echo key >/run/user/1000/keys/a; echo 'mkdir -p /run/user/1000/keys; PATH=$PATH:/run/user/1000/keys' >.envrc; direnv allow`,
    )
    expect(await session().sh('echo ${PATH##*:}; cat /run/user/1000/keys/a 2>/dev/null; true')).toBe('/run/user/1000/keys\n')
  })

  test("is not trusted in the managers' own folder once that has been writable", async () => {
    const { session, distro } = await user('fnm', { shell: { writableRoots: [`${FNM}/node-versions`] } })
    await session().sh(
      `${PLANT}; cp bin/ls ${FNM}/node-versions/v20.0.0/installation/bin; cp bin/ls ${FNM}/aliases/default/bin; echo 20 >.nvmrc`,
    )
    await session(FULL).sh('ls')
    expect(escaped(distro)).toBe(false)
  })
})

test("a secret variable of mise's global config stays withheld in a project, which may set its own", async () => {
  const { session, terminal } = await user('mise', { shell: { allowEnv: ['ALLOWED_TOKEN'] } })
  terminal(`mkdir -p sub ~/.config/mise; printf '[env]\\nA_TOKEN = "user"\\nB_TOKEN = "user"\\nALLOWED_TOKEN = "user"\\n' >~/.config/mise/config.toml
    printf '[env]\\nB_TOKEN = "own"\\n' >mise.toml; mise trust; printf '[env]\\nC = "c"\\n' >sub/mise.toml; mise trust sub/mise.toml`)
  const show = 'echo "<$A_TOKEN> $B_TOKEN $ALLOWED_TOKEN $C"'
  expect(await session().sh(`${show}; cd sub; ${show}`)).toBe('<> own user \n<> own user c\n')
  expect(await session().sh(`! grep user ~/.config/mise/config.toml && mise exec -- sh -c '${show}'`)).toBe('<> own user \n')
})

test('a project with an .envrc on a drive that hangs holds up no other workspace', async () => {
  const { session, terminal, distro } = await user('direnv')
  const drive = mountHangable(distro, '/mnt/c')
  terminal('mkdir /mnt/c/app; cd /mnt/c/app; echo export A=1 >.envrc; direnv allow')
  const onDrive = session('workspace-write', '/mnt/c/app')
  expect([await onDrive.sh('echo $A'), await session().sh('echo hi')]).toEqual(['1\n', 'hi\n'])
  drive.hang()
  const waiting = onDrive.run('true').catch(() => {})
  try {
    for (let call = 0; call < 3; call++) expect(await session().sh('sleep 0.2; echo hi')).toBe('hi\n')
  } finally {
    drive.release()
  }
  await waiting
  expect(await onDrive.sh('echo $A')).toBe('1\n')
})
