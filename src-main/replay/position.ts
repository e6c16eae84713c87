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
  foodName,
  gainMeat,
  gainPlant,
  has,
  layCard,
  lowest,
  makeRules,
  maskOf,
  meatOf,
  members,
  newGame,
  NONE,
  plantInDeck,
  plantNamed,
  plantsIn,
  plantsOf,
  playableCards,
  refusePlay,
  seatOf,
  seatOrder,
  turnPlant,
  WHOLE_ROW,
  type GameState,
} from '../engine'
import { notInSet, plantRanOut, playProblem } from './refusals'

// Between a position, which names its cards, and the engine's state. What cannot happen throws a `Problem`.

export function learnSpent(state: GameState, seat: number, names: readonly string[], who: Text): void {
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

/** Takes in food from before the position. Its points are in the scores already. Prey has to be somebody's spent card. */
export function learnFood(state: GameState, seat: number, names: readonly string[], who: Text): void {
  const { rules } = state
  const refuse = (why: Text) => new Problem('impossible-food', why)
  if (names.length > 0 && state.round === 1)
    throw refuse(say('nobody has eaten before round 1', '第 1 回合之前不會有人吃到食物'))
  // The meals are had at another table, which shares only the deck and the food piles.
  const earlier = { ...copyState(state), turned: state.turned, meals: state.meals }
  for (const name of names) {
    if (plantNamed(rules, name) !== NONE) {
      gainPlant(earlier, seat, turnNamed(earlier, name))
      continue
    }
    if (animalNamed(rules, name) === NONE) throw notInSet(name)
    const face = rules.animals[animalNamed(rules, name)]
    const words = cardWords(face)
    if (face.meat === undefined) throw refuse(say(en`${words} is never food`, zh`${words}不會被當成食物`))
    const eaten = foodBySeat(state).flat()
    const prey = state.spent
      .flatMap((spent, owner) => members(spent).map((card) => ({ owner, card })))
      .find(({ owner, card }) => rules.animalNames[card] === name && !eaten.includes(meatOf(owner, card)))
    if (!prey) {
      throw refuse(
        say(
          en`${who} can have eaten ${words} only if its owner lists it as spent`,
          zh`${who}吃掉的${words}，要列在它的主人的「已出」裡`,
        ),
      )
    }
    layCard(earlier, prey.owner * 2, prey.card)
    gainMeat(earlier, seat, prey.owner * 2)
  }
}

/** The slots of the cards that were laid, but are not known. The round cannot be revealed with any. */
export const unknownSlots = (state: GameState): number[] =>
  members(state.present).filter((slot) => state.played[slot] === NONE)

/** The face-up slot of the first seat from the leader that has laid nothing, or `NONE`. */
export const nextToLay = (state: GameState): number =>
  seatOrder(state).find((slot) => slot % 2 === 0 && !has(state.present, slot)) ?? NONE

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
  const cardOf = (name = UNKNOWN, besides = NONE): number => {
    const card = animalToPlay(state, seat, name, besides)
    if (card === NONE && name !== UNKNOWN) throw notInSet(name)
    return card
  }
  const up = cardOf(names.up)
  const down = cardOf(names.down, up)
  const [known, other] = up === NONE ? [down, up] : [up, down]
  if (known !== NONE) {
    // A card whose partner is not known needs one that could have gone with it.
    const partners = other === NONE ? members(playableCards(state, seat) & ~(1 << known)) : [other]
    const [refusal, ...others] = partners.map((partner) => refusePlay(state, seat, known, partner))
    const cards = { up: known, down: partners[0], spent: state.spent[seat], hand: state.hands[seat] }
    if (refusal && others.every(Boolean)) throw playProblem(state.rules, refusal, who, cards)
  }
  if (up !== NONE) layCard(state, seat * 2, up)
  if (down !== NONE) layCard(state, seat * 2 + 1, down)
  // As in a seat's view, an unknown card is present without being named.
  if (names.up === UNKNOWN) state.present |= 1 << (seat * 2)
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
  seats.forEach(({ spent = [] }, seat) => learnSpent(state, seat, spent, playerWords(players[seat])))
  seats.forEach(({ food = [] }, seat) => learnFood(state, seat, food, playerWords(players[seat])))
  seats.forEach((known, seat) => laySeat(state, seat, known, playerWords(players[seat])))
  askOf(state, 'play', nextToLay(state))
  return state
}

const plantsAsLaid = ({ revealed, past, plants }: GameState): number[] => (revealed && past ? past.plants : plants)

/** All that can have been gained in the state's own round. */
const eatenThisRound = (state: GameState): number[] => [
  ...plantsIn(plantsAsLaid(state)),
  ...members(state.eaten).map((slot) => meatOf(seatOf(slot), state.played[slot])),
]

/** All that a state, or a seat's view of one, knows of its round. After the reveal, that is the table as it was revealed. */
export function positionOf(state: GameState): Position {
  const { rules, round, leader, played } = state
  const names = (cards: number) => members(cards).map((card) => rules.animalNames[card])
  const nameAt = (slot: number) =>
    played[slot] === NONE && has(state.present, slot) ? UNKNOWN : rules.animalNames[played[slot]]
  const eatenNow = eatenThisRound(state)
  const points = foodBySeat(state).map((pile, seat) => {
    const gained = pile.filter((food) => eatenNow.includes(food)).map((food) => foodCard(rules, food))
    return state.points[seat] - totalValue(gained)
  })
  const seats = state.hands.map((hand, seat): SeatCards => {
    const [up, down] = played.slice(seat * 2)
    const laid = maskOf([up, down].filter((card) => card !== NONE))
    return {
      up: nameAt(seat * 2),
      down: nameAt(seat * 2 + 1),
      hand: hand === 0 ? [] : names(hand | laid),
      spent: names(state.spent[seat] & ~laid),
    }
  })
  return { round, leader, points, plants: plantsOf({ rules, plants: plantsAsLaid(state) }), seats }
}

/** As `positionOf`, with the food of the earlier rounds: the tie-break, and the plants that cannot come again. */
export function positionWithFood(state: GameState): Position {
  const position = positionOf(state)
  const eatenNow = eatenThisRound(state)
  const piles = foodBySeat(state).map((pile) => pile.filter((food) => !eatenNow.includes(food)))
  const seats = position.seats.map((cards, seat) => ({
    ...cards,
    food: piles[seat].map((food) => foodName(state.rules, food)),
  }))
  return { ...position, seats }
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
