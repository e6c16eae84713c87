import type { Theme } from '@shared/record/review'
import { GUEST, type Learner } from '@shared/settings/learner'
import type { Puzzle } from '@shared/settings/puzzles'
import { fold } from '@shared/text/typing'
import { suspectsIn, type Suspect } from '../../analysis/puzzles/mistakes'
import { sharedPool } from '../../analysis/workers/pool'
import { isGame, type GameEntry } from '../../storage/index/entry'
import { foldedOf, searchGames } from '../../storage/index/search'
import { seatGradesOf } from '../habits/grades'
import type { Services } from '../services'
import { fitsHouse, houseKey, type House } from './house'
import { idOf } from './progress'

const LATEST_GAMES = 30

export interface Whose {
  learner: Learner
  /** A key in the library, which stands in for the learner's name. */
  player?: string
  house: House
  theme?: Theme
}

/** A learner goes by name. The guest is the one person, with no name, in a game against bots. */
function seatIn(game: GameEntry, { learner, player }: Whose): number {
  if (player || learner.id !== GUEST) return foldedOf(game).players.indexOf(player || fold(learner.name))
  const people = game.players.filter(({ bot }) => !bot)
  return game.practice && people.length === 1 && !people[0].name ? game.players.indexOf(people[0]) : -1
}

/** Puzzles from the mistakes in a learner's latest games. */
export class OwnMistakes {
  /** By the id of a position that has been looked at. */
  private readonly mined = new Map<string, Puzzle | undefined>()
  private readonly suspects = new Map<string, Suspect[]>()

  constructor(private readonly services: Services) {}

  /** A puzzle that the learner has not been set. It looks at no more than `looks` positions that are new to it. */
  async find(whose: Whose, looks: number, signal: AbortSignal): Promise<Puzzle | undefined> {
    if (looks === 0 && this.mined.size === 0) return undefined
    const { house, theme, learner } = whose
    const seen = new Set([...(learner.puzzles?.own ?? []), learner.puzzles?.waiting && idOf(learner.puzzles.waiting)])
    for (const entry of await this.gamesOf(whose)) {
      for (const { text, tempting, inferred, ...graded } of await this.suspectsOf(entry, whose)) {
        const id = idOf({ text })
        if (seen.has(id) || (theme && graded.theme && graded.theme !== theme)) continue
        if (!this.mined.has(id) && looks-- > 0) {
          // A game with slips in it may come to a position that game text refuses.
          const isSound = fitsHouse({ text }, house)
          this.mined.set(id, isSound ? await sharedPool.run('mineMistake', { text, tempting }, signal) : undefined)
        }
        const puzzle = this.mined.get(id)
        if (puzzle && (!theme || puzzle.theme === theme)) return { ...puzzle, from: { game: entry.id, inferred } }
      }
    }
    return undefined
  }

  /** Games may have been graded since they were read. */
  readAgain(): void {
    this.suspects.clear()
  }

  /** The latest first. A practice game that is still being played keeps its hands to itself. */
  private async gamesOf(whose: Whose): Promise<GameEntry[]> {
    return searchGames((await this.services.index.current()).filter(isGame), {})
      .filter((game) => (game.finished || !game.practice) && seatIn(game, whose) >= 0)
      .slice(0, LATEST_GAMES)
  }

  private async suspectsOf(entry: GameEntry, whose: Whose): Promise<Suspect[]> {
    const seat = seatIn(entry, whose)
    const key = [entry.digest, seat, houseKey(whose.house)].join()
    const known = this.suspects.get(key)
    if (known) return known
    // The library lists a file that has gone bad. Here it is only left out.
    const record = await this.services.library.read(entry.id).catch(() => undefined)
    const fits = record && houseKey(record) === houseKey(whose.house)
    const suspects = fits
      ? suspectsIn(record, seat, (await seatGradesOf(this.services.home, record, seat))?.decisions)
      : []
    this.suspects.set(key, suspects)
    return suspects
  }
}
