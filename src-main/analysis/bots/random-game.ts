import { newRecord, ROOT, type GameRecord } from '@shared/record/record'
import { unnamedPlayers } from '@shared/game/seats'
import { appendMoves } from '@shared/record/tree'
import { newGame, Random, recordPlayOut, rulesOf, shuffleUnseen, type Answerer } from '../../engine'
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
