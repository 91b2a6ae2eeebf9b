import { testTurns } from '../turns/turns.ts'

testTurns('sid')
