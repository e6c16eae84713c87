import type { Overview } from '@shared/api/learn'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { courseFor, lessonKey } from '../../tutor/course'
import { isLesson } from '../../tutor/course/lesson'
import { QUICK_START } from '../../tutor/course/quick-start'
import { masteryOf } from '../../tutor/mastery'
import { houseRules } from '../house-rules'
import type { Services } from '../services'

export function overviewOf(services: Services): Overview {
  const { current, learners } = services.progress
  return {
    learners: learners.map(({ id, name }) => ({ id, name })),
    current: current.id,
    chapters: courseFor(houseRules(services).options).map((chapter) => {
      const { id, title, picture } = chapter
      const lessons = chapter.pages.filter(isLesson).map((lesson) => lesson.id)
      const finished = lessons.filter((lesson) => current.lessons.includes(lessonKey(id, lesson)))
      return { id, title, picture, quickStart: QUICK_START.includes(chapter), lessons: lessons.length, finished }
    }),
    mastery: Object.fromEntries(
      CLAUSE_IDS.map((clause) => [clause, masteryOf(current, clause)]),
    ) as Overview['mastery'],
    bestCheck: current.bestCheck,
  }
}
