import { PLANT_KINDS } from '@shared/game/cards'
import { DECLINED, type Decision, type Option } from '@shared/record/review'
import { downOf, isChoosing, PASS, placeOf, upOf, type GameState } from '../../engine'

/** An answer as a review names it. */
export function nameChoice(state: GameState, reply: number): Pick<Option, 'choice' | 'cards'> {
  const { animals, animalNames, plants, plantNames } = state.rules
  if (reply === PASS) return { choice: DECLINED, cards: [] }
  switch (state.ask) {
    case 'play': {
      const [up, down] = [upOf(reply), downOf(reply)]
      return { choice: { up: animalNames[up], down: animalNames[down] }, cards: [animals[up], animals[down]] }
    }
    case 'plant':
      return { choice: plantNames[reply], cards: [plants[reply]] }
    case 'warthog':
      return { choice: PLANT_KINDS[reply], cards: [] }
    default: {
      const { seat, side } = placeOf(reply)
      return { choice: { seat, card: side }, cards: [animals[state.played[reply]]] }
    }
  }
}

/** The question that a player is asked, as a review names it. */
export const nameQuestion = (state: GameState): Pick<Decision, 'kind' | 'by'> =>
  isChoosing(state.ask) ? { kind: state.ask, by: state.rules.animals[state.played[state.actor]] } : { kind: 'play' }
