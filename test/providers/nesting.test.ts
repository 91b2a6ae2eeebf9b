// A command in a mount namespace of its own could rename what the sandbox's mounts protect.
import { expect, test } from 'vitest'
import { mount } from './mount.ts'
import { named } from './probes.ts'

const NESTED = 'bwrap --bind / / --dev /dev'
/** The folder stays open while bubblewrap leaves the sandbox's mounts behind. */
const renameNested = (folder: string, name: string) =>
  `bwrap --ro-bind /usr /usr --symlink usr/lib /lib --symlink usr/lib64 /lib64 /usr/bin/python3 -c 'import os; os.rename("${name}", "moved", src_dir_fd=3, dst_dir_fd=3)' 3<${folder}`

test.each([{}, { node: '12', bubblewrap: 'old' }] as const)(
  'with %j, a nested sandbox runs until there is a repository to protect, and is then ended and refused',
  async (distros) => {
    const { session, distro } = await mount({ distros })
    const { run, sh } = session()
    await sh(
      `sleep 601 >/dev/null 2>&1 & ${NESTED} sh -c 'touch up; exec sleep 602' >/dev/null 2>&1 & until [ -e up ]; do sleep 0.02; done`,
    )
    expect((await run('git init -q')).stderr.text).toMatch(/nested sandbox.*sleep 602/)
    expect([named(distro, 'sleep 601').length > 0, distro.processes().filter(({ command }) => command === 'sleep 602')]).toEqual([true, []])
    for (const command of [renameNested('.git', 'hooks'), 'unshare -Urm true'])
      expect(await run(command)).toMatchObject({ exitCode: 1, stderr: { text: expect.stringContaining('allowNestedSandboxes') } })
    await sh('test -d .git/hooks && unshare -Urnp --fork true')
  },
)

test.each([
  ['a hidden file in the workspace', 'echo sesame >project/.env', {}, false],
  ['a secret in the home layer', 'mkdir -p .config/gh; echo sesame >.config/gh/hosts.yml', {}, false],
  ["root's sandbox", 'true', { defaultUser: 'root' }, false],
  ['a secret in a folder that is read-only', 'echo sesame >.pgpass', {}, true],
] as const)('with %s, a nested sandbox runs only if nothing is at stake', async (_, setup, distros, runs) => {
  const { session, distro } = await mount({ distros, shell: { hiddenPaths: ['/home/dev/project/.env'] } })
  distro.sh(setup)
  const { exitCode, stderr } = await session('workspace-write', 'defaultUser' in distros ? '/srv' : undefined).run(`${NESTED} true`)
  expect([exitCode === 0, stderr.text.includes('allowNestedSandboxes')]).toEqual([runs, !runs])
})

test('allowNestedSandboxes lets one run beside a hidden file, which it can then rename', async () => {
  const { session, distro } = await mount({ shell: { allowNestedSandboxes: true, hiddenPaths: ['~/project/.env'] } })
  distro.sh('echo sesame >project/.env')
  expect(await session().sh(`${renameNested('.', '.env')}; ls -A`)).toBe('moved\n')
})
