import { newRecord, ROOT, type GameRecord } from '@shared/record'
import { unnamedPlayers } from '@shared/seats'
import { appendMoves } from '@shared/tree'
import { shuffleUnseen } from '../engine/deal'
import { recordPlayOut, type Answerer } from '../engine/game'
import { Random } from '../engine/random'
import { rulesOf } from '../engine/rules'
import { newGame } from '../engine/state'
import { randomBot } from './random-bot'

/** A whole seeded game, as a record. */
export function randomGame(
  players: number,
  seed: number,
  start: Partial<GameRecord> = {},
  bot: (random: Random) => Answerer = randomBot,
): GameRecord {
  const record = newRecord({ players: unnamedPlayers(players), ...start })
  const random = new Random(seed)
  const state = newGame(rulesOf(record), record.leader)
  return appendMoves(record, ROOT, recordPlayOut(state, shuffleUnseen(state, random), bot(random)))
}
