// `pnpm pictures`: takes the manual's pictures from the real page, in both languages.
import { join } from 'node:path'
import type { Locator } from 'playwright-core'
import { PAGE_TEXTS } from '../../generated/page.ts'
import { createBed } from '../bed/bed.ts'
import { checkout, need } from '../bed/cache.ts'
import type { Call } from '../bed/model.ts'
import { untilListed } from './browse.ts'
import { launchChromium, openPage } from './chromium.ts'
import { button, userOf } from './user.ts'

const WORDS = {
  en: {
    locale: 'en-US',
    suffix: '',
    continue: 'Continue',
    add: 'Add workspace',
    open: 'Open',
    prompt: 'Start the site, and export its data.',
  },
  zh: { locale: 'zh-CN', suffix: '.zh', continue: '继续', add: '添加工作区', open: '打开', prompt: '启动网站，并导出它的数据。' },
}

const SERVER = `require('http').createServer((_, response) => response.end('hello')).listen(5173, '127.0.0.1', () => {
  setTimeout(() => console.log('Listening on http://localhost:5173\\nWatching for changes…'), 500)
})`

const step = (command: string): Call => ['bash', { command, description: command }]

need('apt:fonts-wqy-microhei')
const browser = await launchChromium()
for (const language of ['en', 'zh'] as const) {
  const [words, bed] = [WORDS[language], await createBed({ distros: [{}, { name: 'Debian' }] })]
  const text = (id: keyof typeof PAGE_TEXTS): string => PAGE_TEXTS[id][language]
  try {
    bed.distro.sh(
      'mkdir -p .config .ssh .aws exports datasets project/src project/public; touch .aws/credentials; cat >project/server.js',
      { input: SERVER },
    )
    const web = await bed.web()
    await untilListed(web, 'Ubuntu')
    const tab = await openPage(browser, web.loginUrl, { locale: words.locale, viewport: { width: 1280, height: 720 } })
    const { page, chip, panel, section, click, play } = userOf(tab, bed.model)
    const save = async (name: string, part?: Locator, margin = 0): Promise<void> => {
      await page.mouse.move(0, 0)
      const box = await part?.boundingBox()
      const clip = box ? { ...box, x: box.x - margin, width: box.width + 2 * margin, height: box.height + margin / 2 } : undefined
      await page.screenshot({ path: join(checkout, `docs/images/${name}${words.suffix}.png`), animations: 'disabled', clip })
    }

    await click(words.continue, words.add, 'Ubuntu', 'project')
    await save('open-folder', panel)
    await click(words.open)
    const steps = [
      'node server.js &',
      'touch ~/datasets/site.db',
      'echo id,name >~/exports/site.csv',
      'mkdir ~/.config/astro; echo {} >~/.config/astro/config.json',
    ]
    await play(steps.map(step), { prompt: words.prompt })
    const [{ sessionId }] = (await web.call('session/list', { _request: {} })).items.filter(({ blank }: any) => !blank)
    await web.call('session/rename', { request: { sessionId, title: words.prompt.slice(0, -1) } })
    await web.pageCall('allow', { sessionId, path: '~/datasets', everywhere: false })

    await chip.click()
    await section(text('pageDoctor')).locator('summary').waitFor()
    await section(text('pageLayer')).getByRole('listitem').waitFor()
    await save('panel')
    await save('refusal', section(text('pageRefusals')), 16)
    await button(panel, new RegExp(`^${text('pageLog')}`)).click()
    await panel.getByText('Watching for changes').waitFor()
    await save('server', section(text('pageProcesses')), 16)
    await page.close()
  } finally {
    await bed.dispose()
  }
}
await browser.close()
