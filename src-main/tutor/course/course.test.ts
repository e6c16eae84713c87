import { CLAUSE_IDS } from '@shared/game/clauses'
import { describe, expect, it } from 'vitest'
import { lessonQuiz, pagesOf } from '../chapters'
import { STANDARD, type House } from '../position'
import { answersTo } from '../questions/answers'
import { firstExercise, judge } from '../quiz'
import { DOUBLED, mixedHouses, OTHER_OPTIONS, SHORT_AND_SOUR, TOPSY_TURVY } from '../testing/houses'
import { chapterNamed, courseFor } from '.'
import { isLesson } from './lesson'
import { STRATEGY } from './strategy'

/** Every lesson, with the verdict on every answer that the screen can send. */
function playCourse(house: House) {
  return [...courseFor(house.options), ...STRATEGY].flatMap((chapter) =>
    chapter.pages.filter(isLesson).map(({ id }) => {
      const quiz = lessonQuiz(chapter, id, house)
      const exercise = firstExercise(quiz)
      const verdicts = [...answersTo(exercise.input)].map((answer) => judge(quiz, [answer]))
      return {
        name: `${chapter.id}/${id}`,
        quiz,
        exercise,
        right: verdicts.filter(({ mistake }) => !mistake),
        mistakes: verdicts.flatMap(({ mistake, moments }) => (mistake ? [{ ...mistake, moments }] : [])),
      }
    }),
  )
}

const LESSONS = playCourse(STANDARD)
const lesson = (name: string) => LESSONS.filter((other) => other.name === name)[0]

describe.each(Object.entries({ STANDARD, DOUBLED, TOPSY_TURVY, OTHER_OPTIONS, SHORT_AND_SOUR, ...mixedHouses(6) }))(
  'with %s',
  (_, house) => {
    it('every exercise has a right answer and a wrong one, and its solution is right', () => {
      for (const { name, quiz, exercise, right, mistakes } of house === STANDARD ? LESSONS : playCourse(house)) {
        expect(right.length, name).toBeGreaterThan(0)
        expect(mistakes.length, name).toBeGreaterThan(0)
        expect(judge(quiz, [exercise.solution]).mistake, name).toBeUndefined()
        for (const { moments } of right) expect(moments.length, name).toBeGreaterThan(0)
      }
    })
  },
)

it.each(CLAUSE_IDS)('%s is cited by a right answer, and broken by a wrong one', (clause) => {
  const cited = LESSONS.flatMap(({ right }) =>
    right.flatMap(({ moments }) => moments.flatMap(({ step }) => step.rules)),
  )
  const broken = LESSONS.flatMap(({ mistakes }) => mistakes.map((mistake) => mistake.clause))
  expect(cited).toContain(clause)
  expect(broken).toContain(clause)
})

it.each([
  ['laying/lay', 'both-down', 'play.two-cards'],
  ['order/first', 'seat-order', 'feed.order'],
  ['order/queue', 'seat-order', 'feed.order'],
  ['goal/points', 'strength-for-points', 'elephant.eat'],
  ['tiger/meat', 'strength-for-points', 'tiger.hunt'],
  ['tiger/own-monkey', 'own-prey-spared', 'tiger.hunt'],
  ['tiger/dinner-guests', 'own-prey-spared', 'tiger.hunt'],
  ['tiger/prey', 'hunts-elephant', 'tiger.hunt'],
  ['tiger/too-late', 'hunts-fed', 'feed.leave'],
  ['bat-snake/own-elephant', 'own-animal-spared', 'snake.scare'],
  ['bat-snake/two-snakes', 'snakes-twice', 'snake.once'],
  ['bat-snake/second-bat', 'bat-on-tiger', 'bat.weaken'],
  ['bat-snake/second-bat', 'two-bats', 'bat.weaken'],
  ['pairs/strength', 'pair-added', 'pair.form'],
  ['pairs/one-meal', 'pair-eats-twice', 'pair.form'],
  ['cub-warthog/no-shield', 'cub-protects', 'cub.orphan'],
  ['cub-warthog/babysitter', 'cub-alone', 'cub.escort'],
  ['plants/last-grass', 'withered-skipped', 'buffalo.eat'],
  ['plants/feast', 'harvest-refused', 'harvest.first'],
  ['cub-warthog/warthog-waits', 'warthog-early', 'feed.order'],
  ['cub-warthog/two-of-a-kind', 'warthog-mixes', 'warthog.eat'],
  ['refill/harvest', 'harvest-counted', 'plants.harvest-aside'],
  ['refill/clear', 'leftovers-cleared', 'round.cleanup'],
  ['ending/last-four', 'last-four-played', 'end.decks'],
])('%s meets the mistake %s, and lights %s', (name, id, clause) => {
  expect(lesson(name).mistakes).toContainEqual(expect.objectContaining({ id, clause }))
})

it.each([
  ['goal/feed', 2],
  ['goal/best', 1],
  ['laying/lay', 12],
  ['order/beat-them', 4],
  ['diets/no-bananas', 2],
  ['bat-snake/second-bat', 2],
  ['cub-warthog/babysitter', 4],
  ['cub-warthog/two-of-a-kind', 2],
  ['vulture/leftovers', 2],
  ['face-up/ambush', 4],
])('%s passes all of its %i right answers', (name, count) => {
  expect(lesson(name).right).toHaveLength(count)
})

it('plays out a legal answer that misses the goal, and refuses an illegal one', () => {
  const { mistakes } = lesson('bat-snake/aim')
  expect(mistakes.find(({ id }) => id === 'not-first')?.moments[0].step.kind).toBe('bat')
  expect(mistakes.find(({ id }) => id === 'bat-on-tiger')?.moments).toEqual([])
})

it('hides the queue, and a rival’s face-down card, from the question', () => {
  expect(lesson('order/queue').exercise.frame.queue).toEqual([])
  expect(lesson('order/beat-them').exercise.frame.seats[1].down?.card).toMatchObject({ hidden: true })
})

it('refuses an answer that the question does not offer', () => {
  expect(() => judge(lesson('goal/feed').quiz, [['p50']])).toThrow('does not fit')
  expect(() => judge(lesson('order/queue').quiz, [[]])).toThrow('does not fit')
})

it('opens every chapter by showing, and keeps every page short', () => {
  for (const chapter of [...courseFor(STANDARD.options), ...STRATEGY]) {
    const pages = pagesOf(chapter, STANDARD)
    expect(pages[0].kind).toBe('demonstration')
    expect(new Set(pages.map(({ id }) => id)).size).toBe(pages.length)
    for (const page of pages) {
      const words = page.kind === 'lesson' ? page.exercise.prompt : page.tell
      expect(words.en.split(' ').length, words.en).toBeLessThanOrEqual(28)
    }
  }
})

describe('a store’s own box', () => {
  const exerciseOf = (chapter: string, id: string, house: House) =>
    firstExercise(lessonQuiz(chapterNamed(chapter, house.options), id, house))

  it('is used where the lesson still makes its point', () => {
    const { input, notice, solution } = exerciseOf('goal', 'points', DOUBLED)
    expect(input).toMatchObject({ options: [{ id: '4' }, { id: '18' }, { id: '22' }] })
    expect({ notice, solution }).toEqual({ notice: undefined, solution: ['4'] })
  })

  it('gives way to the stand-ins, with a notice, where it does not', () => {
    expect(exerciseOf('tiger', 'own-monkey', TOPSY_TURVY)).toMatchObject({ standIns: true, notice: expect.anything() })
  })

  it('has its options taught, with no lesson falling back', () => {
    expect(exerciseOf('bat-snake', 'brave-pair', OTHER_OPTIONS).solution).toEqual([])
    expect(exerciseOf('vulture', 'swoop', OTHER_OPTIONS).solutionText.en).toContain('withered grass')
    const pages = courseFor(OTHER_OPTIONS.options).flatMap((chapter) => pagesOf(chapter, OTHER_OPTIONS))
    expect(pages.filter((page) => (page.kind === 'lesson' ? page.exercise : page.scene).notice)).toEqual([])
  })
})
