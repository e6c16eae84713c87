import type { Learner } from '@shared/settings/learner'
import type { Options } from '@shared/game/options'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { playedBy } from '../position'
import { BASICS } from './basics'
import { cubAndWarthog, plants, tiger } from './feeding'
import { isLesson, type Chapter } from './lesson'
import { batAndSnake, pairs, ties } from './queueing'
import { ending, refill } from './rounds'
import { STRATEGY } from './strategy'
import { vulture } from './vulture'

const following =
  (options: Options) =>
  (chapter: Chapter): Chapter => ({
    ...chapter,
    pages: chapter.pages.map((page) => ({ ...page, position: playedBy(options, page.position) })),
  })

/** The chapters in order. Every table is played by the store's options, and the words follow them. */
export const courseFor = (options: Options): Chapter[] =>
  [
    ...BASICS,
    plants(options),
    tiger,
    ties(options),
    pairs,
    batAndSnake(options),
    cubAndWarthog(options),
    vulture(options),
    refill,
    ending,
  ].map(following(options))

export function chapterNamed(id: string, options: Options): Chapter {
  const chapter = [...courseFor(options), ...STRATEGY].find((other) => other.id === id)
  if (!chapter)
    throw new Problem('no-chapter', say(`The course has no chapter "${id}".`, `課程裡沒有「${id}」這一章。`))
  return chapter
}

/** How a learner's progress names a lesson. */
export const lessonKey = (chapter: string, lesson: string): string => `${chapter}/${lesson}`

export function withLesson(learner: Learner, chapter: Chapter, lesson: string): Learner {
  const key = lessonKey(chapter.id, lesson)
  if (learner.lessons.includes(key)) return learner
  const lessons = [...learner.lessons, key]
  const isFinished = chapter.pages.filter(isLesson).every(({ id }) => lessons.includes(lessonKey(chapter.id, id)))
  return { ...learner, lessons, coached: [...new Set([...learner.coached, ...(isFinished ? chapter.teaches : [])])] }
}
