import type { Answer, Exercise } from '@shared/api/exercise'
import { isHidden, SPECIES } from '@shared/game/cards'
import type { Moment } from '@shared/game/timeline'
import { describe, expect, it } from 'vitest'
import { STANDARD, type House } from '../position'
import { answersTo } from '../questions/answers'
import { judge } from '../quiz'
import { DOUBLED, OTHER_OPTIONS, SHORT_AND_SOUR, TOPSY_TURVY } from '../testing/houses'
import { pathPages, pathQuiz } from '.'

/** Each round, as a learner meets it who gives the first or the last of every question's right answers. */
function takePath(house: House, nth: 0 | -1 = 0) {
  return pathPages(house).flatMap((page) => {
    if (page.kind !== 'lesson') return []
    const quiz = pathQuiz(page.id, house)
    const answers: Answer[] = []
    const moments: Moment[] = []
    const questions: { exercise: Exercise; wrong: number }[] = []
    for (let exercise: Exercise | undefined = page.exercise; exercise; exercise = judge(quiz, answers).next) {
      const all = [...answersTo(exercise.input)]
      const right = all.filter((answer) => !judge(quiz, [...answers, answer]).mistake)
      questions.push({ exercise, wrong: all.length - right.length })
      answers.push(right.at(nth) ?? [])
      moments.push(...judge(quiz, answers).moments)
    }
    return { ...page, moments, questions }
  })
}

const ROUNDS = takePath(STANDARD)
const MOMENTS = ROUNDS.flatMap(({ moments }) => moments)

it('has the learner play all nine animals', () => {
  const laid = MOMENTS.flatMap(({ frame: { seats } }) => [seats[0].up?.card, seats[0].down?.card])
  expect(new Set(laid.flatMap((card) => (card && !isHidden(card) ? card.species : [])))).toEqual(new Set(SPECIES))
})

it.each(['pair.form', 'pair.safe', 'tie.seat', 'harvest.first', 'round.forage'])('uses %s', (clause) => {
  expect(MOMENTS.flatMap(({ step }) => step.rules)).toContain(clause)
})

it('asks something in every round that can be got wrong', () => {
  for (const { id, questions } of ROUNDS)
    expect(Math.max(...questions.map(({ wrong }) => wrong)), id).toBeGreaterThan(0)
})

it('keeps the rival’s hand and face-down card hidden while the learner chooses', () => {
  for (const { exercise } of ROUNDS) {
    const { hand, down } = exercise.frame.seats[1]
    expect([...hand, ...(down ? [down.card] : [])].every(isHidden)).toBe(true)
  }
})

describe.each(Object.entries({ STANDARD, DOUBLED, TOPSY_TURVY, OTHER_OPTIONS, SHORT_AND_SOUR }))(
  'with %s',
  (_, house) => {
    it.each([0, -1] as const)('is one game, whichever right answers are given (%i)', (nth) => {
      const rounds = takePath(house, nth)
      const points = (seats: readonly { points: number }[] = []) => seats.map((seat) => seat.points)
      rounds.slice(1).forEach(({ id, exercise }, before) => {
        expect(points(exercise.frame.seats), id).toEqual(points(rounds[before].moments.at(-1)?.frame.seats))
      })
      expect(rounds.at(-1)?.moments.at(-1)?.step).toMatchObject({ kind: 'winner', winners: [0] })
    })
  },
)

it('uses the store’s cards where every round still makes its point, and says so where not', () => {
  expect(takePath(DOUBLED)[0].exercise).toMatchObject({ standIns: false, notice: undefined })
  expect(takePath(TOPSY_TURVY)[0].exercise).toMatchObject({ standIns: true, notice: expect.anything() })
})

it('teaches the store’s options', () => {
  const tips = (house: House) => JSON.stringify(pathPages(house).map(({ round }) => round?.tips))
  expect(takePath(OTHER_OPTIONS)[0].exercise.notice).toBeUndefined()
  expect(tips(OTHER_OPTIONS)).toContain('reach for a withered card')
  expect(tips(STANDARD)).toContain('reach for a harvest card')
})
