import { readFileSync } from 'node:fs'
import { type DefaultTheme, defineConfig } from 'vitepress'
import { REFERENCE_PAGES } from '../../generator/layout.ts'

const ROOT = new URL('../../', import.meta.url)

/** A sidebar entry for each page, named by its own title. */
function entries(pages: string[]): DefaultTheme.SidebarItem[] {
  const title = (page: string): string => /^# (.*)/m.exec(readFileSync(new URL(`${page}.md`, ROOT), 'utf8'))![1]!.replaceAll('`', '')
  return pages.map((page) => ({ text: title(page), link: `/${page}` }))
}

const manual = (...names: string[]): DefaultTheme.SidebarItem[] => entries(names.map((name) => `docs/${name}`))
const reference = (language: string): DefaultTheme.SidebarItem[] =>
  entries(REFERENCE_PAGES.map((name) => `generated/docs/${language}/${name}`))

/** Chinese has no spaces to split at. This is sent to the browser as text, so it uses nothing of this module. */
function tokenize(text: string): string[] {
  const segments = [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(text)]
  return segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment)
}

export default defineConfig({
  title: 'dsh-posix-env',
  description: 'Bash for DeepSeek Harness on Windows: sessions inside WSL, and a pinned MSYS2 bash.',
  // The whole checkout, so that one relative link works both in the repository and on the site.
  srcDir: '..',
  srcExclude: ['coverage/**', 'payload/dist/**'],
  rewrites: { 'README.md': 'index.md' },
  themeConfig: {
    nav: [
      { text: 'English', link: '/' },
      { text: '中文', link: '/README.zh' },
    ],
    search: { provider: 'local', options: { miniSearch: { options: { tokenize } } } },
    sidebar: [
      {
        text: 'Use',
        items: [{ text: 'Start', link: '/' }, ...manual('sessions', 'commands-and-files', 'win-bash', 'sandbox', 'configuration')],
      },
      { text: 'Help', items: manual('doctor', 'errors', 'limitations', 'compatibility', 'performance', 'migrating') },
      { text: 'Reference', items: reference('en') },
      { text: '中文参考', collapsed: true, items: reference('zh') },
      {
        text: 'Project',
        items: [...manual('architecture'), ...entries(['CONTRIBUTING', 'test/bed/README', 'payload/README', 'SECURITY', 'CHANGELOG'])],
      },
    ],
  },
})
