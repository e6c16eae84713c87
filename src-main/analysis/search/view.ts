import {
  copyState,
  defaultChoice,
  legalAnswers,
  maskOf,
  newGame,
  NONE,
  seatOf,
  seatToAct,
  type GameState,
} from '../../engine'

/**
 * A state that holds only what some seats know. A hidden hand is empty, and a hidden face-down card is `NONE`
 * beside its face-up partner. Bots and the search accept nothing else, and only this file can make one.
 */
export type View = GameState & { readonly isView: unique symbol }

const PUBLIC_FIELDS = [
  ...['ask', 'actor', 'round', 'drawn', 'leader', 'forager', 'revealed', 'past'],
  ...[
    'passedOver',
    'present',
    'paired',
    'batted',
    'hungry',
    'fed',
    'eaten',
    'turn',
    'menu',
    'bites',
    'baitTaken',
    'struck',
    'bitten',
  ],
] as const
const PUBLIC_LISTS = ['points', 'meals', 'plants', 'turned', 'landedOn', 'slotsOf', 'queue'] as const

function copyField<Field extends keyof GameState>(to: GameState, from: GameState, field: Field): void {
  to[field] = from[field]
}

export function viewOf(state: GameState, knows: (seat: number) => boolean): View {
  const view = newGame(state.rules)
  for (const field of PUBLIC_FIELDS) copyField(view, state, field)
  for (const list of PUBLIC_LISTS) view[list] = state[list].slice()

  const isSeen = (slot: number) => state.revealed || slot % 2 === 0 || knows(seatOf(slot))
  state.played.forEach((card, slot) => {
    if (card === NONE || !isSeen(slot)) return
    view.played[slot] = card
    view.strength[slot] = state.strength[slot]
  })
  state.spent.forEach((spent, seat) => {
    const down = state.played[seat * 2 + 1]
    view.spent[seat] = down === NONE || isSeen(seat * 2 + 1) ? spent : spent & ~maskOf([down])
    if (knows(seat)) view.hands[seat] = state.hands[seat]
  })
  return view as View
}

/** What the seat that has to answer knows. */
export const actorView = (state: GameState): View => viewOf(state, (seat) => seat === seatToAct(state))

/** Every card that the state knows, as in hindsight. The order of the decks is still unknown. */
export const openView = (state: GameState): View => viewOf(state, () => true)

/** What an onlooker knows. */
export const publicView = (state: GameState): View => viewOf(state, () => false)

/** A seat's view as it would be with this hand. */
export function withHand(view: View, hand: number): View {
  const state = copyState(view)
  state.hands[seatToAct(view)] = hand
  return state as View
}

/** Every legal answer. The default comes first, so that it wins a tie. */
export function optionsAt(view: View): number[] {
  const options = legalAnswers(view)
  if (view.ask === 'play') return options
  const { plantNames } = view.rules
  const usual = defaultChoice(view)
  const isUsual = (option: number) =>
    view.ask === 'plant' ? plantNames[option] === plantNames[usual] : option === usual
  return [...options.filter(isUsual), ...options.filter((option) => !isUsual(option))]
}
