import type { CardSet } from '@shared/game/card-set'
import { percent } from '@shared/words/review'
import type { Match } from '../../src-main/analysis/bots/match'
import { MATCH_SAMPLES, simulate } from '../../src-main/analysis/workers/simulate'
import { OTHER_OPTIONS } from '../../src-main/tutor/testing/houses'
import { builtPool, shareWithInterval } from '../analysis'
import type { Figure } from '../figure'

const GAMES = 100
const EQUAL_SHARE = 0.25

/** Few different numbers, so that twins and ties are everywhere. */
const FLAT: CardSet = {
  elephant: { strength: [4, 4, 5, 5] },
  buffalo: { strength: [3, 3, 3, 4, 4, 4], meat: [2, 2, 2, 2, 2, 2] },
  monkey: { strength: [2, 2, 3, 3], meat: [2, 2, 2, 2] },
  warthog: { strength: [3] },
  tiger: { strength: [3, 4, 5] },
  grass: { normal: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2], withered: [0, 0, 0], harvest: [3, 3] },
  banana: { normal: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2], withered: [0, 0, 0], harvest: [3, 3] },
  nut: { normal: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2], withered: [0, 0, 0], harvest: [3, 3] },
}

/** Big numbers in another order: monkeys above elephants, the weakest prey the meatiest, and nuts the richest plant. */
const STEEP: CardSet = {
  elephant: { strength: [3, 8, 13, 18] },
  buffalo: { strength: [1, 5, 9, 12, 16, 21], meat: [12, 10, 9, 7, 6, 4] },
  monkey: { strength: [10, 15, 20, 24], meat: [9, 8, 6, 5] },
  warthog: { strength: [6] },
  tiger: { strength: [11, 19, 25] },
  grass: { normal: [1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9], withered: [0, 0, 1], harvest: [12, 14] },
  banana: { normal: [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8], withered: [0, 0, 1], harvest: [10, 12] },
  nut: { normal: [4, 5, 6, 7, 8, 8, 9, 10, 11, 12, 13, 14], withered: [0, 1, 2], harvest: [18, 20] },
}

const TABLES: Record<string, Pick<Match, 'cards' | 'options'>> = {
  'a flat box': { cards: FLAT },
  'a steep box': { cards: STEEP },
  'every other option': {
    options: OTHER_OPTIONS.options,
  },
}

export default async function boxes(): Promise<Figure[]> {
  const pool = builtPool()
  const figures: Figure[] = []
  for (const [name, table] of Object.entries(TABLES)) {
    const match: Match = { bots: ['strong', 'greedy', 'greedy', 'greedy'], seed: 1, samples: MATCH_SAMPLES, ...table }
    const [{ winShare }] = (await simulate(match, GAMES, { pool })).seats
    const value = `wins ${shareWithInterval(winShare, GAMES)}, where an equal share is ${percent(EQUAL_SHARE)}`
    figures.push({ name: `strong against three greedy, with ${name}`, value })
  }
  return figures
}
