// The harness's own page over distro sessions, and the plugin's settings in it. The tests go on from each other, in one tab.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { readRows } from '../bed/layer.ts'
import { bash } from '../e2e/calls.ts'
import { browse, untilListed } from './browse.ts'
import { launchChromium, openPage } from './chromium.ts'
import { writePng } from './png.ts'
import { button, userOf } from './user.ts'

const bed = await createBed({ distros: [{}, { name: 'Debian' }] })
const [web, browser] = await Promise.all([bed.web(), launchChromium()])
afterAll(async () => (await browser.close(), bed.dispose()))
const [ubuntu, debian] = bed.wsl.distros
await untilListed(web, 'Ubuntu')
const { page, chip, box, clear, click, see, play, browseTo } = userOf(await openPage(browser, web.loginUrl), bed.model)
const crashes: Error[] = []
page.on('pageerror', (error) => crashes.push(error))

const widthOf = (name: string) => page.getByRole('img', { name, exact: true }).evaluate((image: any) => image.naturalWidth)
const pathLabel = () => page.locator('[data-path-label]:visible').last().textContent()

describe('a distro session', () => {
  it('opens from a pasted path that ends in a space', async () => {
    await click('Continue', 'Add workspace')
    await browseTo('/home/dev/project ')
    await page.getByRole('dialog').getByRole('button', { name: 'project' }).first().waitFor()
    await click('Open')
    await expect.poll(() => chip.getAttribute('title')).toBe('/home/dev/project')
  })

  it('loads the images in a reply by each spelling of their paths, but not a hidden one', async () => {
    ubuntu.sh(`mkdir .ssh; ${writePng('.ssh/key.png', 9)}`)
    const draw = [writePng('plot.png', 1), writePng("'my 图.png'", 2), writePng('/tmp/private.png', 3), 'ln -s /tmp/private.png link.png']
    const paths = { absolute: '/home/dev/project/plot.png', relative: 'my 图.png', private: '/tmp/private.png', linked: 'link.png' }
    const reply = Object.entries(paths).map(([name, path]) => `![${name}](<${path}>)`)
    await play([bash(draw.join('; '))], { reply: reply.join('\n\n') })
    await expect.poll(() => Promise.all(Object.keys(paths).map(widthOf))).toEqual([1, 2, 3, 3])
    expect((await web.gateway.fetch('/api/file?path=/home/dev/.ssh/key.png')).status).toBe(404)
  })

  it('shows Linux paths in the Files tab, follows the folder, and previews an image in Markdown', async () => {
    await click('Open right sidebar', /^Workspace files/)
    await expect.poll(pathLabel).toBe('/home/dev/project')
    ubuntu.sh("echo '![beside](plot.png)' >project/notes.md")
    await click('notes.md')
    await expect.poll(async () => [await pathLabel(), await widthOf('beside')]).toEqual(['/home/dev/project/notes.md', 1])
  })

  it("names a file in the session's own /tmp as its commands do", async () => {
    await play([bash('echo mine >/tmp/note.txt')], { reply: 'See [the note](/tmp/note.txt).' })
    await click('the note')
    await see(/^mine\s*$/)
    await expect.poll(pathLabel).toBe('/tmp/note.txt')
    await click('Collapse right sidebar')
  })

  it('offers a file under @ that was made outside the agent', async () => {
    await box.pressSequentially('@notes')
    await page.getByRole('option', { name: /notes\.md/ }).waitFor()
    await clear()
    ubuntu.sh('touch project/noticed.txt')
    await box.pressSequentially('@noticed')
    await page.getByRole('option', { name: /noticed\.txt/ }).waitFor()
    await clear()
  })

  it('is told from one of the same name in another distro, and so are their images', async () => {
    debian.sh(writePng('project/plot.png', 7))
    await click('Add workspace', 'Debian', 'project', 'Open')
    await page.getByRole('treeitem', { name: /^project \(Debian\)/ }).waitFor()
    await expect.poll(() => chip.textContent()).toContain('WSL: Debian')
    await play([], { reply: '![other](/home/dev/project/plot.png)' })
    // The browser would reuse the image that it has loaded from that address.
    await page.reload()
    await expect.poll(() => widthOf('other')).toBe(7)
  })
})

describe('the Plugins page', () => {
  const saved = (id: string) => readRows(join(bed.profile('web'), 'cordis.patch.yml')).find((row) => row.id === id)?.config
  const run = async (command: string) => (await web.prompt(await web.createSession(), [bash(command)])).texts[0]
  const FLOOD = 'head -c 3000 /dev/zero | tr "\\0" x'
  const kept = async () => /x{50,}/.exec(await run(FLOOD))![0].length
  const openPlugin = async (name: string) => {
    await click('Plugins')
    const back = button(page, 'Back to plugins')
    if (await back.count()) await back.click()
    await click(`View ${name}`)
  }

  it("lets a limit that is saved on the harness's Shell page hold in distro sessions", async () => {
    expect(await kept()).toBe(3000)
    await openPlugin('Shell')
    await page.getByLabel('Output cap per stream (bytes)').fill('2000')
    await page.getByLabel('Command timeout (ms)').fill('45000')
    await click('Save')
    await expect.poll(kept).toBe(2000)
  })

  it('gives each row a title in both languages, and says what switching it off does', async () => {
    await openPlugin('WSL and bash')
    await see(/Switched off, the harness's own picker comes back/)
    const { meta, rows } = (await web.call('pluginManager/listBundles')).find(({ name }: any) => name === 'dsh-posix-env')
    const shipped = readFileSync(join(bed.profile('web'), 'node_modules/dsh-posix-env/generated/cordis.patch.yml'), 'utf8')
    expect(rows).toHaveLength(shipped.match(/name: dsh-posix-env/g)!.length)
    const chinese = expect.stringMatching(/\p{Script=Han}/u)
    for (const row of [{ meta }, ...rows]) {
      expect(row.meta).toEqual({
        title: { en: expect.not.stringContaining('dsh-posix-env'), zh: chinese },
        description: { en: expect.stringMatching(/Switch\w+ off/), zh: expect.stringContaining('关闭') },
      })
    }
  })

  it("saves the form's keys, which win over the Shell page's, and refuses a bad value", async () => {
    const output = page.getByLabel('Output kept of each stream (bytes)', { exact: true })
    expect(await page.getByLabel('Command timeout (ms)', { exact: true }).inputValue()).toBe('45000')
    await output.fill('1.5')
    await see('Enter a whole number from 1 to')
    expect(await button(page, 'Save').isDisabled()).toBe(true)
    await output.fill('1000')
    await page.getByLabel('More writable folders', { exact: true }).fill(' ~/my data \n\n~/more\n')
    await page.getByRole('switch', { name: 'Network', exact: true }).click()
    await click('Save')
    const others = { wslPath: bed.wsl.wslPath, writableRoots: ['~/my data', '~/more'], network: false }
    await expect.poll(() => saved('wsl-shell')).toEqual({ ...others, maxOutputBytes: 1000 })
    await expect.poll(kept).toBe(1000)
    expect(await run('touch ~/my\\ data/a && echo written; touch ~/beside')).toMatch(/^written\n[^]*beside.*Read-only/)

    await click('Reset to default: Output kept of each stream (bytes)', 'Save')
    await expect.poll(() => saved('wsl-shell')).toEqual(others)
    await expect.poll(kept).toBe(2000)
    const save = (key: string, value: unknown) => web.pageCall('saveSettings', { changes: [{ row: 'wsl-shell', key, value }] })
    await expect(save('timeoutMs', -1)).rejects.toThrow('timeoutMs')
    await expect(save('sandbox', false)).rejects.toThrow('cannot be saved from the form')
    expect(saved('wsl-shell')).toEqual(others)
  })

  it("brings the harness's own picker back while ours is off, and ours after that", async () => {
    const pickerShows = async (name: string) => {
      const toggle = page.getByRole('switch', { name: 'Enable component Folder picker with distros' })
      await toggle.click()
      await expect.poll(() => toggle.isChecked()).toBe(name === 'This PC')
      await expect.poll(async () => (await browse(web).list()).crumbs[0].name).toBe(name)
    }
    await pickerShows('/')
    await pickerShows('This PC')
    await click('Add workspace', 'Ubuntu', 'Cancel')
  })
})

it('leaves no error in the page, and no warning of ours in the log', () => {
  expect([crashes, web.log.match(/^.*posix-env:.*$/gm)]).toEqual([[], null])
})
