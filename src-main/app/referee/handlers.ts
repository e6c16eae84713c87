import { isDeepStrictEqual } from 'node:util'
import type { Refereed, refereeRoutes } from '@shared/api/referee'
import { Problem } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { refuseSameNames } from '@shared/record/sheet'
import { withDetails } from '../../replay/sheets/edits'
import { mainLineOf, sheetOf } from '../../replay/sheets/rounds'
import { houseRules, type Handlers, type Services } from '../services'
import { recordOf, sheetsToSave, verdictHandlers, writeSheets } from './verdict-handlers'

/** Whether saving the table over this game would take none of its cards or names away. */
function goesOnFrom(saved: GameRecord, { details, sheets }: Refereed): boolean {
  const { players } = details
  if (saved.players.some(({ name }, seat) => name && name !== players[seat].name?.trim())) return false
  const rounds = mainLineOf(saved).rounds.slice(0, sheets.length)
  return rounds.every((nodes, at) => {
    const [old, now] = [sheetOf(nodes, players.length), sheets[at]]
    return (
      old.plants.every((name, i) => name === now.plants[i]) &&
      old.seats.every(({ up, down, hand }, seat) => {
        const laid = now.seats[seat]
        return hand.length <= laid.hand.length && (!up || (up === laid.up && down === laid.down))
      })
    )
  })
}

export function refereeHandlers(services: Services): Handlers<typeof refereeRoutes> {
  function updated(saved: GameRecord, game: Refereed): GameRecord {
    const details = { ...game.details, title: game.details.title || saved.title }
    const cards = game.cards ?? houseRules(services).cards
    return writeSheets(withDetails({ ...saved, cards }, details), sheetsToSave(game))
  }

  /** An earlier save may have been deleted since. */
  async function savedGame(id: string) {
    const game = await services.gameStore.open(id).catch(() => undefined)
    return game && (game.unsaved || (await services.library.stamp(id))) ? game : undefined
  }

  return {
    ...verdictHandlers(services),

    'referee.standing': async ({ game, id }) => {
      const saved = await savedGame(id)
      if (saved?.record.players.length !== game.details.players.length) return 'none'
      if (!goesOnFrom(saved.record, { ...game, sheets: sheetsToSave(game) })) return 'other'
      try {
        return !saved.unsaved && isDeepStrictEqual(updated(saved.record, game), saved.record) ? 'same' : 'earlier'
      } catch (error) {
        // Say, a what-if branch is in the way. The table can still be saved as a game of its own.
        if (error instanceof Problem) return 'other'
        throw error
      }
    },

    'referee.save': async ({ game, id }) => {
      refuseSameNames(game.details.players)
      const record = recordOf({ ...game, sheets: sheetsToSave(game) }, houseRules(services))
      if (!id || !(await savedGame(id))) return { id: await services.gameStore.create(record) }
      await services.gameStore.edit(id, (saved) => updated(saved, game))
      return { id }
    },
  }
}
