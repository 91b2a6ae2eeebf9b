import { globSync, readFileSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { preview } from 'vite'
import { expect, it, onTestFinished } from 'vitest'
import { copyCheckout } from '../bed/checkout-copy.ts'
import { openPage } from '../gui/chromium.ts'

/** VitePress checks that a link's page exists, but not its anchor. */
function deadAnchors(site: string) {
  const html = (path: string) => readFileSync(join(site, path.replace(/\/$/, '/index.html')), 'utf8')
  const links = globSync('**/*.html', { cwd: site }).flatMap((page) =>
    [...html(page).matchAll(/href="([^":]*#[^"]+)"/g)].map(([, href]) => new URL(href, `http://site/${page}`)),
  )
  expect(links.length).toBeGreaterThan(100)
  return links.filter(({ pathname, hash }) => !html(pathname).includes(`id="${decodeURIComponent(hash.slice(1))}"`)).map(String)
}

it('builds a site whose links lead somewhere, and whose search finds English and Chinese', async () => {
  const copy = copyCheckout()
  copy.run('docs:build')
  const site = join(copy.folder, 'docs/.vitepress/dist')
  expect(deadAnchors(site)).toEqual([])

  const server = await preview({ configFile: false, root: copy.folder, build: { outDir: site }, preview: { host: '127.0.0.1', port: 0 } })
  onTestFinished(() => server.close())
  const page = await openPage(`http://127.0.0.1:${(server.httpServer.address() as AddressInfo).port}/`)
  for (const [words, path] of [
    ['WSL_SCRATCH_UNUSABLE', 'en/errors'],
    ['hard links', 'commands-and-files'],
    ['遮罩', 'zh/sandbox'],
  ]) {
    await page.getByRole('button', { name: 'Search' }).click()
    await page.getByRole('searchbox').fill(words)
    await page.locator(`.results a[href*="${path}.html"]`).first().click()
    await page.locator('main', { hasText: words }).waitFor()
    expect(page.url()).toContain(path)
  }
})

it('fails on a dead link', () => {
  const copy = copyCheckout()
  copy.edit('docs/sandbox.md', /$/, '\n[More](nowhere.md)\n')
  expect(() => copy.run('docs:build')).toThrow(/dead link.*nowhere/)
})
