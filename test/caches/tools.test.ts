// Real tools that keep state in the home, and that the spec has never heard of. Chromium is in test/turns/home.
import { expect, test } from 'vitest'
import { CACHES } from '../../generated/caches.ts'
import { need } from '../bed/cache.ts'
import { mountShared } from '../providers/mount.ts'
import { told } from './layer.ts'

need('astro')
need('conda:ccache')
need('conda:conda')

// Without a network, since Astro reports each build to its makers.
const { distro, session } = await mountShared({ shell: { timeoutMs: 200_000, network: false } })
const confined = session()
const realFiles = () => distro.sh('find .[a-z]*/ -type f')

test('the spec names none of them', () => {
  expect(JSON.stringify(CACHES)).not.toMatch(/astro|ccache|conda|chromium/i)
})

test('Astro builds a site', async () => {
  distro.sh(`cd project; mkdir -p site/src/pages site/node_modules; cd site; echo '{"type":"module"}' >package.json
    ln -s /opt/tools/astro/node_modules/* node_modules; echo '<p>{6 * 7}</p>' >src/pages/index.astro`)
  expect(await told(confined, 'cd site; node node_modules/astro/astro.js build >&2')).toContain('`/posix keep /home/dev/.config/astro`')
  expect([distro.sh('cat project/site/dist/index.html'), realFiles()]).toEqual([expect.stringContaining('<p>42</p>'), ''])
})

test('ccache finds what it compiled, and its cache is no news', async () => {
  const compile = '/opt/tools/ccache/bin/ccache gcc -c a.c'
  expect(await told(confined, `echo 'int a;' >a.c; touch -d yesterday a.c; ${compile}; ${compile}`)).toBe('')
  expect([await confined.sh('/opt/tools/ccache/bin/ccache --print-stats'), realFiles()]).toEqual([
    expect.stringMatching(/^direct_cache_hit\t1$/m),
    '',
  ])
})

test('conda makes an environment, once its first refusal has added ~/.conda', async () => {
  const index = '"name":"tiny","version":"1","build":"0","build_number":0,"depends":[],"noarch":"generic","subdir":"noarch"'
  distro.sh(`cd project; mkdir -p channel/noarch package/info package/share; cd package; echo said >share/tiny; echo share/tiny >info/files
    echo '{${index}}' >info/index.json; python3 -m tarfile -c ../channel/noarch/tiny-1-0.tar.bz2 info share
    cd ../channel/noarch; echo '{"packages":{"tiny-1-0.tar.bz2":{${index},"size":'$(stat -c %s *.bz2)'}}}' >repodata.json`)
  const create = '/opt/tools/conda/bin/python -m conda create -qy -n own --solver classic --override-channels -c "file://$PWD/channel" tiny'
  expect((await confined.run(create)).stderr.text).toContain('run this one again')
  expect(await told(confined, create)).toContain('`/posix keep /home/dev/.conda`')
  expect([await confined.sh('cat ~/.conda/envs/own/share/tiny'), realFiles()]).toEqual(['said\n', ''])
})
