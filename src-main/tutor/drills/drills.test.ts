import { describe, expect, it } from 'vitest'
import { CHECK_ROUNDS } from '@shared/api/learn'
import { CLAUSE_IDS } from '@shared/game/clauses'
import type { Answer, Exercise } from '@shared/api/exercise'
import { Random } from '../../engine'
import { STANDARD } from '../position'
import { riddleOf, settingOf } from '../questions'
import { answersTo } from '../questions/answers'
import { firstExercise, judge } from '../quiz'
import { DRILLS } from './recipes'
import { DOUBLED, mixedHouses, OTHER_OPTIONS, SOUR, TOPSY_TURVY } from '../testing/houses'
import { drillQuiz, findDrill } from '.'
import { checkQuiz } from './check'

const HOUSES = Object.entries({ STANDARD, DOUBLED, TOPSY_TURVY, OTHER_OPTIONS, SOUR })
const SEEDS = [1, 2, 3, 4, 5, 6]

describe.each(HOUSES)('with %s', (_, house) => {
  const seeds = SEEDS.slice(0, house === STANDARD ? 3 : 1)

  it.each(CLAUSE_IDS)('a drill of %s can be solved, and failed by breaking that clause', (clause) => {
    for (const seed of seeds) {
      const quiz = drillQuiz(clause, seed, house)
      const setting = settingOf(quiz.position, quiz.house)
      const riddle = riddleOf(quiz.questions(setting.run)[0], setting)
      if (!riddle) throw new Error('the question does not come up')
      expect(judge(quiz, [firstExercise(quiz).solution]).mistake).toBeUndefined()
      const broken = [...answersTo(riddle.input, 3)].map((answer) => riddle.judge(answer).mistake?.clause)
      expect(broken).toContainEqual(DRILLS[clause].isFree?.(house.options) ? expect.any(String) : clause)
    }
  })

  it('a whole round can be resolved with any right answers, and every step is shown once', () => {
    const random = new Random(7)
    for (const seed of seeds) {
      for (let round = 0; round < CHECK_ROUNDS; round++) {
        const quiz = checkQuiz(seed, round, house)
        const answers: Answer[] = []
        const shown = []
        for (let exercise: Exercise | undefined = firstExercise(quiz); exercise;) {
          const { input, solution } = exercise
          const guesses = input.kind === 'pick' ? random.shuffle([...answersTo(input, 1)]).slice(0, 3) : []
          answers.push(guesses.find((guess) => !judge(quiz, [...answers, guess]).mistake) ?? solution)
          const verdict = judge(quiz, answers)
          expect(verdict.mistake).toBeUndefined()
          shown.push(...verdict.moments)
          exercise = verdict.next
        }
        const last = shown[shown.length - 1]
        const gained = last.frame.seats.map((_, seat) =>
          shown.reduce((sum, { step }) => sum + (step.gain?.seat === seat ? step.gain.points : 0), 0),
        )
        expect(last.step.kind).toBe('cleanup')
        expect(last.frame.seats.map(({ points }) => points)).toEqual(gained)
        expect(gained).toHaveLength(round + 2)
      }
    }
  })
})

it.each(CLAUSE_IDS)('deals fresh positions for %s, and the same one for one seed', (clause) => {
  const dealt = (seed: number) => JSON.stringify(drillQuiz(clause, seed, STANDARD).position)
  expect(new Set(SEEDS.map(dealt)).size).toBe(SEEDS.length)
  expect(dealt(1)).toBe(dealt(1))
})

it.each(['end.decks', 'end.plants', 'play.reveal', 'vulture.strike'] as const)(
  'does not always give %s one answer',
  (clause) => {
    const answers = Array.from(
      { length: 20 },
      (_, seed) => firstExercise(drillQuiz(clause, seed, STANDARD)).solution[0],
    )
    expect(new Set(answers).size).toBe(2)
  },
)

it('drills with the store’s own cards', () => {
  const { frame, standIns, notice } = firstExercise(drillQuiz('elephant.eat', 1, DOUBLED))
  expect(frame.queue[0].strength).toBeGreaterThanOrEqual(14)
  expect({ standIns, notice }).toEqual({ standIns: false, notice: undefined })
})

it('brings every special card and a pair into each check', () => {
  const plays = Array.from({ length: CHECK_ROUNDS }, (_, round) => checkQuiz(5, round, STANDARD).position.seats).flat()
  const species = plays.map(({ up, down }) => [up, down].map((name) => name?.split(' ')[0]))
  expect(species.flat()).toEqual(expect.arrayContaining(['tiger', 'bat', 'snake', 'cub', 'warthog', 'vulture']))
  expect(species.filter(([up, down]) => up === down)).toHaveLength(2)
})

it('a box whose tigers always feed first gets stand-ins for feed.leave, with a pause before every deal', async () => {
  const house = { ...STANDARD, cards: { ...STANDARD.cards, tiger: { strength: [11, 12, 13] } } }
  let pauses = 0
  const exercise = firstExercise(await findDrill('feed.leave', 1, house, async () => pauses++))
  expect(exercise).toEqual(firstExercise(drillQuiz('feed.leave', 1, house)))
  expect(exercise.notice?.en).toContain('stand-in')
  expect(pauses).toBeGreaterThan(300)
})

it('every drill is played by the store’s options, in any combination', () => {
  const departing = [OTHER_OPTIONS, ...mixedHouses(6)].flatMap((house, seed) =>
    CLAUSE_IDS.filter((clause) => drillQuiz(clause, seed, house).notice).map((clause) => `${clause} ${seed}`),
  )
  expect(departing).toEqual([])
}, 60_000)
