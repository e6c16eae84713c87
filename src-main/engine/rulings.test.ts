import { expect, test } from 'vitest'
import { RULING_IDS } from '@shared/game/clauses'
import { RULEBOOK } from '@shared/words/rulebook'
import { OPTION_WORDS } from '@shared/words/rulebook/options'
import { WHOLE_ROW } from './cards'
import { finishRefill } from './refill'
import { resolved, tableOf } from './testing/round'

// A table, and all the rulings that its steps cite.
const CASES = [
  ['grass 3, nut 1 | buffalo 7 | elephant 8', ''],
  ['grass 3, nut 1 | buffalo 7, bat | elephant 8, snake', 'bat-before-snake'],
  ['grass 3 | bat, buffalo 5 | ', 'bat-must-land'],
  ['grass 3 | bat | buffalo 2', 'bat-only-weakens'],
  ['nut 1 | elephant 9, elephant 8 | snake, monkey 2', 'snake-skips-pairs'],
  ['grass 3, grass 2 | warthog 1 | warthog 1', 'warthogs-by-strength'],
  ['grass 3 | buffalo 4, monkey 4 | ', 'face-up-first'],
  ['grass 3, grass 2, grass 2 | buffalo 4, cub | buffalo 4, buffalo 5', 'cub-makes-no-pair'],
  ['grass 3 | buffalo 4, buffalo 6 | buffalo 4, buffalo 5', 'pairs-by-seat'],
  ['nut 1 | tiger 8, buffalo 2 | elephant 9', 'must-eat'],
  ['grass 0 withered, nut 1 | elephant 7 | buffalo 2', 'lone-withered'],
  ['grass 5 harvest, grass 2 | vulture | buffalo 2', 'must-take-harvest'],
  ['nut 1, banana 6 harvest | elephant 7 | ', 'harvest-keeps-diet'],
  ['nut 1 | elephant 9, tiger 8 | buffalo 4 | monkey 4', 'tied-prey-by-seat'],
  ['grass 3, banana 2 | buffalo 4, cub | ', 'cub-looks-afresh'],
  ['grass 3, grass 2, banana 4 | warthog 1 | ', 'warthog-kind'],
  ['grass 3 | warthog 1 | ', 'warthog-kind'],
  ['grass 5 harvest | vulture, buffalo 2 | ', 'one-strike'],
  ['nut 1 | vulture, buffalo 2 | elephant 9 | ', 'must-scavenge'],
  ['grass 3 | vulture | buffalo 2', 'two-player-prey'],
  ['nut 1 | tiger 8 | buffalo 2', 'any-food-forages'],
  ['grass 2 | elephant 9 | tiger 4', 'leader-stays'],
  ['grass 2, nut 2 | elephant 9 | buffalo 4', 'every-card-counts', { round: 9 }],
]

test.each(CASES)('%s rests on [%s]', (table, ruling, extra) => {
  expect([...new Set(resolved(table, extra).steps.flatMap(({ rulings = [] }) => rulings))].join()).toBe(ruling)
})

test('a round that starts with an empty plant deck rests on a ruling', () => {
  const state = tableOf('grass 2, banana 2, nut 1 | | ')
  state.turned.fill(WHOLE_ROW)
  const steps = []
  finishRefill(state, [], true, (step) => steps.push(step))
  expect(steps[0].rulings).toEqual(['empty-deck-plays-on'])
})

test('every ruling has its case, and its words in the rulebook', () => {
  const missingFrom = (ids) => RULING_IDS.filter((id) => !ids.includes(id))
  // No single step turns on the queue being built once.
  expect(missingFrom(CASES.map(([, id]) => id))).toEqual(['queue-is-fixed', 'empty-deck-plays-on'])
  const fixed = Object.values(RULEBOOK).flatMap(({ ruled = {} }) => Object.keys(ruled))
  expect(missingFrom([...fixed, ...Object.values(OPTION_WORDS).map(({ ruling }) => ruling)])).toEqual([])
})
