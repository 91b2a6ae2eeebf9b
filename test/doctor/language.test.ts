import { Context } from '@deepseek-ai/cordis'
import { expect, it, onTestFinished, vi } from 'vitest'
import { PosixEnvError } from '../../runtime-src/base/errors.ts'
import { inLanguage, languageOf, say, sayError } from '../../runtime-src/base/language.ts'
import { notice, phrase } from '../../runtime-src/base/notices.ts'
import { userLanguage } from '../../runtime-src/harness/page/user-language.ts'
import { loggedWarnings, warn } from '../../runtime-src/harness/reporting/log.ts'
import { describeStatus } from '../../runtime-src/wsl/wsl-exe.ts'

it.each([
  ['zh-Hant-TW,en;q=0.8', 'zh'],
  ['fr-FR, EN-gb;q=0.9, zh;q=0.8', 'en'],
  ['fr,zha,enm', undefined],
])('takes %j for %s', (tags, language) => {
  expect(languageOf(tags.split(','))).toBe(language)
})

it('translates for the user, and leaves what the model reads in English', () => {
  inLanguage('zh', () => {
    const error = new PosixEnvError('WSL_DISTRO_NOT_FOUND', { distro: 'none', usable: { notice: 'wordNone' } })
    expect([say('pickerRoot', {}), sayError(error)]).toEqual(['此电脑', expect.stringMatching(/名为 none .*：无。/)])
    expect([notice('pickerRoot', {}), error.message]).toEqual(['This PC', expect.stringMatching(/^[ -~]+$/)])
  })
})

it('logs a warning in English, and gives it to the doctor in Chinese', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  onTestFinished(() => write.mockRestore())
  inLanguage('zh', () => {
    warn(new Context(), phrase('liangShenNoRegistry', {}))
    warn(new Context(), new PosixEnvError('WSL_CONNECTION_LOST', { distro: 'Ubuntu', status: describeStatus(1) }))
    expect(loggedWarnings()).toEqual([expect.stringContaining('没有预设注册表'), expect.stringContaining('退出码 1')])
  })
  expect(write.mock.calls.join()).toMatch(/no preset registry[^]*exit code 1/)
})

it.each([
  ['zh', 'zh'],
  ['ja', 'en'],
])("follows the choice %j in harness 0.2's row locale", (preference, language) => {
  const services = { settings: {}, loader: { entries: () => [{ options: { id: 'locale', config: { preference } } }] } }
  expect(userLanguage({ get: (name: keyof typeof services) => services[name] } as unknown as Context)).toBe(language)
})
