import { computed } from 'vue'
import { z } from 'zod'
import { playersSchema, tallySchema } from '@shared/api/self-teach'
import { seat } from '@shared/game/moves'
import { COLOURS, type Colour } from '@shared/game/seats'
import { CARD_PAGE_IDS } from '@shared/words/rulebook/card-pages'
import { useDraft } from '../../../../base/drafts'

const pileSchema = tallySchema.extend({
  /** The numbers of the cards that were tapped in since a total was last typed, so that they can be taken back. */
  tapped: z.array(z.int()),
})
export type Pile = z.infer<typeof pileSchema>

const gameSchema = z.object({
  players: playersSchema,
  /** Clockwise, as far as the table has told us. */
  colours: z.array(z.enum(COLOURS)),
  round: z.int().min(1),
  leader: seat,
  /** The leaders of the rounds before, for going back. */
  led: z.array(seat),
  /** How many steps of the checklist are ticked. */
  ticked: z.int().min(0),
  piles: z.partialRecord(z.enum(COLOURS), pileSchema),
  page: z.enum(['round', 'score', 'referee']),
  asking: z.enum(CARD_PAGE_IDS).optional(),
})
export type Game = z.infer<typeof gameSchema>

export const newGame = (players: number, round = 1): Game => ({
  players,
  colours: [],
  round,
  leader: 0,
  led: [],
  ticked: 0,
  piles: {},
  page: 'round',
})

const isScored = (game?: Game): game is Game => Object.keys(game?.piles ?? {}).length > 0

/** A colour for every seat: until the table has named its own, any that are free. */
export const coloursOf = ({ colours, players, piles }: Game): Colour[] =>
  [...new Set([...colours, ...COLOURS.filter((colour) => piles[colour]), ...COLOURS])].slice(0, players)

/** The game that the companion follows, and what the kiosk needs to know of it on any screen. */
export function useCompanion() {
  const game = useDraft('companion', gameSchema)
  /** A new game, or a reset of the idle kiosk, sets a score aside rather than erase it. */
  const earlier = useDraft('companion-earlier', gameSchema)

  function replace(next: Game): void {
    if (isScored(game.value)) earlier.value = game.value
    game.value = next
  }

  return {
    game,
    earlier,
    hasScore: computed(() => isScored(game.value)),
    lastScore: computed(() => (isScored(game.value) ? game.value : earlier.value)),
    isMidGame: computed(() => Boolean(game.value && (game.value.round > 1 || game.value.colours.length > 0))),
    begin: (players: number, round?: number) => replace(newGame(players, round)),
    bringBack(): void {
      const kept = earlier.value
      earlier.value = undefined
      if (kept) replace({ ...kept, page: 'score', asking: undefined })
    },
  }
}
