import { expect, test } from 'vitest'
import { CLAUSE_IDS } from '../../game/clauses'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES } from '../../game/options'
import { LANGUAGES } from '../../text/text'
import { clauseWords, RULEBOOK, SECTIONS } from '.'

const HAN = /\p{Script=Han}/u

test.each(CLAUSE_IDS)('%s is written in both languages', (id) => {
  const { title, text, rulings = [] } = RULEBOOK[id]
  for (const words of [title, text, ...rulings]) {
    expect(words.en).toMatch(/[a-z]{3}/)
    expect(words.en).not.toMatch(HAN)
    expect(words['zh-TW']).toMatch(HAN)
  }
})

test('the sections hold every clause once', () => {
  expect(SECTIONS.flatMap((section) => section.clauses)).toEqual([...CLAUSE_IDS])
})

test.each(OPTION_NAMES)('%s rewrites every clause that names it, in both languages', (name) => {
  const clauses = CLAUSE_IDS.filter((id) => RULEBOOK[id].option === name)
  expect(clauses).not.toEqual([])
  for (const id of clauses) {
    const worded = OPTION_VALUES[name].map((value) => clauseWords(id, { ...DEFAULT_OPTIONS, [name]: value }))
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
