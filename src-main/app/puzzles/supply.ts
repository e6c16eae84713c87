import isEqual from 'fast-deep-equal'
import type { Theme } from '@shared/record/review'
import type { Learner } from '@shared/settings/learner'
import { puzzleProgressSchema, type Puzzle, type PuzzleProgress } from '@shared/settings/puzzles'
import { asProblem } from '@shared/text/problem'
import { openKept } from '../../storage/stored-json'
import { houseRules, type Services } from '../services'
import { fitsHouse } from './house'
import { OwnMistakes } from './own-mistakes'
import { STOCK, Stock } from './stock'

/** How many games are mined, and how many of the learner's own choices looked at, while somebody waits. */
const WAITING = { games: 80, looks: 6 }
/** The same, to get ahead after each puzzle is set. The threads then rest, whatever they have found. */
const AHEAD = { games: 20, looks: 30 }

export interface Wish {
  theme?: Theme
  player?: string
}

export const progressOf = ({ puzzles }: Learner): PuzzleProgress => puzzles ?? puzzleProgressSchema.parse({})

/** Chooses each learner's next puzzle, and has the one after it ready. */
export class Supply {
  private readonly own: OwnMistakes
  private readonly closing = new AbortController()
  private stock?: Promise<Stock>
  private wanted?: Wish
  private preparing?: Promise<void>
  private lastWish?: Wish
  private lastWasOwn = false

  constructor(private readonly services: Services) {
    this.own = new OwnMistakes(services)
    services.beforeClose.push(async () => {
      this.closing.abort()
      await this.preparing
      await (
        await this.stock
      )?.saved
    })
  }

  /** The puzzle that waits, or a missed one that is due, or one of the learner's own mistakes, or one from self-play. */
  async next(learner: Learner, wish: Wish, signal: AbortSignal): Promise<Puzzle | undefined> {
    const want = this.wantOf(learner, wish)
    const suits = (puzzle: Puzzle) => (!wish.theme || puzzle.theme === wish.theme) && fitsHouse(puzzle, want.house)
    const { waiting, missed, tried } = progressOf(learner)
    const waits = waiting && suits(waiting) ? waiting : undefined
    // Somebody who has just come from a habit is kept waiting for their own mistakes.
    const isFromHabit = wish.player !== undefined && !isEqual(wish, this.lastWish)
    this.lastWish = wish
    if (isFromHabit) this.own.readAgain()
    if (waits && (waits.from || !isFromHabit)) return waits
    const back = missed.find(({ puzzle, due }) => due <= tried && suits(puzzle))
    if (back) return back.puzzle

    // Away from a habit, they are one puzzle in two at most.
    const own =
      (wish.player || !this.lastWasOwn) && (await this.own.find(want, isFromHabit ? WAITING.looks : 0, signal))
    this.lastWasOwn = Boolean(own)
    if (own || waits) return own || waits

    const stock = await this.openStock()
    for (let games = 0; ; games++) {
      signal.throwIfAborted()
      const puzzle = stock.take(want)
      if (puzzle || games === WAITING.games) return puzzle
      await stock.mine(want, signal)
    }
  }

  /** Gets ahead in the background, on one thread. */
  prepare(wish: Wish): void {
    this.wanted = wish
    this.preparing ??= this.work()
      .catch((error: unknown) => void (this.closing.signal.aborted || this.services.report(asProblem(error))))
      .finally(() => (this.preparing = undefined))
  }

  private async work(): Promise<void> {
    const stock = await this.openStock()
    const { signal } = this.closing
    while (this.wanted) {
      const want = this.wantOf(this.services.progress.current, this.wanted)
      this.wanted = undefined
      const mineUntil = async (most: number, isDone: () => boolean) => {
        for (let games = 0; games < most && !this.wanted && !isDone(); games++) await stock.mine(want, signal)
      }
      await mineUntil(WAITING.games, () => stock.has(want))
      if (!this.wanted) await this.own.find(want, AHEAD.looks, signal)
      await mineUntil(AHEAD.games, () => stock.isReady(want))
    }
  }

  private wantOf(learner: Learner, wish: Wish) {
    return { ...wish, learner, level: progressOf(learner).level, house: houseRules(this.services) }
  }

  private openStock(): Promise<Stock> {
    const { home, report } = this.services
    return (this.stock ??= openKept(home, STOCK, report).then((file) => new Stock(file)))
  }
}
