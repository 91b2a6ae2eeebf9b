import { testTurns } from './turns.ts'

testTurns('distros')
