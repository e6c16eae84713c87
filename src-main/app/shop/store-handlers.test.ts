import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { testApp } from '../testing/app'

const [SAMPLE, SAMPLE_2] = [1, 2].map((version) =>
  readFileSync(join(__dirname, `../../formats/fixtures/store-version-${version}.json`), 'utf8'),
)
const upload = (data: string | Buffer) => ({ name: 'ours.json', base64: Buffer.from(data).toString('base64') })

async function storeWithSample(sample = SAMPLE) {
  const app = await testApp()
  await app.call('store.change', await app.call('store.read', upload(sample)))
  const lastDownload = () =>
    Buffer.from(app.events.findLast(({ name }) => name === 'download').payload.base64, 'base64')
  return { ...app, lastDownload }
}

test.each([SAMPLE, SAMPLE_2])(
  'store file %# goes out as it came in, unknown fields too, after a restart',
  async (sample) => {
    const first = await storeWithSample(sample)
    await first.app.close()
    const { call, events } = await testApp(first.home)
    await call('store.export')
    expect(JSON.parse(Buffer.from(events.at(-1).payload.base64, 'base64').toString())).toEqual(JSON.parse(sample))
  },
)

test('a store file is version 2 only where a reader of version 1 would play otherwise', async () => {
  const [first, second] = [JSON.parse(SAMPLE), JSON.parse(SAMPLE_2)]
  const { call, lastDownload } = await storeWithSample(SAMPLE_2)
  async function versionWith({ cards }, { options }) {
    await call('store.change', { cards, options })
    await call('store.export')
    return JSON.parse(String(lastDownload())).version
  }
  expect([await versionWith(second, first), await versionWith(first, second), await versionWith(first, first)]).toEqual(
    [2, 2, 1],
  )
  expect(JSON.parse(String(lastDownload()))).toMatchObject({
    cardNames: second.cardNames,
    houseNotes: second.houseNotes,
  })
})

test('a file of version 1 replaces the names, notes and answers too', async () => {
  const { call, services } = await storeWithSample(SAMPLE_2)
  await call('store.change', await call('store.read', upload(SAMPLE)))
  const { cardNames, houseNotes, confirmedOptions, options } = services.settings.value
  expect([cardNames, houseNotes, confirmedOptions, options.takingFood]).toEqual([{}, {}, {}, 'compulsory'])
})

test('“it does not say” takes back an answer, but not a way that the store chose', async () => {
  const { call, services } = await storeWithSample(SAMPLE_2)
  await Promise.all([
    call('store.answer', { option: 'takingFood', value: null }),
    call('store.answer', { option: 'vultureBait', value: null }),
    call('store.answer', { option: 'snakeAtPair', value: 'next-strongest' }),
  ])
  expect(services.settings.value).toMatchObject({
    options: { takingFood: 'compulsory', vultureBait: 'withered', snakeAtPair: 'next-strongest', rounds: 5 },
    confirmedOptions: { takingFood: null, vultureBait: null, snakeAtPair: 'next-strongest' },
  })
  await expect(call('store.answer', { option: 'snakeAtPair', value: 'harvest' })).rejects.toThrow()
})

test('the teach and the rules follow the store file', async () => {
  const { call } = await storeWithSample()
  expect(await call('rules.house')).toMatchObject({ cards: { name: '許功蓋的牌' }, options: { snakeAtPair: 'nobody' } })
  const { talk } = await call('teach.start', { length: 'full', players: 3, languages: ['en'] })
  expect(talk.outline.map(({ scene }) => scene)).not.toContain('late-tiger')
})

test.each(['big5', 'utf-16', 'utf-8'])('a store file saved by hand as %s reads the same', async (encoding) => {
  const { call, services, events } = await testApp()
  services.systemLanguage = 'zh-TW'
  const edited = `// ours\n${SAMPLE.replace('"Tainan" }', '"Tainan", },')}`.replaceAll('\n', '\r\n')
  expect(await call('store.read', upload(iconv.encode(edited, encoding, { addBOM: true })))).toEqual(
    await call('store.read', upload(SAMPLE)),
  )
  expect(JSON.stringify(events).includes('read as Big5')).toBe(encoding === 'big5')
})

test('a card set is exported, and read from its own file or from a store file', async () => {
  const { call, lastDownload } = await storeWithSample()
  const { cards } = JSON.parse(SAMPLE)
  await call('store.exportCards', { cards })
  expect(await call('store.readCards', upload(lastDownload()))).toEqual(cards)
  expect(await call('store.readCards', upload(SAMPLE))).toEqual(cards)
  await expect(call('store.read', upload(lastDownload()))).rejects.toThrow('this is a card set')
})

test.each([
  [
    'a missing card',
    SAMPLE.replace('[5, 7, 9]', '[5, 7]'),
    'ours.json: line 10: cards.tiger.strength must have exactly 3 entries',
  ],
  ['a negative number', SAMPLE.replace('[7, 7]', '[7, -7]'), 'line 12: cards.banana.harvest[1] must be at least 0'],
  ['an unknown option', SAMPLE.replace('"nobody"', '"all"'), 'line 15: options.snakeAtPair must be'],
  ['a long note', SAMPLE.replace('Eat well!', 'x'.repeat(2001)), 'script.notes.goal.en must have at most 2000'],
  ['a later version', SAMPLE.replace('"version": 1', '"version": 3'), 'from a newer Jungle Brunch'],
  ['a cut-off file', SAMPLE.slice(0, 300), 'not valid JSON'],
  ['other JSON', '[1, 2]', 'not a store file'],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'not text'],
  ['deep nesting', '['.repeat(1000), 'nested more than'],
])('%s is refused with its cause, and the current setup stays', async (_, data, cause) => {
  const { call, services } = await storeWithSample()
  const before = services.settings.value
  await expect(call('store.read', upload(data))).rejects.toThrow(cause)
  expect(services.settings.value).toBe(before)
})

test('two windows that edit the script keep each other’s changes, and a keystroke that comes late is dropped', async () => {
  const { call, services } = await testApp()
  const change = (page, serial, change) => call('store.changeScene', { page, serial, change })
  await change('one', 2, { scene: 'bat', language: 'en', words: 'Flap' })
  await change('two', 1, { scene: 'bat', language: 'zh-TW', words: '啪' })
  await change('two', 2, { scene: 'cub', shown: false })
  await change('one', 1, { scene: 'bat', language: 'en', words: 'Fla' })
  expect(services.settings.value.script).toEqual({ skipped: ['cub'], notes: { bat: { en: 'Flap', 'zh-TW': '啪' } } })
  await change('two', 3, { scene: 'bat', language: 'en' })
  expect(services.settings.value.script.notes).toEqual({ bat: { 'zh-TW': '啪' } })
})
