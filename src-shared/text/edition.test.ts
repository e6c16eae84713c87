import { afterEach, expect, test } from 'vitest'
import { followEdition, shown, unguarded, type CardNames } from './edition'
import { en, say, verbatim, zh } from './text'

const NAMES: CardNames = {
  elephant: { en: 'mammoth', 'zh-TW': '長毛象' },
  buffalo: { en: 'ox', 'zh-TW': '犛牛' },
  tiger: { en: 'snow tiger' },
  snake: { 'zh-TW': '蟒蛇' },
  grass: { en: 'leaf', 'zh-TW': '樹葉' },
  nut: { en: '$& <b>' },
}
const inEnglish = (words: string) => shown(say(words, ''), 'en')

afterEach(() => followEdition(() => undefined))

test.each([
  ['An elephant eats a buffalo.', 'A mammoth eats an ox.'],
  ['Elephants and buffalo are strong.', 'Mammoths and oxen are strong.'],
  ['Two buffalo take grass 3.', 'Two oxen take leaf 3.'],
  ['A nut.', 'A $& <b>.'],
  ['See tiger.hunt, --elephant and /rules/tiger.', 'See tiger.hunt, --elephant and /rules/tiger.'],
  ['One minute, and the snake.', 'One minute, and the snake.'],
])('%s', (standard, own) => {
  followEdition(() => NAMES)
  expect(inEnglish(standard)).toBe(own)
})

test('words that pass twice are renamed once', () => {
  followEdition(() => NAMES)
  expect(inEnglish(inEnglish('The tiger hunts.'))).toBe('The snow tiger hunts.')
  expect(shown(say('', shown(say('', '蛇嚇跑草食的大象，草還在'), 'zh-TW')), 'zh-TW')).toBe(
    '蟒蛇嚇跑草食的長毛象，樹葉還在',
  )
})

test('a player who is called after a card keeps that name', () => {
  followEdition(() => NAMES)
  const sentence = say(en`${verbatim('Elephant')}’s elephant`, zh`${verbatim('大象')}的大象`)
  expect(unguarded(shown(sentence, 'en'))).toBe('Elephant’s mammoth')
  expect(unguarded(shown(sentence, 'zh-TW'))).toBe('大象的長毛象')
})
