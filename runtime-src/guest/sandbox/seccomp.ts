import { constants } from 'node:os'
import { SECCOMP } from '../../../generated/sandbox.ts'

const LOAD = 0x20
const JUMP_IF_EQUAL = 0x15
const JUMP_IF_AT_LEAST = 0x35
const JUMP_IF_ANY_BIT = 0x45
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

const CLONE_NEWNS = 0x20000
/** For `unshare` alone, and it implies a new mount namespace. */
const UNSHARE_EMPTY_MNTNS = 0x100000

/**
 * What commands may do with namespaces. Under `limited` they may make a mount namespace, until the guest forbids that, but join
 * none, since one that was made earlier could be kept open. Under `refused` they may do neither.
 */
export type NestingRule = 'allowed' | 'limited' | 'refused'

interface Abi {
  audit: number
  socket: number
  socketcall?: number
  refused: readonly number[]
  namespaces: { clone: number; clone3: number; unshare: number; setns: number }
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

function abiOf(architecture: string): (Abi & { compat?: Abi }) | undefined {
  return Object.entries(SECCOMP.architectures).find(([name]) => name === architecture)?.[1]
}

export function setnsNumber(architecture: string): number | undefined {
  return abiOf(architecture)?.namespaces.setns
}

function checksFor({ audit, socket, socketcall, refused, namespaces }: Abi, index: number, nesting: NestingRule): Instruction[] {
  const makers = (['clone', 'clone3', 'unshare'] as const).map((call) => ({ code: JUMP_IF_EQUAL, value: namespaces[call], yes: call }))
  return [
    { code: JUMP_IF_EQUAL, value: audit, label: `abi ${index}`, no: `abi ${index + 1}` },
    { code: LOAD, value: FIELD.number },
    { code: JUMP_IF_AT_LEAST, value: X32_BIT, yes: 'refuse' },
    ...refused.map(refuseIf),
    ...(nesting === 'allowed' ? [] : [refuseIf(namespaces.setns)]),
    ...(nesting === 'refused' ? makers : []),
    ...(socketcall === undefined ? [] : [{ code: JUMP_IF_EQUAL, value: socketcall, yes: 'socketcall' }]),
    { code: JUMP_IF_EQUAL, value: socket, yes: 'socket', no: 'allow' },
  ]
}

/** The classic BPF program for bubblewrap's `--seccomp`, or nothing for an architecture that the spec lacks. */
export function seccompFilter(
  architecture: string,
  allowed: { vsock: boolean; unix: boolean },
  nesting: NestingRule = 'allowed',
): Buffer | undefined {
  const native = abiOf(architecture)
  if (native === undefined) return undefined
  const abis = native.compat ? [native, native.compat] : [native]
  const families = [...(allowed.vsock ? [] : [SECCOMP.vsockFamily]), ...(allowed.unix ? [] : [UNIX_FAMILY])]
  const refusal = { code: RETURN, value: FAIL_WITH | constants.errno.EPERM }
  return assemble([
    { code: LOAD, value: FIELD.architecture },
    ...abis.flatMap((abi, index) => checksFor(abi, index, nesting)),
    { ...refusal, label: `abi ${abis.length}` },
    // Its flags lie in memory, where a filter cannot look. The C library then falls back to `clone`.
    { code: RETURN, value: FAIL_WITH | constants.errno.ENOSYS, label: 'clone3' },
    { code: LOAD, value: FIELD.firstArgument, label: 'clone' },
    { code: JUMP_IF_ANY_BIT, value: CLONE_NEWNS, yes: 'no room', no: 'allow' },
    { code: LOAD, value: FIELD.firstArgument, label: 'unshare' },
    { code: JUMP_IF_ANY_BIT, value: CLONE_NEWNS | UNSHARE_EMPTY_MNTNS, no: 'allow' },
    // As the kernel answers at its own limit.
    { code: RETURN, value: FAIL_WITH | constants.errno.ENOSPC, label: 'no room' },
    // The family lies in memory too.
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
