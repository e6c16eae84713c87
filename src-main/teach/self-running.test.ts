import { describe, expect, test } from 'vitest'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES } from '@shared/game/options'
import { PLANTS_NEEDED } from '@shared/game/seats'
import { OUR_SCRIPT } from '@shared/words/teach/own-script'
import { clockOf, readingMs, speakingMs } from '@shared/words/teach/pacing'
import { SCENE_IDS } from '@shared/words/teach/scene-ids'
import { ourCues } from '@shared/words/teach/script'
import { sentencesOf, subtitlesOf } from '@shared/words/teach/subtitles'
import { OPENING_MS } from '@shared/words/teach/talk'
import { say } from '@shared/text/text'
import { STANDARD } from '../tutor/position'
import { OTHER_OPTIONS } from '../tutor/testing/houses'
import { selfRunningParts } from './self-running'

const partsOf = ({ house = STANDARD, players = 4, script = OUR_SCRIPT, languages = ['en'] } = {}) =>
  selfRunningParts({ house, players }, script, languages)
const wordsOf = (parts, id, language = 'en') =>
  parts.flatMap((part) => (part.id.split(' ')[0] === id ? part.lines.map(({ text }) => text[language]) : [])).join(' ')

const LANGUAGE_CHOICES = [['en'], ['zh-TW'], ['zh-TW', 'en'], ['en', 'zh-TW']]

function expectOnTime(house, players, languages) {
  const parts = partsOf({ house, players, languages })
  for (const pace of [speakingMs, readingMs]) {
    const { cardsInHand, firstRound } = clockOf(parts, languages[0], pace)
    const what = `${languages} by ${pace.name}`
    expect.soft(cardsInHand, what).toBeGreaterThan(30)
    expect.soft(cardsInHand, what).toBeLessThanOrEqual(60)
    expect.soft(firstRound, what).toBeGreaterThan(150)
    expect.soft(firstRound, what).toBeLessThanOrEqual(240)
  }
}

describe.each([2, 3, 4, 5])('for %i players', (players) => {
  test.each(Object.entries({ STANDARD, OTHER_OPTIONS }))(
    'cards are in hand within 60 s, and the first round starts within four minutes, with %s',
    (_, house) => LANGUAGE_CHOICES.forEach((languages) => expectOnTime(house, players, languages)),
  )

  test('it waits only where the table handles its cards, and says how many plants to turn', () => {
    const parts = partsOf({ players })
    expect(parts.flatMap(({ id, wait }) => (wait ? id : [])).join(' ')).toBe(
      'hands first-plants first-play first-pairs first-bats first-snake first-feed first-vulture first-cleanup',
    )
    expect(wordsOf(parts, 'hands')).toContain('Each take a colour, shuffle it and draw 6')
    expect(wordsOf(parts, 'first-plants')).toContain(`at least ${PLANTS_NEEDED[players]} cards`)
  })

  test('no table is cut off before its last step', () => {
    for (const { id, slide, lines } of partsOf({ players })) {
      const { kind, scene, stepMs } = slide.picture
      if (kind !== 'table' || scene.moments.length === 0) continue
      const held = lines.reduce((sum, { atLeastMs }) => sum + atLeastMs, 0)
      expect(held, id).toBeGreaterThanOrEqual(OPENING_MS + stepMs * scene.moments.length)
    }
  })
})

test('no single option breaks the clock of the longest teach', () => {
  for (const name of OPTION_NAMES)
    for (const value of OPTION_VALUES[name].slice(1))
      expectOnTime({ ...STANDARD, options: { ...DEFAULT_OPTIONS, [name]: value } }, 5, ['zh-TW', 'en'])
})

test('every word of a cue is told, as the options word it', () => {
  const parts = partsOf({ house: OTHER_OPTIONS })
  for (const id of ['goal', 'play', 'feed', 'tiger', 'pair', 'snake', 'vulture', 'ending', 'first-feed'])
    expect(wordsOf(parts, id)).toBe(ourCues(OTHER_OPTIONS.options)[id].words.en)
})

test('it follows the store’s script, whose words come after the deal', () => {
  const notes = {
    setup: { en: 'Welcome to Ann’s. '.repeat(100) },
    play: { en: 'Two cards' },
    'first-play': { en: 'Go!' },
  }
  const parts = partsOf({ script: { skipped: ['bat'], notes } })
  expect(parts.slice(0, 2).map(({ id }) => id)).toEqual(['hands', 'setup'])
  expect(parts.map(({ id }) => id)).not.toContain('bat')
  expect(wordsOf(parts, 'play')).toBe('Two cards Turn them over together')
  expect(wordsOf(parts, 'first-play')).toBe('Go!')
  expect(wordsOf(parts, 'first-play', 'zh-TW')).toContain('起始玩家')
  expect(clockOf(parts, 'en', speakingMs).cardsInHand).toBeLessThan(60)
  expect(clockOf(parts, 'en', speakingMs).firstRound).toBeGreaterThan(240)
})

test('with every scene unticked, the game still gets started', () => {
  const parts = partsOf({ script: { skipped: [...SCENE_IDS], notes: {} } })
  expect(parts.map(({ id }) => id)).toEqual(['hands', 'first-plants', 'first-play', 'turn'])
})

test.each([
  ['It costs 2.5 coins. “Really?” Yes!\r\nNext line', ['It costs 2.5 coins.', '“Really?”', 'Yes!', 'Next line']],
  ['怕老虎嗎？「那就出兩隻！」好', ['怕老虎嗎？', '「那就出兩隻！」', '好']],
  [' \n', []],
])('%j is cut into sentences', (words, cut) => expect(sentencesOf(words)).toEqual(cut))

test.each(['word '.repeat(400), '很長，'.repeat(600), '字'.repeat(2000), 'x'.repeat(2000), '🐯'.repeat(900)])(
  'a note with no full stop is cut to fit, and loses nothing',
  (note) => {
    const cut = sentencesOf(note)
    expect(Math.max(...cut.map(({ length }) => length))).toBeLessThanOrEqual(120)
    expect(cut.join('').replaceAll(' ', '')).toBe(note.replaceAll(' ', ''))
  },
)

test('the second language keeps step, whatever its number of sentences', () => {
  const text = say('One. Two. Three.', '甲。乙。')
  expect(subtitlesOf(text, 'en')).toEqual([say('One.', '甲。'), say('Two.', '甲。'), say('Three.', '乙。')])
  expect(subtitlesOf(text, 'zh-TW')).toEqual([say('One.', '甲。'), say('Two. Three.', '乙。')])
})
