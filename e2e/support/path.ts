import { expect, type Page } from '@playwright/test'
import type { Answer } from '@shared/api/exercise'
import { pathPages, pathQuiz } from '../../src-main/tutor/path'
import { STANDARD } from '../../src-main/tutor/position'
import { judge } from '../../src-main/tutor/quiz'
import { give, testId, type Hands } from './learner'

async function stepToTheEnd(page: Page): Promise<void> {
  const stepOn = page.getByRole('button', { name: '→', disabled: false })
  while (await stepOn.count()) await page.keyboard.press('ArrowRight')
}

interface Watcher {
  /** Called wherever there is something to read. */
  visit?(stop: string): Promise<unknown>
  /** Called where the table pauses between two questions. */
  hurry?(): Promise<unknown>
}

/** Plays the newcomer's path from its welcome to its last words. */
export async function takePath(page: Page, press: Hands, { visit, hurry }: Watcher = {}): Promise<void> {
  const lesson = page.getByTestId('lesson')
  for (const [index, shown] of pathPages(STANDARD).entries()) {
    if (index > 0) await press(testId('next'))
    await expect(lesson).toHaveAttribute('data-page', `path/${shown.id}`)
    if (shown.kind === 'lesson') {
      const answers: Answer[] = []
      for (let asked = shown.exercise; asked; asked = judge(pathQuiz(shown.id, STANDARD), answers).next) {
        await expect(lesson).toHaveAttribute('data-phase', 'asking')
        await visit?.(`${shown.id}-${answers.length}`)
        await give(press, asked.input, asked.solution)
        await expect(lesson).toHaveAttribute('data-answered', String(answers.push(asked.solution)))
        await stepToTheEnd(page)
        await hurry?.()
      }
      await expect(page.getByTestId('moral')).toBeVisible()
    }
    await visit?.(shown.id)
  }
}
