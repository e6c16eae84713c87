import type { Pool } from '../src-main/analysis/workers/pool'
import { simulate } from '../src-main/analysis/workers/simulate'
import { makeRules, newGame, Random, shuffleUnseen } from '../src-main/engine'
import { builtPool, medianWithRange, secondsFor } from './analysis'
import { median, type Figure } from './figure'

const RUNS = 5
const GAMES = 40_000
const REFERENCE_GAMES = 100
const REFERENCE_MOVES = 70

async function gamesASecond(pool: Pool): Promise<number> {
  const match = { bots: Array(4).fill('random'), seed: 1, samples: 1 }
  return GAMES / (await secondsFor(() => simulate(match, GAMES, { pool })))
}

/** boardgame.io's reducer, making moves that do nothing to a state that holds what ours does, decks included. */
async function referenceRun(): Promise<() => Promise<number>> {
  // Its development mode adds checks, which would flatter us.
  process.env.NODE_ENV = 'production'
  const { CreateGameReducer, InitializeGame } = await import('boardgame.io/internal')
  const start = newGame(makeRules(4))
  const { rules, past, ...state } = { ...start, deal: shuffleUnseen(start, new Random(1)) }
  const game = { setup: () => state, moves: { nothing: () => undefined }, turn: { maxMoves: 1 } }
  const reducer = CreateGameReducer({ game })
  const first = InitializeGame({ game, numPlayers: 4 })

  function playAll(): void {
    for (let played = 0; played < REFERENCE_GAMES; played++) {
      let now = first
      for (let move = 0; move < REFERENCE_MOVES; move++) {
        const payload = { type: 'nothing', args: [], playerID: now.ctx.currentPlayer, credentials: undefined }
        now = reducer(now, { type: 'MAKE_MOVE', payload })
      }
      if (now._stateID !== REFERENCE_MOVES) throw new Error('boardgame.io refused a move')
    }
  }
  return async () => REFERENCE_GAMES / (await secondsFor(playAll))
}

export default async function engine(): Promise<Figure[]> {
  const [one, two] = [builtPool(1), builtPool(2)]
  const reference = await referenceRun()
  const measure = async () => ({ one: await gamesASecond(one), two: await gamesASecond(two), other: await reference() })
  // The first run only warms up. The rest take turns, so that a busy moment hurts all three alike.
  await measure()
  const runs = []
  for (let run = 0; run < RUNS; run++) runs.push(await measure())

  const rates = runs.map((run) => run.one)
  const leads = runs.map((run) => run.one / run.other)
  const gains = runs.map((run) => run.two / run.one)
  return [
    {
      name: 'random four-player games a second, one core',
      value: medianWithRange(rates),
      target: '11,000',
      met: median(rates) >= 11_000,
    },
    { name: 'boardgame.io, games of 70 empty moves a second', value: medianWithRange(runs.map((run) => run.other)) },
    { name: 'times as fast as boardgame.io', value: medianWithRange(leads), target: '100', met: median(leads) >= 100 },
    { name: 'two workers against one', value: medianWithRange(gains, 2), target: '1.7', met: median(gains) >= 1.7 },
  ]
}
