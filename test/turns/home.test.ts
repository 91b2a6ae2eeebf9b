import { testTurns } from './turns.ts'

testTurns('home')
