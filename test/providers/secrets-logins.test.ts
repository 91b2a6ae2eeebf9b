// Real package managers whose settings hold a login. Each works on the copy without it, and names the grant when a registry wants it.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { UserGrants } from '../../runtime-src/wsl/grants.ts'
import { need } from '../bed/cache.ts'
import { mountShared } from './mount.ts'

for (const part of ['conda:yarn', 'conda:uv', 'conda:rust', 'conda:maven', 'conda:gradle', 'conda:conda', 'conda:dotnet-sdk']) need(part)
for (const part of ['apt:python3-pip', 'apt:curl']) need(part)

let sawToken = false
const registry = createServer(({ headers: { authorization = '' } }, response) => {
  sawToken ||= `${authorization} ${Buffer.from(authorization.replace('Basic ', ''), 'base64')}`.includes('made-up')
  response.writeHead(401, { 'www-authenticate': 'Basic realm="test"' }).end()
}).listen(0, '127.0.0.1')
await once(registry, 'listening')
afterAll(() => void registry.close())
const host = `127.0.0.1:${(registry.address() as AddressInfo).port}`
const [url, withLogin] = [`http://${host}`, `http://dev:made-up@${host}`]
const { distro, session, wsl } = await mountShared({ shell: { timeoutMs: 100_000 } })

const POM = `<project><modelVersion>4.0.0</modelVersion><parent><groupId>a</groupId><artifactId>b</artifactId><version>1</version></parent><artifactId>c</artifactId></project>`
const GRADLE = `repositories { maven { url = "${url}"; allowInsecureProtocol = true; credentials { username = "dev"; password = repoPassword } } }
configurations { wanted }; dependencies { wanted "a:b:1" }; def wanted = configurations.wanted; tasks.register("fetch") { doLast { wanted.files } }`

const MANAGERS = [
  {
    tool: 'yarn',
    file: '.yarnrc.yml',
    settings: `enableTelemetry: false\nnpmRegistryServer: ${url}\nunsafeHttpWhitelist: [127.0.0.1]\nnpmAlwaysAuth: true\nnpmAuthToken: made-up\n`,
    offline: 'echo {} >package.json; yarn install',
    fetch: 'yarn add private',
  },
  {
    tool: 'pip',
    file: '.config/pip/pip.conf',
    settings: `[global]\ndisable-pip-version-check = true\nindex-url = ${withLogin}/simple\n`,
    offline: 'python3 -m pip list',
    fetch: 'python3 -m pip download private',
  },
  {
    tool: 'uv',
    file: '.config/uv/uv.toml',
    settings: `[[index]]\ndefault = true\nurl = "${withLogin}/simple"\n`,
    offline: 'uv venv',
    fetch: 'uv pip install private',
  },
  {
    tool: 'conda',
    file: '.condarc',
    settings: `channels:\n  - ${withLogin}/private\nnumber_channel_notices: 0\n`,
    offline: '/opt/tools/conda/bin/python -m conda config --show channels',
    fetch: `CONDA_PKGS_DIRS=$TMPDIR /opt/tools/conda/bin/python -m conda search --override-channels -c "$(grep -o 'http.*' ~/.condarc)" private`,
  },
  {
    tool: 'rust',
    file: '.cargo/config.toml',
    settings: `[registry]\nglobal-credential-providers = ["cargo:token"]\n[registries.own]\nindex = "sparse+${url}/"\ntoken = "made-up"\n`,
    offline: `cargo init --name app --vcs none && cargo fetch && echo 'private = { version = "1", registry = "own" }' >>Cargo.toml`,
    fetch: 'cargo fetch',
  },
  {
    tool: 'maven',
    file: '.m2/settings.xml',
    settings: `<settings><mirrors><mirror><id>own</id><mirrorOf>*</mirrorOf><url>${url}</url></mirror></mirrors>
      <servers><server><id>own</id><username>dev</username><password>made-up</password></server></servers></settings>`,
    offline: `echo '${POM}' >pom.xml; mvn -v`,
    fetch: 'mvn -B -U validate',
  },
  {
    tool: 'gradle',
    file: '.gradle/gradle.properties',
    settings: 'repoPassword=made-up\n',
    offline: `touch settings.gradle; echo '${GRADLE}' >build.gradle; gradle -q help`,
    fetch: 'gradle -q fetch',
  },
  {
    tool: 'dotnet-sdk',
    file: '.nuget/NuGet/NuGet.Config',
    settings: `<configuration><packageSources><clear/><add key="own" value="${url}/index.json" allowInsecureConnections="true"/></packageSources>
      <packageSourceCredentials><own><add key="Username" value="dev"/><add key="ClearTextPassword" value="made-up"/></own></packageSourceCredentials></configuration>`,
    offline: 'dotnet new classlib --no-restore && dotnet restore -p:NuGetAudit=false',
    fetch: 'NUGET_ENHANCED_MAX_NETWORK_TRY_COUNT=1 dotnet add package Private --version 1.0.0',
  },
  {
    tool: 'curl',
    file: '.netrc',
    settings: 'machine 127.0.0.1 login dev password made-up\n',
    offline: 'curl -V',
    fetch: `curl -fsSn ${url}`,
  },
]

test.each(MANAGERS)('$tool, with a login in $file', async ({ tool, file, settings, offline, fetch }) => {
  const [folder, root] = [`/home/dev/${tool}`, `/opt/tools/${tool}`]
  distro.sh(`rm -rf .[a-z]*; mkdir -p ${folder} .dotnet .templateengine "$(dirname ${file})"; cat >${file}`, { input: settings })
  distro.sh('cat >.profile', {
    input: `export PATH=${root}/bin:${root}/lib/dotnet:$PATH JAVA_HOME=${root}/lib/jvm OPENSSL_CONF=/dev/null
      export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1\n`,
  })
  const { sh, run, end } = session('workspace-write', folder)
  onTestFinished(end)
  await sh(offline)

  sawToken = false
  const refused = await run(fetch)
  const grant = /`\/posix allow (\S+)`/.exec(refused.stderr.text)?.[1]
  expect([grant, sawToken], refused.stdout.text + refused.stderr.text).toEqual([`/home/dev/${file}`, false])
  new UserGrants(join(wsl.folder, 'dsh'), distro.name, folder).workspace.add({ kind: 'secret', path: grant! })
  const allowed = await run(fetch)
  expect([allowed.stderr.text, sawToken]).toEqual([expect.not.stringContaining('/posix allow'), true])
})
