import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { STAND_INS } from '@shared/game/card-set'
import { DEFAULT_OPTIONS } from '@shared/game/options'
import { puzzleOf } from '../../../analysis/puzzles/puzzle'
import { keyOf, STOCK } from '../stock'

export const TRAP = { up: 'buffalo 7', down: 'warthog 1' }

/** Red shows a vulture, and Yellow's buffalo would have to go for its bait. `points` makes each one another puzzle. */
export const baitText = (points = 0) => `Players: Red, Yellow
Round 2
Scores: Red ${points + 3}, Yellow ${points + 3}
Plants: grass 5 harvest, grass 2, banana 4, nut 3
Red: vulture, ?; spent monkey 2, tiger 4
Yellow: hand buffalo 7, warthog, elephant 10, monkey 5, bat, tiger 8; spent buffalo 2, snake
`

/** Stocks a home with three puzzles of each difficulty, so that none has to be mined. */
export function stockPuzzles(home) {
  const bait = puzzleOf(baitText(), [TRAP], { themes: ['took-the-bait'] })
  const puzzles = Array.from({ length: 15 }, (_, at) => ({ ...bait, text: baitText(at), difficulty: 1 + (at % 5) }))
  const key = keyOf({ cards: STAND_INS, options: DEFAULT_OPTIONS })
  writeFileSync(join(home, STOCK.name), JSON.stringify({ key, seed: 1, games: 0, puzzles }))
  return bait
}
