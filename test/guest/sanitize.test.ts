import { mkdirSync, symlinkSync } from 'node:fs'
import { expect, it } from 'vitest'
import { sanitize } from '../../runtime-src/guest/login/sanitize.ts'
import { scratchFolder } from '../shell/linux-bash.ts'

const BEFORE = { PATH: '/usr/bin', LANG: 'C.UTF-8' }
const withEntry = (entry: string) => {
  const [name, value] = entry.split(/=(.*)/s)
  return { name, value, ...sanitize(BEFORE, { ...BEFORE, [name]: value }, []) }
}

it.each([
  'APP_MODE=staging',
  'PORT=3000',
  'EMPTY=',
  'NODE_ENV=production',
  'AWS_PROFILE=dev',
  'GOOGLE_CLOUD_PROJECT=shop-1',
  'CITY=北京',
  'AWS_SECRET_ACCESS_KEY=a/b+c=',
  'DATABASE_URL=postgres://u:p@localhost:5432/app?sslmode=disable&a=1',
])('an unconfined call gets %s', (entry) => {
  const { name, value, variables, withheld } = withEntry(entry)
  expect([variables, withheld]).toEqual([{ ...BEFORE, [name]: value }, []])
})

// Each value is a plain word, so only the name can stop it.
it.each(
  `LD_PRELOAD LD_AUDIT BASH_ENV ENV SHELLOPTS BASH_FUNC_ls%% IFS PS4 CDPATH HOME XDG_CONFIG_HOME TMPDIR PAGER GIT_PAGER GIT_CONFIG_COUNT GIT_SSH GIT_SSH_COMMAND GIT_EXEC_PATH PROMPT_COMMAND GCONV_PATH ZDOTDIR BASHOPTS
  SSH_ASKPASS EDITOR VISUAL LESSKEY NODE_OPTIONS NODE_PATH npm_config_script_shell PYTHONSTARTUP PYTHONPATH PYTHONWARNINGS PERL5OPT PERL5LIB RUBYOPT
  CLASSPATH _JAVA_OPTIONS JAVA_HOME GOFLAGS GOPROXY RUSTC_WRAPPER CC MAKEFILES KUBECONFIG DOCKER_HOST OPENSSL_CONF https_proxy PIP_INDEX_URL LANG`.split(
    /\s+/,
  ),
)('and not %s', (name) => {
  expect(withEntry(`${name}=word`)).toMatchObject({ variables: expect.not.objectContaining({ [name]: 'word' }), withheld: [name] })
})

it.each([
  '/tmp/x',
  './x',
  'bin/x',
  '.',
  '~',
  '--require=x',
  'sh x',
  '$(x)',
  'a;b',
  'a\nb',
  'file://host/x',
  'unix:///tmp/x',
  'http://a/`x`',
])('nor a setting of an unknown name whose value is %j', (value) => expect(withEntry(`SOMETHING=${value}`).withheld).toEqual(['SOMETHING']))

it("of PATH and the tools' homes it gets those that the user installed, by their real paths", () => {
  const root = scratchFolder()
  for (const folder of ['installs/jdk/bin', 'project/bin']) mkdirSync(`${root}/${folder}`, { recursive: true })
  symlinkSync(`${root}/installs/jdk`, `${root}/project/jdk`)
  symlinkSync(`${root}/project`, `${root}/installs/linked`)
  const PATH = ['project/jdk/bin', 'project/bin', 'installs/linked/bin', 'installs/../project/bin']
    .map((path) => `${root}/${path}`)
    .join(':')
  const after = { PATH: `${PATH}:.:/usr/bin`, JAVA_HOME: `${root}/project/jdk`, GOROOT: `${root}/installs/linked` }
  expect(sanitize(BEFORE, after, [`${root}/installs`])).toEqual({
    variables: { ...BEFORE, PATH: `${root}/installs/jdk/bin:/usr/bin`, JAVA_HOME: `${root}/installs/jdk` },
    withheld: [...PATH.split(':').slice(1), '.'].map((entry) => `${entry} on PATH`).concat('GOROOT'),
  })
})
