import { MOST_HABIT_GAMES, type habitsRoutes } from '@shared/api/habits'
import type { Query } from '@shared/api/library'
import type { GameRecord } from '@shared/record/record'
import type { SeatGrades } from '@shared/record/review'
import { HABITS_BUDGET, insightsOf, seatGame, type SeatGame } from '../../analysis/habits/insights'
import { reviewSeat } from '../../analysis/workers/review'
import { timelineOf } from '../../replay/timeline'
import { isGame, type GameEntry } from '../../storage/index/entry'
import { foldedOf, searchGames } from '../../storage/index/search'
import type { Handlers, Services } from '../services'
import { gradesFolder, keyOf, seatGradesOf } from './grades'

/** One player's seat in one game of the library. */
interface Seated {
  entry: GameEntry
  seat: number
  /** Changes with anything that the grades depend on. Undefined if the file could not be read. */
  key?: string
  reviewed?: SeatGame
}

const withGrades = ({ entry, seat }: Seated, record: GameRecord, grades: SeatGrades): SeatGame =>
  seatGame(entry.id, { ...record, date: foldedOf(entry).day }, seat, grades)

export function habitsHandlers({ home, library, index, gameStore }: Services): Handlers<typeof habitsRoutes> {
  const folder = gradesFolder(home)
  /** The games of the latest request, by file, version and seat. */
  let known = new Map<string, Promise<Seated>>()

  /** The library lists a file that has gone bad. Here it is only left out. */
  const recordOf = ({ id }: GameEntry) => library.read(id).catch(() => undefined)

  async function look(entry: GameEntry, seat: number): Promise<Seated> {
    const record = await recordOf(entry)
    if (!record) return { entry, seat }
    const game = { entry, seat, key: keyOf(record, seat) }
    const grades = await seatGradesOf(home, record, seat)
    return { ...game, reviewed: grades && withGrades(game, record, grades) }
  }

  /** The latest first, and each game once. A practice game that is still being played keeps its hands to itself. */
  async function gamesFor(query: Query & { player: string }): Promise<{ games: Seated[]; older: number }> {
    const entries = searchGames((await index.current()).filter(isGame), query).filter(
      ({ practice, finished }) => finished || !practice,
    )
    const [before, games] = [known, new Map<string, Seated>()]
    const now: typeof known = new Map()
    for (const entry of entries.slice(0, MOST_HABIT_GAMES)) {
      const seat = foldedOf(entry).players.indexOf(query.player)
      const name = `${seat} ${entry.digest} ${entry.id}`
      const looking = before.get(name) ?? look(entry, seat)
      now.set(name, looking)
      before.set(name, looking)
      const game = await looking
      if (game.key && !games.has(game.key)) games.set(game.key, game)
    }
    known = now
    return { games: [...games.values()], older: Math.max(0, entries.length - MOST_HABIT_GAMES) }
  }

  return {
    'habits.get': async ({ query }) => {
      const { games, older } = await gamesFor(query)
      const reviewed = games.flatMap((game) => game.reviewed ?? []).reverse()
      return { insights: insightsOf(reviewed), waiting: games.length - reviewed.length, older }
    },

    'habits.review': async ({ query }, { client, signal }) => {
      const tried = new Set<Seated['key']>()
      // Games may come in meanwhile, as from an import.
      const next = async () => (await gamesFor(query)).games.find(({ key, reviewed }) => !reviewed && !tried.has(key))
      for (let game = await next(); game; game = await next()) {
        tried.add(game.key)
        const record = await recordOf(game.entry)
        if (!record) continue
        const key = keyOf(record, game.seat)
        const grades = (await folder.read(key)) ?? (await reviewSeat(record, game.seat, HABITS_BUDGET, { signal }))
        game.reviewed = withGrades(game, record, grades)
        await folder.write(key, grades)
        client.emit('habits.progress', null)
      }
      await folder.trim()
      return null
    },

    'habits.place': async ({ id, node }) => {
      const { moments } = timelineOf(await gameStore.read(id), 'public')
      return { at: Math.max(0, moments.findIndex((moment) => moment.node === node) - 1) }
    },
  }
}
