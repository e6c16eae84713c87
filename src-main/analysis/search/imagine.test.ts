import { expect, it } from 'vitest'
import { count, CUB, mayGoTogether, NONE, Random, seatToAct, SPECIES_OF } from '../../engine'
import { layPosition } from '../../replay/position'
import { forAnyGame } from '../../engine/testing/games'
import { DecisionPoints } from '../review/decisions'
import { withOtherSecrets } from '../testing/secrets'
import { Playouts } from './playouts'
import { actorView } from './view'

it('gives a seat the same view whatever the cards that it cannot see', () => {
  const random = new Random(1)
  forAnyGame((record) => {
    for (const { state } of new DecisionPoints(record).decisions)
      expect(actorView(withOtherSecrets(state, random))).toEqual(actorView(state))
  }, 5)
})

it('deals only cards that are unseen, each once, and keeps all that was seen', () => {
  forAnyGame((record) => {
    for (const { state: real } of new DecisionPoints(record).decisions) {
      const view = actorView(real)
      const state = new Playouts(view, 1).nextDeal()
      expect(state.hands[seatToAct(real)]).toBe(real.hands[seatToAct(real)])
      expect(state.hands.map(count)).toEqual(real.hands.map(count))
      expect(state.played.map((card, slot) => (view.played[slot] === NONE ? NONE : card))).toEqual(view.played)
      state.hands.forEach((hand, seat) => {
        expect([hand & state.spent[seat], count(state.spent[seat])]).toEqual([0, count(real.spent[seat])])
        const [up, down] = state.played.slice(seat * 2)
        expect(up === NONE ? down === NONE : down !== NONE && mayGoTogether(up, down)).toBe(true)
      })
    }
  }, 4)
})

it('reads the face-down card from the face-up one and the plants', () => {
  const cubs = (plants) => {
    const state = layPosition({ plants: plants.split(', '), seats: [{ up: 'buffalo 7', down: 'bat' }, { hand: [] }] })
    const playouts = new Playouts(actorView(state), 1)
    return Array.from({ length: 1000 }, () => playouts.nextDeal()).filter(({ played }) => SPECIES_OF[played[1]] === CUB)
      .length
  }
  expect(cubs('grass 4, grass 4, grass 3, banana 0 withered, nut 1')).toBeGreaterThan(
    2 * cubs('grass 4, grass 0 withered, banana 4, nut 3'),
  )
})
