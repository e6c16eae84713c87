import type { PlayerRecord } from '@shared/api/library'
import { SPECIES } from '@shared/game/cards'
import type { GameEntry } from './entry'
import { foldedOf, playersOf } from './search'

/** Each player's record over these games, those who played most first. */
export function recordsOf(games: readonly GameEntry[]): PlayerRecord[] {
  const records = new Map(
    playersOf(games).map((facet): [string, PlayerRecord] => {
      const animals = Object.fromEntries(SPECIES.map((species) => [species, { played: 0, points: 0 }]))
      return [facet.key, { ...facet, finished: 0, wins: 0, animals: animals as PlayerRecord['animals'] }]
    }),
  )
  for (const game of games) {
    foldedOf(game).players.forEach((key, seat) => {
      const record = records.get(key)
      if (!record) return
      SPECIES.forEach((species, at) => {
        record.animals[species].played += game.played[seat][at]
        record.animals[species].points += game.earned[seat][at]
      })
      // A game has winners only if it is finished and its scores are known.
      if (game.winners.length === 0) return
      const { meanPoints = 0, bestPoints = -Infinity } = record
      record.finished++
      record.wins += game.winners.includes(seat) ? 1 : 0
      record.meanPoints = meanPoints + (game.points[seat] - meanPoints) / record.finished
      record.bestPoints = Math.max(bestPoints, game.points[seat])
    })
  }
  return [...records.values()]
}
