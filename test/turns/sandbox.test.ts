import { testTurns } from './turns.ts'

testTurns('sandbox')
