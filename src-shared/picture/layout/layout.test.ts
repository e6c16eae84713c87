import { describe, expect, test } from 'vitest'
import { plantFaces, STAND_INS } from '../../game/card-set'
import { unnamedPlayers } from '../../game/seats'
import { keysOf } from '../../game/steps'
import { centreOf, holds, inset, rect, scaled } from '../geometry'
import { layoutOf, STANDARD_SIZE, takesTaps, targetAt } from '.'
import { sceneOf } from './scene'
import { firstOf, momentsOf } from './testing/games'

const PHONE = { width: 360, height: 400 }
const WIDE = [STANDARD_SIZE, { width: 1260, height: 500 }, { width: 930, height: 700 }]
const UPRIGHT = [PHONE, { width: 390, height: 620 }, { width: 600, height: 560 }]

const within = (outer, { x, y, width, height }) =>
  holds(inset(outer, -0.01), { x, y }) && holds(inset(outer, -0.01), { x: x + width, y: y + height })

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.01 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.01

const boxOf = ({ x, y, width, height }) => rect(x - width / 2, y - height / 2, width, height)
const textsIn = (marks) =>
  marks.flatMap((mark) => ('marks' in mark ? textsIn(mark.marks) : 'text' in mark ? [mark] : []))

/** The faults that `check` finds in any moment of a seeded game, by each kind of viewer, at each size. */
function faultsOf(players, sizes, check) {
  const faults = new Set()
  const views = [['all'], ['all', 1], [1, 1], ['public']]
  views.forEach(([viewer, focusSeat], seed) => {
    for (const { frame, step } of momentsOf(players, seed + 1, viewer).filter((_, i) => i % 3 === seed % 3)) {
      for (const size of sizes) {
        const layout = layoutOf(frame, size, { step, focusSeat })
        const scene = (marks) =>
          sceneOf({ frame, step, players: unnamedPlayers(players), language: 'en', ...marks }, layout)
        for (const fault of check({ layout, frame, step, scene }))
          faults.add(`${size.width}×${size.height} ${viewer} ${focusSeat} ${step.kind}: ${fault}`)
      }
    }
  })
  return [...faults].slice(0, 8)
}

describe.each([2, 3, 4, 5])('%i seats', (players) => {
  test('every card is on the table, and no two take the same tap', () => {
    const faults = faultsOf(players, [...WIDE, ...UPRIGHT], function* ({ layout: { cards, size, unit }, frame }) {
      const held = frame.seats.flatMap(({ hand, food, up, down }) => [...hand, ...food, up?.card, down?.card])
      const placed = new Set(cards.map(({ card }) => card.key))
      if ([...held, ...(frame.winners ? [] : frame.plants)].some((card) => card && !placed.has(card.key)))
        yield 'a card is missing'
      const tappable = cards.filter((spot) => takesTaps(spot) && !spot.card.hidden)
      for (const [i, spot] of tappable.entries()) {
        if (!within(rect(0, 0, size.width, size.height), scaled(spot.hit, unit))) yield `${spot.zone} is off the table`
        if (tappable.slice(0, i).some(({ hit }) => overlap(hit, spot.hit))) yield `${spot.zone} ${spot.role} is covered`
      }
    })
    expect(faults).toEqual([])
  })

  test('in the smallest wide box the acting card is 130 px tall, and every strength and points 20 px', () => {
    const sizes = new Map()
    const faults = faultsOf(players, WIDE.slice(0, 2), function* ({ layout, step, scene }) {
      const pieces = scene()
      const actor = pieces.find(({ id }) => id === step.actor?.card.key)
      if (step.actor && !(actor.height >= 130)) yield `the actor is ${actor.height} px`
      const cards = new Set(layout.cards.map(({ id }) => id))
      for (const { id, art } of pieces.filter(({ id }) => cards.has(id) || /^(score|gain|deed):/.test(id))) {
        if (!sizes.has(art.key)) {
          const { marks, width } = art.draw()
          const numbers = textsIn(marks).filter(({ text }) => /^[+−]?\d+$/.test(text))
          sizes.set(art.key, Math.min(...numbers.map(({ size }) => (size * art.width) / width)))
        }
        if (sizes.get(art.key) < 20) yield `${id} has a number of ${sizes.get(art.key)} px`
      }
    })
    expect(faults).toEqual([])
    expect([...sizes.values()].filter(Number.isFinite).length).toBeGreaterThan(100)
  })

  test('upright, every card takes a 44 px tap', () => {
    const faults = faultsOf(players, UPRIGHT, function* ({ layout: { cards, unit } }) {
      for (const { hit, zone, role } of cards.filter((spot) => takesTaps(spot) && !spot.card.hidden)) {
        if (Math.min(hit.width, hit.height) * unit < 43.99) yield `${zone} ${role} is ${hit.width}×${hit.height}`
      }
    })
    expect(faults).toEqual([])
  })

  test('nothing covers a picture or a number, even with a badge on every card', () => {
    const faults = faultsOf(players, [STANDARD_SIZE, PHONE], function* ({ layout, scene }) {
      const open = layout.cards.filter(({ card, tucked, depth }) => !card.hidden && !tucked && !depth)
      const badges = Object.fromEntries(open.map(({ card }) => [card.key, { tone: 'wrong', label: 'a long label' }]))
      const pieces = scene({ badges, shapes: open.map(({ card }) => ({ from: card.key })) })
      const ids = new Set(open.map(({ id }) => id))
      for (const [i, piece] of pieces.entries()) {
        if (!ids.has(piece.id) && !piece.id.startsWith('score:')) continue
        // Only a full animal card has a number in its bottom strip.
        const shown = {
          ...boxOf(piece),
          ...(/ (plant|small|meat) /.test(piece.art.key) && { height: piece.width * 1.17 }),
        }
        const cover = pieces.slice(i + 1).find((other) => other.alpha > 0 && overlap(boxOf(other), shown))
        if (cover) yield `${cover.id} covers ${piece.id}`
      }
    })
    expect(faults).toEqual([])
  })

  test('the queue stands in the engine’s order, and the flag is on the animal that acts next', () => {
    const moments = momentsOf(players, 9)
    let checked = 0
    moments.forEach(({ frame, step }, at) => {
      if (frame.queue.length === 0) return
      const { cards } = layoutOf(frame, STANDARD_SIZE, { step })
      const line = cards.filter(({ role, card }) => role === 'queued' && card.species !== 'cub')
      const keys = line.sort((a, b) => a.rect.x - b.rect.x).map(({ id }) => id)
      expect(keys).toEqual(frame.queue.flatMap(keysOf).filter((key) => keys.includes(key)))
      const { kind, actor } = moments[at + 1].step
      if (!/^(eat|hungry|hunt|scavenge)/.test(kind) || actor.card.key === step.actor?.card.key) return
      expect(cards.find(({ next }) => next).id).toBe(actor.card.key)
      checked++
    })
    expect(checked).toBeGreaterThan(10)
  })
})

test('a bat’s victim drops back, and the scared leave the line', () => {
  const placeOf = ({ frame, step }, key) => layoutOf(frame, STANDARD_SIZE, { step }).cards.find(({ id }) => id === key)
  const [, snake] = firstOf('snake')
  expect(placeOf(snake, snake.step.targets[0].card.key).role).toBe('aside')
  for (const { frame, step } of momentsOf(5, 4).filter(({ step }) => step.kind === 'bat')) {
    const [{ card, strength }] = step.targets
    const { x } = placeOf({ frame, step }, card.key).rect
    const behind = layoutOf(frame, STANDARD_SIZE, { step }).cards.filter(
      ({ role, rect }) => role === 'queued' && rect.x > x,
    )
    expect(behind.filter(({ card, laid }) => (laid.strength ?? card.strength) > strength)).toEqual([])
  }
})

test('revealed cards keep their seats while a lesson may be asking for their order', () => {
  const [{ frame }, { step }] = firstOf('bat')
  const roles = (options) => layoutOf(frame, STANDARD_SIZE, options).cards.flatMap(({ role }) => role ?? [])
  expect(roles({})).toEqual([])
  expect(roles({ actor: step.actor.card.key })).toEqual(expect.arrayContaining(['actor', 'queued']))
})

test.each([STANDARD_SIZE, PHONE])('in %j, all 51 plants can be read, since twins share a place', (size) => {
  const plants = plantFaces(STAND_INS).map((face, i) => ({ ...face, key: `p${i}` }))
  const [, { frame, step }] = firstOf('eat')
  const { cards, shape } = layoutOf({ ...frame, plants }, size, { step })
  const tops = cards.filter((spot) => spot.zone === 'plant' && takesTaps(spot))
  expect(tops.reduce((sum, { copies }) => sum + copies, 0)).toBe(51)
  expect(Math.min(...tops.map(({ rect }) => rect.width))).toBeGreaterThanOrEqual(shape.leastCard)
})

test('a point finds its card, its place and its seat, at any scale', () => {
  const size = { width: 1800, height: 940 }
  const at = (area) => centreOf(scaled(area, 2))
  const [, { frame, step }] = firstOf('bat')
  const layout = layoutOf(frame, size, { step })
  const { seat, side, card } = step.targets[0]
  const onVictim = at(layout.cards.find(({ id }) => id === card.key).rect)
  expect(targetAt(layout, onVictim)).toEqual({ key: card.key, seat, place: { seat, side } })
  expect(targetAt(layout, onVictim, card.key)).toEqual({})
  expect(targetAt(layout, at(layout.stage.deed))).toEqual({ seat: step.actor.seat })
  expect(targetAt(layout, at(layout.seats[2].strip.header))).toEqual({ seat: 2 })

  const asking = layoutOf(firstOf('draw', 1)[1].frame, size, { focusSeat: 1 })
  expect(targetAt(asking, at(asking.seats[1].places.down.rect))).toEqual({ seat: 1, place: { seat: 1, side: 'down' } })
})
