import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'

const css = readFileSync(join(__dirname, 'theme.css'), 'utf8')

function coloursOf(selector) {
  const [block] = css.slice(css.indexOf(`${selector} {`)).split('}')
  return Object.fromEntries([...block.matchAll(/--([\w-]+): (#\w{6}|rgb.*);/g)].map(([, name, value]) => [name, value]))
}

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

const SURFACES = ['paper', 'card', 'well', 'leaf-wash', 'sun-wash', 'danger-wash']
const on = (surfaces, inks) => inks.flatMap((ink) => surfaces.map((surface) => [ink, surface]))
const WORDS = [
  ...on(SURFACES, ['ink', 'soft-ink', 'leaf-ink', 'danger', 'caution']),
  ...on(['canopy'], ['on-canopy', 'sun']),
  ['on-leaf', 'leaf'],
  ['on-sun', 'sun'],
]
const OUTLINES = on(['paper', 'card'], ['edge', 'focus', 'leaf'])

const THEMES = { light: coloursOf(':root'), dark: coloursOf(":root[data-theme='dark']") }

test('the dark theme swaps every colour', () => expect(Object.keys(THEMES.dark)).toEqual(Object.keys(THEMES.light)))

describe.each(Object.entries(THEMES))('the %s theme meets WCAG AA', (_, colours) => {
  function contrast(pair) {
    const [darker, lighter] = pair.map((name) => luminance(colours[name])).sort((a, b) => a - b)
    return (lighter + 0.05) / (darker + 0.05)
  }
  test('for words', () => expect(WORDS.filter((pair) => contrast(pair) < 4.5)).toEqual([]))
  test('for outlines', () => expect(OUTLINES.filter((pair) => contrast(pair) < 3)).toEqual([]))
})
