import isEqual from 'fast-deep-equal'
import { CHECK_ROUNDS, PATH, type ChapterSummary, type learnRoutes, type Overview, type Task } from '@shared/api/learn'
import { CLAUSE_IDS } from '@shared/game/clauses'
import type { CheckedParamsOf } from '@shared/api'
import type { Verdict } from '@shared/api/exercise'
import type { Learner } from '@shared/settings/learner'
import { asProblem } from '@shared/text/problem'
import { chapterNamed, courseFor, lessonKey, withLesson } from '../../tutor/course'
import { isLesson, type Chapter } from '../../tutor/course/lesson'
import { BASICS } from '../../tutor/course/basics'
import { STRATEGY } from '../../tutor/course/strategy'
import { pathPages, pathQuiz, pathSummary, withRound } from '../../tutor/path'
import { masteryOf, nextClause, withScore } from '../../tutor/mastery'
import { houseRules, type Handlers, type TableServices } from '../table-services'
import { Random } from '../../engine'
import { lessonQuiz, pagesOf } from '../../tutor/chapters'
import { findDrill } from '../../tutor/drills'
import { checkQuiz } from '../../tutor/drills/check'
import { withRounds, type House } from '../../tutor/position'
import { firstExercise, judge, resume, type Quiz } from '../../tutor/quiz'

const houseOf = (services: TableServices): House => withRounds(houseRules(services))

function overviewOf(services: TableServices): Overview {
  const { current, learners } = services.progress
  function summaryOf(chapter: Chapter): ChapterSummary {
    const { id, title, picture } = chapter
    const lessons = chapter.pages.filter(isLesson).map((lesson) => lesson.id)
    const finished = lessons.filter((lesson) => current.lessons.includes(lessonKey(id, lesson)))
    return { id, title, picture, quickStart: BASICS.includes(chapter), lessons: lessons.length, finished }
  }
  return {
    learners: learners.map(({ id, name }) => ({ id, name })),
    current: current.id,
    path: pathSummary(current),
    chapters: courseFor(houseOf(services).options).map(summaryOf),
    strategy: STRATEGY.map(summaryOf),
    mastery: Object.fromEntries(
      CLAUSE_IDS.map((clause) => [clause, masteryOf(current, clause)]),
    ) as Overview['mastery'],
    bestCheck: current.bestCheck,
  }
}

const newSeed = (): number => Math.floor(Math.random() * 2 ** 31)

const WORK_MS = 10
let pausedAt = 0

/** Lets other work in now and then. A timer after every deal would take longer than the search. */
async function pause(): Promise<void> {
  if (performance.now() - pausedAt < WORK_MS) return
  await new Promise((resolve) => setTimeout(resolve))
  pausedAt = performance.now()
}

function makeQuiz(task: Task, house: House): Quiz | Promise<Quiz> {
  if (task.kind === 'lesson' && task.chapter === PATH) return pathQuiz(task.lesson, house)
  if (task.kind === 'lesson') return lessonQuiz(chapterNamed(task.chapter, house.options), task.lesson, house)
  return task.kind === 'drill'
    ? findDrill(task.clause, task.seed, house, pause)
    : checkQuiz(task.seed, task.round, house)
}

/** A drill scores its first try. A lesson is finished by any right answer. Slips there and in the check go to the drills. */
function afterAnswer(
  learner: Learner,
  { task, attempt }: CheckedParamsOf<'learn.answer'>,
  { mistake, next }: Verdict,
  house: House,
): Learner {
  if (task.kind === 'drill')
    return attempt === 'again' ? learner : withScore(learner, task.clause, !mistake && attempt === 'first')
  if (mistake) {
    const isCounted = attempt === 'again' && masteryOf(learner, mistake.clause).level === 'weak'
    return isCounted ? learner : withScore(learner, mistake.clause, false)
  }
  if (task.kind !== 'lesson' || next) return learner
  if (task.chapter === PATH) return withRound(learner, task.lesson)
  return withLesson(learner, chapterNamed(task.chapter, house.options), task.lesson)
}

export function learnHandlers(services: TableServices): Handlers<typeof learnRoutes> {
  const { progress, windows, report } = services
  progress.onChange(() => windows.tellAll('learn.changed', overviewOf(services)))
  // A drill can take seconds to find, and each answer to it needs it again.
  let latest: { task: Task; house: House; quiz: Quiz | Promise<Quiz> } | undefined
  function quizOf(task: Task, house: House) {
    if (!latest || !isEqual([task, house], [latest.task, latest.house]))
      latest = { task, house, quiz: makeQuiz(task, house) }
    return latest.quiz
  }
  const assign = async <Kind extends Task>(task: Kind) => ({
    task,
    exercise: firstExercise(await quizOf(task, houseOf(services))),
  })
  const done = () => null

  return {
    'learn.overview': () => overviewOf(services),
    'learn.chapter': ({ id }) => {
      const house = houseOf(services)
      return id === PATH ? pathPages(house) : pagesOf(chapterNamed(id, house.options), house)
    },
    'learn.drill': ({ previous, clause = nextClause(progress.current, new Random(newSeed()), previous) }) =>
      assign({ kind: 'drill', clause, seed: newSeed() }),
    'learn.check': () => {
      const seed = newSeed()
      return Promise.all(Array.from({ length: CHECK_ROUNDS }, (_, round) => assign({ kind: 'check', seed, round })))
    },
    'learn.finishCheck': ({ clean }) =>
      progress.change((learner) => ({ ...learner, bestCheck: Math.max(clean, learner.bestCheck ?? 0) })).then(done),
    'learn.answer': async (params) => {
      const house = houseOf(services)
      const verdict = judge(await quizOf(params.task, house), params.answers)
      const { current } = progress
      const learner = afterAnswer(current, params, verdict, house)
      // A full disk is reported, and the lesson goes on.
      if (learner !== current) await progress.change(() => learner).catch((error) => report(asProblem(error)))
      return verdict
    },
    'learn.resume': async ({ task, answers }) => ({
      task,
      ...resume(await quizOf(task, houseOf(services)), answers),
    }),
    'learners.add': ({ name }) => progress.add(name).then(done),
    'learners.choose': ({ id }) => progress.choose(id).then(done),
    'learners.rename': ({ id, name }) => progress.rename(id, name).then(done),
    'learners.remove': ({ id }) => progress.remove(id).then(done),
  }
}
