import type { BotName } from '@shared/game/bots'
import type { CardSet } from '@shared/game/card-set'
import type { Options } from '@shared/game/options'
import { newRecord, ROOT, type GameRecord } from '@shared/record/record'
import { unnamedPlayers } from '@shared/game/seats'
import { appendMoves } from '@shared/record/tree'
import {
  newGame,
  playOut,
  Random,
  recordPlayOut,
  rulesOf,
  seatToAct,
  shuffleUnseen,
  winnersOf,
  type Answerer,
} from '../../engine'
import { BOTS } from './bots'

/** A series of games between bots. A game depends on this and on its own number alone. */
export interface Match {
  /** By seat. */
  bots: BotName[]
  seed: number
  samples: number
  cards?: CardSet
  options?: Options
}

/** Any number of winners divides it, so that wins add up exactly in any order. */
export const WHOLE_WIN = 60

/** Totals over some games. Lists are by seat. */
export interface Tally {
  rounds: number
  wins: number[]
  points: number[]
  records: GameRecord[]
}

export interface Batch {
  match: Match
  /** The number of the first game, from 0. */
  first: number
  games: number
  recorded: boolean
}

export function playBatch({ match: { bots, seed, samples, cards, options }, first, games, recorded }: Batch): Tally {
  const players = unnamedPlayers(bots.length).map((player, seat) => ({ ...player, bot: bots[seat] }))
  const blank = newRecord({ players, cards, options })
  const rules = rulesOf(blank)
  const tally: Tally = { rounds: 0, wins: bots.map(() => 0), points: bots.map(() => 0), records: [] }

  for (let game = first; game < first + games; game++) {
    const random = new Random(seed, game)
    const leader = game % bots.length
    const state = newGame(rules, leader)
    const deal = shuffleUnseen(state, random)
    const seats = bots.map((bot) => BOTS[bot](random, samples))
    const answerer: Answerer = (asked) => seats[seatToAct(asked)](asked)
    if (recorded) tally.records.push(appendMoves({ ...blank, leader }, ROOT, recordPlayOut(state, deal, answerer)))
    else playOut(state, deal, answerer)

    const winners = winnersOf(state)
    for (const seat of winners) tally.wins[seat] += WHOLE_WIN / winners.length
    state.points.forEach((points, seat) => (tally.points[seat] += points))
    tally.rounds += state.round
  }
  return tally
}
