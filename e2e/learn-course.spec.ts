import type { Page } from '@playwright/test'
import type { Language } from '@shared/text/text'
import { lessonQuiz, pagesOf } from '../src-main/tutor/chapters'
import { courseFor } from '../src-main/tutor/course'
import { STRATEGY } from '../src-main/tutor/course/strategy'
import { STANDARD } from '../src-main/tutor/position'
import { answersTo } from '../src-main/tutor/questions/answers'
import { judge } from '../src-main/tutor/quiz'
import { expect, test } from './support/fixtures'
import { byKeyboard, byMouse, give, testId, type Hands } from './support/learner'
import { goTo } from './support/window'

const COURSE = courseFor(STANDARD.options)

/** Makes one mistake in each chapter, and gives the last of every exercise's right answers, which is seldom the model one. */
async function takeChapter(page: Page, press: Hands, language: Language, chapter: (typeof COURSE)[number]) {
  let hasSlipped = false
  for (const [index, shown] of pagesOf(chapter, STANDARD).entries()) {
    if (index > 0) await press(testId('next'))
    await expect(page.getByTestId('lesson')).toHaveAttribute('data-page', `${chapter.id}/${shown.id}`)
    if (shown.kind !== 'lesson') {
      await expect(page.getByTestId('tell')).toHaveText(shown.tell[language])
      continue
    }
    const { input, prompt } = shown.exercise
    const quiz = lessonQuiz(chapter, shown.id, STANDARD)
    const judged = [...answersTo(input)].map((answer) => ({ answer, ...judge(quiz, [answer]) }))
    await expect(page.getByTestId('question')).toHaveText(prompt[language])

    const wrong = judged.find(({ mistake }) => mistake)
    if (!hasSlipped && input.kind !== 'order') {
      hasSlipped = true
      await give(press, input, wrong.answer)
      await expect(page.getByTestId('mistake')).toContainText(wrong.mistake.text[language])
      await expect(page.getByTestId('mistake').getByTestId('quoted-rule')).toHaveAttribute(
        'data-clause',
        wrong.mistake.clause,
      )
      if (wrong.moments.length > 0) await press(testId('again'))
    }
    await give(press, input, judged.filter(({ mistake }) => !mistake).at(-1).answer)
    await expect(page.getByTestId('right')).toBeVisible()
  }
  await expect(page.getByTestId('chapter-finished')).toBeVisible()
}

for (const [language, way, hands] of [
  ['zh-TW', 'in Chinese by mouse', byMouse],
  ['en', 'in English by keyboard alone', byKeyboard],
] as const) {
  test(`a learner finishes the whole course ${way}`, async ({ launch }) => {
    test.setTimeout(480_000)
    const { page } = await launch({ language })
    const press = hands(page)
    await press('header a[href="#/learn"]')
    await press('[data-chapter=goal]')

    for (const chapter of COURSE) {
      await takeChapter(page, press, language, chapter)
      await press(testId('next'))
    }

    await expect(page).toHaveURL(/#\/learn\/check$/)
    await press(testId('to-course'))
    await expect(page.locator('[data-chapter][data-done=true]')).toHaveCount(COURSE.length)
  })
}

test('strategy chapters lead one to the next, by keyboard, and are remembered', async ({ launch }) => {
  const { page } = await launch()
  const press = byKeyboard(page)
  await goTo(page, '/learn/counting')
  for (const chapter of STRATEGY.slice(-2)) {
    await expect(page.getByTestId('lesson')).toContainText('In bot games')
    await takeChapter(page, press, 'en', chapter)
    await press(testId('next'))
  }
  await expect(page.locator('[data-chapter][data-done=true]')).toHaveCount(2)
})
