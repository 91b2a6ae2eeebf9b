import { testTurns } from './turns.ts'

testTurns('real')
