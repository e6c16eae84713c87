import {
  count,
  defaultChoice,
  lowest,
  mayGoTogether,
  playOf,
  seatToAct,
  type Answerer,
  type Random,
} from '../../engine'

function anyCard(hand: number, size: number, random: Random): number {
  let rest = hand
  for (let skip = random.below(size); skip > 0; skip--) rest &= rest - 1
  return lowest(rest)
}

/** Any legal two cards of a known hand, with equal chance. */
export function randomPlay(hand: number, random: Random): number {
  const size = count(hand)
  for (;;) {
    const up = anyCard(hand, size, random)
    const down = anyCard(hand & ~(1 << up), size - 1, random)
    if (mayGoTogether(up, down)) return playOf(up, down)
  }
}

export const randomBot =
  (random: Random): Answerer =>
  (state) =>
    state.ask === 'play' ? randomPlay(state.hands[seatToAct(state)], random) : defaultChoice(state)
