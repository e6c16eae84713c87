import { expect, test } from 'vitest'
import { COLOURS } from '../../game/seats'
import { cardSvg, SEAT_COLOURS, seatMarkSvg } from '.'

const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1])

test.each([
  [{ species: 'buffalo', strength: 7, meat: 4 }, 'en', ['Buffalo', '7', '4']],
  [{ species: 'elephant', strength: 99 }, 'zh-TW', ['大象', '99']],
  [{ species: 'monkey', strength: 0, meat: 99 }, 'en', ['Monkey', '0', '99']],
  [{ species: 'vulture' }, 'zh-TW', ['禿鷹']],
  [{ kind: 'nut', quality: 'harvest', points: 99 }, 'en', ['99', 'Harvest']],
  [{ kind: 'grass', quality: 'withered', points: 0 }, 'zh-TW', ['0', '枯萎']],
  [{ key: 'd0', owner: 0, hidden: true }, 'en', []],
])('%j in %s reads %j', (card, language, texts) => {
  expect(textsOf(cardSvg(card, 'red', language))).toEqual(texts)
})

test('seats differ without their colours', () => {
  expect(new Set(COLOURS.map((colour) => seatMarkSvg(colour).replace(/#\w+/g, ''))).size).toBe(COLOURS.length)
})

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5].map((at) => ((parseInt(hex.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4)
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
}
const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a))

test.each(COLOURS)('text on %s has the contrast that WCAG AA asks', (colour) => {
  const { main, dark, pale, ink } = SEAT_COLOURS[colour]
  expect(contrast(ink, main)).toBeGreaterThan(4.5)
  expect(contrast(dark, pale)).toBeGreaterThan(4.5)
})
