import { expect, it } from 'vitest'
import { ALL_ANIMALS, count, mayGoTogether, members, NONE, plantsIn, Random, seatToAct } from '../../engine'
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
      const { state, deal } = new Playouts(view, 1).nextDeal()
      expect(state.hands[seatToAct(real)]).toBe(real.hands[seatToAct(real)])
      expect(state.hands.map(count)).toEqual(real.hands.map(count))
      expect(state.played.map((card, slot) => (view.played[slot] === NONE ? NONE : card))).toEqual(view.played)
      expect(new Set([...deal.plants, ...plantsIn(real.turned)]).size).toBe(51)
      state.hands.forEach((hand, seat) => {
        const cards = [...members(hand), ...members(state.spent[seat]), ...deal.decks[seat]]
        expect(cards.sort((a, b) => a - b)).toEqual(members(ALL_ANIMALS))
        const [up, down] = state.played.slice(seat * 2)
        expect(up === NONE ? down === NONE : down !== NONE && mayGoTogether(up, down)).toBe(true)
      })
    }
  }, 4)
})
