import { z } from 'zod'
import { amendmentSchema } from '../settings/card-amendment'
import type { CardSet } from '../game/card-set'
import { gameIdSchema } from './games'
import { route } from './route'

export const cardRoutes = {
  /** Renumbers one card of a game's own set, as an edit that can be undone. `name` is the new card's. */
  'cards.amend': route(z.object({ id: gameIdSchema, amendment: amendmentSchema })).returns<{
    cards: CardSet
    name: string
  }>(),
}
