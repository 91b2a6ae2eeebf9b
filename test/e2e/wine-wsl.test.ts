import { mkdirSync, writeFileSync } from 'node:fs'
import { afterAll, describe, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { DEMO_CALLS, demoFaults } from '../bed/demo-turn.ts'
import type { Call, Result, Step } from '../bed/model.ts'
import { bash } from './calls.ts'

const bed = await createBed({
  lane: 'wine-wsl',
  distros: [{}, { name: 'Bare', ripgrep: 'none' }],
  patch: [{ id: 'wsl-session', config: { workspaces: [{ folder: 'C:\\data', distro: 'Ubuntu' }] } }],
})
afterAll(() => bed.dispose())
bed.windows.mapDrive('W:', 'Bare')
const web = await bed.web()

const play = async (cwd: string, steps: Step[]) => web.prompt(await web.createSession({ cwd }), steps)
const onShare = (distro: string, path: string) => `\\\\wsl.localhost\\${distro}${path.replaceAll('/', '\\')}`
const spillAfter =
  (label: string) =>
  ([{ text }]: Result[]) =>
    new RegExp(`${label} (\\S+?)[\\].]*(\\s|$)`).exec(text)?.[1] ?? expect.fail(`no spill file in: ${text.slice(-600)}`)

for (const distro of bed.wsl.distros) {
  distro.sh(
    `mkdir -p /srv/app/src /srv/other /srv/many; cd /srv
    echo needle inside >app/src/in.txt; echo needle outside >other/out.txt
    for n in $(seq 400); do echo "hay $n" >many/$n.txt; done; chown -R dev:dev .`,
    { user: 'root' },
  )
}

describe('a session on the share, from Windows Node', { timeout: 300_000 }, () => {
  it('plays the demo turn headless, through one wsl.exe', async () => {
    bed.wsl.clearLaunches()
    const { texts } = await bed.headless(DEMO_CALLS)
    expect(demoFaults(texts, bed.distro)).toEqual([])
    expect(bed.wsl.launches()).toHaveLength(1)
  })

  it('is offered bash and Linux paths, while a Windows folder keeps pwsh', async () => {
    const linux = await play(bed.lane.workspace, [['pwsh', { command: 'dir', description: 'test' }]])
    const windows = await play('C:\\users\\dev', [])
    const shells = ({ tools }: { tools: string[] }) => tools.filter((name) => /^(bash|pwsh|win_bash)$/.test(name))
    expect([shells(linux), shells(windows)]).toEqual([['bash'], ['pwsh']])
    expect(linux.texts[0]).toMatch(/^Error/)
    expect(linux.transcript).toContain('/home/dev/project')
    expect(linux.transcript).not.toMatch(/wsl\.localhost|C:\\|diagnose-windows-sandbox-acl/)
    expect(linux.system).not.toMatch(/pwsh|PowerShell/)
    expect(windows.transcript).toContain('diagnose-windows-sandbox-acl')
  })

  it.each([
    ['\\\\wsl$\\Bare\\srv\\app'],
    ['\\\\?\\UNC\\wsl.localhost\\Bare\\srv\\app'],
    ['\\\\WSL.LOCALHOST\\bare\\srv\\app\\'],
    ['//wsl.localhost/Bare/srv/app'],
    ['W:\\srv\\app'],
  ])('works in the distro when opened as %s', async (cwd) => {
    const { texts } = await play(cwd, [bash('touch made && echo "$WSL_DISTRO_NAME $PWD"'), ['read', { file_path: 'src/in.txt' }]])
    expect(texts).toEqual(['Bare /srv/app\n', expect.stringContaining('<path>/srv/app/src/in.txt</path>')])
  })

  it('takes a workdir in any spelling', async () => {
    const workdirs = ['src', '/srv/other', '~/project', onShare('Ubuntu', '/etc'), 'C:\\users']
    const { texts } = await play(
      onShare('Ubuntu', '/srv/app'),
      workdirs.map((workdir) => bash('pwd', { workdir })),
    )
    expect(texts).toEqual(['/srv/app/src\n', '/srv/other\n', '/home/dev/project\n', '/etc\n', '/mnt/c/users\n'])
  })

  describe.each([
    ['Ubuntu', "the distro's"],
    ['Bare', "the harness's"],
  ])('in %s, with %s ripgrep', (distro) => {
    it.each([
      ['no path', undefined, 'src/in.txt'],
      ['an absolute path inside the workspace', '/srv/app/src', 'src/in.txt'],
      ['an absolute path outside the workspace', '/srv/other', '/srv/other/out.txt'],
      ['a path on the share', onShare(distro, '/srv/other'), '/srv/other/out.txt'],
    ])('shows Linux paths for a search of %s', async (_, path, found) => {
      const { texts } = await play(onShare(distro, '/srv/app'), [
        ['glob', { pattern: '*.txt', path }],
        ['grep', { pattern: 'needle', path }],
      ])
      expect(texts[0]).toBe(found)
      expect(texts[1].split('\n')).toEqual(['Found 1 match', '', found, expect.stringContaining('needle')])
    })
  })

  it('searches a Windows drive only from a workspace on it, and shows its mount', async () => {
    mkdirSync(bed.windows.hostPath('C:\\data\\src'), { recursive: true })
    writeFileSync(bed.windows.hostPath('C:\\data\\src\\c.txt'), 'needle on C\n')
    const glob: Call = ['glob', { pattern: '*.txt', path: '/mnt/c/data' }]
    expect((await play(bed.lane.workspace, [glob])).texts[0]).toMatch(/^Error.*restrictToDistro/)
    expect((await play('C:\\data', [glob, bash('pwd')])).texts).toEqual(['src/c.txt', '/mnt/c/data\n'])
  })

  it('stays on a Windows drive when its grant is revoked, but reads no more there', async () => {
    bed.distro.sh('install -d -o dev /mnt/c/granted; echo on the drive >/mnt/c/granted/c.txt', { user: 'root' })
    const [session, read] = [await web.createSession(), ['read', { file_path: 'c.txt' }] as Call]
    await web.command(session, '/posix allow /mnt/c/granted')
    const { texts } = await web.prompt(session, [['working_directory', { cd: 'C:\\granted' }], read])
    expect(texts).toEqual(['/mnt/c/granted', expect.stringContaining('on the drive')])
    await web.command(session, '/posix revoke /mnt/c/granted')
    expect((await web.prompt(session, [read])).texts[0]).toContain('on a Windows drive')
  })

  it("opens a command's spill file with read, grep and bash", async () => {
    const spill = spillAfter('full output:')
    const { texts } = await play(bed.lane.workspace, [
      bash('seq -f "line-%g" 100000'),
      (results) => ['read', { file_path: spill(results), limit: 1 }],
      (results) => ['grep', { pattern: '^line-77$', path: spill(results) }],
      (results) => bash(`wc -l <'${spill(results)}'`),
    ])
    expect(texts.slice(1)).toEqual([expect.stringContaining('1: line-1\n'), expect.stringContaining('Line 77: line-77'), '100000\n'])
  })

  it("opens a search's spill file, which the harness keeps on C:, with read and grep", async () => {
    const spill = spillAfter('stored at:')
    const { texts } = await play(bed.lane.workspace, [
      ['glob', { pattern: '*.txt', path: '/srv/many' }],
      (results) => ['read', { file_path: spill(results), limit: 1 }],
      (results) => ['grep', { pattern: '/77\\.txt', path: spill(results) }],
    ])
    expect(texts.slice(1)).toEqual([expect.stringContaining('1: /srv/many/'), expect.stringContaining(': /srv/many/77.txt')])
  })
})
