import type { ClauseUses, GameWithClause, rulesRoutes } from '@shared/api/rules'
import type { ClauseId } from '@shared/game/clauses'
import type { GameRecord } from '@shared/record/record'
import { roundSpans } from '@shared/game/timeline'
import { fold } from '@shared/text/typing'
import { timelineOf } from '../../replay/timeline'
import { isGame, type GameEntry } from '../../storage/index/entry'
import { listedGame, searchGames } from '../../storage/index/search'
import type { Handlers, Services } from '../services'
import { bookHandlers } from './book-handlers'

const GAMES_SHOWN = 5

function placesOf(record: GameRecord, clause: ClauseId): GameWithClause['places'] {
  const { moments } = timelineOf(record, 'public')
  return roundSpans(moments).flatMap(({ round, first, last }) => {
    const at = moments.findIndex(({ step }, i) => i >= first && i <= last && step.rules.includes(clause))
    return at < 0 ? [] : [{ round, at, step: moments[at].step }]
  })
}

/** Where a clause applied in the library's games. */
async function clauseUses({ index, library, progress }: Services, clause: ClauseId): Promise<ClauseUses> {
  const found = searchGames((await index.current()).filter(isGame), { happened: clause })
  const learner = fold(progress.current.name)
  const isOwn = ({ players }: GameEntry) => players.some(({ name }) => name !== undefined && fold(name) === learner)
  const shown = [...found.filter(isOwn), ...found.filter((game) => !isOwn(game))].slice(0, GAMES_SHOWN)
  const games = await Promise.all(
    shown.map(async (entry) => {
      const { id, title, date, players } = listedGame(entry, {})
      // A file that has gone or broken since it was indexed is the Games screen's to report.
      const record = await library.read(id).catch(() => undefined)
      return { id, title, date, players, places: record ? placesOf(record, clause) : [] }
    }),
  )
  return { total: found.length, games: games.filter(({ places }) => places.length > 0) }
}

export const rulesHandlers = (services: Services): Handlers<typeof rulesRoutes> => ({
  ...bookHandlers(services),
  'rules.uses': ({ clause }) => clauseUses(services, clause),
})
