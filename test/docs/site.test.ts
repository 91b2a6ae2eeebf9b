import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { preview } from 'vite'
import { afterAll, expect, it } from 'vitest'
import { checkout } from '../bed/cache.ts'
import { copyCheckout } from '../bed/checkout-copy.ts'
import { withPnpm } from '../bed/install.ts'
import { launchChromium, openPage } from '../gui/chromium.ts'

/** As on GitHub Pages. */
const BASE = '/manual/'

const site = mkdtempSync(join(tmpdir(), 'dsh-site-'))
withPnpm('node', ['node_modules/vitepress/bin/vitepress.js', 'build', 'docs', '--base', BASE, '--outDir', site], checkout)
const server = await preview({
  configFile: false,
  root: checkout,
  base: BASE,
  build: { outDir: site },
  preview: { host: '127.0.0.1', port: 0 },
})
const home = `http://127.0.0.1:${(server.httpServer.address() as AddressInfo).port}${BASE}`
const pages = globSync('**/*.html', { cwd: site })
const html = (path: string) => readFileSync(join(site, path), 'utf8')
const browser = await launchChromium()
afterAll(async () => {
  await browser.close()
  await server.close()
  rmSync(site, { recursive: true })
})

/** Opens the result that leads to `wanted`, which must be among the first three. Gives the place. */
async function search(page: Page, words: string, wanted: string) {
  await page.locator('#local-search button').click()
  await page.getByRole('searchbox').fill(words)
  const result = page.locator(`.results li:nth-child(-n+3) a[href*="${wanted}"]`).first()
  await result.click()
  await expect.poll(() => decodeURI(page.url())).toContain(wanted)
  // The address changes before the page does.
  const place = page.locator(`[id="${decodeURIComponent(new URL(page.url()).hash.slice(1))}"]`)
  await place.waitFor()
  return place
}

// VitePress checks the pages that Markdown links to, but not anchors, and not the theme's links.
it('every link leads to a page, and to an anchor in it', () => {
  const links = pages.flatMap((page) => [...html(page).matchAll(/<a [^>]*href="([^":]+)"/g)].map(([, href]) => new URL(href, home + page)))
  expect(links.filter(({ hash }) => hash).length).toBeGreaterThan(100)
  const dead = links.filter(({ pathname, hash }) => {
    const page = decodeURIComponent(pathname)
      .replace(BASE, '')
      .replace(/(^|\/)$/, '$1index.html')
    return !pages.includes(page) || (hash !== '' && !html(page).includes(`id="${decodeURIComponent(hash.slice(1))}"`))
  })
  expect([...new Set(dead.map(String))]).toEqual([])
})

it('search leads to the place that answers, from a part of a code too', async () => {
  const page = await openPage(browser, home)
  for (const [words, wanted, answer] of [
    ['NODE_MISSING', 'en/errors.html#row-wsl-node-missing', /setup/],
    ['wsl_scratch_unusable', 'en/errors.html#row-wsl-scratch-unusable', /WSL_SCRATCH_UNUSABLE/],
    ['EROFS', 'docs/errors.html#row-', /EROFS.*(writableRoots|\/posix allow)/s],
    ['uninstall', `${BASE}#`, /uninstall/i],
    ['writableRoots', 'en/rows.html#row-writableroots', /list of strings/],
    ['ssh', 'docs/sandbox.html#push-over-ssh', /Push over ssh/],
    ['monorepo', 'docs/git.html#work-in-a-monorepo', /monorepo/],
  ] as const) {
    const place = await search(page, words, wanted)
    expect(await place.textContent(), words).toMatch(answer)
    await expect.poll(() => place.evaluate((element) => element.getBoundingClientRect().top < innerHeight), { timeout: 30_000 }).toBe(true)
  }
})

it('the Chinese pages have Chinese navigation and a search of their own, and each page links to its twin', async () => {
  const page = await openPage(browser, `${home}docs/migrating.html`)
  await page.getByRole('link', { name: '中文', exact: true }).click()
  await page.getByRole('heading', { level: 1, name: '从其他插件迁移' }).waitFor()
  expect(await page.getAttribute('html', 'lang')).toBe('zh-CN')
  expect(await page.locator('.VPSidebar h2').allTextContents()).toEqual(['使用', '帮助', '参考', '项目（英文）'])
  await page.getByRole('button', { name: '搜索' }).waitFor()

  await search(page, '私钥', 'docs/zh/sandbox.html#通过-ssh-推送')
  await search(page, '卸载', `${BASE}docs/zh/#`)
  await search(page, 'NODE_MISSING', 'generated/docs/zh/errors.html#row-wsl-node-missing')
  await page.getByRole('link', { name: 'English', exact: true }).click()
  await page.getByRole('heading', { level: 1, name: 'Error codes' }).waitFor()
})

it('at phone width, no table and no page scrolls sideways, and each cell still names its column', async () => {
  const page = await openPage(browser, home)
  await page.setViewportSize({ width: 360, height: 740 })
  const withTables = pages.filter((path) => html(path).includes('<table'))
  expect(withTables).toContain('generated/docs/zh/rows.html')
  const tooWide = []
  for (const path of withTables) {
    await page.goto(home + path)
    const overflows = (elements: Element[]) => elements.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    if (await page.locator('html, table').evaluateAll(overflows)) tooWide.push(path)
  }
  expect(tooWide).toEqual([])

  await page.goto(`${home}generated/docs/en/errors.html`)
  const labels = (cells: Element[]) => cells.map((cell) => getComputedStyle(cell, '::before').content)
  expect(await page.locator('#row-wsl-node-missing td').evaluateAll(labels)).toEqual(['none', '"Message"', '"Remedy"'])
})

it('on a wide screen a row is a row, and its name is on one line', async () => {
  const page = await openPage(browser, `${home}generated/docs/en/rows.html`)
  const shape = (name: Element) => [getComputedStyle(name.closest('tr')!).display, name.getClientRects().length]
  expect(await page.locator('#row-writableroots td:first-child code').evaluate(shape)).toEqual(['table-row', 1])
})

it('the build fails on a dead link, but not on one to a page that awaits its translation', () => {
  const copy = copyCheckout()
  writeFileSync(join(copy.folder, 'docs/fresh.md'), '# Fresh\n')
  copy.edit('docs/zh/migrating.md', /$/, '\n[新页面](fresh.md#标题) [更多](nowhere.md)\n')
  expect(() => copy.run('docs:build')).toThrow(/dead link.*nowhere[^]*\b1 dead link/)
})
