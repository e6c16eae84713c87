import { ALL_ANIMALS, copyState, layCard, maskOf, mayGoTogether, members, NONE, seatToAct } from '../../engine'

/** The same state, but for the hands and face-down cards that the seat to act cannot see. */
export function withOtherSecrets(original, random) {
  const state = copyState(original)
  state.hands.forEach((hand, seat) => {
    if (seat === seatToAct(state)) return
    const down = state.played[seat * 2 + 1]
    if (down !== NONE && !state.revealed) {
      state.spent[seat] &= ~(1 << down)
      const partners = members(ALL_ANIMALS & ~state.spent[seat]).filter((card) =>
        mayGoTogether(state.played[seat * 2], card),
      )
      layCard(state, seat * 2 + 1, random.pick(partners))
    }
    state.hands[seat] = maskOf(random.shuffle(members(ALL_ANIMALS & ~state.spent[seat])).slice(0, members(hand).length))
  })
  return state
}
