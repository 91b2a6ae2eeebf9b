import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { LIMITS } from '../../generated/limits.ts'
import { encodeFrame, type Frame, FrameDecoder } from '../../runtime-src/protocol/frames.ts'
import { bytes, check, cutAt, cuts } from './arbitrary.ts'

const frame = fc.record({ header: fc.dictionary(fc.string(), fc.string({ unit: 'binary' }), { noNullPrototype: true }), payload: bytes })
const wire = (frames: Frame[]) => Buffer.concat(frames.flatMap(encodeFrame))

function decode(chunks: Buffer[]) {
  const decoder = new FrameDecoder()
  return { frames: chunks.flatMap((chunk) => [...decoder.push(chunk)]), midFrame: decoder.midFrame }
}

describe('the frame decoder', () => {
  test('gives back what was encoded, however the stream is cut', () => {
    check(
      fc.property(fc.array(frame), cuts, (frames, at) => {
        expect(decode(cutAt(wire(frames), at))).toEqual({ frames: frames.map((each) => ({ ...each })), midFrame: false })
      }),
    )
  })

  test('holds back a frame that is not yet whole', () => {
    check(
      fc.property(frame, fc.nat(), (sent, length) => {
        const stream = wire([sent])
        expect(decode([stream.subarray(0, 1 + (length % (stream.length - 1)))])).toEqual({ frames: [], midFrame: true })
      }),
    )
  })

  test('meets a damaged stream with the protocol error, and no other', () => {
    const outcomes = new Set<string>()
    check(
      fc.property(fc.array(frame, { minLength: 1 }), fc.nat(), fc.integer({ min: 1, max: 255 }), (frames, at, flipped) => {
        const stream = wire(frames)
        stream[at % stream.length]! ^= flipped
        try {
          for (const { header } of decode([stream]).frames) outcomes.add(typeof header)
        } catch (error) {
          outcomes.add((error as { code: string }).code)
        }
      }),
    )
    expect(outcomes).toEqual(new Set(['object', 'WSL_PROTOCOL_ERROR']))
  })

  test('refuses an oversized frame from its first bytes, and the encoder makes none', () => {
    const [head] = encodeFrame({ header: {}, payload: Buffer.alloc(1) })
    head!.writeUInt32BE(LIMITS.frameBytes, 6)
    expect(() => decode([head!])).toThrow(/a frame of \d+ bytes/)
    const payload = Buffer.allocUnsafe(LIMITS.frameBytes)
    expect(() => encodeFrame({ header: {}, payload })).toThrow(expect.objectContaining({ code: 'WSL_FRAME_TOO_LARGE' }))
  })
})
