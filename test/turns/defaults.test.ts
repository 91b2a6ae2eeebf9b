import { testTurns } from './turns.ts'

testTurns('defaults')
