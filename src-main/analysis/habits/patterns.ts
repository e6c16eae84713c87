import { PREY_SPECIES, type Species } from '@shared/game/cards'
import type { HabitId } from '@shared/record/habits'
import { answer, copyState, downOf, NONE, resolveChoices, seatOf, seatToAct, upOf, type GameState } from '../../engine'
import type { Table } from './table'

// A pattern says what a choice looks like, never whether it is good. That comes from the review's grades.

export interface Pattern {
  /** How far an answer goes the habit's way. Undefined where the habit has no bearing. */
  measure(table: Table, option: number): number | boolean | undefined
  /** It is about which of two cards is shown, so only a loss to the same two cards the other way up counts. */
  isAboutSides?: boolean
}

type Two = [up: number, down: number]

const ofPlay = (measure: (table: Table, cards: Two) => number | boolean | undefined): Pattern => ({
  measure: (table, option) => (table.state.ask === 'play' ? measure(table, [upOf(option), downOf(option)]) : undefined),
})

const ofSides = (measure: (table: Table, cards: Two) => number | boolean): Pattern => ({
  ...ofPlay((table, cards) => (table.isLast ? undefined : measure(table, cards))),
  isAboutSides: true,
})

const rushes = (species: Species) => ofPlay((table, cards) => table.count(cards, species))
const hoards = (species: Species) => ofPlay((table, cards) => -table.count(cards, species))

/** The slot that a bat lands on. Any other answer to a bat, such as keeping it off, has no target. */
const ofBat = (
  measure: (state: GameState, target: number, isOwn: boolean) => number | boolean | undefined,
): Pattern => ({
  measure: ({ state }, target) =>
    state.ask === 'bat' && (state.played[target] ?? NONE) !== NONE
      ? measure(state, target, seatOf(target) === seatToAct(state))
      : undefined,
})

/** The points of the meal that an answer picks: a plant, the warthog's kind, or an animal. */
function mealPoints(state: GameState, option: number): number {
  const { points, meat } = state.rules
  if (state.ask === 'plant') return points[option] ?? 0
  if (state.ask !== 'warthog') return meat[state.played[option]] ?? 0
  const after = copyState(state)
  answer(after, option)
  resolveChoices(after, { until: ({ actor }) => actor !== state.actor })
  return after.points[seatToAct(state)]
}

const SURPRISES: readonly Species[] = ['tiger', 'vulture', 'bat', 'snake']

/** Of two that explain the same losses equally well, the earlier is named, so the narrower come first. */
export const PATTERNS: Readonly<Record<HabitId, Pattern>> = {
  'strong-prey-after-tiger': ofPlay((table, cards) =>
    table.showing('tiger').length > 0 ? table.prey(cards).some(table.isChoicestPrey) : undefined,
  ),
  'prey-after-tiger': ofPlay((table, cards) => {
    const tigers = table.showing('tiger')
    if (tigers.length === 0) return undefined
    const prey = table.prey(cards)
    return prey.length + 2 * prey.filter((card) => table.strength(card) <= table.strongest(tigers)).length
  }),
  'prey-beside-own-tiger': ofPlay((table, cards) => table.count(cards, 'tiger') > 0 && table.prey(cards).length > 0),
  'prey-at-bait': ofPlay((table, cards) => table.prey(cards).filter((card) => table.isBaited(card)).length),
  'prey-after-vulture': ofPlay((table, cards) =>
    table.showing('vulture').length > 0 ? table.prey(cards).length : undefined,
  ),
  'strongest-after-snake': ofPlay((table, cards) =>
    table.showing('snake').length > 0 ? table.topsTheTable(cards) : undefined,
  ),
  'strongest-beside-own-snake': ofPlay((table, cards) => table.count(cards, 'snake') > 0 && table.topsTheTable(cards)),
  'queues-behind': ofPlay((table, cards) => table.grazers(cards).filter((card) => table.isBehind(card)).length),
  'grazes-on-nothing': ofPlay(
    (table, cards) => table.grazers(cards).filter((card) => table.meals(card)[0] <= 0).length,
  ),
  'passes-richest-plant': ofPlay(
    (table, cards) => !table.grazers(cards).some((card) => table.meals(card)[0] >= table.richest),
  ),
  'tiger-without-prey': ofPlay((table, cards) =>
    table.showing(...PREY_SPECIES).length === 0 ? table.count(cards, 'tiger') : undefined,
  ),
  'vulture-without-bait': ofPlay((table, cards) => (table.hasBait ? undefined : table.count(cards, 'vulture'))),
  'lets-prey-go': ofPlay((table, cards) =>
    table.showing(...PREY_SPECIES).length > 0 ? table.count(cards, 'tiger') === 0 : undefined,
  ),
  // The weaker its escort, the longer a cub waits.
  'wastes-cub': ofPlay((table, cards) => (table.count(cards, 'cub') > 0 ? 1 / (1 + table.strongest(cards)) : 0)),
  'pairs-too-often': ofPlay((table, cards) => table.isPair(cards)),
  'avoids-pairs': ofPlay((table, cards) => !table.isPair(cards)),
  'shows-strongest-in-hand': ofPlay((table, [up]) => table.strength(up) >= table.strongest(table.hand)),
  'strongest-first': ofPlay((table, [up, down]) => table.strength(up) + table.strength(down)),
  'weakest-first': ofPlay((table, [up, down]) => -table.strength(up) - table.strength(down)),
  'rushes-elephant': rushes('elephant'),
  'rushes-buffalo': rushes('buffalo'),
  'rushes-monkey': rushes('monkey'),
  'rushes-warthog': rushes('warthog'),
  'rushes-tiger': rushes('tiger'),
  'rushes-bat': rushes('bat'),
  'rushes-snake': rushes('snake'),
  'hoards-elephant': hoards('elephant'),
  'hoards-buffalo': hoards('buffalo'),
  'hoards-monkey': hoards('monkey'),
  'hoards-warthog': hoards('warthog'),
  'hoards-tiger': hoards('tiger'),
  'hoards-vulture': hoards('vulture'),
  'hoards-bat': hoards('bat'),
  'hoards-snake': hoards('snake'),
  'hoards-cub': hoards('cub'),
  'shows-stronger': ofSides((table, [up, down]) => table.strength(up) > table.strength(down)),
  'shows-weaker': ofSides((table, [up, down]) => table.strength(up) < table.strength(down)),
  'shows-prey': ofSides((table, cards) => table.prey(cards).includes(cards[0])),
  'shows-surprise': ofSides((table, [up]) => SURPRISES.includes(table.species(up))),
  'poorer-food': {
    measure: ({ state }, option) =>
      state.ask === 'play' || state.ask === 'bat' ? undefined : -mealPoints(state, option),
  },
  'bats-own-animal': ofBat((_state, _target, isOwn) => isOwn),
  'bats-weaker-rival': ofBat(({ strength }, target, isOwn) => (isOwn ? undefined : -strength[target])),
  'bats-strongest-rival': ofBat(({ strength }, target, isOwn) => (isOwn ? undefined : strength[target])),
}
