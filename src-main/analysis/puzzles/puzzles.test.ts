import { expect, test } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { isHidden } from '@shared/game/cards'
import { DEFAULT_OPTIONS, OPTION_VALUES } from '@shared/game/options'
import { PUZZLE_THEMES } from '@shared/settings/puzzles'
import { count, Random, seatToAct } from '../../engine'
import { randomGame } from '../bots/random-game'
import { DecisionPoints } from '../review/decisions'
import { nameChoice } from '../search/choices'
import { actorView, optionsAt } from '../search/view'
import { inline } from '../testing/pools'
import { withOtherSecrets } from '../testing/secrets'
import { reviewSeat } from '../workers/review'
import { feedbackOn } from './feedback'
import { mineGame, themesAfter } from './mine'
import { suspectsIn } from './mistakes'
import { answerNamed, puzzleText, readPuzzle, writable } from './position'
import { ratePuzzle } from './puzzle'

const otherRules = {
  ...DEFAULT_OPTIONS,
  ...Object.fromEntries(Object.entries(OPTION_VALUES).map(([name, values]) => [name, values.at(-1)])),
}
const names = (view) => optionsAt(view).map((option) => JSON.stringify(nameChoice(view, option).choice))

test.each([
  [2, DEFAULT_OPTIONS],
  [4, DEFAULT_OPTIONS],
  [3, otherRules],
  [5, otherRules],
])('with %i players, a text asks the same question, and tells no secret', (players, options) => {
  for (const seed of [1, 2]) {
    const record = randomGame(players, seed, { options })
    const turns = writable(new DecisionPoints(record).decisions).filter((turn) => turn.options.length > 1)
    expect(turns.some(({ state }) => state.revealed)).toBe(true)
    for (const { state } of turns) {
      const text = puzzleText(state, record)
      const { view } = readPuzzle(text)
      expect([view.ask, view.actor, view.points], text).toEqual([state.ask, state.actor, state.points])
      expect(names(view).sort(), text).toEqual(names(actorView(state)).sort())
      expect(puzzleText(withOtherSecrets(state, new Random(seed)), record)).toBe(text)
    }
  }
})

test('a mined puzzle has the box and rules given, passes its solutions alone, and plays out every answer', () => {
  const house = { cards: { ...STAND_INS, tiger: { strength: [5, 7, 9] } }, options: otherRules }
  const [puzzle] = [0, 1].flatMap((game) => mineGame({ ...house, seed: 1, game, themes: PUZZLE_THEMES }) ?? [])
  const { record, view } = readPuzzle(puzzle.text)
  expect(record).toMatchObject(house)

  const [rated, tempting] = [ratePuzzle(puzzle), answerNamed(view, puzzle.tempting)]
  const all = rated.map(({ option }) => feedbackOn(view, rated, option, tempting))
  expect(all.filter(({ passed }) => passed).map(({ answer }) => answer.option.choice)).toEqual(puzzle.solutions)
  expect(all[0].tempting.idea.theme).toBe(puzzle.theme)
  for (const { passed, answer, best, moments } of all) {
    if (!passed) expect([answer.idea, best]).toEqual([expect.anything(), undefined])
    const rivals = moments.flatMap(({ frame }) => frame.seats.filter((_, seat) => seat !== seatToAct(view)))
    expect(rivals.length).toBeGreaterThan(0)
    expect(rivals.flatMap(({ hand }) => hand).every(isHidden)).toBe(true)
  }
})

test('a theme waits while it has more than its share', () => {
  const [first, ...others] = PUZZLE_THEMES
  const of = (themes) => themesAfter(themes.map((theme) => ({ theme })))
  expect(of([first])).toEqual(others)
  expect(of(PUZZLE_THEMES.slice(0, 8))).toContain(first)
})

test('a mistake from a game without hands needs its review, and is set with the likely hand', async () => {
  const game = randomGame(2, 1)
  const nodes = game.nodes.map((node) => (node.kind === 'draw' ? { ...node, hands: [[], []] } : node))
  const record = { ...game, nodes }
  expect(suspectsIn(record, 0).filter(({ inferred }) => inferred)).toEqual([])

  const { decisions } = await reviewSeat(record, 0, { seed: 1, samples: 30 }, { pool: inline })
  const suspects = suspectsIn(record, 0, decisions).filter(({ inferred }) => inferred)
  expect(suspects.length).toBeGreaterThan(0)
  for (const { text, tempting } of suspects) {
    const { view } = readPuzzle(text)
    expect([count(view.hands[0]), answerNamed(view, tempting)]).toEqual([6, expect.any(Number)])
  }
})
