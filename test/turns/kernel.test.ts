import { describe } from 'vitest'
import { playUnderQemu, QEMU_TIMEOUT_MS } from '../bed/qemu.ts'
import { testTurns } from './turns.ts'

describe("on Debian 12's kernel", { timeout: QEMU_TIMEOUT_MS }, () => testTurns('kernel', playUnderQemu))
