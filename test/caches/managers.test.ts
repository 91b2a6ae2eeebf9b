// The real package managers under workspace-write, against a registry on loopback.
import { createHash } from 'node:crypto'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { cache, need } from '../bed/cache.ts'
import { mountShared } from '../providers/mount.ts'
import { layerOf, told } from './layer.ts'
import { startRegistry } from './registry.ts'

for (const part of ['conda:pnpm=10', 'conda:yarn', 'conda:yarn=1.22', 'conda:uv', 'conda:rust', 'conda:go-nocgo']) need(part)
for (const part of ['conda:maven', 'conda:gradle', 'apt:libmaven-compiler-plugin-java', 'apt:python3-venv', 'apt:make', 'apt:g++'])
  need(part)
need('pnpm')

// After an install in the terminal, a result also notes the hard links that became copies.
const REFUSAL_OR_CHANGE = /\[sandbox(?! note: [^\]]* had a hard link)|home layer|read-only|EROFS/i
const SLOW = 300_000
const registry = await startRegistry()
afterAll(registry.stop)
const { url } = registry
const { distro, group, session } = await mountShared({ shell: { timeoutMs: SLOW } })
cpSync(join(cache, 'pnpm'), distro.hostPath('/srv/pnpm11'), { recursive: true, verbatimSymlinks: true })
for (const name of ['tiny', 'second', 'third']) registry.npmPackage(name)

const tools = (name: string) => `/opt/tools/${name}/bin`
/** Every file of the home folder's dot folders and `~/go`, with its content's sum. */
const homeFiles = () => distro.sh('find .[a-z]* go -type f -exec md5sum {} + 2>/dev/null | sort')
let projects = 0

/** A new project, in a home that has no cache, with `programs` on the login shell's PATH. */
function fresh(programs: string[], exports = '', parent = '/home/dev') {
  const folder = `${parent}/app${++projects}`
  distro.sh(`chmod -R u+w .; rm -rf .[a-z]* go; mkdir -p ${folder}; cat >.profile`, {
    // Conda's Node looks for OpenSSL's settings where it was installed, which is not in the distro.
    input: `export OPENSSL_CONF=/dev/null PATH='${programs.join(':')}':$PATH\n${exports}\n`,
  })
  const confined = session('workspace-write', folder)
  onTestFinished(confined.end)
  return {
    confined,
    folder,
    outside: (script: string) => distro.sh(`set -e; . ~/.profile; cd ${folder}; ${script}`, { timeoutMs: SLOW }),
    /** Its output. It must succeed, meet no refusal, change nothing but caches, and leave the real caches as they were. */
    async inside(script: string) {
      const before = homeFiles()
      const printed = await confined.run(`set -e; ${script}`)
      const text = printed.stdout.text + printed.stderr.text
      expect({ exitCode: printed.exitCode, text }).toEqual({
        exitCode: 0,
        text: expect.not.stringMatching(REFUSAL_OR_CHANGE),
      })
      expect(homeFiles()).toBe(before)
      return text
    },
  }
}

describe('for Node', { timeout: SLOW }, () => {
  const NODE = tools('pnpm=10')
  const NPMRC = `printf 'registry=${url}/npm/\\nupdate-notifier=false\\naudit=false\\nfund=false\\n' >~/.npmrc; echo '{"name":"app"}' >package.json`

  test('npm and npx install with no cache, and then offline from the layer and from the real cache', async () => {
    const { inside, outside, confined } = fresh([NODE])
    outside(NPMRC)
    expect(await inside('npm install tiny; npx tiny; npx --yes second')).toMatch(/tiny ran\nsecond ran/)
    outside('npm cache add third')
    expect(await inside('rm -r node_modules; npm install --offline third; npx third; npx tiny')).toMatch(/third ran\ntiny ran/)
    expect((await confined.run('npm config set fund true')).sandbox?.denied).toBe(true)
  })

  test('corepack fetches a package manager, and node-gyp the headers', async () => {
    const { inside, outside } = fresh([NODE], `export COREPACK_NPM_REGISTRY=${url}/npm COREPACK_ENABLE_DOWNLOAD_PROMPT=0`)
    const version = outside(`${tools('yarn=1.22')}/yarn --version`).trim()
    const files = ['bin/yarn.js', 'lib/cli.js', 'lib/v8-compile-cache.js'].map((name) => [
      name,
      readFileSync(join(cache, 'tools/yarn=1.22', name)),
    ])
    const manifest = JSON.stringify({ name: 'yarn', version, bin: { yarn: 'bin/yarn.js' } })
    const tarball = registry.pack(`npm/yarn/-/yarn-${version}.tgz`, { ...Object.fromEntries(files), 'package.json': manifest }, 'package')
    const sum = createHash('sha1').update(tarball).digest('hex')
    const dist = { tarball: `${url}/npm/yarn/-/yarn-${version}.tgz`, shasum: sum }
    registry.put({ [`npm/yarn/${version}`]: JSON.stringify({ ...JSON.parse(manifest), dist }) })
    registry.archive('headers.tar.gz', join(cache, 'tools/yarn'), './include/node', '--exclude=openssl')
    outside(`echo '{"packageManager":"yarn@${version}+sha1.${sum}"}' >package.json
      echo '{"targets":[{"target_name":"addon","sources":["addon.c"]}]}' >binding.gyp; echo 'int answer = 42;' >addon.c
      python3 -c 'import urllib.request as u; u.urlretrieve("${url}/headers.tar.gz", "headers.tar.gz")'`)
    expect(await inside('corepack yarn --version')).toContain(version)
    // Another Node's, since make takes no `=` in a path.
    const gyp = `/opt/tools/yarn/bin/node /opt/tools/yarn/lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js`
    await inside(
      `${gyp} install --silent --tarball=headers.tar.gz; ${gyp} rebuild --silent; ls build/Release/addon.node ~/.cache/node-gyp/*/include/node/node.h`,
    )
  })

  describe.each([
    ['10', NODE],
    ['11', '/srv/pnpm11/bin'],
  ])('pnpm %s', (_, bin) => {
    const store = (text: string) => /storeDir"?: "?([^"\n]+)/.exec(text)![1]
    const RUN = 'for name in tiny second third; do pnpm exec $name; done; cat node_modules/.modules.yaml'
    const ALL = /tiny ran[^]*second ran[^]*third ran/
    const QUIET = 'export pnpm_config_update_notifier=false'

    test('installs inside, adds outside, and adds inside again, in a subfolder of the workspace', async () => {
      const { inside, outside } = fresh([bin], QUIET)
      outside(`mkdir web; cd web; ${NPMRC}`)
      await inside('cd web; pnpm add tiny')
      outside('cd web; pnpm add second')
      const text = await inside(`cd web; pnpm add third; ${RUN}`)
      expect([text, store(text)]).toEqual([expect.stringMatching(ALL), expect.stringMatching(/^\/home\/dev\/.local\/share\/pnpm\/store\//)])
    })

    test('installs outside on a Windows drive, adds inside, and adds outside again', async () => {
      const { inside, outside } = fresh([bin], QUIET, '/mnt/c/src')
      outside(`${NPMRC}; pnpm add tiny`)
      const before = distro.sh('find /mnt/c/.pnpm-store -type f | sort')
      await inside('pnpm add second')
      expect(distro.sh('find /mnt/c/.pnpm-store -type f | sort')).toBe(before)
      expect(outside(`pnpm add third; ${RUN}`)).toMatch(ALL)
    })

    test("keeps to the store that the user's settings name", async () => {
      const { inside, outside } = fresh([bin], `${QUIET}; export PNPM_HOME=~/.pnpm-home; PATH=$PNPM_HOME:$PNPM_HOME/bin:$PATH`)
      outside(`${NPMRC}; pnpm config set --global store-dir ~/.elsewhere; pnpm add tiny`)
      expect(store(await inside('pnpm add second; cat node_modules/.modules.yaml'))).toMatch(/^\/home\/dev\/.elsewhere\//)
    })
  })

  test("pnpm 11 runs beside the user's own, whose database is open", async () => {
    const { inside, outside } = fresh(['/srv/pnpm11/bin'], 'export pnpm_config_update_notifier=false')
    const wal = '~/.local/share/pnpm/store/v11/index.db-wal'
    for (const name of ['fourth', 'fifth']) registry.npmPackage(name)
    outside(`${NPMRC}; pnpm add tiny`)
    await inside('pnpm add second')
    // The terminal's pnpm has written to its database, and waits in a script of its project.
    outside(`mkdir ../terminal; cd ../terminal; mkfifo hold
      echo '{"dependencies":{"third":"1","fourth":"1"},"scripts":{"postinstall":"touch waiting; cat hold"}}' >package.json
      (pnpm install; touch ended) >log 2>&1 </dev/null &`)
    await expect.poll(() => distro.trySh(`test -e terminal/waiting -a -s ${wal}`).status, { timeout: SLOW }).toBe(0)
    await inside('pnpm add fifth')
    outside('cd ../terminal; : >hold; until [ -e ended ]; do sleep 0.1; done')
    expect(await inside('pnpm add third; for name in second third fifth; do pnpm exec $name; done')).toMatch(
      /second ran[^]*third ran[^]*fifth ran/,
    )
  })

  test('yarn classic installs', async () => {
    const { inside, outside } = fresh([tools('yarn=1.22')])
    outside(`${NPMRC}; printf 'registry "${url}/npm/"\\ndisable-self-update-check true\\n' >~/.yarnrc`)
    expect(await inside('yarn add tiny; rm -r node_modules; yarn install --offline; yarn -s tiny')).toContain('tiny ran')
  })

  test("yarn berry installs a Plug'n'Play project that runs on the other side", async () => {
    const { inside, outside } = fresh([tools('yarn')])
    outside(
      `${NPMRC}; printf 'npmRegistryServer: ${url}/npm\\nunsafeHttpWhitelist: [127.0.0.1]\\nenableTelemetry: false\\n' >~/.yarnrc.yml`,
    )
    await inside('yarn add tiny')
    expect(outside('yarn tiny; yarn add second')).toContain('tiny ran')
    expect(await inside('yarn second; yarn dlx -q third')).toMatch(/second ran\nthird ran/)
  })
})

describe('for Python', { timeout: SLOW }, () => {
  registry.wheel('tiny')
  registry.wheel('second')

  test('pip fills its cache, wherever XDG_CACHE_HOME has it', async () => {
    const { inside } = fresh(['/usr/bin'], 'export XDG_CACHE_HOME=~/.moved/cache PIP_DISABLE_PIP_VERSION_CHECK=1')
    const install = `venv/bin/pip install --index-url ${url}/pypi --trusted-host 127.0.0.1 tiny`
    const text = await inside(`python3 -m venv venv; ${install}; venv/bin/tiny; find ~/.moved/cache/pip -type f`)
    expect(text).toMatch(/tiny ran\n\/home\/dev\/.moved\/cache\/pip\/http/)
    expect(text).not.toContain('WARNING')
  })

  test('uv and uvx install, and the environment works on the other side', async () => {
    const { inside, outside, confined } = fresh([tools('uv')], `export UV_DEFAULT_INDEX=${url}/pypi UV_PYTHON_DOWNLOADS=never`)
    const text = await inside('uv init --bare; uv add tiny; uv run tiny; uvx second')
    expect(text).toMatch(/tiny ran\nsecond ran/)
    expect(text).not.toContain('hardlink')
    expect(outside('.venv/bin/tiny')).toBe('tiny ran\n')
    expect((await confined.run('uv tool install second')).sandbox?.denied).toBe(true)
  })
})

test.each(['', 'export CARGO_HOME=~/.rust/cargo'])(
  'cargo builds, and the file tools read the crate (%j)',
  { timeout: SLOW },
  async (moved) => {
    const { inside, outside, confined } = fresh([tools('rust')], `${moved}\nPATH=\${CARGO_HOME:-~/.cargo}/bin:$PATH`)
    registry.crate('tiny')
    outside(`mkdir .cargo src; printf '[source.crates-io]\\nreplace-with="local"\\n[source.local]\\nregistry="sparse+${url}/cargo/"\\n' >.cargo/config.toml
    printf '[package]\\nname="app"\\nversion="1.0.0"\\nedition="2021"\\n[dependencies]\\ntiny="1"\\n' >Cargo.toml
    echo 'fn main() { println!("{}", tiny::SAID) }' >src/main.rs`)
    const text = await inside('cargo run; ls ${CARGO_HOME:-~/.cargo}/registry/src/*/tiny-1.0.0/src/lib.rs')
    expect(text).toContain('tiny ran')
    expect(text).not.toContain('warning')
    expect(await confined.read(/^\/.*lib\.rs$/m.exec(text)![0])).toContain('pub const SAID')
    expect((await confined.run('cargo install --offline --debug --path .')).sandbox?.denied).toBe(true)
  },
)

test('go builds with its module cache, build cache and checksum database, under a GOPATH too', { timeout: SLOW }, async () => {
  const sums = registry.goModule('example.test/tiny')
  const { inside, outside, confined } = fresh(
    [tools('go-nocgo')],
    `export GOPROXY=${url}/go GOSUMDB='${sums}' GOTOOLCHAIN=local CGO_ENABLED=0`,
  )
  outside(`printf 'package main\\nimport "example.test/tiny"\\nfunc main() { println(tiny.Said) }\\n' >main.go`)
  expect(await inside('go mod init app; go mod tidy; go run .; ls ~/go/pkg/sumdb/sums.test/latest ~/.cache/go-build/README')).toContain(
    'tiny ran',
  )
  expect((await confined.run('go install .')).sandbox?.denied).toBe(true)
  outside("echo 'export GOPATH=~/.gopath:/srv/more' >>~/.profile; rm go.sum")
  await inside('go mod tidy; ls ~/.gopath/pkg/mod/example.test')
})

describe('for Java', { timeout: SLOW }, () => {
  const SOURCE = `mkdir -p src/main/java; echo 'class App {}' >src/main/java/App.java`
  registry.serveFolder('maven', '/usr/share/maven-repo')
  // The compiler's parent imports it, for its own tests.
  const BOM = '<groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>debian</version><packaging>pom</packaging>'
  registry.put({ 'maven/org/junit/junit-bom/debian/junit-bom-debian.pom': `<project><modelVersion>4.0.0</modelVersion>${BOM}</project>` })

  test('Maven fetches its compiler plugin and builds, with the settings of the real ~/.m2', async () => {
    const { inside, outside, confined } = fresh([tools('maven')], 'export JAVA_HOME=/opt/tools/maven/lib/jvm')
    const version = readdirSync('/usr/share/maven-repo/org/apache/maven/plugins/maven-compiler-plugin').find((name) =>
      /^\d+\.\d\d/.test(name),
    )
    outside(`${SOURCE}; mkdir ~/.m2
      echo '<settings><mirrors><mirror><id>local</id><mirrorOf>*</mirrorOf><url>${url}/maven</url></mirror></mirrors></settings>' >~/.m2/settings.xml
      echo '<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>app</artifactId><version>1</version></project>' >pom.xml`)
    const compile = `org.apache.maven.plugins:maven-compiler-plugin:${version}:compile -Dmaven.compiler.source=17 -Dmaven.compiler.target=17`
    await inside(`mvn -B -q ${compile}; ls target/classes/App.class ~/.m2/repository/org/apache/maven/plugins`)
    expect((await confined.run('echo >~/.m2/settings.xml')).stderr.text).toContain('`/posix keep /home/dev/.m2`')
  })

  test("Gradle's wrapper builds with a daemon of the sandbox's own, and never finds the user's", async () => {
    const { inside, outside, confined, folder } = fresh([tools('gradle')], 'export JAVA_HOME=/opt/tools/gradle/lib/jvm')
    const share = join(cache, 'tools/gradle/share')
    registry.archive(
      'gradle-bin.zip',
      share,
      readdirSync(share).find((name) => name.startsWith('gradle-'))!,
    )
    outside(`${SOURCE}; touch settings.gradle; gradle wrapper --gradle-distribution-url ${url}/gradle-bin.zip </dev/null >log 2>&1 || cat log >&2
      cat >build.gradle <<'END'
plugins { id 'java'; id 'maven-publish' }
publishing { publications { own(MavenPublication) { groupId = 'acme'; artifactId = 'lib'; version = '1'; from components.java } } }
repositories { maven { url = '${url}/maven'; allowInsecureProtocol = true } }
dependencies { implementation 'org.slf4j:slf4j-api:debian' }
println "home is writable: " + new File('/home/dev').canWrite()
END`)
    const sameInstallation = await confined.sh('gradle --status')
    expect(sameInstallation).toContain('No Gradle daemons are running')
    expect(outside('gradle --status; gradle --stop')).toContain('IDLE')
    await expect.poll(() => distro.processes().some(({ command }) => command.includes('GradleDaemon')), { timeout: 60_000 }).toBe(false)
    expect(await inside('./gradlew jar; ls build/libs/*.jar ~/.gradle/wrapper/dists')).toContain('home is writable: false')
    expect(await inside('./gradlew --offline clean jar')).not.toContain('Starting a Gradle Daemon')
    const published = await told(confined, './gradlew --offline publishToMavenLocal')
    expect(distro.sh('ls .m2')).toBe('')
    await layerOf({ group, distro }, folder).keep(/`\/posix keep ([^`]+)`/.exec(published)![1])
    expect(distro.sh('ls .m2/repository/*/*/1/*.jar')).toBe('.m2/repository/acme/lib/1/lib-1.jar\n')
  })
})
