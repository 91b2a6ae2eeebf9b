import { expect, it } from 'vitest'
import { redact, redactExports } from '../../runtime-src/guest/secrets/redact.ts'

const redacted = (text: string) => redact(Buffer.from(text))?.toString()

it.each([
  [
    '.npmrc',
    '//r.test/:_authToken=T\r\n_auth = T\r\n; //old.test/:_password=T',
    '//r.test/:_authToken=\r\n_auth = \r\n; //old.test/:_password=',
  ],
  ['.yarnrc.yml', '\uFEFFnpmAuthToken: "T"\nnpmAuthIdent: me:T\n', '\uFEFFnpmAuthToken: ""\nnpmAuthIdent: ""\n'],
  ['bunfig.toml', `me = { token = 'T', url = "https://r.test" }`, `me = { token = '', url = "https://r.test" }`],
  ['.yarnrc', '"//r.test/:_authToken" "T"\nlastUpdateCheck 1', '"//r.test/:_authToken" ""\nlastUpdateCheck 1'],
  ['pip.conf', 'index-url = https://me:T@x@m.test/simple', 'index-url = https://m.test/simple'],
  ['.condarc', '- https://c.test/t/T-1/main', '- https://c.test/main'],
  ['.gitconfig', '[url "https://T@g.test/"]\n\textraHeader = Basic T\n', '[url "https://g.test/"]\n\textraHeader = \n'],
  ['a git helper', 'helper = "!f() { echo password=T; }; f"\nx = 1', 'helper = "!f() { echo password="\nx = 1'],
  ['config.toml', 'args = ["--token=T", "x"]', 'args = ["--token="]'],
  ['.env', 'SECRET_KEY_BASE=T\nexport GH_TOKEN_2="T"\nPORT=1', 'SECRET_KEY_BASE=\nexport GH_TOKEN_2=""\nPORT=1'],
  ['a YAML block', 'a:\n  password: >-\n    T\n    T\n  url: u', 'a:\n  password: ""\n  url: u'],
  ['a signing key', 'signingKey=-----BEGIN PGP PRIVATE KEY BLOCK-----\\nT\\n-----END PGP PRIVATE KEY BLOCK-----\nx=1', 'signingKey=\nx=1'],
  ['a Maven header', '<p><name>Private-Token</name>\n<value>T</value></p>', '<p><name>Private-Token</name>\n<value></value></p>'],
  ['config.json', '{"auths":{"r":{"auth":"T\\"T"}},"key":1,"b":2}', '{"auths":{"r":{"auth":""}},"key":1,"b":2}'],
  [
    'fish_variables',
    'SETUVAR --export GH_TOKEN:T\nSETUVAR fish_key_bindings:vi',
    'SETUVAR --export GH_TOKEN:\nSETUVAR fish_key_bindings:vi',
  ],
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
    'password=%FEED_PASSWORD%',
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

it('leaves a token out of a startup file under a name in any letter case', () => {
  const copy = redactExports(
    Buffer.from('export A=1 my_token=made-up\nTF_TOKEN_app_test=made-up\nset -gx db_password made-up\nlocal token=word-two'),
  )
  expect(String(copy)).toBe(
    'export A=1 my_token=${my_token-}\nTF_TOKEN_app_test=${TF_TOKEN_app_test-}\nset -gx db_password $db_password\nlocal token=word-two',
  )
})

it('leaves the tokens out of a startup file, and no other word', () => {
  const kept = 'KEYTIMEOUT=1 A_TOKEN=$(pass a) B_KEY=~/b.key C_KEY="$D_KEY" GIT_CONFIG_KEY_0=user.name key=binding; echo A_TOKEN missing'
  const copy = redactExports(Buffer.from(`export A_TOKEN=made-up B_KEY='made up'\r\nset -gx C_SECRET "made-up"\n${kept}`))
  expect(String(copy)).toBe(`export A_TOKEN=\${A_TOKEN-} B_KEY=\${B_KEY-}\r\nset -gx C_SECRET $C_SECRET\n${kept}`)
})
