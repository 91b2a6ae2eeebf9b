import { expect, it } from 'vitest'
import { redact } from '../../runtime-src/guest/secrets/redact.ts'

const redacted = (text: string) => redact(Buffer.from(text))?.toString()

it.each([
  [
    '.npmrc',
    '//r.test/:_authToken=T\r\n_auth = T\r\n; //old.test/:_password=T',
    '//r.test/:_authToken=\r\n_auth = \r\n; //old.test/:_password=',
  ],
  ['.yarnrc.yml', '\uFEFFnpmAuthToken: "T"\nnpmAuthIdent: me:T\n', '\uFEFFnpmAuthToken: ""\nnpmAuthIdent: \n'],
  ['bunfig.toml', `me = { token = 'T', url = "https://r.test" }`, `me = { token = '', url = "https://r.test" }`],
  ['.yarnrc', '"//r.test/:_authToken" "T"\nlastUpdateCheck 1', '"//r.test/:_authToken" ""\nlastUpdateCheck 1'],
  ['pip.conf', 'index-url = https://me:T@x@m.test/simple', 'index-url = https://m.test/simple'],
  ['.condarc', '- https://c.test/t/T-1/main', '- https://c.test/main'],
  ['.gitconfig', '[url "https://T@g.test/"]\n\textraHeader = Basic T\n', '[url "https://g.test/"]\n\textraHeader = \n'],
  ['config.json', '{"auths":{"r":{"auth":"T\\"T"}},"key":1,"b":2}', '{"auths":{"r":{"auth":""}},"key":1,"b":2}'],
  ['gradle.properties', 'gpr.key=T\\\n  T\nsigning.password={T\nx=1', 'gpr.key=\nsigning.password=\nx=1'],
  ['.bundle/config', 'BUNDLE_GEMS__R__TEST: "me:T"\nBUNDLE_BUILD__PG: "-x"', 'BUNDLE_GEMS__R__TEST: ""\nBUNDLE_BUILD__PG: "-x"'],
  ['settings.xml', '<s><password>T</password><value>Bearer T</value></s>', '<s><password></password><value>Bearer </value></s>'],
  [
    'NuGet.Config',
    '<c><add key="ClearTextPassword" value="T"/><apikeys><add key="u" value="T"/></apikeys><add key="m" value="u"/></c>',
    '<c><add key="ClearTextPassword" value=""/><apikeys><add key="u" value=""/></apikeys><add key="m" value="u"/></c>',
  ],
])('leaves the tokens out of %s', (_, text, expected) => {
  expect(redacted(text)).toBe(expected)
})

it('changes nothing in settings that hold no token', () => {
  const text = [
    'registry=https://镜像.test/',
    'always-auth=true',
    'init-author-name=Me',
    '//r.test/:_authToken=${NPM_TOKEN}',
    'signingkey = ABCD1234',
    'sslKey = ~/client.key',
    'insteadOf = ssh://git@g.test/',
    '[credential "https://g.test"]',
    'helper = store',
  ].join('\n')
  expect(redacted(text)).toBe(text)
})

it('gives no copy of a file in UTF-16, or of a token alone', () => {
  expect([redact(Buffer.from('_authToken=T', 'utf16le')), redacted('made-up\n')]).toEqual([undefined, undefined])
})
