import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, describe, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import type { Row } from '../bed/layer.ts'
import type { Web } from '../bed/web.ts'
import { browse, names } from './browse.ts'

const bed = await createBed({
  distros: [{ name: 'docker-desktop' }, { name: 'Ubuntu' }, { name: 'Debian', node: '12' }, { name: 'Bare', node: 'none' }],
})
afterAll(() => bed.dispose())
const [docker, ubuntu, debian, bare] = bed.wsl.distros
const hostHome = join(bed.wsl.folder, 'host/user')
const keys = (config: Record<string, unknown>): Row => ({ id: 'directory-picker-wsl', config })

let web: Web | undefined
async function boot(...patch: Row[]) {
  await web?.stop()
  web = await bed.web({ patch })
  bed.wsl.clearLaunches()
  return browse(web)
}
afterEach(() => bed.wsl.set({ hang: false, ignoreUtf8: false }))

describe('the root', () => {
  it('lists the real distros, the preferred one first, and the Windows home, without starting any', async () => {
    const { list } = await boot(keys({ preferredDistro: 'ubuntu', distroCacheMs: 600_000 }))
    const root = await list()
    expect(names(root)).toEqual(['Ubuntu', 'Bare', 'Debian', hostHome])
    expect(await list(root.home)).toEqual(root)
    expect(bed.wsl.launches()).toEqual([['--list', '--verbose']])
    expect(bed.wsl.distros.filter(({ running }) => running)).toEqual([])
  })

  it('lists the same distros from UTF-8 and UTF-16, and anew once its cache has expired', async () => {
    const { list } = await boot(keys({ includeHostHome: false, distroCacheMs: 0 }))
    expect(names(await list())).toEqual(['Bare', 'Debian', 'Ubuntu'])
    bed.wsl.set({ ignoreUtf8: true })
    expect(names(await list())).toEqual(['Bare', 'Debian', 'Ubuntu'])
    expect(bed.wsl.launches()).toHaveLength(2)
    await expect(list('/home')).rejects.toThrow(/\(docker-desktop\) cannot be used. Usable distros: .*Ubuntu.*preferredDistro/)
  })

  it('opens Windows folders while every wsl.exe hangs, and says what to try for a distro', async () => {
    const { list } = await boot({ id: 'wsl-shell', config: { wslTimeoutMs: 6000 } })
    bed.wsl.set({ hang: true })
    const root = await list()
    expect(names(root)).toEqual(['WSL (no answer yet)', hostHome])
    expect((await list(hostHome)).path).toBe(hostHome)
    await Promise.all([root.entries[0].path, ubuntu.hostPath('/home')].map((path) => expect(list(path)).rejects.toThrow('wsl --shutdown')))
    bed.wsl.set({ hang: false })
    await expect.poll(async () => names(await list()), { timeout: 60_000 }).toContain('Ubuntu')
  })

  it('lists Windows alone where WSL is not installed', async () => {
    const { list } = await boot({ id: 'wsl-shell', config: { wslPath: join(hostHome, 'no-wsl.exe') } })
    expect(names(await list())).toEqual([hostHome])
    await expect(list('/home')).rejects.toThrow('wsl --install')
  })
})

describe('a distro', () => {
  let picker: ReturnType<typeof browse>

  it("opens at its user's home, with breadcrumbs up to the root, over the guest that sessions use", async () => {
    picker = await boot(keys({ preferredDistro: 'Ubuntu', maxEntries: 30 }))
    const root = await picker.list()
    const home = await picker.list(root.entries[0].path)
    expect(home.path).toBe(ubuntu.hostPath('/home/dev'))
    expect(home.crumbs.map(({ name }) => name)).toEqual(['This PC', 'Ubuntu', 'home', 'dev'])
    expect(names(await picker.list(home.crumbs[1].path))).toContain('etc')
    await web!.prompt(await web!.createSession({ cwd: ubuntu.hostPath('/home/dev/project') }), [['read', { file_path: '/etc/passwd' }]])
    expect(bed.wsl.launches().filter((args) => args.includes('-d'))).toHaveLength(1)
  })

  it('is opened as a workspace straight from its row', async () => {
    const { path } = (await picker.list()).entries[0]
    const [first, again] = [await picker.open(path), await picker.open(path)]
    expect([first.workspace.path, first.created, again.created]).toEqual([ubuntu.hostPath('/home/dev'), true, false])
  })

  it('shows folders only, marks hidden ones, and gives a link a path that Windows can open', async () => {
    ubuntu.sh('mkdir -p tree/v2/inner tree/.git; cd tree; touch file; ln -s v2 current; ln -s /etc abs; ln -s gone broken; ln -s loop loop')
    const at = (path: string) => ubuntu.hostPath(path)
    const { entries } = await picker.list(at('/home/dev/tree'))
    expect(entries).toEqual([
      { name: '.git', path: at('/home/dev/tree/.git'), hidden: true },
      { name: 'abs', path: at('/etc'), hidden: false },
      { name: 'current', path: `${at('/home/dev/tree/v2')}/.`, hidden: false },
      { name: 'v2', path: at('/home/dev/tree/v2'), hidden: false },
    ])
    expect(names(await picker.list(entries[2].path))).toEqual(['inner'])
    expect((await picker.list('~/tree/abs')).path).toBe(at('/etc'))
  })

  it('cuts a listing at maxEntries, and says so', async () => {
    ubuntu.sh('mkdir many; cd many; mkdir $(seq 10 39)')
    expect(await picker.list('~/many')).toMatchObject({ entries: { length: 30 }, truncated: false })
    ubuntu.sh('mkdir many/09')
    const cut = await picker.list('~/many')
    expect([names(cut)[0], names(cut).at(-1), cut.truncated]).toEqual(['09', '38', true])
  })

  it('understands a typed Linux path, and a pasted one in quotes or with white space around it', async () => {
    const project = ubuntu.hostPath('/home/dev/project')
    for (const typed of [
      '/home/dev/project/',
      '~/project',
      ` "${project}" `,
      "'~/project'",
      `${project} `,
      '~/project/ \r\n',
      '~/project\u3000',
    ])
      expect((await picker.list(typed)).path).toBe(project)
    ubuntu.sh("mkdir 'spaced ' spaced")
    expect((await picker.list('~/spaced ')).path).toBe(ubuntu.hostPath('/home/dev/spaced '))
    expect((await picker.list(debian.hostPath('/home'))).crumbs[1].name).toBe('Debian')
  })

  it("names a drive's mount by its letter", async () => {
    expect((await picker.list('/mnt')).entries).toContainEqual({ name: 'c', path: 'C:\\', hidden: false })
  })

  it.each([
    ['project', 'not a complete path'],
    ['/nowhere', 'not found'],
    ['/etc/passwd', 'not a directory'],
    ['/root', 'permission denied'],
    [join(bed.wsl.shareRoot, 'Nope'), 'no usable WSL distro named Nope'],
    [join(bed.wsl.shareRoot, 'docker-desktop'), 'a container tool keeps its engine'],
    [bare.hostPath('/nowhere'), 'not found'],
    [bare.hostPath('/etc/passwd'), 'not a directory'],
    [bare.hostPath('/root'), 'permission denied'],
  ])('says why it cannot list %s', async (path, cause) => {
    await expect(picker.list(path)).rejects.toMatchObject({ code: 'directory-picker/unreadable', message: expect.stringContaining(cause) })
  })

  it('creates a folder as its user, and says why it cannot', async () => {
    const name = '-p $(new) 文件'
    expect(await picker.create(ubuntu.hostPath('/~'), name)).toBe(ubuntu.hostPath(`/home/dev/${name}`))
    expect(ubuntu.sh(`stat -c %U -- '${name}'`)).toBe('dev\n')
    await expect(picker.create('~', name)).rejects.toMatchObject({ code: 'directory-picker/exists' })
    await expect(picker.create('/etc', 'x')).rejects.toMatchObject({
      code: 'directory-picker/create-failed',
      message: expect.stringContaining('Permission denied'),
    })
    await expect(picker.create('~', 'a\0b')).rejects.toThrow('not a name')
    await expect(picker.create(bed.wsl.shareRoot, 'x')).rejects.toThrow('not a folder')
  })

  it.each([
    [bed.wsl.shareRoot, 'No folder is chosen yet'],
    [`${bed.wsl.shareRoot}/`, 'No folder is chosen yet'],
    [docker.hostPath('/home'), 'a container tool keeps its engine'],
    [join(bed.wsl.shareRoot, 'Docker-Desktop'), 'a container tool keeps its engine'],
  ])('does not open %s as a workspace, and says why', async (path, cause) => {
    await expect(picker.open(path)).rejects.toThrow(cause)
    expect(docker.running).toBe(false)
  })

  it('is listed before it has Node just as it is afterwards', async () => {
    bare.sh(`mkdir -p tree/v2 tree/.git tree/..two tree/x tree/-n 'tree/a  $(b) "c" *' tree/文件 'tree/line
end'; cd tree; touch file; ln -s v2 current; ln -s /etc abs; ln -s gone broken; ln -s loop loop; ln -s /mnt/c drive`)
    const listAll = () => Promise.all(['/~/tree', '/~/tree/current', '/mnt', '/'].map((path) => picker.list(bare.hostPath(path))))
    const before = await listAll()
    expect(before[0].entries).toHaveLength(11)
    expect(await picker.create(bare.hostPath('/~'), '-p $(new)')).toBe(bare.hostPath('/home/dev/-p $(new)'))
    await expect(picker.create(bare.hostPath('/~'), '-p $(new)')).rejects.toMatchObject({ code: 'directory-picker/exists' })
    await expect(picker.create(bare.hostPath('/etc'), 'x')).rejects.toThrow('Permission denied')
    bare.setTools({ node: '24' })
    expect(await listAll()).toEqual(before)
  })

  it('leaves Windows folders to the harness, under the same root', async () => {
    mkdirSync(join(hostHome, 'code'))
    expect(await picker.create(join(hostHome, 'code'), 'app')).toBe(join(hostHome, 'code/app'))
    const listing = await picker.list(join(hostHome, 'code'))
    expect([names(listing), listing.crumbs[0].name]).toEqual([['app'], 'This PC'])
  })

  it.each(['wsl', 'wsl-shell'])('opens while row %s is disabled', async (id) => {
    const { list } = await boot({ id, disabled: true }, keys({ preferredDistro: 'Debian' }))
    expect((await list('~')).path).toBe(debian.hostPath('/home/dev'))
  })
})

describe('the swaps', () => {
  it('leave the stock picker and subprocess provider in place off Windows', async () => {
    const { layer } = bed.lane
    bed.lane.layer = () => []
    const { list } = await boot().finally(() => (bed.lane.layer = layer))
    expect((await list()).path).toBe(hostHome)
    const turn = await web!.prompt(await web!.createSession({ cwd: hostHome }), [['bash', { command: 'pwd', description: 'folder' }]])
    expect([turn.texts[0].trim(), web!.log.includes('posix-env:'), bed.wsl.launches()]).toEqual([hostHome, false, []])
  })

  it('let the headless profile, which has no picker, boot in silence', async () => {
    expect((await bed.headless([], { cwd: hostHome })).log.trim()).toBe('Done.')
  })
})
