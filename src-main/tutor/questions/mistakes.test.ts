import { expect, it } from 'vitest'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { Random } from '../../engine'
import { lessonQuiz } from '../chapters'
import { chapterNamed, courseFor } from '../course'
import { isLesson } from '../course/lesson'
import { drillQuiz } from '../drills'
import { roundQuestions } from '../drills/round-questions'
import { position, STANDARD } from '../position'
import { DOUBLED, mixedHouses, OTHER_OPTIONS, TOPSY_TURVY } from '../testing/houses'
import { riddleOf, settingOf } from '.'
import { answersTo } from './answers'
import { CLAIMS, tableOf } from './testing/claims'

const HOUSES = [STANDARD, OTHER_OPTIONS, DOUBLED, TOPSY_TURVY]
const MIXED = mixedHouses(40)
/** By turns, the default options and a random combination. */
const houseAt = (n) => (n % 2 === 0 ? STANDARD : MIXED[(n >> 1) % MIXED.length])

/** Gives every wrong answer to the quiz's questions, and returns the explanations that are not true of the table. */
function untruths({ position, house, questions }) {
  const setting = settingOf(position, house)
  return questions(setting.run).flatMap((question) => {
    const riddle = riddleOf(question, setting)
    return [...answersTo(riddle.input)].flatMap((answer) => {
      const judged = riddle.judge(answer)
      if (!judged.mistake) return []
      const said = judged.mistake.text.en
      const table = tableOf(riddle, answer, judged, setting)
      const claims = CLAIMS.filter(([words]) => words.test(said))
      const isTrue = claims.length > 0 && claims.every(([words, holds]) => holds(table, ...words.exec(said).slice(1)))
      return isTrue ? [] : [`${said} | ${answer} | ${JSON.stringify(position)}`]
    })
  })
}

it('every wrong answer to every lesson gets a true cause', () => {
  const quizzes = [...HOUSES, ...MIXED.slice(0, 4)].flatMap((house) =>
    courseFor(house.options).flatMap((chapter) =>
      chapter.pages.filter(isLesson).map(({ id }) => lessonQuiz(chapter, id, house)),
    ),
  )
  expect(quizzes.flatMap(untruths)).toEqual([])
}, 60_000)

it('every wrong answer to a thousand drills gets a true cause', () => {
  const drill = (seed) => drillQuiz(CLAUSE_IDS[seed % CLAUSE_IDS.length], seed, houseAt(seed))
  expect(Array.from({ length: 1000 }, (_, seed) => drill(seed)).flatMap(untruths)).toEqual([])
}, 120_000)

it('so does every wrong answer in whole rounds that are crowded with pairs, ties and special cards', () => {
  const random = new Random(1)
  const tying =
    'buffalo 4 | monkey 4 | buffalo 4, buffalo 6 | monkey 5, monkey 4 | monkey 4, buffalo 4 | cub, buffalo 4'.split(
      ' | ',
    )
  const special =
    'tiger 4 | tiger 8 | bat, buffalo 6 | snake, monkey 2 | warthog 1 | vulture | vulture, buffalo 2'.split(' | ')
  const plants = ['grass 2', 'grass 3', 'grass 0 withered', 'grass 5 harvest', 'banana 2', 'banana 6 harvest', 'nut 1']
  const rounds = Array.from({ length: 200 }, (_, i) => {
    const plays = Array.from({ length: 2 + random.below(2) }, () => random.pick(i % 4 ? [...tying, ...special] : tying))
    const table = random.shuffle([...plants]).slice(random.below(8))
    const rest = { leader: random.below(plays.length), to: 'cleanup' }
    return { position: position(table.join(), plays, rest), house: houseAt(i), questions: roundQuestions }
  })
  expect(rounds.flatMap(untruths)).toEqual([])
}, 60_000)

it('does not call a buffalo the strongest beside a stronger pair', () => {
  const quiz = lessonQuiz(chapterNamed('bat-snake', STANDARD.options), 'brave-pair', STANDARD)
  expect(riddleOf({ ask: 'scare' }, settingOf(quiz.position, STANDARD)).judge([]).mistake).toMatchObject({
    text: { en: expect.stringContaining('no single animal is stronger than Red’s buffalo 5') },
    rulings: ['snake-skips-pairs'],
  })
})

it('names the pair rule where a third animal holds one back in a tie', () => {
  const table = position('grass 3', ['buffalo 5', 'monkey 5', 'buffalo 6, buffalo 5'], { leader: 2 })
  const {
    judge,
    solution: [yellow, green, red],
  } = riddleOf({ ask: 'order' }, settingOf(table, STANDARD))
  expect(judge([red, yellow, green]).mistake).toMatchObject({
    clause: 'tie.pair',
    text: { en: 'In a tie, a pair goes before a single animal of its own species.' },
  })
})
