import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PAPERS } from '@shared/picture/paper'
import { setupOf } from '@shared/settings/store-setup'
import { searchRulebook } from '@shared/words/rulebook/search'
import { FRIDAY } from '../../formats/testing/games'
import { testApp } from '../testing/app'

const WORDS = {
  cardNames: {
    buffalo: { en: 'ox', 'zh-TW': '犛牛' },
    bat: { en: 'night owl', 'zh-TW': '貓頭鷹' },
    tiger: { en: 'lion', 'zh-TW': '獅子' },
    banana: { en: 'mango', 'zh-TW': '芒果' },
  },
  houseNotes: { 'bat.weaken': { en: '<i>Ask Mr Tiger</i>' } },
}
const STANDARD = /\b(buffalo|bats?|tigers?|bananas?)\b|水牛|蝙蝠|老虎|香蕉/gi

async function storeWithWords() {
  const app = await testApp()
  await app.call('store.change', WORDS)
  const read = (text: string) =>
    app.call('library.import', { name: 'game.txt', base64: Buffer.from(text).toString('base64') })
  return { ...app, read }
}

/** What a reader sees of a page, apart from the users' own words. */
const wordsOf = (page: string): string =>
  page
    .replace(/<(style|script|bdi)\b[^]*?<\/\1>|<[^>]*>/g, ' ')
    .replace(/\w+\.[a-z-]+/g, '')
    .replaceAll('The bat changed nothing.', '')

test.each([
  [
    'English',
    (text) => text.replaceAll('buffalo', 'Ox').replace('bat >', 'night owl on').replaceAll('banana', 'Mango'),
  ],
  ['Chinese', (text) => text.replaceAll('buffalo ', '犛牛').replace('bat >', '貓頭鷹咬').replaceAll('tiger ', '獅子')],
])('a game typed with the edition’s %s names is the same game', async (_, retype) => {
  const { read } = await storeWithWords()
  const { id } = await read(FRIDAY)
  expect(await read(retype(FRIDAY))).toMatchObject({ id, duplicate: true })
})

test('files keep the standard names, and a player keeps theirs', async () => {
  const { call, read, home } = await storeWithWords()
  const { id } = await read(FRIDAY.replaceAll('Red', 'Mr Tiger').replaceAll('buffalo', 'ox'))
  const { text } = await call('share.text', { id, language: 'en' })
  expect(text).toContain('Mr Tiger: buffalo 7, cub')
  for (const file of [text, readFileSync(join(home, 'games', id), 'utf8')]) expect(file).not.toMatch(/\box\b|\u2063/)
  const { html } = await call('share.report', { id, language: 'en' })
  expect(html).toContain('Mr Tiger’s ox 7')
  expect(html).not.toMatch(/Mr Lion|\u2063/)
})

test.each(['en', 'zh-TW'] as const)(
  'paper and pages in %s have the edition’s names, and the note as text',
  async (language) => {
    const { call, read, events, services } = await storeWithWords()
    const { id } = await read(FRIDAY)
    await call('games.export', { id, language, format: 'html' })
    const page = Buffer.from(events.findLast(({ name }) => name === 'download').payload.base64, 'base64').toString()
    const papers = PAPERS.map(({ make }) => make(setupOf(services.settings.value), language))
    const { html: report } = await call('share.report', { id, language })
    for (const made of [page, report, ...papers]) expect(wordsOf(made).match(STANDARD)).toBeNull()
    const noted = [page, ...papers].filter((made) => made.includes('&#60;i&#62;Ask Mr Tiger'))
    expect(noted).toHaveLength(3)
  },
)

test('the rules are searched by the edition’s names', async () => {
  await storeWithWords()
  expect(searchRulebook('can a lion eat a pair')).toEqual(searchRulebook('can a tiger eat a pair'))
  expect(searchRulebook('獅子')).toEqual(searchRulebook('老虎'))
})

test.each([
  [{ tiger: { en: 'Snake' } }, 'already means the snake'],
  [{ tiger: { en: 'lion' }, cub: { en: 'Lion' } }, 'already means the'],
  [{ tiger: { en: 'T800' } }, 'cannot hold digits'],
  [{ nut: { en: 'hand' } }, 'has another meaning'],
])('a store file with the names %j is refused', async (cardNames, why) => {
  const { call } = await testApp()
  const base64 = Buffer.from(JSON.stringify({ format: 'jungle-brunch-store', version: 1, cardNames })).toString(
    'base64',
  )
  await expect(call('store.read', { name: 'ours.json', base64 })).rejects.toThrow(why)
})
