// A new user's first minutes in the web page, on a minimal Debian with the real apt.
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { bash } from '../e2e/calls.ts'
import { untilListed } from './browse.ts'
import { launchChromium, openPage } from './chromium.ts'
import { userOf } from './user.ts'

const APT_MS = 900_000

const bed = await createBed({ distros: [{ root: 'debian' }, { name: 'docker-desktop' }] })
const [web, browser] = await Promise.all([bed.web(), launchChromium()])
afterAll(async () => (await browser.close(), bed.dispose()))
// The answer is left to the browser.
web.onApproval = () => new Promise(() => {})
await untilListed(web, 'Ubuntu')

it('goes from a distro with nothing installed to the output of a confined command, with one approval', { timeout: APT_MS }, async () => {
  const { page, chip, click, see, send, browseTo } = userOf(await openPage(browser, web.loginUrl), bed.model)
  const report = page.getByRole('region', { name: '/posix' })
  bed.distro.sh('touch project/before.txt')
  await click('Continue', 'Add workspace', 'Open')
  await see('No folder is chosen yet. Choose a distro or a drive')
  await click('Choose again')
  await browseTo(join(bed.wsl.shareRoot, 'docker-desktop'))
  await see('docker-desktop is the distro in which a container tool keeps its engine')
  await page.keyboard.press('Escape')
  await click('Ubuntu', 'project', 'Open')

  await chip.waitFor()
  await click('Open right sidebar', /^Workspace files/)
  await see(/no Node|lacks Node|Node\.js/)

  await send('/posix doctor')
  await see(/FAIL +node/)
  expect(await report.locator('pre').innerText()).toMatch(/^Ubuntu\n +FAIL +node .*\n +Run `\/posix setup --distro Ubuntu`/)
  expect([await report.getByRole('button').allInnerTexts(), await page.locator('[data-question-key]').count()]).toEqual([['Close'], 0])

  await send('/posix setup')
  await see('Carry out this plan?')
  expect(await report.innerText()).toMatch(/as root, run: .*apt-get install .* nodejs bubblewrap ripgrep/)
  await click('Not now')

  const script = bed.model.script([bash('echo "$(id -un) in $PWD"; touch ~/outside.txt')])
  await send(script.prompt)
  await see('WSL distro Ubuntu lacks nodejs, bubblewrap, ripgrep')
  expect(bed.wsl.launches().flat()).not.toContain('root')
  await click('Allow once')
  await report.getByText(/Installing nodejs, bubblewrap, ripgrep in Ubuntu/).waitFor({ timeout: APT_MS })

  await expect.poll(() => script.finished, { timeout: APT_MS }).toBe(true)
  expect(script.texts[0]).toMatch(/^dev in \/home\/dev\/project[^]*Read-only file system[^]*denied under workspace-write/)
  await report.waitFor({ state: 'detached' })
  expect([web.approvals.length, bed.distro.sh('ls')]).toEqual([1, 'project\n'])

  // The Files tab, which was opened before there was a Node, lists the folder and follows it.
  await see('before.txt')
  bed.distro.sh('touch project/after.txt')
  await see('after.txt')
  await page.close()
})

it("speaks the browser's language until the user chooses one", async () => {
  const { click, see } = userOf(await openPage(browser, web.loginUrl, { locale: 'zh-CN' }), bed.model)
  await click('添加工作区', '打开')
  await see('尚未选择文件夹')
})
