import { createWriteStream, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Writable } from 'node:stream'
import * as fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { MarkerScanner } from '../../runtime-src/shell/marker-scanner.ts'
import { renderResult } from '../../runtime-src/shell/render.ts'
import { cleanTerminalText } from '../../runtime-src/shell/terminal-text.ts'
import { StreamCapture } from '../../runtime-src/shell/stream-capture.ts'
import { openShell } from './linux-bash.ts'

const discard = () => ({ path: 'spill', sink: new Writable({ write: (_chunk, _encoding, done) => done() }) })

describe('streams', () => {
  it('stay apart and exact, while the model gets clean text', async () => {
    const result = await openShell().run(String.raw`printf '\xef\xbb\xbf\e[31mred\e[0m\r\n1%%\r99%%'; printf 'bad\xff' >&2; (exit 3)`)
    expect([result.stdout.text, result.stderr.text]).toEqual(['\ufeff\x1b[31mred\x1b[0m\r\n1%\r99%', 'bad\ufffd'])
    expect(renderResult(result)).toMatch(
      /^\ufeffred\n99%\n\[stderr\]\nbad\ufffd\n\[Some of stderr is not UTF-8.*iconv.*\]\n\[exit code: 3\]$/,
    )
  })

  it('keep the ASCII of UTF-16, and name a way to read the rest that works', async () => {
    const { run } = openShell()
    await run(String.raw`printf 'NAME Ubuntu 正在运行\r\nnext\r\n' | iconv -t UTF-16LE >wide`)
    const text = renderResult(await run('echo before; cat wide; echo after'))
    expect(text).toMatch(/^before\nNAME Ubuntu [^]*\nnext\nafter\n\[stdout has NUL bytes/)
    expect(renderResult(await run(`cat wide | ${/iconv.*UTF-8/.exec(text)![0]}`))).toBe('NAME Ubuntu 正在运行\nnext\n')
  })

  it('cannot be ended by output that replays an earlier marker', async () => {
    const { run } = openShell()
    await run('exec 5>trace; BASH_XTRACEFD=5; set -x')
    const result = await run(
      String.raw`for n in $(grep -oE '[0-9a-f]{24}' trace); do printf '\036%s0 /\0' $n | tee >(cat >&2); done; echo end; false`,
    )
    expect(result.exitCode).toBe(1)
    expect(result.stdout.text).toMatch(/[0-9a-f]{24}0 \/.*end\n$/s)
  })

  it('carry what a background process wrote between calls into the next result', async () => {
    const { run, stdout, folder } = openShell()
    expect(await stdout('{ until [[ -e go ]]; do sleep 0.02; done; head -c 300000 /dev/zero; echo late; : > done; } &')).toBe('')
    await openShell().run(`: > '${folder}/go'`)
    await vi.waitUntil(() => existsSync(join(folder, 'done')), { timeout: 20_000 })
    const { stdout: captured } = await run('echo next')
    expect([captured.totalBytes, captured.text.slice(-10)]).toEqual([300_010, 'late\nnext\n'])
  })

  it('still end while a background process floods them', async () => {
    const { run } = openShell({ openSpill: discard })
    await run('yes & yes >&2 &')
    expect(await run('kill %1 %2; wait; (exit 9)')).toMatchObject({ outcome: 'finished', exitCode: 9 })
  })
})

describe('past its budget a stream', () => {
  it('keeps its tail from a character boundary, and spills every byte', async () => {
    const result = await openShell({ maxStdoutBytes: 1024 }).run(String.raw`printf '\xff\e[1m'; printf '中%.0s' {1..100000}`)
    expect(result.stdout).toMatchObject({ text: '中'.repeat(341), shownBytes: 1023, totalBytes: 300_005, truncated: true })
    expect(
      readFileSync(result.stdout.spillPath!).equals(Buffer.concat([Buffer.from([0xff]), Buffer.from(`\x1b[1m${'中'.repeat(100_000)}`)])),
    ).toBe(true)
    expect(renderResult(result)).toContain(`last 1023 of 300005 bytes`)
    expect(renderResult(result)).toContain(result.stdout.spillPath)
  })

  it('is whole at exactly the budget', async () => {
    const { stderr } = await openShell({ maxStderrBytes: 1024 }).run('printf %1024s >&2')
    expect(stderr).toEqual({ text: ' '.repeat(1024), shownBytes: 1024, totalBytes: 1024, truncated: false })
  })

  it.each(['x', '中', '😀'])('counts %s as one character where the budget is in characters', async (character) => {
    const { run } = openShell({ maxCharacters: 1000 })
    const whole = await run(`printf '${character}%.0s' {1..1000}`)
    expect(whole.stdout).toMatchObject({ text: character.repeat(1000), truncated: false })
    const { stderr } = await run(`{ printf a; printf '${character}%.0s' {1..1000}; } >&2`)
    expect(stderr).toMatchObject({ text: character.repeat(1000), truncated: true })
    expect(readFileSync(stderr.spillPath!, 'utf8')).toBe(`a${character.repeat(1000)}`)
  })

  it('stops spilling at the limit, and says so', async () => {
    const result = await openShell({ maxStdoutBytes: 1024, maxSpillBytes: 5000 }).run('seq 100000')
    expect(readFileSync(result.stdout.spillPath!).length).toBe(5000)
    expect(renderResult(result)).toMatch(/100000\n.*first 5000 bytes/)
  })

  it.each([
    ['cannot be opened', () => ({ path: '/no/such', sink: createWriteStream('/no/such/file') }), 'ENOENT'],
    ['fills the disk', () => ({ path: '/dev/full', sink: createWriteStream('/dev/full') }), 'ENOSPC'],
    [
      'throws',
      () => {
        throw new Error('no room')
      },
      'no room',
    ],
  ])('survives a spill that %s', async (_, openSpill, cause) => {
    const result = await openShell({ openSpill }).run('seq 500000')
    expect([result.exitCode, result.stdout.spillPath]).toEqual([0, undefined])
    expect(renderResult(result)).toMatch(new RegExp(`500000\n.*${cause}`))
  })

  it('waits for a slow spill instead of filling memory', async () => {
    let [backlog, written] = [0, 0]
    const sink = new Writable({
      write(chunk, _encoding, done) {
        backlog = Math.max(backlog, sink.writableLength)
        written += chunk.length
        setTimeout(done, 2)
      },
    })
    await openShell({ openSpill: () => ({ path: 'slow', sink }) }).run('head -c 10000000 /dev/zero')
    expect(written).toBe(10_000_000)
    expect(backlog).toBeLessThan(1_000_000)
  })
})

describe('however bytes are cut into chunks', () => {
  const cut = (bytes: Buffer, sizes: number[]) => {
    const chunks = []
    for (let at = 0; at < bytes.length; at += chunks.at(-1)!.length)
      chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]))
    return chunks
  }
  const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 })

  it('the marker is found and nothing else is lost', () => {
    const noise = fc.string({ unit: fc.constantFrom('\x1e', '\x1eab', '\0', 'x') })
    fc.assert(
      fc.property(noise, noise, sizes, (before, after, chunkSizes) => {
        let seen = ''
        const scanner = new MarkerScanner((bytes) => void (seen += bytes))
        scanner.expect('\x1eabc', (trailer) => void (seen += `<${trailer}>`))
        for (const chunk of cut(Buffer.from(`${before}\x1eabc0 /目录\0${after}`), chunkSizes)) scanner.push(chunk)
        expect(seen).toBe(`${before}<0 /目录>${after}`)
      }),
      { seed: 4 },
    )
  })

  it('incremental reads never split a character', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), sizes, (text, chunkSizes) => {
        const capture = new StreamCapture('stdout', { maxStdoutBytes: 16, maxStderrBytes: 16, openSpill: discard })
        let [seen, offset] = ['', 0]
        for (const chunk of cut(Buffer.from(text), chunkSizes)) {
          void capture.write(chunk)
          const read = capture.readFrom(offset, false)
          seen += read.text
          offset = read.nextOffset
        }
        expect(seen).toBe(text)
      }),
      { seed: 4 },
    )
  })
})

it.each([
  ['\x1b]0;a title\x07a\x1b]8;;http://localhost/\x1b\\link\x1b]8;;\x1b\\', 'alink'],
  ['one\x1b[2K\x1b[1Gtwo\n', 'one\ntwo\n'],
  ['name,1\rname,2\r', 'name,1\nname,2'],
  ['north,10%\rsouth,20%', 'north,10%\nsouth,20%'],
  ['error: no disk\rGet [=  ] 1%\rGet [== ] 50%\n', 'error: no disk\nGet [== ] 50%\n'],
  ['b\bbo\bo _\bu, abc\b\bX', 'bo u, abc\nX'],
  ['one\0two\0', 'one␀two␀'],
  ['10%\r100%\r\r\ndone\r', '100%\ndone'],
  ['wait |\b/\b-', 'wait -'],
  ['\x1b(B\x1b[m\x1b[?25la\tb\x1b', 'a\tb'],
])('the model sees %j as %j', (raw, clean) => {
  expect(cleanTerminalText(raw)).toBe(clean)
})
