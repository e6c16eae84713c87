import { cardWords } from '@shared/words/names'
import { Problem } from '@shared/text/problem'
import { HAND_SIZE } from '@shared/game/moves'
import { en, say, zh, type Text } from '@shared/text/text'
import { animalNamed, count, lowest, NONE, type GameState } from '../engine'
import { notInSet } from './refusals'

export const IMPOSSIBLE_HAND = 'impossible-hand'

/** Takes in what a record knows of a hand. An impossible hand is believed as far as it can be, and its fault returned. */
export function learnHand(state: GameState, seat: number, names: readonly string[], who: Text): Problem | undefined {
  const box = state.rules
  let hand = 0
  let fault: Text | undefined
  for (const name of names) {
    const card = animalNamed(box, name, ~(hand | state.spent[seat]))
    const twin = animalNamed(box, name)
    if (card !== NONE) hand |= 1 << card
    else if (twin === NONE) fault ??= notInSet(name).text
    else {
      const words = cardWords(box.animals[twin])
      fault ??=
        animalNamed(box, name, hand) === NONE
          ? say(en`${who} cannot hold ${words}, having played it`, zh`${who}已經出過${words}，手牌裡不可能還有`)
          : say(en`${who} cannot hold another ${words}`, zh`${who}的手牌裡不可能再多一張${words}`)
    }
  }

  const kept = state.hands[seat]
  if (count(kept | hand) > HAND_SIZE) {
    const words = cardWords(box.animals[lowest(kept & ~hand)])
    fault ??= say(en`${who} must still hold ${words} from an earlier round`, zh`${who}的手牌應該還有之前留下的${words}`)
    state.hands[seat] = hand
  } else state.hands[seat] = kept | hand
  return fault && new Problem(IMPOSSIBLE_HAND, fault)
}
