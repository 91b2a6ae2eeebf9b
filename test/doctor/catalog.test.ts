import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { CHINESE_NOTICES } from '../../generated/chinese.ts'
import { CHECKS } from '../../generated/doctor.ts'
import { loadModel } from '../../generator/spec/load.ts'
import { checkout } from '../bed/cache.ts'

const { errors, commands } = loadModel(checkout)

const SAYS_MISSING = /MISSING|NOT_INSTALLED|NOT_FOUND|_NO_|DAMAGED|\b(?:has no|has none|there is no|not installed|does not include)\b/i
/** Set-up installs software. It cannot supply the user's files, folders, accounts, sessions, grants, changes, variables and servers, a part of the harness, or another pin. */
const BEYOND_SETUP =
  /^(?:FILE|HARNESS|GRANT|LSP|LAYER|PAGE|TRUST|MCP)_|^HOOK_BRIDGE_|^SANDBOX_CACHES_NO_DISTRO$|^WORKSPACE_(?:PROVIDER|SEAM)_|_(?:FOLDER|ROOT|WORKDIR|WORKSPACE|USER)_|^PAYLOAD_NO_SHELL$/

test('every error about something missing names the set-up command, in both languages', () => {
  const missing = errors.filter(({ code, message }) => SAYS_MISSING.test(`${code} ${message.en}`) && !BEYOND_SETUP.test(code))
  expect(missing.map(({ code }) => code)).toEqual(expect.arrayContaining(['WSL_NODE_MISSING', 'SANDBOX_NOT_INSTALLED', 'PAYLOAD_MISSING']))
  const silent = missing.filter(({ remedy }) => !remedy?.en.includes(commands.setup) || !remedy.zh.includes(commands.setup))
  expect(silent.map(({ code }) => code)).toEqual([])
})

test('every check of the spec is one that the code makes', () => {
  const folder = join(checkout, 'runtime-src/doctor')
  const code = globSync('**/*.ts', { cwd: folder })
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n')
  expect(Object.keys(CHECKS).filter((id) => !code.includes(`'${id}'`) && !code.includes(` ${id}: '`))).toEqual([])
})

test('every line that the user reads has its Chinese, and the doctor has no other', () => {
  const code = (pattern: string) => globSync(pattern, { cwd: checkout }).map((name) => readFileSync(join(checkout, name), 'utf8'))
  const said = code('runtime-src/**/*.ts').flatMap((text) =>
    [...text.matchAll(/\b(?:say\(|phrase\(|notice: )'(\w+)'/g)].map(([, id]) => id),
  )
  const own = parse(readFileSync(join(checkout, 'spec/notices/doctor.yaml'), 'utf8')).notices.map(({ id }: { id: string }) => id)
  expect(said).toContain('setupApproval')
  expect([...said, ...own].filter((id) => CHINESE_NOTICES[id] === undefined)).toEqual([])
  expect(code('runtime-src/doctor/**/*.ts').filter((text) => /\bnotice\(/.test(text))).toEqual([])
})
