import { isUtf8 } from 'node:buffer'
import { loadKernel32 } from './kernel32.ts'

/** Stands for the code page with which Windows starts a console, such as 936 on a Chinese system. */
const CP_OEMCP = 1

export type Decoder = (bytes: Buffer) => string

/** Reads each line as UTF-8 or, if it is not, in the system's code page, which some Windows programs always write. */
export async function loadConsoleDecoder(): Promise<Decoder> {
  const { MultiByteToWideChar } = await loadKernel32()
  const decodeLine = (line: Buffer): string => {
    if (isUtf8(line)) return line.toString()
    const wide = Buffer.alloc(2 * line.length)
    return wide.toString('utf16le', 0, 2 * MultiByteToWideChar(CP_OEMCP, 0, line, line.length, wide, line.length))
  }
  return (bytes) => {
    if (isUtf8(bytes)) return bytes.toString()
    const lines = bytes.toString('latin1').split(/(?<=\n)/)
    return lines.map((line) => decodeLine(Buffer.from(line, 'latin1'))).join('')
  }
}
