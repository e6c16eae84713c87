import { cardWords } from '@shared/words/names'
import { en, say, zh, type Text } from '@shared/text/text'
import { Problem } from '@shared/text/problem'
import { UNKNOWN, type Position, type SeatCards } from '@shared/game/position'
import { playerWords, unnamedPlayers, type Player } from '@shared/game/seats'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import type { CardSet } from '@shared/game/card-set'
import { totalValue } from '@shared/game/cards'
import { HAND_SIZE } from '@shared/game/moves'
import {
  animalNamed,
  animalToPlay,
  askOf,
  copyState,
  count,
  foodBySeat,
  foodCard,
  has,
  layCard,
  lowest,
  makeRules,
  maskOf,
  meatOf,
  members,
  newGame,
  nextToPlay,
  NONE,
  plantInDeck,
  plantNamed,
  plantsIn,
  plantsOf,
  playableCards,
  refusePlay,
  seatOf,
  turnPlant,
  WHOLE_ROW,
  type GameState,
} from '../engine'
import { notInSet, plantRanOut, playProblem } from './refusals'

// Between a position, which names its cards, and the engine's state. What cannot happen throws a `Problem`.

function learnSpent(state: GameState, seat: number, names: readonly string[], who: Text): void {
  const { rules, round, hands, spent } = state
  let listed = 0
  for (const name of names) {
    const known = animalNamed(rules, name, spent[seat] & ~listed)
    const card = known === NONE ? animalNamed(rules, name, ~(listed | hands[seat])) : known
    if (animalNamed(rules, name) === NONE) throw notInSet(name)
    if (card === NONE) {
      const words = cardWords(rules.animals[animalNamed(rules, name)])
      throw new Problem(
        'impossible-spent',
        say(en`${who} has no other ${words} to have spent`, zh`${who}沒有多的${words}可以出`),
      )
    }
    listed |= 1 << card
  }
  spent[seat] |= listed
  const [most, found] = [2 * (round - 1), count(spent[seat])]
  if (found <= most) return
  const why = say(
    en`before round ${round}, ${who} has played ${most} cards, not ${found}`,
    zh`第 ${round} 回合之前，${who}只出過 ${most} 張牌，不是 ${found} 張`,
  )
  throw new Problem('impossible-spent', why)
}

/** Takes in what is known of a seat's cards, and lays those that it has played. */
export function laySeat(
  state: GameState,
  seat: number,
  { hand = [], spent = [], ...names }: SeatCards,
  who: Text,
): void {
  learnSpent(state, seat, spent, who)
  const problem = learnHand(state, seat, hand, who)
  if (problem) throw problem
  if (names.up === UNKNOWN) {
    throw new Problem(
      'unknown-face-up',
      say('everybody sees the face-up card, so it cannot be "?"', '明牌大家都看得到，不能寫成「?」'),
    )
  }
  const cardOf = (name = UNKNOWN, besides = NONE): number => {
    const card = animalToPlay(state, seat, name, besides)
    if (card === NONE && name !== UNKNOWN) throw notInSet(name)
    return card
  }
  const up = cardOf(names.up)
  const down = cardOf(names.down, up)
  if (up !== NONE) {
    // A card whose partner is not known needs one that could have gone with it.
    const partners = down === NONE ? members(playableCards(state, seat) & ~(1 << up)) : [down]
    const [refusal, ...others] = partners.map((partner) => refusePlay(state, seat, up, partner))
    const cards = { up, down: partners[0], spent: state.spent[seat], hand: state.hands[seat] }
    if (refusal && others.every(Boolean)) throw playProblem(state.rules, refusal, who, cards)
    layCard(state, seat * 2, up)
  }
  if (down !== NONE) layCard(state, seat * 2 + 1, down)
  // As in a seat's view, an unknown card is present without being named.
  if (names.down === UNKNOWN) state.present |= 1 << (seat * 2 + 1)
}

/** Puts a plant from the deck on the table. */
export function turnNamed(state: GameState, name: string): number {
  const plant = plantInDeck(state, name)
  if (plant === NONE) {
    const twin = plantNamed(state.rules, name)
    throw twin === NONE ? notInSet(name) : plantRanOut(state.rules, twin)
  }
  turnPlant(state, plant)
  return plant
}

/** The plants of a `Deal` that turns these next. With `isWholeDeck`, all the others have left the game. */
export function stackPlants(state: GameState, names: readonly string[], isWholeDeck = false): number[] {
  const after = copyState(state)
  const plants = names.map((name) => turnNamed(after, name))
  if (isWholeDeck) state.turned = state.turned.map((row, kind) => row | (WHOLE_ROW & ~after.turned[kind]))
  return plants.reverse()
}

/** The state at the `play` of the first seat with no face-up card, or else just before `reveal`. */
export function layPosition(
  { round = 1, leader, points, plants, seats }: Position,
  {
    options,
    cards,
    players = unnamedPlayers(seats.length),
  }: { options?: Partial<Options>; cards?: CardSet; players?: Player[] } = {},
): GameState {
  const state = newGame(makeRules(seats.length, { ...DEFAULT_OPTIONS, ...options }, cards), leader)
  state.round = state.drawn = round
  if (points) state.points = [...points]
  for (const name of plants) turnNamed(state, name)
  seats.forEach((known, seat) => laySeat(state, seat, known, playerWords(players[seat])))
  askOf(state, 'play', nextToPlay(state))
  return state
}

/** All that a state, or a seat's view of one, knows of its round. After the reveal, that is the table as it was revealed. */
export function positionOf(state: GameState): Position {
  const { rules, round, leader, played } = state
  const plants = state.revealed && state.past ? state.past.plants : state.plants
  const names = (cards: number) => members(cards).map((card) => rules.animalNames[card])
  const eatenNow = [...plantsIn(plants), ...members(state.eaten).map((slot) => meatOf(seatOf(slot), played[slot]))]
  const points = foodBySeat(state).map((pile, seat) => {
    const gained = pile.filter((food) => eatenNow.includes(food)).map((food) => foodCard(rules, food))
    return state.points[seat] - totalValue(gained)
  })
  const seats = state.hands.map((hand, seat): SeatCards => {
    const [up, down] = played.slice(seat * 2)
    const laid = maskOf([up, down].filter((card) => card !== NONE))
    return {
      up: rules.animalNames[up],
      down: down === NONE && has(state.present, seat * 2 + 1) ? UNKNOWN : rules.animalNames[down],
      hand: hand === 0 ? [] : names(hand | laid),
      spent: names(state.spent[seat] & ~laid),
    }
  })
  return { round, leader, points, plants: plantsOf({ rules, plants }), seats }
}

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
