import { closeSync, constants, openSync } from 'node:fs'
import { Socket } from 'node:net'
import type { Writable } from 'node:stream'
import { hasCode } from '../../base/errors.ts'
import { PathHandle } from './path-handle.ts'

const LONGEST_PAUSE_MS = 250

function openForWriting({ path }: PathHandle): number {
  return openSync(path, constants.O_WRONLY | constants.O_NONBLOCK)
}

/** Opening a named pipe, as `cat /dev/stdin` does, waits for a writer. So one comes and goes for as long as it has a reader. */
function admitReaders(pipe: PathHandle, pauseMs: number = 1): void {
  try {
    closeSync(openForWriting(pipe))
  } catch (error) {
    if (hasCode(error, 'ENXIO')) return pipe.close()
  }
  setTimeout(admitReaders, pauseMs, pipe, Math.min(2 * pauseMs, LONGEST_PAUSE_MS)).unref()
}

/** The writing end of the named pipe that is a command's stdin. */
export function connectInput(path: string): Writable {
  const pipe = new PathHandle(path)
  try {
    return new Socket({ fd: openForWriting(pipe), readable: false, writable: true }).on('close', () => admitReaders(pipe))
  } catch (error) {
    pipe.close()
    throw error
  }
}
