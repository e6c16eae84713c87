import type { Answer, Exercise } from '@shared/api/exercise'
import { isHidden, SPECIES } from '@shared/game/cards'
import type { Moment } from '@shared/game/timeline'
import { OPTION_NAMES, OPTION_VALUES } from '@shared/game/options'
import { describe, expect, it } from 'vitest'
import { STANDARD, type House } from '../position'
import { answersTo } from '../questions/answers'
import { judge } from '../quiz'
import { DOUBLED, mixedHouses, OTHER_OPTIONS, SHORT_AND_SOUR, TOPSY_TURVY } from '../testing/houses'
import { pathPages, pathQuiz } from '.'

type Choose = (exercise: Exercise, isRight: (answer: Answer) => boolean) => Answer

const modelAnswer: Choose = ({ solution }) => solution
const lastRightAnswer: Choose = ({ input }, isRight) => [...answersTo(input, 2)].reverse().find(isRight) ?? []

/** Each round, as a learner meets it who gives right answers. */
function takePath(house: House, choose = modelAnswer) {
  return pathPages(house).flatMap((page) => {
    if (page.kind !== 'lesson') return []
    const quiz = pathQuiz(page.id, house)
    const answers: Answer[] = []
    const moments: Moment[] = []
    const questions: Exercise[] = []
    for (let exercise: Exercise | undefined = page.exercise; exercise;) {
      questions.push(exercise)
      answers.push(choose(exercise, (answer) => !judge(quiz, [...answers, answer]).mistake))
      const verdict = judge(quiz, answers)
      moments.push(...verdict.moments)
      exercise = verdict.next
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

it('has a wrong answer to every question but the laying of cards', () => {
  takePath(STANDARD, ({ input, prompt, solution }, isRight) => {
    if (input.kind !== 'play') expect([...answersTo(input, 2)].every(isRight), prompt.en).toBe(false)
    return solution
  })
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
    it('is one game, also with other right answers than the model ones', () => {
      const rounds = takePath(house, lastRightAnswer)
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

it.each(OPTION_NAMES)('tells a store’s own reading of %s, and plays by it', (name) => {
  const options = { ...STANDARD.options, [name]: OPTION_VALUES[name][1] }
  const told = ({ round, praise, questions }: (typeof ROUNDS)[number]) => [
    round?.tips,
    praise,
    questions.map(({ rule }) => rule),
  ]
  const rounds = takePath({ ...STANDARD, options })
  expect(rounds[0].exercise.options).toEqual(options)
  expect(rounds.map(told)).not.toEqual(ROUNDS.map(told))
})

it('plays by any combination of options', () => {
  for (const house of mixedHouses(6)) expect(pathQuiz('snake', house).house).toEqual(house)
})
