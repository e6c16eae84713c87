import fc from 'fast-check'
import { DEFAULT_OPTIONS, OPTION_VALUES } from '@shared/game/options'
import { randomGame } from '../../analysis/bots/random-game'
import { legalAnswers } from '../round'

const anyAnswer = (random) => (state) => random.pick(legalAnswers(state))

export const anyOptions = fc
  .record(Object.fromEntries(Object.entries(OPTION_VALUES).map(([name, all]) => [name, fc.constantFrom(...all)])))
  .map((options) => ({ ...DEFAULT_OPTIONS, ...options }))

/** Whole games of any size and options, in which every choice is random. */
export const anyGame = fc
  .record({
    players: fc.integer({ min: 2, max: 5 }),
    seed: fc.nat(),
    leader: fc.nat(4),
    options: anyOptions,
  })
  .map(({ players, seed, leader, options }) =>
    randomGame(players, seed, { leader: leader % players, options }, anyAnswer),
  )

export const forAnyGame = (check, numRuns = 60) =>
  fc.assert(fc.property(anyGame, check), { seed: 1, numRuns, endOnFailure: true })
