import { expect, test } from 'vitest'
import { CLAUSE_IDS } from '../clauses'
import { RULEBOOK, SECTIONS } from '.'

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
