import { z } from 'zod'
import { cardSetSchema, type CardSet } from '../game/card-set'
import { MAX_STORE_FILE_BYTES, storeSetupSchema, type StoreSetup } from '../settings/store-setup'
import { sceneChangeSchema } from '../words/teach/own-script'
import { route } from './route'
import { amendmentSchema } from '../settings/card-amendment'
import { gameIdSchema } from './games'
import { CLAUSE_IDS } from '../game/clauses'
import { OPTION_NAMES } from '../game/options'
import type { Scene } from '../game/timeline'
import { answerSchema } from '../settings/rulebook-answers'
import { houseNoteSchema } from '../words/rulebook/house-notes'

const upload = z.object({
  name: z.string().max(1000),
  base64: z.string().max(Math.ceil(MAX_STORE_FILE_BYTES / 3) * 4),
})

/** What happens under one value of an option. It opens where the values part ways. */
export interface Outcome extends Scene {
  value: string
}

export const storeRoutes = {
  /** Renumbers one card of a game's own set, as an edit that can be undone. `name` is the new card's. */
  'cards.amend': route(z.object({ id: gameIdSchema, amendment: amendmentSchema })).returns<{
    cards: CardSet
    name: string
  }>(),
  'store.change': route(storeSetupSchema.partial()).returns(),
  /**
   * Changes one thing in the script, and leaves the rest as other windows made it. `serial` counts the changes of
   * one `page`, since a browser may send them out of order.
   */
  'store.changeScene': route(
    z.object({ change: sceneChangeSchema, page: z.string().max(100), serial: z.int() }),
  ).returns(),
  /** What the store's rulebook says about one option: a value, or null where it does not say. */
  'store.answer': route(answerSchema).returns(),
  /** Both languages of one rule's note. Blank ones remove it. */
  'store.changeNote': route(z.object({ clause: z.enum(CLAUSE_IDS), note: houseNoteSchema })).returns(),
  /** Each option played both ways on one table, with the store's cards. */
  'store.outcomes': route(z.object({ option: z.enum(OPTION_NAMES) })).returns<Outcome[]>(),
  /** Reading a file changes nothing: the user looks at it first. */
  'store.read': route(upload).returns<StoreSetup>(),
  /** From a card set, or from a store file. */
  'store.readCards': route(upload).returns<CardSet>(),
  'store.export': route(z.object({})).returns<{ saved: boolean }>(),
  'store.exportCards': route(z.object({ cards: cardSetSchema })).returns<{ saved: boolean }>(),
}
