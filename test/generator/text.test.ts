import * as fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { code, prose } from '../../generator/emit/markdown.ts'
import { literal } from '../../generator/emit/typescript.ts'
import { inlineYaml } from '../../generator/emit/yaml.ts'
import { Project } from './project.ts'

const AWKWARD = `it's "so" */ a | b {{ 1 + 1 }} \${x()} <b>&amp; \\ # c: \`one tick\n- id: injected`

const markdown = new MarkdownIt({ html: true })
const pieces = fc.constantFrom(...'`|<>&*_\\[]()#-~!\'":,{} a中\n', '{{', '}}', '*/', '1.', '&lt;', '<b>', 'yes', '0x1', ':x:')
const awkwardText = fc.array(pieces, { minLength: 1, maxLength: 12 }).map((parts) => parts.join(''))
const SEEDED = { seed: 2, numRuns: 1000 }

/** What a reader sees. Only the tags that the generator writes are dropped, so any other markup shows. */
function shown(html: string) {
  const text = html.replaceAll('<br>', '\n').replace(/<\/?(?:code|span|p)(?: v-pre)?>/g, '')
  return text.replace(/&\w+;/g, (entity) => markdown.utils.unescapeAll(entity))
}

function cellsOf(table: string) {
  return [...markdown.render(table).matchAll(/<td>(.*)<\/td>/g)].map((match) => shown(match[1]!))
}

test('an awkward text stays text in every output', async () => {
  const quoted = JSON.stringify(AWKWARD)
  const project = await Project.fixture()
    .replace('spec/rows/alpha.yaml', 'The first row.', quoted)
    .replace('spec/rows/alpha.yaml', 'A string.', quoted)
    .replace('spec/rows/alpha.yaml', 'A folder.', quoted)
    .replace('spec/rows/alpha.yaml', "'yes'", quoted)
    .replace('spec/tools/run_it.yaml', 'Runs it.', quoted)
    .replace('spec/tools/run_it.yaml', 'What to run.', quoted)
    .replace('spec/tools/run_it.yaml', 'The outcome.', quoted)
    .replace('spec/errors/main.yaml', 'Not text.', quoted)
    .replace('spec/limits/main.yaml', 'One frame.', quoted)
    .replace('spec/sandbox.yaml', 'The root.', quoted)
    .generate()

  expect(project.typecheck()).toBe('')
  const { Config } = await project.import('generated/schemas/alpha.ts')
  expect(Config.dict.label.meta).toMatchObject({ description: AWKWARD, default: AWKWARD })
  const tool = (await project.import('generated/tools/run_it.ts')).defineRunItTool({})
  expect(tool).toMatchObject({ description: AWKWARD, parameters: { properties: { command: { description: AWKWARD } } } })
  expect((await project.import('generated/errors.ts')).ERRORS.BINARY.message).toBe(AWKWARD)

  const { rows } = project.compose(['generated/cordis.patch.yml', 'generated/example.cordis.patch.yml'])
  expect(rows.map(({ id }) => id)).toEqual(['beta', 'gamma', 'gamma-ui', 'wsl'])
  expect(rows.at(-1).config).toMatchObject([{ id: 'alpha', config: { label: AWKWARD } }])
  expect(project.read('generated/cordis.patch.yml')).toContain(`# ${AWKWARD.split('\n')[0]}\n`)

  for (const page of ['rows', 'tools', 'errors', 'limits', 'sandbox']) {
    expect(cellsOf(project.read(`generated/docs/en/${page}.md`)), page).toContain(AWKWARD)
  }
})

test('any text is itself as a TypeScript string and as one line of YAML', () => {
  const property = fc.property(fc.oneof(awkwardText, fc.string({ unit: 'binary' })), (text) => {
    expect(new Function(`return ${literal({ text })}`)()).toEqual({ text })
    expect(inlineYaml([text])).not.toMatch(/[\r\n]/)
    expect(parse(`a: ${inlineYaml(text)}\nb: ${inlineYaml([text])}`)).toEqual({ a: text, b: [text] })
  })
  fc.assert(property, SEEDED)
})

test('any text is itself in Markdown, but for the backticks that mark code, and Vue sees no braces', () => {
  const property = fc.property(awkwardText.map((text) => text.trim()).filter(Boolean), (text) => {
    const expected = text.replace(/(?<!`)`([^`\n]+)`(?!`)/g, '$1')
    expect(cellsOf(`| a | b |\n|---|---|\n| ${prose(text)} | ${code(text)} |`)).toEqual([expected, text])
    const paragraph = markdown.render(prose(text)).trimEnd()
    expect(shown(paragraph)).toBe(expected)
    expect(paragraph.replace(/<(\w+) v-pre>.*?<\/\1>/g, '.')).not.toContain('{{')
  })
  fc.assert(property, SEEDED)
})
