import { z } from 'zod'
import { LAST_ROUND } from '../game/moves'
import type { GameRecord } from './record'
import { MAX_PLAYERS } from '../game/seats'

/** An answer to "Did you hold this?": whether the card was in the seat's hand as it played in that round. */
export const heldSchema = z.looseObject({
  round: z.int().min(1).max(LAST_ROUND),
  seat: z.int().min(0).lt(MAX_PLAYERS),
  card: z.string().max(40),
  held: z.boolean(),
})
export type Held = z.infer<typeof heldSchema>

/** More than one for every card of every seat in every round. */
const MOST_ANSWERS = 1000

/** A game keeps its answers in the field `held`, which a reader that does not know it passes on. */
export const answersOf = (record: GameRecord): Held[] =>
  (Array.isArray(record.held) ? record.held.slice(0, MOST_ANSWERS) : []).flatMap(
    (answer) => heldSchema.safeParse(answer).data ?? [],
  )

export const sameQuestion = (a: Pick<Held, 'round' | 'seat' | 'card'>, b: Held): boolean =>
  a.round === b.round && a.seat === b.seat && a.card === b.card
