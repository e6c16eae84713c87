import { ROOT } from '@shared/record/record'
import { appendMoves, lineThrough } from '@shared/record/tree'
import { randomGame } from '../src-main/analysis/bots/random-game'
import { timelineOf } from '../src-main/replay/timeline'
import { expect, test } from './support/fixtures'
import { putGame, savedGame } from './support/games'
import { atMoment, goTo, momentIndex, settled } from './support/window'

const real = randomGame(2, 7, { notes: [{ scope: 'round', at: { node: 1 }, text: 'keep me' }] })

async function opened(launch, home, record) {
  putGame(home, 'a.jbrunch', record)
  const { page } = await launch()
  await goTo(page, '/watch/a.jbrunch')
  await settled(page)
  return { page, saved: () => savedGame(home, 'a.jbrunch') }
}

const keysOnTable = (page) =>
  page
    .locator('[data-zone="laid"], [data-zone="plant"], [data-zone="hand"]')
    .evaluateAll((all) => all.map((card) => card.dataset.key).sort())

test('a what-if is played by hand and by bots, compared, named, promoted, deleted and undone', async ({
  launch,
  home,
}) => {
  const { page, saved } = await opened(launch, home, real)
  await page.keyboard.press('w')
  const first = real.nodes.find(({ kind }) => kind === 'play')
  for (const name of [first.down, first.up])
    await page.locator(`[data-zone="hand"][data-seat="0"][data-card="${name}"]`).dblclick()
  await page.getByRole('button', { name: 'Play something else here' }).click()
  await page.keyboard.press('ArrowLeft')
  await expect(page.getByTestId('prompt')).toBeHidden()
  await page.keyboard.press('ArrowRight')
  await page.getByTestId('confirm').click()
  await expect(page.getByTestId('prompt')).toHaveAttribute('data-seat', '1')
  await page.getByTestId('bots-game').click()
  await expect(page.getByTestId('caption')).toHaveAttribute('data-kind', 'winner', { timeout: 60_000 })
  await expect(page.getByTestId('caption')).toContainText('In this what-if:')
  await expect(page.getByTestId('branch-notice')).toContainText('not the real game')

  const branch = saved().nodes.find(({ id, parent }) => parent === first.parent && id !== first.id)
  expect([lineThrough(saved()), saved().notes]).toEqual([real.nodes, real.notes])
  const lines = [lineThrough(saved()), lineThrough(saved(), branch.id)].map(
    (line) => timelineOf(saved(), 'all', line).moments,
  )
  const scores = await page
    .getByTestId('comparison')
    .locator('tbody tr')
    .first()
    .locator('[data-points]')
    .allTextContents()
  expect(scores.slice(-2).map(Number)).toEqual(lines.map((line) => line.at(-1).frame.seats[0].points))

  // Any walk through the tree ends on the frame of a fresh replay.
  for (const [key, line] of [
    ['ArrowUp', 0],
    ['ArrowDown', 1],
    ['ArrowUp', 0],
    ['ArrowDown', 1],
  ]) {
    await page.keyboard.press(key)
    await expect(page.getByTestId('branches').getByRole('button').nth(line)).toHaveAttribute('aria-current')
    await expect(page.getByTestId('branch-notice')).toHaveCount(line)
    await page.keyboard.press('PageDown')
    await page.keyboard.press('PageDown')
    await settled(page)
    const { plants, seats } = lines[line][await momentIndex(page)].frame
    expect(await keysOnTable(page)).toEqual(
      [...plants, ...seats.flatMap((seat) => seat.hand)].map((card) => card.key).sort(),
    )
  }

  await page.getByTestId('branch-name').fill('The other way up')
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('branches')).toContainText('The other way up')
  await page.getByTestId('promote').click()
  await expect.poll(() => lineThrough(saved()).map(({ id }) => id)).toContain(branch.id)
  await page.getByTestId('branches').getByRole('button').nth(1).click()
  await page.getByTestId('delete-branch').click()
  await expect(page.getByTestId('branches').getByRole('button')).toHaveCount(1)
  for (let edit = 0; edit < 5; edit++) await page.keyboard.press('Control+z')
  await expect.poll(() => saved().nodes).toEqual(real.nodes)
})

test('thousands of branches are listed by the page, and held or doubled steps all count', async ({ launch, home }) => {
  const play = real.nodes.find(({ kind }) => kind === 'play')
  const siblings = Array.from({ length: 19_900 }, (_, i) => ({ ...play, id: real.nextId + i, name: `try ${i + 1}` }))
  const record = { ...real, nodes: [...real.nodes, ...siblings], nextId: real.nextId + siblings.length }
  const { page } = await opened(launch, home, record)
  await page.getByTestId('transport-forward').dblclick()
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowRight')
  await page.keyboard.up('ArrowRight')
  await atMoment(page, 5)
  await page.locator('[data-tab=branches]').click()
  await page.getByRole('button', { name: 'Later branches' }).click()
  await expect(page.getByTestId('branches').getByRole('button')).toHaveCount(101)
  await page.getByRole('button', { name: 'try 101' }).click()
  await expect(page.getByTestId('branch-notice')).toContainText('try 101')
  await page.keyboard.press('ArrowUp')
  await expect(page.getByTestId('branches').locator('[aria-current]')).toContainText('try 100')
})

test('where the hand is unknown, a person picks the cards or the app deals them and says so', async ({
  launch,
  home,
}) => {
  const moves = real.nodes.filter(({ kind }) => kind !== 'draw').map(({ id, parent, ...move }) => move)
  const { page, saved } = await opened(launch, home, appendMoves({ ...real, nodes: [], nextId: 1 }, ROOT, moves))
  await page.getByTestId('what-if').click()
  await page.getByTestId('pick-unknown').click()
  for (const name of ['tiger 8', 'snake']) await page.getByRole('dialog').locator(`[data-card="${name}"]`).click()
  await page.getByTestId('confirm').click()
  await expect(page.getByTestId('prompt')).toHaveAttribute('data-seat', '1')
  await expect(page.getByTestId('dealt')).toBeHidden()
  await page.getByTestId('deal-unknown').click()
  await expect(page.getByTestId('dealt')).toBeVisible()
  expect(saved().nodes.slice(moves.length, moves.length + 2)).toMatchObject([
    { up: 'tiger 8', down: 'snake' },
    { seat: 1, dealt: true },
  ])
})

test('bots that finish while a note is being written leave the writer where they are', async ({ launch, home }) => {
  const { page, saved } = await opened(launch, home, real)
  await page.keyboard.press('w')
  await expect(page.getByTestId('prompt')).toBeVisible()
  const at = await momentIndex(page)
  // In one go, so that the bots cannot finish first.
  await page.getByTestId('bots-game').evaluate((button) => {
    button.click()
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'c', bubbles: true }))
  })
  await page.keyboard.type('before ')
  await expect.poll(() => saved().nodes.length).toBeGreaterThan(real.nodes.length)
  await page.keyboard.type('and after the bots', { delay: 40 })
  await expect.poll(() => saved().notes.map(({ text }) => text)).toEqual(['keep me', 'before and after the bots'])
  expect(await momentIndex(page)).toBe(at)
})
