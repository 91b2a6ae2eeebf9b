import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DEFAULTS } from '../../generated/config/wsl-session.ts'
import { automountRoot } from '../../runtime-src/guest/linux/facts.ts'
import { drivePath, parsePath, sharePath } from '../../runtime-src/wsl/spellings.ts'
import { check } from './arbitrary.ts'

const { shareRoots } = DEFAULTS
const name = fc.string({ unit: fc.constantFrom(...'aB1 .~$\\:*?"<>|\n\té测😀'), minLength: 1 }).filter((text) => !/^\.\.?$/.test(text))
const linuxPath = fc.array(name).map((names) => `/${names.join('/')}`)
const distro = fc.stringMatching(/^\w[\w.-]{0,12}$/)
const SHARE_SPELLINGS = [
  '\\\\wsl.localhost',
  '\\\\wsl$',
  '\\\\WSL.LocalHost',
  '\\\\?\\UNC\\wsl.localhost',
  '\\\\?\\unc\\WSL$',
  '//wsl.localhost',
]

describe('path spellings', () => {
  test('every spelling of the share names one place, whatever the Linux name holds', () => {
    check(
      fc.property(fc.constantFrom(...SHARE_SPELLINGS), distro, linuxPath, fc.constantFrom('', '\\'), (root, named, path, ending) => {
        const spelt = sharePath('\\\\wsl$', named, path).replace('\\\\wsl$', () => root) + ending
        expect(parsePath(spelt, shareRoots)).toEqual({ kind: 'share', distro: named, path })
      }),
    )
  })

  test('a Windows spelling holds no character that Windows forbids', () => {
    check(
      fc.property(linuxPath, (path) => {
        const names = sharePath('\\\\wsl$', 'Ubuntu', path).split('\\').slice(4)
        expect(names).toHaveLength(path.split('/').length - 1)
        expect(names.join('')).not.toMatch(/[:*?"<>|/\n\t]/)
      }),
    )
  })

  test('a path under a drive mount comes back from its drive letter, for any automount root', () => {
    check(
      fc.property(fc.constantFrom('/', '/mnt', '/a/b'), fc.constantFrom(...'cdz'), linuxPath, (root, letter, path) => {
        const onDrive = drivePath(root, `${root}/${letter}${path}`)!
        for (const spelt of [onDrive, `\\\\?\\${onDrive}`]) expect(parsePath(spelt, shareRoots)).toEqual({ kind: 'drive', letter, path })
      }),
    )
  })

  test('a Linux path stays as it is', () => {
    check(fc.property(linuxPath, (path) => void expect(parsePath(path, shareRoots)).toEqual({ kind: 'linux', path })))
  })

  test.each([
    ['\\\\wsl.localhost\\Ubuntu\\..\\..\\etc', { kind: 'share', distro: 'Ubuntu', path: '/etc' }],
    ['\\\\wsl.localhost.example\\Ubuntu', { kind: 'network' }],
    ['\\\\server\\share', { kind: 'network' }],
    ['~', { kind: 'home', path: '/' }],
    ['~user', { kind: 'relative', path: '~user' }],
    ['c:file', { kind: 'relative', path: 'c:file' }],
    ['a\\b', { kind: 'relative', path: 'a\\b' }],
  ])('%s is %j', (text, spelling) => {
    expect(parsePath(text, shareRoots)).toEqual(spelling)
  })
})

test.each([
  ['', '/mnt'],
  ['[automount]\nroot = /win/\n', '/win'],
  ['\ufeff[automount]\r\n\troot="/my drives/"  # moved\r\n', '/my drives'],
  ['[ AutoMount ]\nROOT=/\n', '/'],
  ['[automount]\n# root=/win\n[other]\nroot=/x', '/mnt'],
])('a wsl.conf of %j mounts the drives in %s', (text, root) => {
  expect(automountRoot(text)).toBe(root)
})
