import type { DefaultTheme } from 'vitepress'
import { REFERENCE_PAGES } from '../../generator/layout.ts'
import type { Language, Text } from '../../generator/spec/types.ts'
import { bestChinese, read, routeOf, userPages } from './pages.ts'

const manual = (...names: string[]): string[] => names.map((name) => `docs/${name}.md`)

const USE = [
  'README.md',
  ...manual(
    'first-day',
    'panel',
    'sessions',
    'commands-and-files',
    'environment',
    'tooling',
    'win-bash',
    'sandbox',
    'refusals',
    'git',
    'caches',
    'hard-links',
    'configuration',
  ),
]
const HELP = manual('doctor', 'errors', 'limitations', 'compatibility', 'performance', 'migrating')

/** A page that is not named here comes last in the first section. */
const SECTIONS: { title: Text; files: string[] }[] = [
  { title: { en: 'Use', zh: '使用' }, files: [...USE, ...userPages().filter((file) => !USE.includes(file) && !HELP.includes(file))] },
  { title: { en: 'Help', zh: '帮助' }, files: HELP },
  { title: { en: 'Reference', zh: '参考' }, files: REFERENCE_PAGES.map((name) => `generated/docs/en/${name}.md`) },
  {
    title: { en: 'Project', zh: '项目（英文）' },
    files: [...manual('architecture'), 'CONTRIBUTING.md', 'test/bed/README.md', 'payload/README.md', 'SECURITY.md', 'CHANGELOG.md'],
  },
]
const START: Text = { en: 'Start', zh: '开始' }

/** Each page is named by its own title. One with no translation is listed in English. */
export function sidebar(language: Language): DefaultTheme.SidebarItem[] {
  const entry = (english: string): DefaultTheme.SidebarItem => {
    const file = language === 'zh' ? bestChinese(english) : english
    const text = english === 'README.md' ? START[language] : /^\uFEFF?# (.*)/m.exec(read(file))?.[1]?.replaceAll('`', '')
    if (text === undefined) throw new Error(`${file} has no title. Start it with a line "# Title".`)
    return { text, link: routeOf(file) }
  }
  return SECTIONS.map(({ title, files }) => ({ text: title[language], items: files.map(entry) }))
}

/** The default theme's own words. */
export const CHINESE_THEME: DefaultTheme.Config = {
  outline: { label: '本页目录' },
  docFooter: { prev: '上一页', next: '下一页' },
  sidebarMenuLabel: '菜单',
  returnToTopLabel: '回到顶部',
  skipToContentLabel: '跳到正文',
  darkModeSwitchLabel: '外观',
  lightModeSwitchTitle: '切换到浅色主题',
  darkModeSwitchTitle: '切换到深色主题',
  notFound: { title: '页面不存在', quote: '请检查地址，或使用搜索。', linkText: '回到首页', linkLabel: '回到首页' },
}
