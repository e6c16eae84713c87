import { expect, test } from 'vitest'
import { CLAUSE_IDS } from '../../game/clauses'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES } from '../../game/options'
import { LANGUAGES, sentences } from '../../text/text'
import { asidesOn, clauseWords, RULEBOOK, SECTIONS } from '.'
import { OPTION_WORDS } from './options'

const HAN = /\p{Script=Han}/u

test.each(CLAUSE_IDS)('%s is written in both languages', (id) => {
  const { title, text } = RULEBOOK[id]
  for (const words of [title, text, ...asidesOn(id, DEFAULT_OPTIONS).map((aside) => aside.text)]) {
    expect(words.en).toMatch(/[a-z]{3}/)
    expect(words.en).not.toMatch(HAN)
    expect(words['zh-TW']).toMatch(HAN)
  }
})

test('the sections hold every clause once', () => {
  expect(SECTIONS.flatMap((section) => section.clauses)).toEqual([...CLAUSE_IDS])
})

test.each(OPTION_NAMES)('%s rewrites every clause that names it, in both languages', (name) => {
  const clauses = OPTION_WORDS[name].clauses
  expect(clauses).not.toEqual([])
  for (const id of clauses) {
    const worded = OPTION_VALUES[name].map((value) => {
      const options = { ...DEFAULT_OPTIONS, [name]: value }
      return sentences(clauseWords(id, options), ...asidesOn(id, options).map(({ text }) => text))
    })
    for (const language of LANGUAGES) expect(new Set(worded.map((text) => text[language])).size, id).toBe(worded.length)
  }
})

test('with the withered bait, no rule of the vulture speaks of harvest cards', () => {
  for (const id of CLAUSE_IDS.filter((id) => id.startsWith('vulture.'))) {
    const words = JSON.stringify(clauseWords(id, { ...DEFAULT_OPTIONS, vultureBait: 'withered' }))
    expect(words).toMatch(/withered.*枯萎/)
    expect(words).not.toMatch(/harvest|豐收/)
  }
})
