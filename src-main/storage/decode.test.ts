import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { decode } from './decode'
import { lineBatches } from './table-stream'
import { readGame } from './read-game'

const gameOf = (first, second) =>
  `Players: ${first}, ${second}\nRound 1\nPlants: grass 3, banana 2, nut 1\n${first}: buffalo 7, cub\n${second}: tiger 4, tiger 6\n`
const CHINESE = '玩家：許功蓋、小華\n第1回合\n植物：草3、香蕉2、核果1\n許功蓋：水牛7、幼幼卡\n小華：老虎4、老虎6\n'

test.each([
  ['Big5', 'en', CHINESE],
  ['Big5', 'zh-TW', gameOf('許功蓋', 'Ben')],
  ['Windows-1252', 'en', gameOf('Renée', 'Zoë')],
])('%s on a system in %s is read, with a warning that names it', (encoding, systemLanguage, text) => {
  const warnings = [
    {
      code: 'not-unicode',
      text: { en: expect.stringContaining(encoding), 'zh-TW': expect.stringContaining(encoding) },
    },
  ]
  expect(decode(iconv.encode(text, encoding), { systemLanguage })).toEqual({ text, warnings })
})

test.each(['{}', 'BMW cup', 'a\ufffdb', `${'x'.repeat(300_000)}é`, gameOf('Ann', 'Ben'), CHINESE])(
  'UTF-8 has no warning: %#',
  (text) => expect(decode(Buffer.from(text), { systemLanguage: 'en' })).toEqual({ text, warnings: [] }),
)

test.each(['en', 'zh-TW'])('GBK is never garbled in silence on a system in %s, and can be chosen', (systemLanguage) => {
  const bytes = iconv.encode(gameOf('小明', '小华'), 'gbk')
  const said = () => readGame(bytes, undefined, { systemLanguage }).warnings[0].text.en
  if (systemLanguage === 'en') expect(said()).toContain('--encoding')
  else expect(said).toThrow('--encoding')
  expect(readGame(bytes, undefined, { systemLanguage, encoding: 'gbk' }).record.players[1].name).toBe('小华')
})

test('an error in a file that is not Unicode names the encoding too', () => {
  expect(() => readGame(iconv.encode(CHINESE.replace('水牛7', '水牛9'), 'big5'))).toThrow(/^line 4: .*read as Big5/)
})

test('a stream takes its encoding from the first lines that show one, and warns once', async () => {
  const [lines, warnings] = [[], []]
  const chunks = ['plain\n', CHINESE, CHINESE].map((text) => iconv.encode(text, 'big5'))
  for await (const batch of lineBatches(chunks, { warn: ({ code }) => warnings.push(code) })) lines.push(...batch)
  expect([`${lines.join('\n')}\n`, warnings]).toEqual([`plain\n${CHINESE}${CHINESE}`, ['not-unicode']])
})

test.each(['en', 'zh-TW'])('colour codes are no sign of another encoding on a system in %s', async (systemLanguage) => {
  for (const text of [gameOf('Ann', 'Ben'), '{"id": 1}\n', CHINESE]) {
    const bytes = Buffer.from(text.replace(/.+/g, '\x1b[1;32m$&\x1b[0m'))
    expect(decode(bytes, { systemLanguage })).toEqual({ text, warnings: [] })
    const lines = []
    for await (const batch of lineBatches([bytes], { systemLanguage, warn: expect.unreachable })) lines.push(...batch)
    expect(`${lines.join('\n')}\n`).toBe(text)
  }
})
