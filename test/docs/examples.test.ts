import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { ERRORS } from '../../generated/errors.ts'
import { checkout } from '../bed/cache.ts'

const read = (page: string) => readFileSync(join(checkout, page), 'utf8')
const MANUAL = globSync(['README*.md', 'SECURITY.md', 'docs/*.md', 'docs/zh/*.md'], { cwd: checkout }).map(read).join('\n')
const tokensOf = (text: string) => new MarkdownIt({ html: true }).parse(text, {})

it("the manual's profile layers have only keys that exist, with values that load", async () => {
  const rows = tokensOf(MANUAL)
    .filter(({ info }) => info === 'yaml')
    .flatMap(({ content }) => parse(content))
    // An inserted row is one of the harness's.
    .filter((row) => !row.insert)
  expect(rows.length).toBeGreaterThan(0)
  for (const { id, config } of rows) {
    const { Config, ROW, currentConfig = (loaded: object) => loaded } = await import(`../../generated/schemas/${id}.ts`)
    expect(Object.keys(ROW.keys)).toEqual(expect.arrayContaining(Object.keys(config)))
    expect(currentConfig(Config(config))).toMatchObject(config)
  }
})

it('the manual names only error codes that exist', () => {
  const known = Object.entries(ERRORS).flatMap(([code, entry]) => [code, (entry as any).reportAs])
  const families = new Set(Object.keys(ERRORS).map((code) => code.split('_')[0]))
  const named = [...MANUAL.matchAll(/`(([A-Z]+)_[A-Z_]+)`/g)].filter(([, , family]) => families.has(family)).map(([, code]) => code)
  expect(named).toContain('SANDBOX_UNAVAILABLE')
  expect(named.filter((code) => !known.includes(code))).toEqual([])
})

it('the two READMEs link the same pages', () => {
  const pages = (readme: string) =>
    [...read(readme).matchAll(/\]\(docs\/(?:zh\/)?([^)#]+)/g)].map(([, page]) => page.replace(/\.zh\./, '.'))
  expect(pages('README.md')).toContain('sandbox.md')
  expect(pages('README.zh.md')).toEqual(pages('README.md'))
})
