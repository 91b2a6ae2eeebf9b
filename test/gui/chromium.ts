import { execFileSync } from 'node:child_process'
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import { need } from '../bed/cache.ts'

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

/** The Chromium on PATH. The caller closes it. */
export function launchChromium(): Promise<Browser> {
  need('browser')
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium || command -v chromium-browser'], { encoding: 'utf8' }).trim()
  return chromium.launch({ executablePath, args: OFFLINE })
}

export async function openPage(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<Page> {
  // Chromium draws in software here, so animations would cost more than the tests.
  const context = await browser.newContext({ locale: 'en-US', viewport: { width: 1180, height: 900 }, reducedMotion: 'reduce', ...options })
  context.setDefaultTimeout(90_000)
  const page = await context.newPage()
  await page.goto(url)
  return page
}
