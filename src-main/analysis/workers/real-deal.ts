import { HAND_SIZE, LAST_ROUND } from '@shared/game/moves'
import type { GameRecord } from '@shared/record/record'
import { lineThrough } from '@shared/record/tree'
import { handOf, members, PLANTS, Random } from '../../engine'
import { Walk } from '../../replay/walk'

/** The order of the decks for a branch, so that it meets the same luck as the real game wherever that is known. */
export interface RealDeal {
  order: NonNullable<GameRecord['deal']>
  /** By seat, the last round up to which every draw is known. */
  sureRounds: number[]
  /** How many plants from the top are known. */
  surePlants: number
}

/** The cards in the order that the main line showed them, and then the rest, shuffled the same way for every branch. */
export function realDeal(record: GameRecord): RealDeal {
  if (record.deal) return { order: record.deal, sureRounds: record.players.map(() => LAST_ROUND), surePlants: PLANTS }
  const walk = new Walk(record)
  const { state } = walk
  const shown = record.players.map(() => new Set<number>())
  const sureRounds = record.players.map(() => 0)
  const plants: string[] = []
  let surePlants = 0
  for (const node of lineThrough(record)) {
    walk.apply(node, node.id)
    if (node.kind === 'refill') plants.push(...node.plants)
    if (node.kind === 'refill' && !walk.hasGap && !node.dealt) surePlants = plants.length
    shown.forEach((cards, seat) => {
      for (const card of members(state.hands[seat] | state.spent[seat])) cards.add(card)
      const isWhole = node.kind === 'draw' && handOf(state, seat).length === HAND_SIZE
      if (isWhole && sureRounds[seat] === state.round - 1) sureRounds[seat] = state.round
    })
  }
  const { animalNames, plantNames } = state.rules
  const random = new Random(...plants.map((name) => plantNames.indexOf(name)))
  const decks = shown.map((cards) => [...new Set([...cards, ...random.shuffle([...animalNames.keys()])])])
  const unseenPlants = [...plantNames]
  for (const name of plants) if (unseenPlants.includes(name)) unseenPlants.splice(unseenPlants.indexOf(name), 1)
  return {
    order: {
      decks: decks.map((deck) => deck.map((card) => animalNames[card])),
      plants: [...plants, ...random.shuffle(unseenPlants)],
    },
    sureRounds,
    surePlants,
  }
}
