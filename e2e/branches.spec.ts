import { ROOT } from '@shared/record/record'
import { appendMoves, lineThrough } from '@shared/record/tree'
import { randomGame } from '../src-main/analysis/bots/random-game'
import { timelineOf } from '../src-main/replay/timeline'
import { expect, test } from './support/fixtures'
import { putGame, savedGame } from './support/games'
import { atMoment, doubleClick, goTo, momentIndex, settled } from './support/window'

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
  await page.getByTestId('prompt').waitFor()
  const first = real.nodes.find(({ kind }) => kind === 'play')
  for (const name of [first.down, first.up])
    await doubleClick(page.locator(`[data-zone="hand"][data-seat="0"][data-card="${name}"]`))
  await page.keyboard.press('ArrowLeft')
  await expect(page.getByTestId('prompt')).toBeHidden()
  await page.keyboard.press('ArrowRight')
  await page.getByTestId('confirm').click()
  await expect(page.getByTestId('prompt')).toHaveAttribute('data-seat', '1')
  await page.getByTestId('bots-game').click()
  await expect(page.getByTestId('caption')).toHaveAttribute('data-kind', 'winner', { timeout: 60_000 })
  await expect(page.getByTestId('caption')).toContainText('In this what-if:')
  await expect(page.getByTestId('branch-notice')).toContainText('This is a what-if')
  await expect(page.getByTestId('branch-frame')).toBeVisible()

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
    await expect(page.getByTestId('branch')).toHaveAttribute('aria-expanded', String(line === 1))
    await expect(page.getByTestId('branch-notice')).toHaveCount(line)
    await page.keyboard.press('PageDown')
    await page.keyboard.press('PageDown')
    await settled(page)
    const { plants, seats } = lines[line][await momentIndex(page)].frame
    expect(await keysOnTable(page)).toEqual(
      [...plants, ...seats.flatMap((seat) => seat.hand)].map((card) => card.key).sort(),
    )
  }

  // One press goes back to the real game: to where it was left, or to any of its moves.
  await page.getByTestId('leave-branch').click()
  await expect(page.getByTestId('branch-frame')).toBeHidden()
  await page.getByTestId('branch').click()
  await expect(page.getByTestId('branch-frame')).toBeVisible()
  const lastRealMove = page.locator('[data-depth="0"] [data-testid=move]').last()
  await lastRealMove.click()
  await expect(page.getByTestId('branch-frame')).toBeHidden()
  await atMoment(page, Number(await lastRealMove.getAttribute('data-at')))
  await page.getByTestId('branch').click()

  await page.getByTestId('branch-name').fill('The other way up')
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('branch')).toContainText('The other way up')
  await page.getByTestId('promote').click()
  await expect.poll(() => lineThrough(saved()).map(({ id }) => id)).toContain(branch.id)
  await expect(page.getByTestId('branch-frame')).toBeHidden()
  await page.getByTestId('branch').click()
  await page.getByTestId('delete-branch').click()
  await expect(page.getByTestId('branch')).toHaveCount(0)
  for (let edit = 0; edit < 5; edit++) await page.keyboard.press('Control+z')
  await expect.poll(() => saved().nodes).toEqual(real.nodes)
})

test('thousands of branches are listed by the page, and held or doubled steps all count', async ({ launch, home }) => {
  const play = real.nodes.find(({ kind }) => kind === 'play')
  const siblings = Array.from({ length: 19_900 }, (_, i) => ({ ...play, id: real.nextId + i, name: `try ${i + 1}` }))
  const record = { ...real, nodes: [...real.nodes, ...siblings], nextId: real.nextId + siblings.length }
  const { page } = await opened(launch, home, record)
  await doubleClick(page.getByTestId('transport-forward'))
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowRight')
  await page.keyboard.up('ArrowRight')
  await atMoment(page, 5)
  await expect(page.getByTestId('branch')).toHaveCount(4)
  await page.getByTestId('later').click()
  await page.getByTestId('later').click()
  await expect(page.getByTestId('branch')).toHaveCount(100)
  await page.getByRole('button', { name: 'try 101' }).click()
  await expect(page.getByTestId('branch-notice')).toContainText('try 101')
  await page.keyboard.press('ArrowUp')
  await expect(page.locator('[data-testid=branch][aria-expanded=true]')).toContainText('try 100')
})

test('one seat is asked before it sees a branch, whichever way it comes', async ({ launch, home }) => {
  const play = real.nodes.find(({ kind, seat }) => kind === 'play' && seat === 1)
  const held = real.nodes.find(({ kind }) => kind === 'draw').hands[1].find((it) => it !== play.up && it !== play.down)
  const branch = { ...play, id: real.nextId, up: held }
  const { page } = await opened(launch, home, { ...real, nodes: [...real.nodes, branch], nextId: branch.id + 1 })
  const onTable = page.locator(`[data-zone][data-seat="1"][data-card="${held}"]`)
  async function decline() {
    await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click()
    await expect(page.getByTestId('branch-frame')).toBeHidden()
    await expect(onTable).toHaveCount(0)
  }

  await page.getByTestId('branch').click()
  await expect(page.getByTestId('branch-frame')).toBeVisible()
  await page.getByTestId('hands').locator('[data-value="0"]').click()
  await decline()
  await expect(page.getByTestId('branch')).toContainText('other cards')
  await page.keyboard.press('w')
  await decline()
  await page.keyboard.press('ArrowDown')
  await decline()
  await goTo(page, `/watch/a.jbrunch?through=${branch.id}&at=99`)
  await decline()
  await page.getByTestId('branch').click()
  await page.getByTestId('agree').click()
  await expect(onTable).toHaveCount(1)
  await page.keyboard.press('r')
  await expect(page.getByTestId('branch-frame')).toBeHidden()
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
