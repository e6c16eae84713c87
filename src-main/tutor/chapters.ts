import type { Page } from '@shared/api/learn'
import { Problem } from '@shared/text/problem'
import type { Scene } from '@shared/game/timeline'
import { say } from '@shared/text/text'
import { isLesson, type Chapter, type Demonstration, type Lesson } from './course/lesson'
import type { House } from './position'
import { riddleOf, settingOf, type Question } from './questions'
import { answersTo } from './questions/answers'
import { fitPosition, playScene, plotOf, type Point } from './scene'
import { firstExercise, trimmed, type Quiz } from './quiz'

/** A lesson makes its point while the same mistakes can be made, and right answers lead to the same things. */
const pointOf =
  (question: Question): Point =>
  (position, house) => {
    const setting = settingOf(position, house)
    const riddle = riddleOf(question, setting)
    if (!riddle) return 'not asked'
    const outcomes = [...answersTo(riddle.input)].map((answer) => {
      const { mistake, played } = riddle.judge(answer)
      return mistake ? `${mistake.id} ${mistake.clause}` : plotOf(played.run.moments)
    })
    return [...new Set(outcomes)].sort().join()
  }

export function lessonQuiz(chapter: Chapter, id: string, house: House): Quiz {
  const lesson = chapter.pages.filter(isLesson).find((other) => other.id === id)
  if (!lesson) throw new Problem('no-lesson', say(`This chapter has no lesson "${id}".`, `這一章沒有「${id}」這一題。`))
  const { position, question, prompt, hint } = lesson
  return {
    ...fitPosition(position, house, pointOf(question)),
    questions: () => [question],
    prompt,
    hint,
    showsForage: chapter.showsForage,
    playsOn: position.from !== 'setup',
  }
}

/** A demonstration opens on cards that are already turned over, unless it is about laying them. */
function demonstrate({ position }: Demonstration, { showsForage }: Chapter, house: House): Scene {
  const scene = playScene(position, house)
  const [first, ...rest] = trimmed(scene.moments, showsForage)
  return first.step.kind === 'reveal'
    ? { ...scene, opening: first.frame, moments: rest }
    : { ...scene, moments: [first, ...rest] }
}

function pageOf(page: Demonstration | Lesson, chapter: Chapter, house: House): Page {
  return isLesson(page)
    ? {
        kind: 'lesson',
        id: page.id,
        exercise: firstExercise(lessonQuiz(chapter, page.id, house)),
        praise: page.praise,
      }
    : {
        kind: page.anatomy ? 'anatomy' : 'demonstration',
        id: page.id,
        tell: page.tell,
        evidence: page.evidence,
        scene: demonstrate(page, chapter, house),
      }
}

export const pagesOf = (chapter: Chapter, house: House): Page[] =>
  chapter.pages.map((page) => pageOf(page, chapter, house))
