import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { CHECK_ROUNDS } from '@shared/api/learn'
import { checkQuiz } from '../src-main/tutor/drills/check'
import { STANDARD } from '../src-main/tutor/position'
import { firstExercise, judge } from '../src-main/tutor/quiz'
import { expect, test } from './support/fixtures'
import { byMouse, choice, followSolution, give, testId } from './support/learner'
import { goTo, settled } from './support/window'

const onTable = (name: string) => `[data-pickable][data-card="${name}"]`

async function lookAtRules(page: Page): Promise<void> {
  await page.getByTestId('tab-rules').click()
  await page.getByTestId('rule-search').waitFor()
  await page.goBack()
}

test('a wrong answer gets its own sentence, then a hint, then the solution @browser', async ({ launch }) => {
  const { page } = await launch()
  const press = byMouse(page)
  await goTo(page, '/learn/tiger')
  await press('button[data-page=prey]')

  // A card that is no answer tells its rule, and costs no try.
  await press('button[data-card="grass 3"]')
  await expect(page.getByTestId('story').getByTestId('quoted-rule')).toBeVisible()
  await expect(page.getByTestId('mistake')).toBeHidden()

  await press(onTable('elephant 7'))
  await expect(page.getByTestId('story')).toBeHidden()
  await expect(page.getByTestId('mistake')).toContainText('An elephant is far too big')
  await expect(page.getByTestId('mistake').getByTestId('quoted-rule')).toHaveAttribute('data-clause', 'tiger.hunt')
  await expect(page.locator(onTable('elephant 7'))).toHaveAttribute('data-badge', 'wrong')
  await expect(page.getByTestId('hint')).toBeHidden()

  await press(onTable('monkey 3'))
  await expect(page.getByTestId('mistake')).toContainText('There is stronger prey')
  await expect(page.getByTestId('hint')).toBeVisible()
  await lookAtRules(page)
  await expect(page.getByTestId('hint')).toBeVisible()

  await press(testId('help'))
  await expect(page.getByTestId('solution')).toContainText('Green’s buffalo 6')
  await press('[data-badge=right]')
  await expect(page.getByTestId('caption')).toContainText('Red’s tiger 8 eats Green’s buffalo 6')
})

test('cards can be dragged from the hand, and a plan that fails is played out', async ({ launch }) => {
  const { page } = await launch()
  await goTo(page, '/learn/tiger')
  await page.locator('button[data-page=dinner-guests]').click()
  await settled(page)
  await page.locator(onTable('tiger 6')).dragTo(page.locator('[data-card="nut 2"]'))
  await expect(page.locator(onTable('tiger 6'))).toHaveAttribute('data-side', 'up')
  await byMouse(page)(onTable('monkey 5'))
  await expect(page.getByTestId('mistake')).toContainText('was eaten by your own tiger 6')
  await expect(page.getByTestId('caption')).toHaveAttribute('data-kind', 'play')
  await page.getByTestId('again').click()
  await expect(page.locator('[data-zone=hand][data-pickable]')).toHaveCount(3)
})

test('each learner keeps their own mastery, across a restart', async ({ launch }) => {
  const first = await launch()
  let { page } = first
  await goTo(page, '/learn')
  await page.getByTestId('learners').click()
  await page.getByTestId('learner-name').fill('<b>小明</b>')
  await page.getByTestId('save-learner').click()
  await page.locator('[data-rule="setup.hands"]').click()
  for (const dealt of ['1', '2', '3']) {
    await expect(page.getByTestId('lesson')).toHaveAttribute('data-dealt', dealt)
    await page.locator(choice('6')).click()
    await page.getByTestId('next').click()
  }
  await expect(page.getByTestId('mastery')).toHaveAttribute('data-level', 'mastered')
  await goTo(page, '/drill/tiger.hunt')
  await expect(page.getByTestId('lesson')).toHaveAttribute('data-drill', 'tiger.hunt')
  await page.locator(choice('none')).click()
  await expect(page.getByTestId('mastery')).toHaveAttribute('data-level', 'weak')
  const cards = () => page.locator('[data-zone=laid]').evaluateAll((all) => all.map((card) => card.ariaLabel).sort())
  const dealt = await cards()
  await lookAtRules(page)
  await expect.poll(cards).toEqual(dealt)
  await first.close()
  ;({ page } = await launch())
  await goTo(page, '/learn')
  await expect(page.getByTestId('learners')).toHaveText('<b>小明</b>')
  await expect(page.locator('[data-level=mastered]')).toHaveAttribute('data-rule', 'setup.hands')
  await expect(page.locator('[data-level=weak]')).toHaveAttribute('data-rule', 'tiger.hunt')
  await page.getByTestId('learners').click()
  await page.getByTestId('learner').filter({ hasText: 'Guest' }).click()
  await expect(page.getByTestId('mastered')).toContainText('0 of 35')
})

test('the final check asks for whole rounds, and one that needed help does not count', async ({ launch, home }) => {
  test.setTimeout(300_000)
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, speed: 4 }))
  const { page } = await launch()
  const lesson = page.getByTestId('lesson')
  await goTo(page, '/learn/check')
  for (let round = 0; round < CHECK_ROUNDS; round++) {
    if (round > 0) await page.getByTestId('next').click()
    await expect(lesson).toHaveAttribute('data-round', String(round))
    await expect(page.locator('[data-seat-points]')).toHaveCount(round + 2)
    for (let answered = 1; (await lesson.getAttribute('data-phase')) === 'asking'; answered++) {
      await followSolution(page, byMouse(page))
      await expect(lesson).toHaveAttribute('data-answered', String(answered))
      await expect(lesson).not.toHaveAttribute('data-phase', 'right')
    }
    await expect(page.getByTestId('caption')).toHaveAttribute('data-kind', 'cleanup')
  }
  await expect(page.getByTestId('check-result')).toHaveAttribute('data-clean', '0')
  await page.getByTestId('to-course').click()
  await expect(page.getByTestId('final-check')).toContainText('Best: 0 of 4')
})

test('a final check without a slip is passed, and leads on to a game', async ({ launch, home }) => {
  test.setTimeout(300_000)
  const seed = 5
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, speed: 4 }))
  const { page, electron } = await launch()
  await electron.evaluate((_, seed) => void (Math.random = () => seed / 2 ** 31), seed)
  const lesson = page.getByTestId('lesson')
  await goTo(page, '/learn/check')
  for (let round = 0; round < CHECK_ROUNDS; round++) {
    if (round > 0) await page.getByTestId('next').click()
    await expect(lesson).toHaveAttribute('data-round', String(round))
    const quiz = checkQuiz(seed, round, STANDARD)
    const answers = []
    for (let exercise = firstExercise(quiz); exercise; exercise = judge(quiz, answers).next) {
      await expect(lesson).toHaveAttribute('data-phase', 'asking')
      await give(byMouse(page), exercise.input, exercise.solution)
      await expect(lesson).toHaveAttribute('data-answered', String(answers.push(exercise.solution)))
      if (round === 1 && answers.length === 1) await lookAtRules(page)
    }
    if (round === 2) await page.reload()
  }
  await expect(page.getByTestId('check-result')).toContainText('Passed!')
  await page.getByTestId('next').click()
  await expect(page.getByTestId('setup')).toBeVisible()
  await goTo(page, '/learn')
  await expect(page.getByTestId('final-check')).toContainText('Passed')
})

test('a damaged progress file, or a link to an unknown chapter or rule, gets a message and then the course', async ({
  launch,
  home,
}) => {
  writeFileSync(join(home, 'progress.json'), '{"version": 1, "learners": [{')
  const { page } = await launch()
  await expect(page.getByText(/progress\.json could not be read/)).toBeVisible()
  await goTo(page, '/learn/goal')
  await expect(page.getByTestId('tell')).toBeVisible()

  for (const path of ['/learn/lion', '/drill/lion.roar']) {
    await goTo(page, path)
    await expect(page.getByText(`"${path.split('/')[2]}"`)).toBeVisible()
    await expect(page).toHaveURL(/#\/learn$/)
  }
})
