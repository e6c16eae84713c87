import { PLANT_KINDS } from '@shared/game/cards'
import { isChoice, type Move } from '@shared/game/moves'
import { sameMove } from '@shared/game/question'
import { DECLINED, type Decision, type Option } from '@shared/record/review'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { downOf, isChoosing, moveOf, PASS, placeOf, upOf, type GameState } from '../../engine'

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

/** The one of `options` that a person's move makes. Throws a `Problem` if there is none. */
export function optionFor(state: GameState, options: readonly number[], move: Move): number {
  const found = options.find(
    (option) => (move.kind === 'play' || isChoice(move)) && sameMove(moveOf(state, option), move),
  )
  if (found !== undefined) return found
  throw new Problem('not-an-option', say('That is not one of the choices here.', '這裡不能這樣選。'))
}
