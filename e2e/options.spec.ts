import { OTHER_OPTIONS } from '../src-main/tutor/testing/houses'
import { expect, test } from './support/fixtures'
import { doubtAnswer, gainsAre, seatCount, tapper } from './support/sheets'
import { choose, pagesOf, pickFile, savedBy } from './support/store'
import { goTo } from './support/window'

const STORE_FILE = JSON.stringify({ format: 'jungle-brunch-store', version: 2, options: OTHER_OPTIONS.options })

test('with every option changed, the aids fit their pages and the referee asks for the new choices', async ({
  launch,
  home,
}) => {
  const running = await launch()
  const { page } = running
  await goTo(page, '/teach')
  await pickFile(page, 'import-store', 'store.json', STORE_FILE)
  await page.getByTestId('adopt-store').click()
  await page.getByTestId('door-paper').click()
  for (const language of ['en', 'zh-TW']) {
    await choose(page, 'paper-language', language)
    expect.soft(pagesOf(await savedBy(running, home, 'save-player-aid')), language).toHaveLength(1)
    expect.soft(pagesOf(await savedBy(running, home, 'save-crib-sheet')), language).toHaveLength(2)
  }

  await goTo(page, '/referee')
  await page.getByTestId('dispute').click()
  await seatCount(page, 2).click()
  await tapper(page).cards('nut 1, tiger 8, elephant 7, buffalo 4, monkey 4')
  await expect(page.getByTestId('doubt')).toContainText('Which prey does Red’s tiger 8 take?')
  await doubtAnswer(page, 'Yellow’s monkey 4').click()
  await doubtAnswer(page, 'Do not eat').click()
  await gainsAre(page, [2, 0])
})
