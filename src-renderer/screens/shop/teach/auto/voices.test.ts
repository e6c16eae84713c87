import { expect, test } from 'vitest'
import { voicesFor } from './voices'

const voice = (lang, name = lang, rest = {}) => ({ lang, name, localService: true, default: false, ...rest })
const namesFor = (language, ...voices) => voicesFor(voices, language).map(({ name }) => name)

test('a voice that needs the network is never chosen', () => {
  const online = voice('en-US', 'Google US English', { localService: false, default: true })
  expect(namesFor('en', online, voice('en-GB'), voice('de-DE'))).toEqual(['en-GB'])
  expect(namesFor('zh-TW', voice('zh-TW', 'Google 國語', { localService: false }))).toEqual([])
})

test.each(['zh-TW', 'zh_TW', 'zh_TW_#Hant', 'cmn-Hant-TW', 'zho-TWN'])('%s comes before other Mandarin', (lang) => {
  expect(namesFor('zh-TW', voice('zh-CN', 'zh-CN', { default: true }), voice('cmn'), voice(lang))).toEqual([
    lang,
    'zh-CN',
    'cmn',
  ])
})

test.each([
  ['zh-HK', 'Sinji'],
  ['zh_HK_#Hant', 'Chinese'],
  ['zh-Hant-MO', 'Chinese'],
  ['yue-HK', 'Chinese'],
  ['zh-yue', 'Chinese'],
  ['zh', 'Chinese (Cantonese)'],
  ['zh-CN', '粤语'],
  ['zh-min-nan', 'Chinese'],
  ['cmn-Latn-pinyin', 'Chinese'],
  ['en-US', 'Samantha'],
])('%s, %s, does not read Mandarin', (lang, name) => expect(namesFor('zh-TW', voice(lang, name))).toEqual([]))

test('the system’s own voice comes first, and a joke voice last', () => {
  const voices = [voice('en-US', 'Bad News'), voice('en-GB', 'Daniel'), voice('en-US', 'Samantha', { default: true })]
  expect(namesFor('en', ...voices)).toEqual(['Samantha', 'Daniel', 'Bad News'])
})
