import { POINTS_STRIP } from '../art/plant-card'
import { PLANT_KINDS, type PlantCard, type PlantKind } from '../../game/cards'
import { around, cardAt, centreOf, inset, rect, stepToFit, TALL, type Rect, type Spot } from '../geometry'

export interface ClearingLayout {
  ground: Rect
  deck: Rect
  forage: Rect
  /** Where the first card of each row goes. */
  rows: Record<PlantKind, Rect>
  plants: (Spot & { card: PlantCard; layer: number })[]
}

const SMALL_CARD = 50
const LAYERS_A_ROW = 18

// In widths of a plant card.
const SIDE = 0.78
const GAP = 0.2
const LOOSEST_ROWS = TALL + 0.07
/** In a low clearing a row covers the names in the row above. */
const TIGHTEST_ROWS = TALL * 0.82
const LOOSEST = 1.04
const HARVEST_STEP = 0.5
const NARROWEST_ROW = 2.4

const fanWidth = (count: number, step: number): number => (count === 0 ? 0 : 1 + (count - 1) * step)
const asideWidth = (harvest: number): number => (harvest === 0 ? 0 : GAP + fanWidth(harvest, HARVEST_STEP))

/** Points are printed on the right, so each card lies under the one to its left. The best is on top. */
const fan = (cards: PlantCard[], first: Rect, step: number, rowStep: number, row: number): ClearingLayout['plants'] =>
  cards.map((card, i) => {
    const whole = { ...first, x: first.x + i * step }
    const width = i === 0 ? first.width : Math.min(step, first.width)
    const showing = rect(whole.x + first.width - width, whole.y, width, Math.min(first.height, rowStep))
    return { card, rect: whole, showing, layer: (row + 1) * LAYERS_A_ROW - i }
  })

export function clearingLayout(
  region: Rect,
  plants: readonly PlantCard[],
  widest: number,
  unit: number,
): ClearingLayout {
  const area = inset(region, 12 * unit, 7 * unit)
  const kinds = PLANT_KINDS.map((kind) => {
    const cards = plants.filter((plant) => plant.kind === kind).sort((a, b) => b.points - a.points)
    const isHarvest = (plant: PlantCard): boolean => plant.quality === 'harvest'
    return { kind, row: cards.filter((card) => !isHarvest(card)), harvest: cards.filter(isHarvest) }
  })
  const tightest = kinds.map(({ row, harvest }) => fanWidth(row.length || 1, POINTS_STRIP) + asideWidth(harvest.length))
  const rows = area.height / (TALL + 2 * LOOSEST_ROWS) < SMALL_CARD * unit ? TIGHTEST_ROWS : LOOSEST_ROWS
  const across = SIDE + GAP + Math.max(NARROWEST_ROW, ...tightest)
  const width = Math.min(widest, area.height / (TALL + 2 * rows), area.width / across)
  const rowStep = rows * width
  const wide = Math.min(area.width, Math.max(7 * width, (SIDE + GAP + Math.max(...tightest)) * width))
  const used = around(centreOf(area), wide, TALL * width + 2 * rowStep)
  const left = used.x + (SIDE + GAP) * width
  const room = used.x + used.width - left
  const firsts = kinds.map((_, i) => cardAt(left, used.y + i * rowStep, width))
  const side = (down: number): Rect =>
    around({ x: used.x + (SIDE * width) / 2, y: used.y + used.height * down }, SIDE * width, SIDE * width * TALL)
  const margin = Math.min(12 * unit, (region.height - used.height) / 2)
  return {
    ground: rect(used.x - 12 * unit, used.y - margin, used.width + 24 * unit, used.height + 2 * margin),
    deck: side(0.3),
    forage: side(0.7),
    rows: { grass: firsts[0], banana: firsts[1], nut: firsts[2] },
    plants: kinds.flatMap(({ row, harvest }, i) => {
      const step = stepToFit(row.length, room - asideWidth(harvest.length) * width, width, LOOSEST * width)
      const aside = { ...firsts[i], x: left + Math.max(0, row.length - 1) * step + (1 + GAP) * width }
      const harvestStep = stepToFit(harvest.length, left + room - aside.x, width, LOOSEST * width)
      return [...fan(row, firsts[i], step, rowStep, i), ...fan(harvest, aside, harvestStep, rowStep, i)]
    }),
  }
}
