import { join, toNamespacedPath } from 'node:path'
import { PosixEnvError } from '../base/errors.ts'
import { BASH } from './manifest.ts'

const LABEL_SECURITY_INFORMATION = 0x10
const MANDATORY_LABEL_ACE = 0x11
const MEDIUM = 0x2000
/** A descriptor with nothing but a label takes 48 bytes. */
const DESCRIPTOR_BYTES = 1024

type GetFileSecurity = (path: string, wanted: number, descriptor: Buffer, size: number, needed: Buffer) => number

let binding: Promise<GetFileSecurity> | undefined

async function bind(): Promise<GetFileSecurity> {
  const library = (await import('koffi')).default.load('advapi32.dll')
  return library.func('int GetFileSecurityW(str16, uint32_t, void *, uint32_t, void *)')
}

/** The level in a self-relative security descriptor. A file without a label is of medium level. */
function levelOf(descriptor: Buffer): number {
  const list = descriptor.readUInt32LE(12)
  const count = list === 0 ? 0 : descriptor.readUInt16LE(list + 4)
  for (let index = 0, entry = list + 8; index < count; index++, entry += descriptor.readUInt16LE(entry + 2)) {
    // The level is the last number of the entry's SID, S-1-16-level.
    if (descriptor[entry] === MANDATORY_LABEL_ACE) return descriptor.readUInt32LE(entry + 16)
  }
  return MEDIUM
}

/** Throws if bash has a low integrity label. Windows would run it at that level, where it cannot write the user's files. */
export async function refuseLowIntegrity(root: string): Promise<void> {
  const [path, descriptor] = [join(root, BASH), Buffer.alloc(DESCRIPTOR_BYTES)]
  const getFileSecurity = await (binding ??= bind())
  // A file system that has no labels fails the call.
  const isRead = getFileSecurity(toNamespacedPath(path), LABEL_SECURITY_INFORMATION, descriptor, descriptor.length, Buffer.alloc(4))
  if (isRead && levelOf(descriptor) < MEDIUM) throw new PosixEnvError('PAYLOAD_LOW_INTEGRITY', { path, root })
}
