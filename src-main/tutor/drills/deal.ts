import { STAND_INS } from '@shared/game/card-set'
import { GRAZERS, type Quality, type Species } from '@shared/game/cards'
import { HAND_SIZE, LAST_ROUND } from '@shared/game/moves'
import { boxOf, dealPlants, makeRules, newGame, type Random } from '../../engine'
import type { Scenario } from '../position'

// Random positions, named in stand-in cards like the prepared ones.

const BOX = boxOf(STAND_INS)

/** What a seat seats. A `grazer` is any elephant, buffalo or monkey that makes no pair; a `twin` makes one. */
export type Wanted = Species | 'grazer' | 'twin'

function animalsOf(random: Random, wanted: readonly Wanted[]): string[] {
  const cards: number[] = []
  for (const want of wanted) {
    const taken = cards.map((card) => BOX.animals[card].species)
    const fits = (species: Species) =>
      want === 'twin'
        ? taken.includes(species)
        : want === 'grazer'
          ? GRAZERS.some((grazer) => grazer === species) && !taken.includes(species)
          : species === want
    cards.push(
      random.pick([...BOX.animals.keys()].filter((card) => !cards.includes(card) && fits(BOX.animals[card].species))),
    )
  }
  return cards.map((card) => BOX.animalNames[card])
}

/** A shuffled plant deck that has only so many harvest cards, near its top. */
function plantDeck(random: Random, harvests: number): number[] {
  const of = (wanted: (quality: Quality) => boolean) =>
    random.shuffle([...BOX.plants.keys()].filter((plant) => wanted(BOX.plants[plant].quality)))
  const deck = of((quality) => quality !== 'harvest')
  for (const plant of of((quality) => quality === 'harvest').slice(0, harvests)) deck.splice(random.below(3), 0, plant)
  return deck
}

/** How many cards of the deck it takes to stock an empty table. */
const stockSize = (deck: readonly number[], players: number): number =>
  dealPlants(newGame(makeRules(players)), { decks: [], plants: [...deck].reverse() }).length

/** A properly stocked table that is not crowded, and the rest of the deck. */
function stock(random: Random, players: number, harvests: number): { plants: string[]; deck: string[] } {
  for (;;) {
    const deck = plantDeck(random, harvests)
    const size = stockSize(deck, players)
    const names = deck.map((plant) => BOX.plantNames[plant])
    if (size <= players + harvests + 3) return { plants: names.slice(0, size), deck: names.slice(size) }
  }
}

export interface Recipe {
  /** The cards that some seats must play. Their other cards, and the other seats', are grazers. */
  seats?: Wanted[][]
  players?: number[]
  harvests?: number
}

function dealWithDeck(
  random: Random,
  { seats = [], players = [2, 3], harvests = 0 }: Recipe,
): Scenario & { deck: string[] } {
  const count = Math.max(random.pick(players), seats.length)
  const plays = Array.from({ length: count }, (_, seat) => {
    const wanted = [...(seats.at(seat) ?? []), 'grazer' as const, 'grazer' as const].slice(0, 2)
    const [up, down] = random.shuffle(animalsOf(random, wanted))
    return { up, down }
  })
  return { ...stock(random, count, harvests), seats: random.shuffle(plays), leader: random.below(count) }
}

/** A round whose cards are all laid. */
export function dealRound(random: Random, recipe: Recipe = {}): Scenario {
  const { deck, ...position } = dealWithDeck(random, recipe)
  return { ...position, to: 'cleanup' }
}

/** A round that seat 0 has yet to play, with `held` among its cards. */
export function dealHand(random: Random, held: Wanted[]): Scenario {
  const round = dealRound(random)
  const others = random.shuffle(BOX.animalNames.filter((name) => name !== 'cub'))
  const hand = [...new Set([...animalsOf(random, held), ...others])].slice(0, HAND_SIZE)
  return { ...round, seats: [{ hand }, ...round.seats.slice(1)], from: 'play', to: 'play', leader: 1 }
}

const emptySeats = (players: number) => Array.from({ length: players }, () => ({}))

export function dealSetUp(random: Random): Scenario {
  const players = 2 + random.below(4)
  const deck = stock(random, players, 0).plants
  return {
    plants: [],
    seats: emptySeats(players),
    deck,
    leader: random.below(players),
    from: 'setup',
    to: 'draw',
    decks: true,
  }
}

/** A table with a few leftovers, and a deck that holds more than it needs. */
export function dealRefill(random: Random, harvests: number): Scenario {
  const players = 2 + random.below(4)
  const { plants, deck } = stock(random, players, harvests)
  const left = random.below(3)
  const toTurn = [...plants.slice(left), ...deck.slice(0, 2 + random.below(2))]
  return {
    plants: plants.slice(0, left),
    seats: emptySeats(players),
    deck: toTurn,
    round: left > 0 ? 2 : 1,
    from: 'refill',
  }
}

/** One of the last two rounds, or with `lastPlants` a round after which the plant deck is all but empty. */
export function dealLateRound(random: Random, lastPlants: boolean): Scenario {
  const { deck, ...round } = dealWithDeck(random, {})
  const points = round.seats.map(() => 18 + random.below(10))
  return lastPlants
    ? { ...round, points, to: 'draw', round: LAST_ROUND - 2, deck: deck.slice(0, 3 + random.below(4)), lastPlants }
    : { ...round, points, to: 'draw', round: LAST_ROUND - random.below(2), deck, decks: true }
}

/** The food piles of a finished game, small enough to be level often. */
export function dealFinish(random: Random): Scenario {
  const deck = plantDeck(random, 0).map((plant) => BOX.plantNames[plant])
  const seats = emptySeats(2 + random.below(2))
  return {
    plants: [],
    seats,
    food: seats.map(() => deck.splice(0, 3 + random.below(3))),
    round: LAST_ROUND,
    to: 'cleanup',
  }
}
