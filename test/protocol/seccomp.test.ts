// The kernel runs the x64 filter in the sandbox's tests. The arm64 one can only be interpreted here.
import { describe, expect, test } from 'vitest'
import { seccompFilter } from '../../runtime-src/guest/sandbox/seccomp.ts'

const ALLOW = 0x7fff0000
const EPERM = 0x00050001
const [AF_UNIX, AF_INET, AF_VSOCK] = [1, 2, 40]
const IO_URING = [425, 426, 427]

function verdict(filter: Buffer, audit: number, call: number, argument: number): number {
  const data: Record<number, number> = { 0: call, 4: audit, 16: argument }
  let held = 0
  for (let at = 0; ; at += 8) {
    const [code, value] = [filter.readUInt16LE(at), filter.readUInt32LE(at + 4)]
    if (code === 0x06) return value
    if (code === 0x20) held = data[value]!
    else at += 8 * filter[at + ({ 0x15: held === value, 0x35: held >= value }[code] ? 2 : 3)]!
  }
}

describe.each([
  { architecture: 'x64', audit: 0xc000003e, socket: 41, audit32: 0x40000003, socket32: 359, socketcall: [102] },
  { architecture: 'arm64', audit: 0xc00000b7, socket: 198, audit32: 0x40000028, socket32: 281, socketcall: [] },
])('the filter for $architecture', ({ architecture, audit, socket, audit32, socket32, socketcall }) => {
  const refused = (vsock: boolean, argument: number, unix = true, abi = audit) =>
    Array.from({ length: 500 }, (_, call) => call).filter(
      (call) => verdict(seccompFilter(architecture, { vsock, unix })!, abi, call, argument) !== ALLOW,
    )

  test('refuses io_uring and a vsock, and no other call', () => {
    expect([refused(false, AF_VSOCK), refused(false, AF_INET), refused(true, AF_VSOCK)]).toEqual([
      [socket, ...IO_URING],
      IO_URING,
      IO_URING,
    ])
  })

  test('refuses a Unix socket only where it is told to', () => {
    expect([refused(false, AF_UNIX, false), refused(false, AF_UNIX), refused(false, AF_INET, false)]).toEqual([
      [socket, ...IO_URING],
      IO_URING,
      IO_URING,
    ])
  })

  test('refuses 32-bit programs the same, and the socket of `socketcall`, whose family it cannot see', () => {
    const SYS_SOCKET = 1
    expect([AF_VSOCK, AF_INET, SYS_SOCKET].map((argument) => refused(false, argument, true, audit32))).toEqual([
      [socket32, ...IO_URING],
      IO_URING,
      [...socketcall, ...IO_URING],
    ])
  })

  test('refuses the calls of other ABIs', () => {
    const filter = seccompFilter(architecture, { vsock: false, unix: true })!
    expect([verdict(filter, 0x40000008, 1, 0), verdict(filter, audit, 0x40000000 + socket, AF_INET)]).toEqual([EPERM, EPERM])
  })
})

test('there is no filter for another architecture', () => {
  expect(seccompFilter('riscv64', { vsock: false, unix: true })).toBeUndefined()
})
