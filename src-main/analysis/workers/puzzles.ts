import type { Theme } from '@shared/record/review'
import type { Puzzle } from '@shared/settings/puzzles'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { themesAfter } from '../puzzles/mine'
import type { House } from '../puzzles/position'
import { sharedPool, type Job } from './pool'

/** A game's themes follow from the puzzles of all but the last so many games, so that those can run side by side. */
const AHEAD = 4
/** After this many games in a row with no puzzle, the search gives up. */
const MOST_BARREN = 400

export interface Order extends House {
  seed: number
  count: number
  theme?: Theme
}

/** Puzzles from self-play, as they are found. The order fixes them, whatever the number of threads. */
export async function* minePuzzles(
  { count, theme, ...seam }: Order,
  { pool = sharedPool }: Job = {},
): AsyncGenerator<Puzzle> {
  const found: Puzzle[] = []
  const running: Promise<Puzzle | undefined>[] = []
  for (let game = 0, barren = 0; found.length < count;) {
    while (running.length < AHEAD) {
      const mining = pool.run('mineGame', { ...seam, game: game++, themes: theme ? [theme] : themesAfter(found) })
      // Those that are never awaited must not fail the process.
      mining.catch(() => undefined)
      running.push(mining)
    }
    const puzzle = await running.shift()
    barren = puzzle ? 0 : barren + 1
    if (barren === MOST_BARREN) {
      const why = say(
        `${MOST_BARREN} games in a row gave no such puzzle with these cards`,
        `用這副牌連續試了 ${MOST_BARREN} 局，都找不到這樣的題目`,
      )
      throw new Problem('no-puzzle', why)
    }
    if (!puzzle) continue
    found.push(puzzle)
    yield puzzle
  }
}
