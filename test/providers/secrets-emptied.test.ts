// Real tools that open their credentials at every start. They run logged out, and name the grant when they need a login.
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { UserGrants } from '../../runtime-src/wsl/grants.ts'
import { need } from '../bed/cache.ts'
import { mountShared, PROJECT } from './mount.ts'

need('conda:gh')
need('conda:poetry')
need('conda:huggingface_hub')
need('apt:wget')

const { distro, session, wsl } = await mountShared({ shell: { network: false } })
const grants = new UserGrants(join(wsl.folder, 'dsh'), distro.name, PROJECT).workspace
const { run, sh } = session()
afterEach(() => grants.remove(grants.list()))

distro.sh(`mkdir -p .config/gh .config/pypoetry .cache/huggingface .netrc.d dotfiles
  echo 'version: "1"' >.config/gh/config.yml; printf 'github.com:\\n  oauth_token: made-up\\n  user: dev\\n' >dotfiles/gh
  ln -s ~/dotfiles/gh .config/gh/hosts.yml; printf '[pypi-token]\\npypi = "made-up"\\n' >.config/pypoetry/auth.toml
  echo made-up >.cache/huggingface/token; echo 'machine 127.0.0.1 login dev password made-up' | tee .netrc.d/old >.netrc`)

const GH = '/opt/tools/gh/bin/gh'
const HUB = (call: string) =>
  `/opt/tools/huggingface_hub/bin/python -c 'from huggingface_hub.utils import build_hf_headers, get_token; print(${call})'`
const POETRY = '/opt/tools/poetry/bin/python -m poetry'

test.each([
  [`${GH} --version`, /^gh version/],
  [`${POETRY} config virtualenvs.create`, /^true/],
  [HUB('get_token()'), /^None/],
  ['python3 -c "import netrc; print(netrc.netrc().hosts)"', /^\{\}/],
])('%s runs without a word from the sandbox', async (command, output) => {
  const { exitCode, stdout, stderr } = await run(command)
  expect([exitCode, stdout.text, stderr.text]).toEqual([0, expect.stringMatching(output), expect.not.stringContaining('[sandbox')])
})

test('wget does not warn', async () => {
  await sh('python3 -m http.server 8000 -b 127.0.0.1 >/dev/null 2>&1 &')
  expect((await run('wget -qO /dev/null --retry-connrefused --waitretry 1 127.0.0.1:8000')).stderr.text).toBe('')
})

test.each([`${GH} auth token`, HUB('build_hf_headers(token=True)')])('%s names the grant, and works after it', async (command) => {
  const { stdout, stderr } = await run(command)
  expect(stdout.text).toBe('')
  grants.add({ kind: 'secret', path: /`\/posix allow (\S+)`/.exec(stderr.text)![1] })
  expect(await sh(command)).toContain('made-up')
})

test('no command reads a token, even in a folder that a pattern matches, and one that looks is told the grant', async () => {
  expect((await run('grep -Rl made-up ~')).stdout.text).toBe('')
  expect(await sh('cat ~/.netrc')).toContain('`/posix allow /home/dev/.netrc`')
})
