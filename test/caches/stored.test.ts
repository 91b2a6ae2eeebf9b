// What earlier releases stored, and what a layer loses to its limits.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { CACHES } from '../../generated/caches.ts'
import { LIMITS } from '../../generated/limits.ts'
import { LayerStore } from '../../runtime-src/guest/home/layer.ts'
import { WorkspaceHome } from '../../runtime-src/guest/home/workspace-home.ts'
import { Project } from '../generator/project.ts'
import { mount, PROJECT } from '../providers/mount.ts'
import { LAYERS, layerOf, PATIENT, told } from './layer.ts'

/**
 * Writes a layer of format v1 as its release did: through real overlays, one for each cache and generation, with the older
 * generations below. Each of `generations` is a script that runs in a folder that holds `npm` and `m2`.
 */
function storeV1(made: number, generations: string[]) {
  const caches = { npm: ['/home/dev/.npm', true], m2: ['/home/dev/.m2', false] }
  const parts = Object.entries(caches).map(([name, key]) => `${name}=$(sum '${JSON.stringify(key)}')`)
  const mounts = (number: number) =>
    Object.keys(caches).map((name) => {
      const older = generations.slice(0, number).map((_, index) => `$layer/${number - 1 - index}/$${name}/upper:`)
      const [upper, work] = [`$layer/${number}/$${name}/upper`, `$layer/leases/${number}-1-1/${name}.work`]
      return `mkdir -p ${name} ${upper} ${work}
        mount -t overlay -o lowerdir=${older.join('')}/home/dev/.${name},upperdir=${upper},workdir=${work},userxattr,index=off,xino=off overlay ${name}`
    })
  return `set -e; sum() { printf %s "$1" | sha256sum | cut -c1-16; }; ${parts.join('; ')}
    mkdir -m 700 ${LAYERS}; mkdir -p ${LAYERS}/v1/dropped-1/0 ${LAYERS}/v9/later; layer=${LAYERS}/v1/$(sum ${PROJECT}); cd $(mktemp -d)
    ${generations.map((script, number) => `${mounts(number).join('\n')}\n(${script}); umount npm m2`).join('\n')}
    echo '{"workspace":"${PROJECT}","made":${made},"parts":{"'$npm'":"/home/dev/.npm","'$m2'":"/home/dev/.m2"},"variables":{}}' >$layer/layer.json`
}

const PUBLISH =
  'mkdir -p m2/repository/own m2/repository/fetched; touch m2/repository/own/maven-metadata-local.xml m2/repository/fetched/a.jar'

test('a layer of format v1 opens whole, with its generations and deletions, and a later format is left alone', async () => {
  const mounted = await mount()
  const { distro, session } = mounted
  distro.sh('mkdir -p .m2 .npm/remade; echo real | tee .npm/old .npm/gone >.npm/remade/hidden')
  const generations = [
    `cd npm; echo first | tee a b >>old; rm -r gone remade; mkdir remade shut again; touch shut/1 again/1; chmod 555 shut; cd ..; ${PUBLISH}`,
    'cd npm; echo second >a; rm -r b again; mkdir again; touch remade/new shut/2 again/2',
  ]
  distro.sh('unshare -rm sh', { input: storeV1(Date.now(), generations) })
  const confined = session()
  expect(await confined.sh('cd ~/.npm; cat a old; find . -type f | sort | xargs')).toBe(
    'second\nreal\nfirst\n./a ./again/2 ./old ./remade/new ./shut/1 ./shut/2\n',
  )
  expect(await layerOf(mounted).changes()).toContain('added ~/.m2/repository/own')
  await confined.end()
  await expect.poll(() => distro.sh(`cd ${LAYERS}; ls v1 v9`), PATIENT).toBe('v1:\n\nv9:\nlater\n')
})

test('the spec of caches that came with format v1 still generates all that the guest reads', async () => {
  const project = Project.fixture().write('spec/caches.yaml', readFileSync(`${import.meta.dirname}/stored/caches.yaml`))
  await project.generate()
  const { CACHES: stored } = await project.import('generated/caches.ts')
  expect(Object.keys(stored.home).toSorted()).toEqual(Object.keys(CACHES.home).toSorted())
  expect(project.read('generated/docs/en/caches.md')).toContain('`{GRADLE_USER_HOME}`')
})

test('an old layer loses its caches and nothing else, and the model is told once', async () => {
  const { distro, session } = await mount()
  distro.sh('mkdir .m2 .npm')
  distro.sh('unshare -rm sh', { input: storeV1(1, [`touch npm/a m2/settings.xml; ${PUBLISH}`]) })
  const confined = session()
  expect(await told(confined, 'true')).toMatch(/^\[the caches .* were 28 days old, so they were dropped/)
  expect(await confined.run('cd; find .npm .m2 -type f | sort')).toMatchObject({
    stdout: { text: '.m2/repository/own/maven-metadata-local.xml\n.m2/settings.xml\n' },
    stderr: { text: '' },
  })
})

test('a layer above its size loses its caches and nothing else, says so, and counts no hole of a sparse file', async () => {
  const folder = mkdtempSync(`${tmpdir()}/dsh-layer-`)
  const limits = { ...LIMITS }
  Object.assign(LIMITS, { cacheLayerBytes: 2 ** 20, cacheMeasureMs: 0 })
  onTestFinished(() => void (Object.assign(LIMITS, limits), rmSync(folder, { recursive: true })))
  const store = Object.assign(new LayerStore(), { base: `${folder}/layers` })
  const home = new WorkspaceHome({ store, home: '/home/nobody', variables: {}, startupFiles: [], masks: () => [] }, folder)
  home.users.add({ busy: false, mountPoints: () => [], layerChanged: async () => {} })
  const upper = `${home.layer.upper}/home/nobody`
  const put = (path: string, bytes: number) => {
    mkdirSync(dirname(`${upper}/${path}`), { recursive: true })
    writeFileSync(`${upper}/${path}`, Buffer.alloc(bytes, 1))
  }
  put('.tool/work', 2 ** 19)
  put('.cache/sparse', 1)
  truncateSync(`${upper}/.cache/sparse`, 2 ** 30)
  expect((await home.report()).bytes).toBeLessThan(2 ** 20)

  put('.tool/cache/download', 2 ** 20)
  home.measureSoon()
  await expect.poll(() => home.takeNotices(), PATIENT).toEqual([expect.stringContaining('passed 1 MiB, so its caches were dropped')])
  expect(readdirSync(upper, { recursive: true })).toEqual(['.tool', '.tool/work'])
  // A cleaner of /var/tmp goes by the latest of a file's times.
  expect(statSync(`${upper}/.tool/work`).atimeMs).toBeGreaterThan(Date.now() + LIMITS.cacheLayerAgeMs)

  put('.tool/more', 2 ** 20)
  home.measureSoon()
  await expect.poll(() => home.takeNotices(), PATIENT).toEqual([expect.stringContaining('is never dropped unasked')])
})
