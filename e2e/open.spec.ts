import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { randomGame } from '../src-main/analysis/bots/random-game'
import { makeGameText } from '../src-main/formats/game-text'
import { makeReplayFile } from '../src-main/formats/replay-file'
import { answerBoxes, clickMenu } from './support/desktop'
import { expect, test } from './support/fixtures'
import { atMoment, dropFile, goTo, openSample, settled } from './support/window'

const named = (title) => randomGame(2, 1, { title })

function fileIn(home, name, content) {
  writeFileSync(join(home, name), content)
  return join(home, name)
}

test('a game opens from the command line, a picker, and dropped text in Big5 @browser', async ({ launch, home }) => {
  const { page, electron } = await launch({
    files: [fileIn(home, '牌局 1.jbrunch', makeReplayFile(named('From a path')))],
  })
  const title = page.getByTestId('game-title')
  await expect(title).toHaveText('From a path')
  await settled(page)

  const picked = fileIn(home, 'game.jbrunch', makeReplayFile(randomGame(2, 2, { title: 'Picked' })))
  if (electron) {
    await answerBoxes(electron, [], [picked])
    await clickMenu(electron, 'open')
  } else {
    await goTo(page, '/')
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByTestId('open-game').click()])
    await chooser.setFiles(picked)
  }
  await expect(title).toHaveText('Picked')

  const { text } = makeGameText(randomGame(2, 3, { title: '許功蓋 <b>x</b>' }), 'zh-TW')
  await dropFile(page, 'old.txt', iconv.encode(text, 'big5'))
  await expect(title).toHaveText('許功蓋 <b>x</b>')
})

test('a broken, deep or huge file gets a specific error, and the open game is untouched', async ({ launch }) => {
  const { page } = await launch()
  await openSample(page, 0)
  await page.keyboard.press('ArrowRight')
  await dropFile(page, 'cut.jbrunch', makeReplayFile(named('Cut')).slice(0, 900))
  await expect(page.getByTestId('toast').last()).toContainText(/cut\.jbrunch: line \d+/)
  await dropFile(page, 'deep.jbrunch', `{"a":${'['.repeat(100_000)}`)
  await expect(page.getByTestId('toast').last()).toContainText('nested')
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([new Uint8Array(21 * 2 ** 20)], 'huge.jbrunch'))
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
  })
  await expect(page.getByTestId('toast').last()).toContainText('huge.jbrunch: larger than the limit of 20 MB')
  await atMoment(page, 1)

  // The errors cover nothing, and stay on their screen.
  const [screen, toast] = [
    await page.locator('main').boundingBox(),
    await page.getByTestId('toast').first().boundingBox(),
  ]
  expect(toast.y).toBeGreaterThanOrEqual(screen.y + screen.height)
  await page.getByRole('navigation').getByRole('link', { name: 'Rules' }).click()
  await expect(page.getByTestId('toast')).toHaveCount(0)
})
