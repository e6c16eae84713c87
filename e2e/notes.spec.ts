import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { anchorOf } from '@shared/record/notes'
import { randomGame } from '../src-main/analysis/bots/random-game'
import { timelineOf } from '../src-main/replay/timeline'
import { expect, test } from './support/fixtures'
import { putGame, savedGame, savedGames } from './support/games'
import { atMoment, doubleClick, goTo, settled } from './support/window'

const record = randomGame(3, 7, { title: 'Ours' })
const { moments } = timelineOf(record, 'all')
const meal = moments.findIndex(({ step }) => step.kind === 'eat')

async function writing(launch, home, at = meal) {
  putGame(home, 'a.jbrunch', record)
  const running = await launch()
  await goTo(running.page, `/watch/a.jbrunch?at=${at}&tab=notes`)
  await settled(running.page)
  return { ...running, box: running.page.getByTestId('note-box'), notes: () => savedGame(home, 'a.jbrunch').notes }
}

test('a note stays whole on its step when one steps, switches game or quits at once', async ({ launch, home }) => {
  const { page, box, notes, close } = await writing(launch, home)
  await box.pressSequentially('before the step')
  await page.getByTestId('transport-forward').click()
  await expect(box).toHaveValue('')
  await box.pressSequentially('before the switch')
  await goTo(page, '/watch/sample-duel.jbrunch')
  await expect(page.getByTestId('game-title')).not.toHaveText('Ours')
  await goTo(page, `/watch/a.jbrunch?at=${meal + 2}&tab=notes`)
  await box.pressSequentially('before quitting')
  await close()
  expect(notes()).toEqual(
    ['before the step', 'before the switch', 'before quitting'].map((text, i) => ({
      scope: 'step',
      at: anchorOf(moments, meal + i),
      text,
    })),
  )
})

test('typing and composing fire no shortcut, and saving leaves the caret alone @browser', async ({ launch, home }) => {
  const { page, box, notes } = await writing(launch, home)
  await box.pressSequentially('1 h? bw end')
  for (let i = 0; i < 3; i++) await page.keyboard.press('ArrowLeft')
  await expect.poll(notes).toMatchObject([{ text: '1 h? bw end' }])
  const input = await page.context().newCDPSession(page)
  await input.send('Input.imeSetComposition', { text: 'ㄏㄡˊ', selectionStart: 3, selectionEnd: 3 })
  await expect(box).toHaveValue('1 h? bw ㄏㄡˊend')
  await input.send('Input.insertText', { text: '猴' })
  await page.keyboard.type('x')
  await expect.poll(notes).toEqual([{ scope: 'step', at: anchorOf(moments, meal), text: '1 h? bw 猴xend' }])
  await atMoment(page, meal)
})

test('marks, drawings and rule links show in the list and on the timeline, and can be undone', async ({
  launch,
  home,
}) => {
  const { page, box, notes } = await writing(launch, home)
  await page.keyboard.press('6')
  await doubleClick(page.getByTestId('bookmark'))
  await page.locator('[data-zone="laid"]').first().click({ button: 'right' })
  await expect.poll(notes).toMatchObject([{ mark: '??', bookmark: true, shapes: [{ from: expect.any(String) }] }])

  await page.keyboard.press('PageDown')
  await page.getByTestId('scope').locator('[data-value="round"]').click()
  await box.fill('<i>see</i> ')
  await page.getByTestId('link-rule').selectOption('tiger.hunt')
  await page.keyboard.press('Escape')
  await expect(page.getByTestId('note-text')).toHaveText('<i>see</i> The tiger hunts')
  await expect(page.getByTestId('marker')).toHaveText(['??', '…'])
  await page.getByTestId('note-text').getByRole('button').click()
  await expect(page.getByRole('dialog')).toContainText('Our ruling')
  await page.keyboard.press('Escape')
  await page.locator('body').dispatchEvent('keydown', { key: 'Process', code: 'KeyJ' })
  await atMoment(page, meal)
  await page.getByTestId('note-text').click({ position: { x: 30, y: 5 } })
  await expect(box).toHaveValue('<i>see</i> [[tiger.hunt]]')

  const written = notes()
  while (notes().length > 0) {
    const before = JSON.stringify(notes())
    await page.keyboard.press('Control+z')
    await expect.poll(() => JSON.stringify(notes())).not.toBe(before)
  }
  await expect(page.getByTestId('marker')).toHaveCount(0)
  for (let i = 0; i < 6; i++) await page.keyboard.press('Control+y')
  await expect.poll(notes).toEqual(written)
})

test('a note whose request fails stays, and is sent again once only @browser-only', async ({ launch, home }) => {
  const { page, box, notes } = await writing(launch, home)
  let trouble = 'refused'
  await page.route('**/call?*', async (route) => {
    if (!trouble || !route.request().postData().includes('study.note')) return route.continue()
    if (trouble === 'answer lost') await route.fetch()
    await route.fulfill({ json: { problem: { code: 'busy', text: { en: 'Busy.', 'zh-TW': '忙碌中。' } } } })
  })
  await box.fill('one')
  await expect(page.getByTestId('unsaved')).toContainText('Busy.')
  await page.getByTestId('transport-forward').click()
  await page.getByTestId('transport-back').click()
  await expect(box).toHaveValue('one')
  await page.reload()
  await expect(box).toHaveValue('one')
  trouble = 'answer lost'
  await expect.poll(notes).toMatchObject([{ text: 'one' }])
  await box.fill('one two')
  await page.getByTestId('transport-forward').click()
  trouble = ''
  await expect(page.getByTestId('unsaved')).toBeHidden()
  expect(notes()).toEqual([{ scope: 'step', at: anchorOf(moments, meal), text: 'one two' }])
})

test('an unwritable library shows an error, keeps the words, and saves them once it can', async ({ launch, home }) => {
  const { page, box, notes } = await writing(launch, home)
  renameSync(join(home, 'games'), join(home, 'away'))
  writeFileSync(join(home, 'games'), 'not a folder')
  await box.fill('do not lose me')
  await expect(page.getByTestId('unsaved')).toContainText('cannot write')
  rmSync(join(home, 'games'))
  renameSync(join(home, 'away'), join(home, 'games'))
  await expect(page.getByTestId('unsaved')).toBeHidden()
  expect(notes()).toMatchObject([{ text: 'do not lose me' }])
})

test('a file overwritten from outside is noticed, and both versions are kept', async ({ launch, home }) => {
  const { page, box, notes } = await writing(launch, home)
  await box.fill('mine')
  await expect.poll(notes).toHaveLength(1)
  putGame(home, 'a.jbrunch', { ...record, title: 'Theirs', notes: [{ ...notes()[0], text: 'theirs' }] })
  await expect(page.getByTestId('game-title')).toHaveText('Theirs')
  await expect(page.getByTestId('toast')).toContainText('Both versions are kept')
  expect(
    savedGames(home)
      .map(({ title, notes }) => `${title} ${notes.length}`)
      .sort(),
  ).toEqual(['Ours 1', 'Theirs 1'])
})

test('the title, date, tags and names can be changed', async ({ launch, home }) => {
  const { page } = await writing(launch, home)
  await page.getByTestId('game-title').click()
  for (const [name, value] of Object.entries({ date: '2026/3/9', tags: '社課，club', 'name-1': '小明' })) {
    await page.locator(`[name="${name}"]`).fill(value)
  }
  await page.keyboard.press('Escape')
  await expect(page.getByTestId('moves')).toContainText('小明')
  expect(savedGame(home, 'a.jbrunch')).toMatchObject({ title: 'Ours', date: '2026-03-09', tags: ['社課', 'club'] })
})
