import { randomInt } from 'node:crypto'
import { z } from 'zod'
import { JUDGE, type Theme } from '@shared/record/review'
import { puzzleSchema, type Puzzle } from '@shared/settings/puzzles'
import { themesAfter } from '../../analysis/puzzles/mine'
import { sharedPool } from '../../analysis/workers/pool'
import type { Kept, KeptKind } from '../../storage/kept'
import { houseKey, type House } from './house'

const MOST_KEPT = 80
/** How many of the theme wanted are kept ready. */
const READY = 3

const stockSchema = z.object({
  /** What the puzzles were mined with: the judge, the box and the rules. */
  key: z.string(),
  seed: z.int().optional(),
  /** How many games have been mined. */
  games: z.int(),
  puzzles: z.array(puzzleSchema),
})
type Stocked = z.infer<typeof stockSchema>

export const STOCK: KeptKind<Stocked> = {
  name: 'puzzles.json',
  schema: stockSchema,
  fallback: { key: '', games: 0, puzzles: [] },
}

export interface Want {
  house: House
  theme?: Theme
  level: number
}

export const keyOf = (house: House): string => `${JUDGE} ${houseKey(house)} ${house.options.rounds}`
const distance = ({ difficulty }: Puzzle, level: number): number => Math.abs(difficulty - Math.round(level))

/** Puzzles from self-play that nobody has been set yet. It is kept on disk, so that one is ready at the next start. */
export class Stock {
  /** Settles once the latest change has been written. */
  saved: Promise<void> = Promise.resolve()
  private lastTheme?: Theme

  constructor(private readonly file: Kept<Stocked>) {}

  has(want: Want): boolean {
    return this.matching(want).length > 0
  }

  /** Whether the next puzzle is at hand, at the learner's level and at wherever one answer can move that. */
  isReady(want: Want): boolean {
    const puzzles = this.matching(want)
    const suits = (level: number) => puzzles.some((it) => distance(it, level) === 0)
    return puzzles.length >= READY && suits(Math.floor(want.level)) && suits(Math.ceil(want.level))
  }

  /** Takes out the puzzle nearest to the level. Of two as near, it avoids the last one's theme. */
  take(want: Want): Puzzle | undefined {
    const misfit = (puzzle: Puzzle) => 2 * distance(puzzle, want.level) + Number(puzzle.theme === this.lastTheme)
    const puzzle = this.matching(want)
      .sort((a, b) => misfit(a) - misfit(b))
      .at(0)
    if (!puzzle) return undefined
    this.lastTheme = puzzle.theme
    this.change({ puzzles: this.file.value.puzzles.filter((it) => it !== puzzle) })
    return puzzle
  }

  /** Mines one more game. */
  async mine({ house, theme }: Want, signal: AbortSignal): Promise<void> {
    const { seed = randomInt(2 ** 31), games: game } = this.file.value
    this.change({ seed, games: game + 1 })
    const themes = theme ? [theme] : themesAfter(this.of(house))
    const puzzle = await sharedPool.run('mineGame', { ...house, seed, game, themes }, signal)
    if (puzzle) this.change({ key: keyOf(house), puzzles: [...this.of(house), puzzle].slice(-MOST_KEPT) })
  }

  private of(house: House): Puzzle[] {
    const { key, puzzles } = this.file.value
    return key === keyOf(house) ? puzzles : []
  }

  private matching({ house, theme }: Want): Puzzle[] {
    return this.of(house).filter((puzzle) => !theme || puzzle.theme === theme)
  }

  /** All of it can be mined again, so a failed save is no loss. */
  private change(change: Partial<Stocked>): void {
    this.saved = this.file.update((stock) => ({ ...stock, ...change })).catch(() => undefined)
  }
}
