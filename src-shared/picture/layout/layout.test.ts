import { describe, expect, test } from 'vitest'
import { POINTS_STRIP } from '../art/plant-card'
import { plantFaces, STAND_INS } from '../../game/card-set'
import { layoutOf, STANDARD_SIZE, targetAt } from '.'
import { centreOf, holds, inset, rect } from '../geometry'
import { firstOf, momentsOf } from './testing/games'

const SIZES = [
  STANDARD_SIZE,
  { width: 2900, height: 1600 },
  { width: 480, height: 760 },
  { width: 600, height: 560 },
  { width: 1400, height: 320 },
]

const within = (outer, { x, y, width, height }) =>
  holds(inset(outer, -0.01), { x, y }) && holds(inset(outer, -0.01), { x: x + width, y: y + height })

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.01 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.01

const overlapping = (rects) => rects.filter((a, i) => rects.slice(0, i).some((b) => overlap(a, b)))

const dealt = (players, viewer = 'all') => momentsOf(players, 1, viewer).find(({ step }) => step.kind === 'draw').frame

describe.each([2, 3, 4, 5])('%i seats', (players) => {
  test.each([
    ['all', undefined],
    ['all', 1],
    [1, 1],
    [0, undefined],
    ['public', undefined],
  ])('seen by %s, focused on %s: all is on the table, and each card can be clicked', (viewer, focusSeat) => {
    for (const { frame } of momentsOf(players, 7, viewer).filter((_, i) => i % 3 === 0)) {
      for (const size of SIZES) {
        const { seats, clearing, queue, cards } = layoutOf(frame, size, { focusSeat })
        const areas = [...seats.map(({ mat }) => mat), clearing.ground, queue.sign, queue.plank]
        expect(areas.filter((area) => !within(rect(0, 0, size.width, size.height), area))).toEqual([])
        expect(overlapping(areas)).toEqual([])

        const flat = cards.filter(({ laid, zone }) => zone === 'queue' || !laid?.landedOn)
        const homeOf = ({ zone, seat }) => ({ plant: clearing.ground, queue: queue.plank })[zone] ?? seats[seat].mat
        expect(
          flat.filter((spot) => !within(homeOf(spot), spot.rect) || !(spot.showing.width * spot.showing.height > 0)),
        ).toEqual([])
        expect(overlapping([...flat.map(({ showing }) => showing), ...seats.map(({ header }) => header)])).toEqual([])
      }
    }
  })

  test('seats run clockwise, and a focused one is lowest with a hand to pick from', () => {
    for (const size of SIZES.slice(0, 3)) {
      const { seats, cards, clearing } = layoutOf(dealt(players), size, { focusSeat: 1 })
      const middle = centreOf(clearing.ground)
      const turned = seats.map(({ mat }) => {
        const { x, y } = centreOf(mat)
        return (Math.atan2(middle.x - x, y - middle.y) + 2 * Math.PI) % (2 * Math.PI)
      })
      const others = [...turned.slice(2), turned[0]]
      expect(others).toEqual([...others].sort())
      expect(seats[1].mat.y).toBe(Math.max(...seats.map(({ mat }) => mat.y)))
      const hand = cards.filter(({ zone, seat }) => zone === 'hand' && seat === 1)
      expect(Math.min(...hand.map(({ showing }) => showing.width))).toBeGreaterThan(size.width > 500 ? 75 : 44)
    }
  })

  test.each([20, 51])('the points of %i plants all show', (count) => {
    const plants = plantFaces(STAND_INS)
      .slice(0, count)
      .map((face, i) => ({ ...face, key: `p${i}` }))
    const { clearing } = layoutOf({ ...dealt(players), plants }, STANDARD_SIZE)
    expect(clearing.plants).toHaveLength(count)
    for (const { rect: card, showing } of clearing.plants) {
      expect(within(clearing.ground, card)).toBe(true)
      expect(showing.width).toBeGreaterThan(card.width * POINTS_STRIP - 0.01)
      expect(showing.x + showing.width).toBeCloseTo(card.x + card.width)
      expect(card.width).toBeGreaterThan(28)
    }
  })
})

test('cards grow with fewer seats, without hands, and with the window', () => {
  const width = (frame, size = STANDARD_SIZE) => layoutOf(frame, size).seats[0].up.width
  const five = dealt(5)
  expect(width(five)).toBeGreaterThan(65)
  expect(width(dealt(2))).toBeGreaterThan(width(five) * 1.5)
  expect(
    width({ ...five, plantDeck: undefined, seats: five.seats.map((seat) => ({ ...seat, hand: [] })) }),
  ).toBeGreaterThan(width(five) * 1.25)
  expect(width(five, { width: 2760, height: 1410 })).toBeCloseTo(width(five) * 3)
})

test.each([
  ['all', undefined],
  [1, 1],
])('seen by %s, the seats stay put from set-up to winner', (viewer, focusSeat) => {
  const mats = momentsOf(4, 3, viewer).map(({ frame }) =>
    JSON.stringify(layoutOf(frame, STANDARD_SIZE, { focusSeat }).seats),
  )
  expect(new Set(mats).size).toBe(1)
})

test('a point finds its card, its place and its seat', () => {
  const [, { frame, step }] = firstOf('bat')
  const layout = layoutOf(frame, STANDARD_SIZE)
  const { seat, side, card } = step.targets[0]
  const onHost = centreOf(layout.seats[seat][side])
  const onBat = centreOf(layout.cards.find(({ id }) => id === step.actor.card.key).rect)
  expect(targetAt(layout, onHost)).toEqual({ key: card.key, seat, place: { seat, side } })
  expect(targetAt(layout, onBat).key).toBe(step.actor.card.key)
  expect(targetAt(layout, onBat, step.actor.card.key).key).toBe(card.key)
  expect(targetAt(layout, centreOf(layout.seats[2].header))).toEqual({ seat: 2 })
  expect(targetAt(layout, { x: 1, y: 1 })).toEqual({})
})
