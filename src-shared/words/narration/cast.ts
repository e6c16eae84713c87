import { cardWords, SPECIES_WORDS } from '../names'
import type { Face } from '../../game/cards'
import { playerWords, type Player } from '../../game/seats'
import type { Animal, Gain, StepKind, StepOf } from '../../game/steps'
import { en, listOf, say, zh, type Text } from '../../text/text'
import { signed } from '../../text/numbers'

/** Names the people and cards of one game. */
export interface Cast {
  who(seat: number): Text
  /** "Red's buffalo 7", with the strength that it has now where that differs. */
  whose(animal: Animal): Text
  all(animals: readonly Animal[]): Text
}

export type Narrators = { [K in StepKind]: (step: StepOf<K>, cast: Cast) => Text }

export function animalWords({ card, strength, partner }: Animal): Text {
  if (partner) {
    const species = SPECIES_WORDS[card.species]
    return say(en`${species} pair (${strength ?? ''})`, zh`一對${species}（${strength ?? ''}）`)
  }
  const words = cardWords(card)
  return strength === card.strength
    ? words
    : say(en`${words} (now ${strength ?? ''})`, zh`${words}（剩 ${strength ?? ''}）`)
}

export function castOf(players: readonly Player[]): Cast {
  const who = (seat: number) => playerWords(players[seat])
  const whose = (animal: Animal) =>
    say(en`${who(animal.seat)}’s ${animalWords(animal)}`, zh`${who(animal.seat)}的${animalWords(animal)}`)
  return { who, whose, all: (animals) => listOf(animals.map(whose)) }
}

export const cardList = (cards: readonly Face[]): Text =>
  cards.length === 0 ? say('nothing', '沒有食物') : listOf(cards.map(cardWords))

export const scored = ({ points }: Gain): Text => say(signed(points), `${signed(points)} 分`)
