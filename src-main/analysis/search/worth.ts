import { SPECIES } from '@shared/game/cards'
import { ANIMALS, lowest, nextLeader, SPECIES_OF, type Box, type GameState, type Rules } from '../../engine'
import { meanPlant, ranksOf } from './policy-tables'
import trained from './worth-weights.json'

// What a card kept in hand, and a place in the seat order, add to a seat's lead over the rest of the game.
// scripts/train-worth.ts fits the weights to games that the policy plays out.

const TERMS = 4
export const CARD_WEIGHTS = SPECIES.length * TERMS

/** The weights that a card's worth is made of, each with its factor. */
export function cardTerms(box: Box): (card: number, roundsLeft: number) => [weight: number, factor: number][] {
  const ranks = ranksOf(box)
  return (card, roundsLeft) =>
    [1, ranks[card], 1 / roundsLeft, ranks[card] / roundsLeft].map((factor, i) => [
      SPECIES_OF[card] * TERMS + i,
      factor,
    ])
}

/** In points. `places` is by the number of seats that play earlier. */
export interface Worth {
  cards: number[]
  places: number[]
}

export function worthOf(rules: Rules, roundsLeft: number): Worth {
  const { cards, places } = (trained as Record<number, Worth>)[rules.players]
  const unit = meanPlant(rules)
  const terms = cardTerms(rules)
  return {
    cards: Array.from({ length: ANIMALS }, (_, card) =>
      terms(card, roundsLeft).reduce((sum, [weight, factor]) => sum + unit * cards[weight] * factor, 0),
    ),
    places: places.map((place) => unit * place),
  }
}

/** A seat's points once a round is resolved, with the worth of its hand and of its place in the next round. */
export function standingOf(roundEnd: GameState, seat: number, { cards, places }: Worth): number {
  const { players } = roundEnd.rules
  let standing = roundEnd.points[seat] + places[(seat - nextLeader(roundEnd) + players) % players]
  for (let rest = roundEnd.hands[seat]; rest !== 0; rest &= rest - 1) standing += cards[lowest(rest)]
  return standing
}
