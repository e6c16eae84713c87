import { CLAUSE_IDS } from '@shared/game/clauses'
import { newLearner } from '@shared/settings/learner'
import { DEFAULT_OPTIONS } from '@shared/game/options'
import { expect, test } from 'vitest'
import { chapterNamed, courseFor, withLesson } from '.'

test('each clause is taught by one chapter', () => {
  const taught = courseFor(DEFAULT_OPTIONS).flatMap(({ teaches }) => teaches)
  expect(taught.sort()).toEqual([...CLAUSE_IDS].sort())
})

test('the coach skips the rules of a chapter once all its lessons are finished', () => {
  const chapter = chapterNamed('laying', DEFAULT_OPTIONS)
  const [first, second] = chapter.pages.filter((page) => 'question' in page)
  const begun = withLesson(newLearner(0), chapter, first.id)
  expect(begun.coached).toEqual([])
  expect(withLesson(begun, chapter, second.id).coached).toEqual(['play.two-cards', 'play.reveal'])
})
