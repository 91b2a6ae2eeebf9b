import { constants } from 'node:os'
import { SECCOMP } from '../../../generated/sandbox.ts'

const LOAD = 0x20
const JUMP_IF_EQUAL = 0x15
const JUMP_IF_AT_LEAST = 0x35
const RETURN = 0x06
const ALLOW = 0x7fff0000
const FAIL_WITH = 0x00050000
/** Offsets in `struct seccomp_data`; both architectures are little-endian. */
const FIELD = { number: 0, architecture: 4, firstArgument: 16 }
/** x32 shares x64's audit value, and sets this bit in its call numbers. */
const X32_BIT = 0x40000000
const UNIX_FAMILY = 1
/** The first argument with which `socketcall` opens a socket. */
const SYS_SOCKET = 1

interface Abi {
  audit: number
  socket: number
  socketcall?: number
  refused: readonly number[]
}

/** Jumps are to labels. Without one, the next instruction follows. */
interface Instruction {
  code: number
  value: number
  label?: string
  yes?: string
  no?: string
}

const refuseIf = (value: number): Instruction => ({ code: JUMP_IF_EQUAL, value, yes: 'refuse' })

function checksFor({ audit, socket, socketcall, refused }: Abi, index: number): Instruction[] {
  return [
    { code: JUMP_IF_EQUAL, value: audit, label: `abi ${index}`, no: `abi ${index + 1}` },
    { code: LOAD, value: FIELD.number },
    { code: JUMP_IF_AT_LEAST, value: X32_BIT, yes: 'refuse' },
    ...refused.map(refuseIf),
    ...(socketcall === undefined ? [] : [{ code: JUMP_IF_EQUAL, value: socketcall, yes: 'socketcall' }]),
    { code: JUMP_IF_EQUAL, value: socket, yes: 'socket', no: 'allow' },
  ]
}

/** The classic BPF program for bubblewrap's `--seccomp`, or nothing for an architecture that the spec lacks. */
export function seccompFilter(architecture: string, allowed: { vsock: boolean; unix: boolean }): Buffer | undefined {
  const native: (Abi & { compat?: Abi }) | undefined = Object.entries(SECCOMP.architectures).find(([name]) => name === architecture)?.[1]
  if (native === undefined) return undefined
  const abis = native.compat ? [native, native.compat] : [native]
  const families = [...(allowed.vsock ? [] : [SECCOMP.vsockFamily]), ...(allowed.unix ? [] : [UNIX_FAMILY])]
  const refusal = { code: RETURN, value: FAIL_WITH | constants.errno.EPERM }
  return assemble([
    { code: LOAD, value: FIELD.architecture },
    ...abis.flatMap(checksFor),
    { ...refusal, label: `abi ${abis.length}` },
    // The family lies in memory, where a filter cannot look.
    { code: LOAD, value: FIELD.firstArgument, label: 'socketcall' },
    { ...refuseIf(SYS_SOCKET), no: 'allow' },
    { code: LOAD, value: FIELD.firstArgument, label: 'socket' },
    ...families.map(refuseIf),
    { code: RETURN, value: ALLOW, label: 'allow' },
    { ...refusal, label: 'refuse' },
  ])
}

function assemble(program: Instruction[]): Buffer {
  const bytes = Buffer.alloc(program.length * 8)
  program.forEach(({ code, value, yes, no }, index) => {
    const distance = (target?: string): number => (target ? program.findIndex(({ label }) => label === target) - index - 1 : 0)
    bytes.writeUInt16LE(code, index * 8)
    bytes.writeUInt8(distance(yes), index * 8 + 2)
    bytes.writeUInt8(distance(no), index * 8 + 3)
    bytes.writeUInt32LE(value, index * 8 + 4)
  })
  return bytes
}
