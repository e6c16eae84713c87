import { PLANT_KINDS, type PlantCard } from '../../game/cards'
import type { CardSpot } from './card-spot'
import { around, centreOf, cutRight, cutTop, inset, rows, TALL, type Rect } from '../geometry'
import { pack } from './pack'
import type { TableShape } from './shape'

export interface ClearingLayout {
  ground: Rect
  /** Names the round. */
  sign: Rect
  deck: Rect
  forage: Rect
}

const isHarvest = ({ quality }: PlantCard): number => Number(quality === 'harvest')
const areTwins = (a: PlantCard, b: PlantCard): boolean => a.quality === b.quality && a.points === b.points

function parts(ground: Rect, { upright }: TableShape): [plants: Rect, side: Rect] {
  return upright ? cutRight(inset(ground, 1), 42) : cutRight(inset(ground, 6, 5), 62, 2)
}

export function clearingLayout(ground: Rect, shape: TableShape): ClearingLayout {
  const [, side] = parts(ground, shape)
  const column = around(centreOf(side), side.width - 2, Math.min(side.height - 4, 190))
  const [sign, below] = cutTop(column, shape.upright ? 18 : 26, 3)
  const [deck, forage] = rows(below, [3, 2], 4)
  const [card, token] = [Math.min(deck.width - 8, deck.height / TALL - 2), Math.min(forage.height, 42)]
  return {
    ground,
    sign,
    deck: around(centreOf(deck), card, card * TALL),
    forage: around(centreOf(forage), token, token),
  }
}

/** By kind, the best first and harvest cards last. Where they would be too small to read, twins share a place. */
export function plantSpots(plants: readonly PlantCard[], ground: Rect, shape: TableShape): CardSpot[] {
  const kinds = PLANT_KINDS.map((kind) =>
    plants.filter((plant) => plant.kind === kind).sort((a, b) => isHarvest(a) - isHarvest(b) || b.points - a.points),
  )
  const [area] = parts(ground, shape)
  const packed = (piles: PlantCard[][][]) => {
    const sizes = piles.map((kind) => kind.length)
    return { piles: piles.flat(), ...pack(area, sizes, shape, { most: shape.upright ? 72 : 102 }) }
  }
  const stacked = (row: PlantCard[]): PlantCard[][] =>
    row.map((card) => row.filter((other) => areTwins(card, other))).filter(([first], i) => first === row[i])
  const apart = packed(kinds.map((row) => row.map((card) => [card])))
  const { piles, spots } = apart.roomy ? apart : packed(kinds.map(stacked))
  return piles.flatMap((pile, i) =>
    pile.map((card, depth) => ({ id: card.key, zone: 'plant', card, depth, copies: pile.length, ...spots[i] })),
  )
}
